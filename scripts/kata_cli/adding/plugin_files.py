"""The statement as editor plugins write it: in a comment, wrapped, and perhaps marked up.

Every line keeps its number.
"""

from __future__ import annotations

import html
import re
import string
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..pasting.plain_text import STRING
from ..system import reading, terminal
from ..system.messages import tr

BLOCK_COMMENT = r"^[ \t]*/\*(?:(?!\*/|/\*)[\s\S])*\*/"
COMMENT = re.compile(rf"(?m){BLOCK_COMMENT}|^[ \t]*//.*(?:\n\s*//.*)*")
CUT_OFF = " <= ..."
MOVED_UP = "\u2060"  # alone on a line that was joined to the one above; it takes no room

_SLASHES = re.compile(r"(?m)^[ \t]*//")
_STARS = re.compile(r"(?m)\A[ \t]*/\*+|^[ \t]*\*(?: |$)|\*/\Z")
_HEADER = re.compile(r"[/* ]*(?:https://leetcode|\[\d+\] )")
_LABEL = re.compile(r"\W{0,4}(?:Input|Output|Explanation|输入|输出|解释)(?:\W|$)")
# A full line that ends a sentence or a bound, or is a label, is taken to end by itself.
_CLOSED = re.compile(rf"(?:[.;。；]|[<=] [\d^-]+|^{_LABEL.pattern})$")
_CONTINUATIONS = ("+", "-", "*", "/", "<", "<=", "==", "and", "or")
_KEPT_TOGETHER = string.ascii_letters + "\"'"
_SPACED = re.compile(r"[\d,=)\]].|\.[A-Z]")  # what prose parts with a space
_CONSTRAINTS = re.compile(r"(?m)^(?:Constraints|提示) ?[:：]")
_ONLY_A_BOUND = re.compile(r"(?m)^(-?\d[\d^* ]{0,20}?)(?: ?<=)? ?$")
_BOLD_LABEL = re.compile(r"\*\*(?:Example|Input|示例|输入)")
_TAG = re.compile(r"</?[a-z]+\b[^<>]*>")
_ESCAPE = re.compile(r"\\([][*_`#+|.-])")
_MARKUP = re.compile(
    rf"{STRING}|`([^`\n]*)`|!\[[^][]*\]\([^()\s]*\)|\[([^][]*)\]\(http[^()\s]*\)|\*\*"
)


@dataclass(frozen=True)
class Paste:
    text: str
    file: str  # that holds the code, or "-"
    question: str = ""  # leetgo's file with the statement, which then opens the text as a comment
    question_lines: int = 0

    def place(self, line: int) -> str:
        """Of a line of the text, or of the whole for 0."""
        if not line:
            return reading.label(self.file)
        if line <= self.question_lines:
            return tr("{file}, line {line}", file=self.question, line=line)
        file = reading.label(self.file)
        return tr("{file}, line {line}", file=file, line=line - self.question_lines)


def holds_an_example(comment: str) -> bool:
    return bool(re.search(r"\bInput\b|输入", comment) and re.search(r"\bOutput\b|输出", comment))


def read(file: str) -> Paste:
    """Either of leetgo's two files stands for both."""
    question, code = (Path(file).parent / name for name in ("question.md", "solution.cpp"))
    if Path(file) not in (question, code) or not (question.is_file() and code.is_file()):
        return Paste(reading.read_text(file), file)
    lines = reading.read_text(str(question)).split("\n")
    comment = "".join(f"//{line}\n" for line in lines)
    text = f"{comment}/**/\n{reading.read_text(str(code))}"
    return Paste(text, str(code), str(question), len(lines) + 1)


@dataclass(frozen=True)
class _Break:
    """The end of a line, which is either the statement's own or a plugin's."""

    line: str
    below: str
    number: int  # 1 for the first in a line of the statement
    column: int  # in that line
    is_in_a_string: bool
    is_trimmed: bool  # an editor has taken the spaces off the ends of all lines


def _vscode(at: _Break) -> str | None:
    """It moves a word down if that, with the white space after it, would pass column 77."""
    line = at.line.rstrip()
    word, *others = at.below.split()
    white_space = " " if others else "\n    "  # the next item's indent counts too
    is_full = len(f"{line} {word}{white_space}") > 77
    is_complete = _CLOSED.search(line) and word not in _CONTINUATIONS
    if at.is_in_a_string or (is_full and not is_complete):
        return "" if at.line.endswith(" ") else " "
    return None


def _jetbrains(at: _Break, margin: str) -> str | None:
    """It cuts at each 80th character, or up to 20 before it to keep a word or a string whole."""
    room = 80 * at.number - len(margin) - at.column
    moved_down = min(20, len(at.below) - len(at.below.lstrip(_KEPT_TOGETHER)))
    if at.is_trimmed and room == moved_down + 1 and not at.below.startswith(" "):
        return " "
    if not (0 <= room <= moved_down or at.is_in_a_string):
        return None
    is_between_words = at.line[-1] in _KEPT_TOGETHER or (
        not at.is_in_a_string and _SPACED.match(at.line[-1] + at.below[0])
    )
    return " " if at.is_trimmed and 0 < room < 20 and is_between_words else ""


def _leetgo_english(at: _Break) -> str | None:
    """It parts lines after a hyphen, or at a space, which it drops."""
    if at.line.endswith("-"):
        return ""
    if at.is_in_a_string:
        return "" if at.line.endswith(" ") else " "
    return None


def _leetgo_chinese(at: _Break) -> str | None:
    """It cuts lines at 100 columns."""
    return "" if terminal.width_of(at.line + at.below[0]) > 100 else None


def _rejoined(text: str, joint_at: Callable[[_Break], str | None]) -> str:
    """`joint_at` gives what a plugin's break replaced, or None if the break is not a plugin's."""
    lines, is_trimmed = text.split("\n"), " \n" not in text
    rejoined, moved, column, quotes = [], 0, 0, 0
    for line, below in zip(lines, [*lines[1:], ""]):
        column += len(line)
        quotes += line.count('"') - line.count('\\"')
        at = _Break(line, below, moved + 1, column, quotes % 2 == 1, is_trimmed)
        opens_a_part = _LABEL.match(below) or below.startswith("```")
        joint = joint_at(at) if line.strip() and below.strip() and not opens_a_part else None
        if joint is None:
            rejoined.append("\n".join([line, *[MOVED_UP] * moved, ""]))
            moved, column, quotes = 0, 0, 0
        else:
            rejoined.append(line + joint)
            moved += 1
            column += len(joint)
    return "".join(rejoined)[:-1]


def _with_cuts_marked(text: str) -> str:
    """vscode-leetcode takes a < for the start of a tag, and so leaves 1 of 1 <= n <= 9."""
    heading = _CONSTRAINTS.search(text)
    start = heading.end() if heading else len(text)
    return text[:start] + _ONLY_A_BOUND.sub(rf"\1{CUT_OFF}", text[start:])


def _without_markup(text: str) -> str:
    def plain(found: re.Match[str]) -> str:
        return found[1] or found[2] or found[3] or ""

    lines, is_fenced = [], False
    for line in text.split("\n"):
        if line.lstrip().startswith("```"):
            is_fenced = not is_fenced
        is_kept = is_fenced or line.lstrip().startswith(("```", "#"))
        lines.append(line if is_kept else _ESCAPE.sub(r"\1", _MARKUP.sub(plain, line)))
    return "\n".join(lines)


def _without_tags(text: str) -> str:
    def line_ends(tag: re.Match[str]) -> str:
        return re.sub(".", "", tag[0])

    return html.unescape(_TAG.sub(line_ends, text.replace("<sup>", "^")))


def _prose(pasted: str, comment: str) -> str:
    """As it was before a plugin wrapped it."""
    margin = "//" if _SLASHES.match(comment) else ""
    text = (_SLASHES if margin else _STARS).sub("", comment).partition("Related Topics")[0]
    if not re.search(r"\S\n", comment):  # no plugin ends every line with a space
        text = text.replace(" \n", "\n")
    if "@lc app=" in pasted:
        return _with_cuts_marked(_rejoined(text, _vscode))
    if _BOLD_LABEL.search(text):
        return _rejoined(text, _leetgo_chinese if "输入" in text else _leetgo_english)
    if "leetcode submit region" in pasted:
        return _rejoined(text, lambda at: _jetbrains(at, margin))
    return text


def _from_a_comment(pasted: str, comment: re.Match[str]) -> str:
    """A header above it, with the problem's address, is kept too."""
    above = comment.string[: comment.start()].split("\n")[:-1]
    header = (line.lstrip("/* ") if _HEADER.match(line) else "" for line in above)
    return "".join(f"{line}\n" for line in header) + _prose(pasted, comment[0])


def is_all_code(pasted: str) -> bool:
    """Then its statement is in a comment, and a compiler can be given the file."""
    return not holds_an_example(re.sub(STRING, "", COMMENT.sub("", pasted)))


def statement(pasted: str, rest: str) -> str:
    """`rest` is the paste without its starter."""
    comments = [each for each in COMMENT.finditer(rest) if holds_an_example(each[0])]
    text = _from_a_comment(pasted, comments[0]) if comments and is_all_code(rest) else rest
    if "</p>" in text and "</strong>" in text:
        return _without_tags(text)
    return _without_markup(text) if _BOLD_LABEL.search(text) else text
