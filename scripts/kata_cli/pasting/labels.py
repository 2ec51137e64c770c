"""The labels that LeetCode's two sites, leetgo and editor plugins put around an input."""

from __future__ import annotations

import re
import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum

from .plain_text import STRING


class Role(Enum):
    """Of the text that follows a label. Each value is the pattern of its labels."""

    INPUT = (
        "(?:your |sample |last executed )?inputs?|(?:test ?)?cases?|examples?"
        "|(?:我的|最后执行的)?输入|(?:测试)?用例|示例|样例"
    )
    OUTPUT = (
        "(?:(?:your|my|sample|actual|correct|expected)[ _])?(?:outputs?|answer|result)|expected"
        "|actual|got|solution|(?:我的|实际|测试|预期|期望)?(?:输出|答案|结果)|预期"
    )
    PRINTED = "(?:your )?std ?(?:out|err)|标准输出"
    MEASURE = (
        "runtime|memory|beats|target_case|passed cases"
        "|执行用时.{0,2}|消耗内存.{0,2}|内存消耗|击败|通过测试用例"
    )
    NOTE = (
        "explanation|constraints|note|follow.up"
        "|accepted|finished|wrong answer|(?:runtime|compile) error(?: message)?|test result"
        r"|\w{1,9} limit exceeded|\d{1,9} ?/ ?\d+ ?(?:(?:test ?)?cases passed|个通过的?测试用例)"
        "|解释|说明|提示|注意|进阶|通过|已完成"
        "|解答(?:错误|失败)|(?:执行|编译)出错(?:信息)?|超出.{2}限制|执行结果"
    )


_BUTTON = re.compile(
    r"(?im)^ *(?:(?:use|open) testcase|view (?:all|more|less)|diff"
    r"|添加到测试用例|查看(?:全部|更多)|差别) *$"
)
_TABLE_WITH_OUTPUTS = re.compile(r"(?im)^(?:\w+([,;\t]) ?)+(?:output|expected)((?:\n.+)+|(?=\n\Z))")
_WORDS = "|".join(f"(?P<{role.name}>{role.value})" for role in Role)
_REMARK = r"(?: ?\([^()\n]*\))?[*_\]]* *"  # as in Output (4 ms)
_ENDS_A_LABEL = re.compile(rf"(?: ?#?\d+)?{_REMARK}:[*_]*")
# At the start of a line it needs no colon. A number after "Input" or "Output" is then a value.
_ENDS_A_FIRST_LABEL = re.compile(
    rf"(?im){_REMARK}$|(?:(?<=put)|(?<=expected)) +(?:=|(?=[\[\d.]|\w+ ?=))| ?#?\d+{_REMARK}$"
)
# A long literal is passed in large strides. Each ends after a value, where a label may follow.
_MORE_DATA = r"""(?:[][,-]{0,8}(?:\d+\b(?! ?/)|null|true|false|"[^"\\\n]*")){1,1000}"""
_CANDIDATE = re.compile(
    rf"(?im){STRING}(?:{_MORE_DATA})?|(?:#|//).*"  # in a string or a comment, it is no label
    rf"|(?<=[\d\]]),{_MORE_DATA}"
    r"|(?:(?P<first>^ *[*_[]*)|(?<=[^a-z][ \t,;])|(?<=[\d\]]))"  # opens a line, or follows a value
    rf"(?:{_WORDS})(?![^\W\d_])(?! (?:error|cases))"
)
_CASES = str.maketrans(string.ascii_letters, "a" * 26 + "A" * 26)


@dataclass(frozen=True)
class Section:
    role: Role | None  # None before the first label
    text: str  # from the label's end, so its first line is the rest of the label's own
    label: str = ""  # with its colon, if it has one
    goes_on: bool = False  # from the block before


def _may_hold_a_label(text: str) -> bool:
    """Most long files hold none. Each has a word of letters, which is quick to look for."""
    if not text.isascii():
        return True
    cases = text.translate(_CASES)
    return "aa" in cases or "AAAA" in cases


def _without_last_column(table: re.Match[str]) -> str:
    return "\n".join(row.rpartition(table[1])[0] or row for row in table[2].split("\n"))


def _without_outputs_column(block: str, open_table: str) -> tuple[str, str]:
    """`open_table` is the header of a table that goes on from the block before, or ""."""
    text = open_table + _BUTTON.sub("", block)
    tables = list(_TABLE_WITH_OUTPUTS.finditer(text))
    goes_on = tables and text[tables[-1].end() :] == "\n"
    header = tables[-1][0].partition("\n")[0] + "\n" if goes_on else ""
    text = _TABLE_WITH_OUTPUTS.sub(_without_last_column, text)
    return text.partition("\n")[2] if open_table else text, header


def sections(blocks: Iterable[str]) -> Iterator[Section]:
    """Together they hold every line end. One that spans blocks comes in as many parts."""
    role, label, open_table = None, "", ""
    for number, text in enumerate(blocks):
        start, goes_on = 0, number > 0
        if open_table or _may_hold_a_label(text):
            text, open_table = _without_outputs_column(text, open_table)
            for found in _CANDIDATE.finditer(text):
                named = next((each for each in Role if found[each.name]), None)
                end = _ENDS_A_LABEL.match(text, found.end())
                if not end and found["first"] is not None:
                    end = _ENDS_A_FIRST_LABEL.match(text, found.end())
                if named and end and found.start() >= start:
                    yield Section(role, text[start : found.start()], label, goes_on)
                    role, start, goes_on = named, end.end(), False
                    label = text[found.start() : start]
        yield Section(role, text[start:], label, goes_on)
