"""Whether a pasted output is a right answer. In a failure's panel, Output is the wrong one."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from .labels import Label, Section

HEADINGS = (Label.ACCEPTED, Label.REJECTED, Label.EXAMPLE)  # each speaks of the next input's output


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


def claim(output: Section, heading: Label | None) -> Claim:
    if output.kind is Label.EXPECTED:
        return Claim.EXPECTED
    if heading is Label.ACCEPTED:
        return Claim.RIGHT
    if heading is Label.REJECTED:
        return Claim.WRONG
    if output.kind is Label.OWN_OUTPUT:
        return Claim.UNKNOWN
    # LeetCode's panels set a label on a line of its own, with no colon. So do some examples.
    stands_alone = not output.has_colon and not output.text.partition("\n")[0].strip()
    return Claim.UNKNOWN if stands_alone and heading is not Label.EXAMPLE else Claim.PLAIN
