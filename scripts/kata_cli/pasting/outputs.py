"""Whether a pasted output is a right answer. In a failure's panel, Output is the wrong one."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum, auto

from .labels import Role, Section

_EXPECTED = re.compile("(?i)expected|correct|预期|期望")
_THE_LEARNERS = re.compile("(?i)your|my|actual|got|我的|实际|测试")
_EXAMPLE = re.compile("(?i)example|示例|样例")
_ACCEPTS = re.compile("(?i)accepted|通过(?!的?测试)")
_REJECTS = re.compile("(?i)wrong answer|解答错误|解答失败")


class Claim(Enum):
    EXPECTED = auto()
    RIGHT = auto()  # it was accepted
    PLAIN = auto()  # right, unless an expected one stands beside it
    WRONG = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Output:
    line: int
    values: list[str]  # one for each of the inputs just before it
    claim: Claim


def announced(heading: Section) -> Claim | None:
    """What a heading or a verdict says of the output of the next input."""
    if heading.role is Role.OUTPUT:
        return None
    if _REJECTS.search(heading.label):
        return Claim.WRONG
    if _ACCEPTS.search(heading.label):
        return Claim.RIGHT
    return Claim.PLAIN if _EXAMPLE.search(heading.label) else None


def claim(output: Section, by_heading: Claim | None) -> Claim:
    if _EXPECTED.search(output.label):
        return Claim.EXPECTED
    if by_heading is Claim.RIGHT or by_heading is Claim.WRONG:
        return by_heading
    if _THE_LEARNERS.search(output.label):
        return Claim.UNKNOWN
    # LeetCode's panels set a label on a line of its own, with no colon. So do some examples.
    stands_alone = ":" not in output.label and not output.text.partition("\n")[0].strip()
    return Claim.UNKNOWN if stands_alone and not by_heading else Claim.PLAIN
