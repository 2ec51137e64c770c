"""Judges and builds the solutions of a comparison. Only one that passes is timed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from ..explaining import made_wording, wording
from ..explaining.wording import Explanation
from ..judging.cases import Selection
from ..judging.judge import forgiving_slowness
from ..judging.second_opinion import Witness
from ..judging.verdict import Accepted, OnAnInput, TooSlow
from ..running.outcome import DoesNotCompile, Kind
from ..running.workbench import Workbench
from ..source import markers
from ..source.code import Code
from ..system import paths, terminal
from ..system.errors import KataError, MachineFault
from ..system.messages import tr
from ..system.process import in_parallel
from ..toolchain.build import Program
from ..toolchain.flags import OPTIMISED

_LONGEST_INPUT = 200


class Fault(NamedTuple):
    verdict: Kind
    message: str


@dataclass
class Entrant:
    code: Code
    program: Program | None = None
    counting: Program | None = None  # the copy whose markers count steps
    has_bad_markers: bool = False
    fault: Fault | None = None  # for which it is not timed


def outranks(code: Code, other: Code) -> bool:
    """Where their answers differ, it is still timed. That does not make the other one wrong."""
    return code.solution.is_variant and not other.solution.is_variant


def differs_from(name: str, literal: str) -> str:
    given = terminal.clip(literal, _LONGEST_INPUT)
    return tr("it differs from {name} on {input}", name=name, input=given)


def _fault(told: Explanation) -> Fault:
    verdict, cause = told.verdict, told.cause
    if isinstance(verdict, OnAnInput) and verdict.find.witness:
        cause = differs_from(verdict.find.witness.name, verdict.find.literal)
    elif isinstance(verdict, OnAnInput):
        cause = tr("on {case}: {cause}", case=wording.named(verdict.find.case), cause=cause)
    elif told.places and not cause:
        cause = tr("line {line}: {cause}", line=told.places[0].line, cause=told.places[0].what)
    return Fault(verdict.kind, cause)


def _selection_for(code: Code, usual: Selection, others: Sequence[Code]) -> Selection:
    """The suite checks each rung of our ladders, so here they need no build of their own."""
    solution = code.solution
    is_a_rung = code.carries_our_header and solution.path.parent.parent == paths.ROOT / "solutions"
    slow = code.slow_families if solution.is_variant else []
    return replace(
        usual,
        cases=[case for case in usual.cases if case.family not in slow],
        has_checks=not is_a_rung,
        witnesses=[
            Witness(other, other.solution.name)
            for other in others
            if not outranks(code, other) and not other.is_alike(code)
        ],
    )


def _judged(bench: Workbench, code: Code, selection: Selection) -> Fault | None:
    """Against each witness in turn, since two that agree may share a mistake."""
    witnesses = selection.witnesses if bench.referee.needs_answers() else []
    for chosen in [[each] for each in witnesses] or [[]]:
        verdict, _ = forgiving_slowness(bench, code, replace(selection, witnesses=chosen))
        if not isinstance(verdict, (Accepted, TooSlow)):
            return _fault(wording.briefly(verdict))
        if isinstance(verdict, Accepted) and verdict.remarked:
            said = "\n".join(made_wording.of_a_remark(verdict))
            terminal.warn_once(f"{code.solution.name}: {said}")
    return None


def _enter(bench: Workbench, code: Code, selection: Selection) -> Entrant:
    if fault := _judged(bench, code, selection):
        return Entrant(code, fault=fault)
    try:
        entrant = Entrant(code, bench.build(code, OPTIMISED))
    except DoesNotCompile as error:
        return Entrant(code, fault=_fault(wording.of_a_refusal(error)))
    if markers.names_by_line(code.text):
        try:
            entrant.counting = bench.build(code, OPTIMISED, markers.with_calls(code.text))
        except MachineFault:
            raise
        except (DoesNotCompile, KataError):
            entrant.has_bad_markers = True
    return entrant


def enter_all(
    bench: Workbench, codes: Sequence[Code], usual: Selection, others: Sequence[Code]
) -> list[Entrant]:
    """The `others` give second opinions."""
    longest_first = sorted(codes, key=lambda code: len(code.saved), reverse=True)
    jobs = [partial(_enter, bench, it, _selection_for(it, usual, others)) for it in longest_first]
    return sorted(in_parallel(jobs), key=lambda entrant: codes.index(entrant.code))
