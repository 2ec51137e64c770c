"""Judges the entrants of a comparison before they are timed, so that wrong code cannot win."""

from __future__ import annotations

from collections.abc import Sequence

from ..explaining import crashes, made_wording
from ..judging import made
from ..judging.made import MadeCases
from ..running import runner
from ..running.collecting import Collected
from ..running.referee import Case
from ..running.workbench import Workbench
from ..system import terminal
from ..system.messages import tr
from ..system.retelling import retold
from ..system.terminal import clip
from .cross_check import Fault, disputes
from .entrants import Entrant

_SECONDS_FOR_THE_LISTED = 4
_SECONDS_A_FAMILY = 0.3


def _on_the_listed(bench: Workbench, entrant: Entrant, cases: Sequence[Case]) -> Collected:
    assert entrant.program
    got, inputs = Collected(), [case.input for case in cases]
    got.add(bench, entrant.program, inputs, _SECONDS_FOR_THE_LISTED, bench.referee.check)
    if case := next((case for case in cases if case.input in got.faults), None):
        failure = got.faults[case.input]
        cause = crashes.diagnose(failure).cause
        entrant.fault = Fault(
            failure.kind, tr("on {case}: {cause}", case=retold(case.name), cause=cause)
        )
    return got


def _on_the_made(bench: Workbench, entrant: Entrant, cases: MadeCases) -> Collected:
    """The largest are left to the timing."""
    assert entrant.program
    got = Collected()
    families = (
        [made.TINY] if cases.limits.answer_may_not_fit else [made.TINY, made.SMALL, made.WIDE]
    )
    for family in families:
        inputs = [case.input for case in cases.cases if case.family == family]
        check = bench.referee.check if family == made.TINY else runner.without_checking
        got.add(bench, entrant.program, inputs, _SECONDS_A_FAMILY, check)
    return got


def _still_in(entrants: Sequence[Entrant]) -> list[Entrant]:
    return [each for each in entrants if not each.fault]


def screen(
    bench: Workbench, entrants: Sequence[Entrant], listed: Sequence[Case], cases: MadeCases
) -> None:
    """Gives each one that fails its fault."""
    got = {each.code: _on_the_listed(bench, each, listed) for each in _still_in(entrants)}
    found = disputes(
        bench.referee, [(it.code, got[it.code].answered) for it in _still_in(entrants)]
    )
    for each in _still_in(entrants):
        each.fault = found.get(each.code)

    got = {each.code: _on_the_made(bench, each, cases) for each in _still_in(entrants)}
    found = disputes(bench.referee, [(code, each.answered) for code, each in got.items()])
    for each in _still_in(entrants):
        fault = found.get(each.code)
        for given, failure in list(got[each.code].faults.items())[:1]:
            fault = Fault(failure.kind, tr("on the made input {input}", input=clip(given, 200)))
        if fault and cases.limits.doubts:
            terminal.warn(f"{each.code.solution.name}: {fault.message}")
            terminal.warn_once(made_wording.not_understood(bench.problem, cases.limits.doubts[0]))
        else:
            each.fault = fault
