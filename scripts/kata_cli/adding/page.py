"""Parts a pasted page into its heading and its statement, and drops the furniture around them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from ..pasting.plain_text import plain_letters
from ..system import markdown
from . import phrases
from .examples import Example
from .plugin_files import MOVED_UP

_LONGEST_TITLE = 120
_NUMBERS = range(1, 100_000)  # a greater one lasts only as long as its contest
_LINK = re.compile(r"https://leetcode(?:\.com|\.cn|-cn\.com)/problems/([A-Za-z0-9-]{1,100})")
_NUMBERED = re.compile(r"(?:(\d{1,7})\\?\.(?!\d)|\[(\d{1,7})\]) *(\S.*)")
_DIFFICULTY = re.compile(r" \((?:Easy|Medium|Hard|简单|中等|困难)\)$")
_HEADING_AS_A_LINK = re.compile(r"\[(.*)\](?:\[link\]|\((.*)\))")
_BUTTON = re.compile("|".join(sorted(phrases.BUTTONS, key=len, reverse=True)))
_CODE = re.compile(
    r"/\*|#define |template ?<|(?:class|struct|typedef|using|static|const|constexpr|auto|int|long"
    r"|bool|void|vector)\b.*[{;] *$"
)


@dataclass(frozen=True)
class Heading:
    """What is known of a problem's name. Any part may be missing."""

    number: int | None = None
    title: str = ""
    links: tuple[str, ...] = ()


@dataclass(frozen=True)
class Page:
    heading: Heading
    task: str  # all before the examples
    examples: str  # with their explanations
    constraints: str  # and whatever follows them


def _plain(line: str) -> str:
    return " ".join(plain_letters(line).split())


def _is_furniture(line: str) -> bool:
    """An empty line is, and so is one with only figures, such as 34.5K."""
    words = _plain(line).lower()
    if words.startswith(tuple(phrases.HEADER_LINES)):
        return True
    return not re.search(r"(?<!\d)[^\W\d_]", _BUTTON.sub("", words))


def _links(lines: Sequence[str]) -> tuple[str, ...]:
    found = _LINK.search("\n".join(lines))
    return (found[0].replace("leetcode-cn.com", "leetcode.cn") + "/",) if found else ()


def titled(line: str) -> Heading | None:
    """From "46. Permutations" or "[46] Permutations", which may be a Markdown heading."""
    if len(line) > 3 * _LONGEST_TITLE:
        return None
    text = _DIFFICULTY.sub("", " ".join(line.lstrip("\ufeff# ").split()))
    if linked := _HEADING_AS_A_LINK.fullmatch(text):
        text = linked[1]
    if linked or line.startswith("#"):
        text = markdown.unescaped(text)
    if len(text) > _LONGEST_TITLE or text.endswith(tuple(".。:：;；,，")):
        return None
    if numbered := _NUMBERED.fullmatch(text):
        number = int(numbered[1] or numbered[2])
        return Heading(number if number in _NUMBERS else None, numbered[3])
    if text.lstrip("[").startswith(tuple(phrases.OTHER_SERIES)):
        return Heading(None, text)
    return None


def _title_line(lines: Sequence[str], number: int | None) -> int | None:
    """A list's item looks the same, so a title must also stand where one does."""
    filled = [at for at, line in enumerate(lines) if line.strip()]
    titles = {at: title for at in filled if (title := titled(lines[at]))}
    following = dict(zip(filled, filled[1:]))
    next_title = dict(zip(titles, list(titles.values())[1:]))
    first = next((at for at in filled if at in titles or not _is_furniture(lines[at])), None)
    for at, title in titles.items():
        below = _plain(lines[following[at]]).lower() if at in following else ""
        if _DIFFICULTY.search(lines[at].rstrip()) or (
            _BUTTON.match(below) and _is_furniture(below)
        ):
            return at
        opens_a_list = title.number and next_title.get(at, title).number == title.number + 1
        if not opens_a_list and (at == first or (number and title.number == number)):
            return at
    return None


def _first_line(lines: Sequence[str], openings: Sequence[str], start: int) -> int:
    """The first from `start` on that opens in one of those ways, or else the end."""
    for at in range(start, len(lines)):
        if lines[at] and f"{_plain(lines[at]).lower()}\n".startswith(tuple(openings)):
            return at
    return len(lines)


def _first_code(lines: Sequence[str], start: int) -> int:
    """A solution's helpers may stand between the statement and its class."""
    return next((at for at in range(start, len(lines)) if _CODE.match(lines[at])), len(lines))


def _tidy(lines: Sequence[str]) -> str:
    """Fences go, since the statement is itself put in a block."""
    kept = (line for line in lines if line != MOVED_UP)
    kept = (line for line in kept if not line.lstrip().startswith(("```", "~~~")))
    return re.sub(r"\n{3,}", "\n\n", "".join(f"{line.rstrip()}\n" for line in kept))


def read(statement: str, examples: Sequence[Example], number: int | None) -> Page:
    """`number` is the problem's, if that is known already."""
    lines = statement.split("\n")
    first_input, last_output = examples[0].input.line - 1, examples[-1].output.line
    above = lines[:first_input]
    at = _title_line(above, number)
    start = 0 if at is None else at + 1
    start += len(list(takewhile(_is_furniture, above[start:])))
    title = (at is not None and titled(lines[at])) or Heading()

    end = min(_first_line(lines, phrases.FOOTERS, last_output), _first_code(lines, last_output))
    constraints = _first_line(lines[:end], phrases.CONSTRAINTS, last_output)
    first_example = _first_line(above, phrases.EXAMPLES, start)
    return Page(
        Heading(title.number, title.title, _links(lines[:start])),
        _tidy(lines[start:first_example]),
        _tidy(lines[first_example:constraints]),
        _tidy(lines[constraints:end]),
    )
