"""Whether a pasted output is a right answer. In a failure's panel, Output is the wrong one."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from .labels import Kind, Section

HEADINGS = (Kind.ACCEPTED, Kind.REJECTED, Kind.EXAMPLE)  # each speaks of the next input's output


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


def claim(output: Section, heading: Kind | None) -> Claim:
    if output.kind is Kind.EXPECTED:
        return Claim.EXPECTED
    if heading is Kind.ACCEPTED:
        return Claim.RIGHT
    if heading is Kind.REJECTED:
        return Claim.WRONG
    if output.kind is Kind.OWN_OUTPUT:
        return Claim.UNKNOWN
    # LeetCode's panels set a label on a line of its own, with no colon. So do some examples.
    stands_alone = not output.has_colon and not output.text.partition("\n")[0].strip()
    return Claim.UNKNOWN if stands_alone and heading is not Kind.EXAMPLE else Claim.PLAIN
