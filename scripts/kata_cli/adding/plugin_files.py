"""The statement as editor plugins write it: in a comment, wrapped, and perhaps marked up.

Every line keeps its number.
"""

from __future__ import annotations

import html
import re
from dataclasses import dataclass
from enum import Enum, auto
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
_LABEL = re.compile(r"\W{0,4}(?:Input|Output|Explanation|输入|输出|解释)\W")
_CONSTRAINTS = re.compile(r"(?m)^(?:Constraints|提示) ?[:：]")
_ONLY_A_BOUND = re.compile(r"(?m)^(-?\d[\d^* ]{0,20}?)(?: ?<=)? ?$")
_BOLD_LABEL = re.compile(r"\*\*(?:Example|Input|示例|输入)")
_TAG = re.compile(r"</?[a-z]+\b[^<>]*>")
_ESCAPE = re.compile(r"\\([][*_`#+|.-])")
_MARKUP = re.compile(
    rf"{STRING}|`([^`\n]*)`|!\[[^][]*\]\([^()\s]*\)|\[([^][]*)\]\(http[^()\s]*\)|\*\*"
)


class _Plugin(Enum):
    VSCODE = auto()  # parts lines at a space, and drops it
    JETBRAINS = auto()  # cuts them at 80 characters, or before the word there
    LEETGO_ENGLISH = auto()  # parts them at a space, which it drops, or after a hyphen
    LEETGO_CHINESE = auto()  # cuts them at 100 columns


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


def _plugin(pasted: str, comment: str) -> _Plugin | None:
    if "@lc app=" in pasted:
        return _Plugin.VSCODE
    if _BOLD_LABEL.search(comment):
        return _Plugin.LEETGO_CHINESE if "输入" in comment else _Plugin.LEETGO_ENGLISH
    if "leetcode submit region" in pasted:
        return _Plugin.JETBRAINS
    return None


def _joint(plugin: _Plugin, line: str, below: str, is_in_a_string: bool) -> str | None:
    """What joins a line to the one below, if the plugin parted them where that matters."""
    if not below.strip() or _LABEL.match(below) or below.startswith("```"):
        return None
    if plugin is _Plugin.JETBRAINS:
        first_word = re.split(r"\W", below, maxsplit=1)[0]
        if not is_in_a_string and len(f"//{line}{first_word}") < 80:
            return None
        is_cut_anywhere = len(f"//{line}") in (80, 82)  # a later part gets its // on top of 80
        has_lost_a_space = re.fullmatch(r"[A-Za-z0-9]{2}", line[-1:] + below[0])  # to an editor
        return " " if has_lost_a_space and not is_cut_anywhere else ""
    if plugin is _Plugin.LEETGO_CHINESE:
        return "" if terminal.width_of(line + below[0]) > 100 else None
    if plugin is _Plugin.LEETGO_ENGLISH and line.endswith("-"):
        return ""
    if not is_in_a_string:
        return None
    return "" if line.endswith(" ") else " "


def _rejoined(text: str, plugin: _Plugin) -> str:
    lines = text.split("\n")
    rejoined, moved, quotes = [], 0, 0
    for line, below in zip(lines, [*lines[1:], ""]):
        quotes += line.count('"') - line.count('\\"')
        joint = _joint(plugin, line, below, is_in_a_string=quotes % 2 == 1)
        if joint is None:
            rejoined.append("\n".join([line, *[MOVED_UP] * moved, ""]))
            moved, quotes = 0, 0
        else:
            rejoined.append(line + joint)
            moved += 1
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


def _prose(comment: str) -> str:
    return (_SLASHES if _SLASHES.match(comment) else _STARS).sub("", comment)


def _from_a_comment(pasted: str, comment: re.Match[str]) -> str:
    """A header above it, with the problem's address, is kept too."""
    text = _prose(comment[0]).partition("Related Topics")[0]
    if plugin := _plugin(pasted, text):
        text = _rejoined(text, plugin)
    if plugin is _Plugin.VSCODE:
        text = _with_cuts_marked(text)
    above = comment.string[: comment.start()].split("\n")[:-1]
    header = (line.lstrip("/* ") if _HEADER.match(line) else "" for line in above)
    return "".join(f"{line}\n" for line in header) + text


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
