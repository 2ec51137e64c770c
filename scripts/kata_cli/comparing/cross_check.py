"""Checks the solutions of a comparison against each other, where no answer is known."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from ..judging.verdict import Answered, Kind
from ..running.referee import Referee
from ..source.code import Code
from ..system.messages import tr
from ..system.terminal import clip

Answers = Mapping[str, Answered]  # by input
_LONGEST_INPUT = 200


class Fault(NamedTuple):
    verdict: Kind
    message: str


def _first_difference(referee: Referee, mine: Answers, theirs: Answers) -> str | None:
    for given, it in mine.items():
        if it.checked or given not in theirs or it.answer == theirs[given].answer:
            continue
        objection = referee.differ(given, it.answer, theirs[given].answer)
        if objection and objection.is_wrong:
            return given
    return None


def disputes(referee: Referee, answers: Sequence[tuple[Code, Answers]]) -> dict[Code, Fault]:
    """A kept solution outranks any other. Between equals, nobody knows which is wrong."""
    found: dict[Code, Fault] = {}
    for (code, mine), (other, theirs) in permutations(answers, 2):
        rank, others_rank = code.solution.is_variant, other.solution.is_variant
        if code in found or rank > others_rank:
            continue
        if given := _first_difference(referee, mine, theirs):
            said = tr(
                "it differs from {name} on {input}",
                name=other.solution.name,
                input=clip(given, _LONGEST_INPUT),
            )
            found[code] = Fault(Kind.UNDECIDED if rank == others_rank else Kind.WRONG_ANSWER, said)
    return found
