"""The labels that LeetCode's two sites, leetgo and editor plugins put around an input."""

from __future__ import annotations

import re
import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from .plain_text import STRING


class Label(Enum):
    INPUT = auto()
    CASE = auto()  # a heading, with an input or another label under it
    EXAMPLE = auto()  # the same, in a statement
    OUTPUT = auto()  # it does not say whose
    OWN_OUTPUT = auto()
    EXPECTED = auto()
    PRINTED = auto()
    MEASURE = auto()
    ACCEPTED = auto()
    REJECTED = auto()
    NOTE = auto()


INPUTS = (Label.INPUT, Label.CASE, Label.EXAMPLE)
OUTPUTS = (Label.OUTPUT, Label.OWN_OUTPUT, Label.EXPECTED)

# N is any number. A space may also be left out, or be _ or -. An English phrase may end in s.
_PHRASES = {
    Label.INPUT: """input, your input, sample input, last executed input,
        输入, 我的输入, 最后执行的输入""",
    Label.CASE: "case, test case, 用例, 测试用例",
    Label.EXAMPLE: "example, 示例, 样例",
    Label.OUTPUT: """output, answer, result, solution, sample output, sample answer, sample result,
        输出, 答案, 结果""",
    Label.OWN_OUTPUT: """your output, your answer, your result, my output, my answer, my result,
        actual, actual output, actual answer, actual result, got,
        我的输出, 我的答案, 我的结果, 实际输出, 实际答案, 实际结果, 测试输出, 测试答案, 测试结果""",
    Label.EXPECTED: """expected, expected output, expected answer, expected result,
        correct output, correct answer, correct result,
        预期, 预期输出, 预期答案, 预期结果, 期望输出, 期望答案, 期望结果""",
    Label.PRINTED: "std out, std err, your std out, your std err, 标准输出",
    Label.MEASURE: """runtime, memory, beats, target case, passed cases,
        执行用时, 执行用时分布, 消耗内存, 消耗内存分布, 内存消耗, 击败, 通过测试用例""",
    Label.ACCEPTED: "accepted, 通过",
    Label.REJECTED: "wrong answer, 解答错误, 解答失败",
    Label.NOTE: """explanation, constraints, note, follow up, finished, test result,
        runtime error, runtime error message, compile error, compile error message,
        time limit exceeded, memory limit exceeded, output limit exceeded,
        N / N cases passed, N / N test cases passed, N / N 个通过的测试用例, N / N 个通过测试用例,
        解释, 说明, 提示, 注意, 进阶, 已完成, 执行结果, 执行出错, 执行出错信息, 编译出错,
        编译出错信息, 超出时间限制, 超出内存限制, 超出输出限制""",
}
_BUTTONS = """use testcase, open testcase, view all, view more, view less, diff,
    添加到测试用例, 查看全部, 查看更多, 差别"""


def _any_of(phrases: str) -> str:
    longest_first = sorted(map(str.strip, phrases.split(",")), key=len, reverse=True)
    return "|".join(longest_first).replace(" ", "[ _-]?").replace("N", r"\d{1,9}")


_PHRASE = "|".join(f"(?P<{kind.name}>{_any_of(each)})s?" for kind, each in _PHRASES.items())
_NUMBER_AND_REMARK = r"(?: ?#?\d+)?(?: ?\([^()]*\))?[*_\]]* *"  # Case 1, or Output (4 ms)
_COLON = rf"{_NUMBER_AND_REMARK}:[*_]*"
_BEFORE_A_VALUE = r"(?:(?<=put)|(?<=expected)) +(?:=|(?=[\[\d.]|\w+ ?=))"  # Input 4
_AFTER_A_VALUE = r"(?=\w)(?:(?<![a-z].)(?<=[ \t,;])|(?<=[\d\]]))"
# Only at the start of a line may a label do without its colon.
_FIRST = re.compile(
    rf"(?i) *[*_[]*(?:{_PHRASE})(?:{_COLON}|{_BEFORE_A_VALUE}|{_NUMBER_AND_REMARK}$)"
)
_LATER = re.compile(rf"(?i){STRING}|(?:#|//).*|(?!\d+,){_AFTER_A_VALUE}(?:{_PHRASE}){_COLON}")
_BUTTON = re.compile(rf"(?i) *(?:{_any_of(_BUTTONS)}) *")
_TABLE_HEADER = re.compile(r"(?i)(?:\w+([,;\t]) ?)+(?:output|expected)")
_CASES = str.maketrans(string.ascii_letters, "a" * 26 + "A" * 26)


@dataclass(frozen=True)
class Section:
    kind: Label | None  # None before the first label
    has_colon: bool
    text: str  # from the label's end, so its first line is the rest of the label's own
    following: Label | None  # of the label that ends it; None at the end of a block


def _may_hold_a_label(text: str) -> bool:
    """Most long files hold none. Each has a word of letters, which is quick to look for."""
    cases = text.translate(_CASES)
    return not text.isascii() or "aa" in cases or "AAAA" in cases


def _tidied(block: str, separator: str) -> tuple[list[str], str]:
    """Its lines, less buttons and a table's outputs. `separator` is that of an open table."""
    lines = block.split("\n")
    for at, line in enumerate(lines):
        if _BUTTON.fullmatch(line):
            lines[at] = ""
        elif header := _TABLE_HEADER.fullmatch(line):
            lines[at], separator = "", header[1]
        elif separator and line:
            lines[at] = line.rpartition(separator)[0] or line
        elif at < len(lines) - 1:  # the last is no line, only the block's end
            separator = ""
    return lines, separator


def _labels_in(line: str) -> Iterator[tuple[Label, re.Match[str]]]:
    position, last_colon = 0, line.rfind(":")
    if first := _FIRST.match(line):
        position = first.end()
        yield Label[str(first.lastgroup)], first
    while position < last_colon and (found := _LATER.search(line, position)):
        position = found.end()
        if found.lastgroup:  # or else it is a string or a comment
            yield Label[found.lastgroup], found


def sections(blocks: Iterable[str]) -> Iterator[Section]:
    """Together they hold every line end. One that spans blocks comes in as many parts."""
    kind: Label | None = None
    has_colon, separator = False, ""
    for block in blocks:
        if not separator and not _may_hold_a_label(block):
            yield Section(kind, has_colon, block, None)
            continue
        lines, separator = _tidied(block, separator)
        held: list[str] = []
        for line in lines:
            start = 0
            for following, label in _labels_in(line):
                held.append(line[start : label.start()])
                yield Section(kind, has_colon, "\n".join(held), following)
                kind, has_colon, held, start = following, ":" in label[0], [], label.end()
            held.append(line[start:])
        yield Section(kind, has_colon, "\n".join(held), None)
