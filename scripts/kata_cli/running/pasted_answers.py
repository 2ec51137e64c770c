"""Tells the referee of the answers that were pasted with some inputs."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from ..pasting.outputs import Claim, Output
from ..system.errors import KataError
from ..system.messages import tr, tr_n
from .referee import Complaint, Reading, Referee

_WHOSE_OUTPUT = tr(
    'this may be your own output, so it is not used; if it is right, call it "Expected"'
)


def _tell(referee: Referee, output: Output, asked: list[str], is_right: bool) -> None:
    if len(output.values) > len(asked) > 0:
        raise KataError(
            tr_n(
                "{answers} answers follow {count:,} input",
                "{answers} answers follow {count:,} inputs",
                len(asked),
                answers=len(output.values),
            )
        )
    for literal, answer in zip(reversed(asked), reversed(output.values)):
        if literal:
            referee.expect(literal, answer, is_right)


def hand_over(referee: Referee, reading: Reading, outputs: list[Output]) -> Iterator[Complaint]:
    """Each output belongs to the inputs just before it."""
    refused = [(each.line, "") for each in reading.complaints if each.refused]
    starts = sorted([*zip(reading.lines, reading.literals), *refused], key=lambda each: each[0])
    lines = [line for line, _ in starts]
    since = 0
    for until, group in groupby(outputs, key=lambda each: bisect_right(lines, each.line)):
        asked, since = [literal for _, literal in starts[since:until]], until
        given = [each for each in group if each.values]
        expected = [each for each in given if each.claim is Claim.EXPECTED]
        others = [each for each in given if each.claim is not Claim.EXPECTED]
        for output in [*expected, *others]:
            if output.claim is Claim.UNKNOWN and not expected:
                yield Complaint(output.line, _WHOSE_OUTPUT, refused=False)
            elif output.claim is Claim.WRONG:
                with suppress(KataError):  # a panel cuts a long output short
                    _tell(referee, output, asked, is_right=False)
            elif output.claim in (Claim.EXPECTED, Claim.RIGHT) or not expected:
                try:
                    _tell(referee, output, asked, is_right=True)
                except KataError as error:
                    why = tr("this answer is left out: {cause}", cause=error)
                    yield Complaint(output.line, why, refused=True)
