"""A problem's statement for the terminal."""

from __future__ import annotations

import re

from ..system.markdown import ESCAPE

_LINK = r"\[([^][]*)\]\([^()\s]*\)"
_ONLY_LINKS = re.compile(rf"\s*(\w+[:：] ?)?({_LINK}[\s·]*)+")
_MARKUP = re.compile(rf"(?m){ESCAPE}|{_LINK}|^#+ |`|\*\*")


def _plain(prose: str) -> str:
    return _MARKUP.sub(lambda found: found[1] or _plain(found[2] or ""), prose)


def render(markdown: str) -> str:
    """Without its markup, and without the paragraphs that only link to other pages."""
    parts = []
    for index, part in enumerate(re.split(r"(?m)^```.*\n", markdown)):
        if index % 2:  # between two fences
            parts.append(re.sub(r"(?m)^(?=.)", "    ", part))
        else:
            paragraphs = [each for each in part.split("\n\n") if not _ONLY_LINKS.fullmatch(each)]
            parts.append(_plain("\n\n".join(paragraphs)))
    return "".join(parts).strip()
