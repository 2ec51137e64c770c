"""C++ text as tokens. Any text has some, and their positions are always those of the text."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple


class Sort(Enum):
    COMMENT = auto()
    LITERAL = auto()  # a string or a character
    NUMBER = auto()
    WORD = auto()
    MARK = auto()


# A comment or a literal that is never closed ends where a compiler would end it.
_TOKEN = re.compile(
    r"""(?P<line_end> \n ) | \\\r?\n
      | (?P<COMMENT> // (?:\\\r?\n|.)* | /\* [\s\S]*? (?:\*/|\Z) )
      | (?P<LITERAL> (?:u8|[uUL])? (?:
            R" (?P<fence>[^\s()\\]{0,16}) \( [\s\S]*? (?:\)(?P=fence)"|\Z)
          | " (?:\\\r?[\s\S]|[^"\\\n])* "?
          | ' (?:\\.|[^'\\\n])* '? ) )
      | (?P<NUMBER> \d (?:[\w.]|'\w)* )
      | (?P<WORD> \w+ )
      | (?P<MARK> :: | -> | << | && | \|\| | \.\.\. | [-+*/%&|^<>=!]= | [^ \t\r\f\v] )""",
    re.VERBOSE,
)
_OPENS_A_BRANCH = ("if", "ifdef", "ifndef")
_NEXT_BRANCH = ("elif", "elifdef", "elifndef", "else")


class Token(NamedTuple):
    sort: Sort
    text: str
    start: int
    inside: tuple[Token, ...] = ()  # once brackets.py has made it stand for a pair of brackets
    closer: Token | None = None

    @property
    def end(self) -> int:
        last = self.closer or (self.inside[-1] if self.inside else None)
        return last.end if last else self.start + len(self.text)

    @property
    def is_word(self) -> bool:
        return self.sort is Sort.WORD


class Directive(NamedTuple):
    name: str  # such as "include"
    tokens: list[Token]  # from the # on

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def begins_a_branch(self) -> bool:
        return self.name in _OPENS_A_BRANCH + _NEXT_BRANCH

    @property
    def depth_change(self) -> int:
        """In how many more conditions the next line stands."""
        return 1 if self.name in _OPENS_A_BRANCH else -1 if self.name == "endif" else 0

    @property
    def own_header(self) -> str:
        """The name in #include "name", or else ""."""
        last = self.tokens[-1]
        return last.text.strip('"') if self.name == "include" and last.sort is Sort.LITERAL else ""


class Scanned(NamedTuple):
    code: list[Token]
    comments: list[Token]
    directives: list[Directive]


def _lines(text: str) -> Iterator[list[Token]]:
    """As the preprocessor sees them: a backslash or a comment may join several."""
    line: list[Token] = []
    for found in _TOKEN.finditer(text):
        if found.lastgroup == "line_end":
            yield line
            line = []
        elif found.lastgroup:
            line.append(Token(Sort[found.lastgroup], found[0], found.start()))
    yield line


@lru_cache(maxsize=8)
def scan(text: str, skipped: frozenset[int] = frozenset()) -> Scanned:
    """Only a compiler knows which branches of an #if it skips. They are named by their starts."""
    found = Scanned([], [], [])
    is_skipping = False
    outer: list[bool] = []  # the same, outside each #if that is open
    for line in _lines(text):
        found.comments.extend(each for each in line if each.sort is Sort.COMMENT)
        tokens = [each for each in line if each.sort is not Sort.COMMENT]
        if not tokens or tokens[0].text != "#":
            found.code.extend([] if is_skipping else tokens)
            continue
        directive = Directive(tokens[1].text if len(tokens) > 1 else "", tokens)
        if directive.name in _OPENS_A_BRANCH:
            outer.append(is_skipping)
        if directive.begins_a_branch:
            is_skipping = directive.start in skipped
        elif directive.name == "endif" and outer:
            is_skipping = outer.pop()
        elif is_skipping:
            continue
        found.directives.append(directive)
    return found


@lru_cache(maxsize=4)
def _line_ends(text: str) -> list[int]:
    return [end.start() for end in re.finditer("\n", text)]


def line_at(text: str, position: int) -> int:
    return bisect_left(_line_ends(text), position) + 1
