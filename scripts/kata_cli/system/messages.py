"""Every sentence that kata says goes through here, whole, with its arguments by name.

Code never looks at the words that come back, so an edition in another language is only a catalogue.
"""

from __future__ import annotations

import argparse
import os

from . import catalogue, host


def language() -> str:
    """Such as zh or en: KATA_LANG's, or else the user's own."""
    chosen = os.environ.get("KATA_LANG", "").strip() or host.users_locale()
    return chosen.lower().replace("-", "_").replace(".", "_").partition("_")[0]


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
