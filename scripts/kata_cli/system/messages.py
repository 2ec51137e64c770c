"""Every sentence that kata says goes through here, whole, with its arguments by name.

Code never looks at the words that come back, so an edition in another language is only a catalogue.
"""

from __future__ import annotations

import argparse
import os
import re

from . import catalogue, host

LANGUAGES = ("zh", "en")


def language() -> str:
    """Such as zh or en: KATA_LANG's, or else the user's own."""
    chosen = os.environ.get("KATA_LANG", "").strip()
    wanted = [re.split("[-_.]", each.lower())[0] for each in [chosen, *host.users_locales()]]
    return wanted[0] or next((each for each in wanted if each in LANGUAGES), "en")


_catalogue = catalogue.of(language())
SPOKEN = language() if _catalogue.twins else "en"
# By these names argparse looks up its own words, and would otherwise not follow KATA_LANG.
vars(argparse).update(_=_catalogue.gettext, ngettext=_catalogue.ngettext)


def tr(sentence: str, /, **arguments: object) -> str:
    """With no arguments its fields stay open, so that a table can hold it for str.format."""
    translated = _catalogue.gettext(sentence)
    return translated.format(**arguments) if arguments else translated


def tr_n(singular: str, plural: str, count: int, /, **arguments: object) -> str:
    """`count` chooses the form, and is an argument too."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **arguments)


def in_a_row(*sentences: str) -> str:
    """No space follows a Chinese full stop."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")


def translated(text: str) -> str:
    """For a text of ours that stands in a file, such as a case's name. Any other stays as it is.

    The catalogue has "example 1" and "example 2" once, as "example {number}".
    """
    numbered = re.fullmatch(r"(\D*)(\d+)(\D*)", text)
    if numbered and (twin := _catalogue.twins.get(numbered.expand(r"\1{number}\3"))):
        return twin.replace("{number}", numbered[2])
    return _catalogue.gettext(text)
