"""Runs a copy of a solution that reports on itself."""

from __future__ import annotations

from dataclasses import dataclass

from ..source import markers, spying
from ..source.code import Code
from ..source.functions import Function
from ..source.signature import interface_of
from ..system.errors import KataError
from ..toolchain.build import Program
from ..toolchain.flags import CHECKED, KEEP_LOOPS, OPTIMISED, Flags
from . import runner
from .runner import Limits, Outcome
from .verdict import Kind
from .workbench import DoesNotCompile, Workbench

_CHECKED_SECONDS = 1
_SPY = ("-DKATA_SPY", "-w", *KEEP_LOOPS)  # the file as it stands has had its warnings
_ONLY_PARAMETERS = (
    "kata cannot follow all of this file: only calls and their parameters are shown, with no"
    " members and no results."
)

_DIFFERS = (
    "Under kata test, this input ends differently. The code may read a value that it never set, or"
    " be too deep or too slow to be recorded."
)


@dataclass(frozen=True)
class Recording:
    outcome: Outcome
    program: Program
    functions: list[Function]  # by the numbers that the records give them
    remarks: list[str]  # on what the replay leaves out


def _ended_in(kind: Kind, outcome: Outcome) -> bool:
    return outcome.failure is not None and outcome.failure.kind is kind


def _build(bench: Workbench, code: Code, spy: spying.Spying, flags: Flags) -> tuple[Program, bool]:
    """The program, and whether it reports everything."""
    for thorough in (True, False):
        text = markers.with_calls(spying.edited(code.text, spy.edits(thorough)), "Call::marks")
        try:
            return bench.build(code, flags, text, _SPY), thorough
        except DoesNotCompile as error:
            lines = [place.line for place in error.verdict.places]
    bench.build(code, flags, markers.with_calls(code.text))  # if a marker is at fault, this says so
    where = f" at line {lines[0]}" if lines else ""
    raise KataError(f"kata cannot follow {code.solution.name}{where}, so it has no replay")


def record(
    bench: Workbench, code: Code, literal: str, limits: Limits, events: int, helpers: bool
) -> Recording:
    """Recording is slow, so it is done with the checks only if there is a crash to be located."""
    markers.with_calls(code.text)  # a misplaced marker is refused before the wait
    spy = spying.Spying(code, [each.name for each in interface_of(bench.problem).methods], helpers)

    def run(flags: Flags) -> Recording:
        program, thorough = _build(bench, code, spy, flags)
        outcome = runner.run(
            bench, program, [literal], limits, events=events, symbolise=True, keep_answers=True
        )
        remarks = [] if thorough else [_ONLY_PARAMETERS]
        if spy.folded and events:
            remarks.append(
                f"Folded, as they do not recurse: {', '.join(spy.folded)}. --helpers shows them."
            )
        return Recording(outcome, program, spy.followed, remarks)

    plain = bench.build(code, CHECKED, extra=KEEP_LOOPS)
    brief = Limits(min(_CHECKED_SECONDS, limits.seconds))
    unwatched = runner.run(bench, plain, [literal], brief, keep_answers=True)
    if _ended_in(Kind.RUNTIME_ERROR, unwatched):
        return run(CHECKED)
    recorded = run(OPTIMISED)
    if _ended_in(Kind.RUNTIME_ERROR, recorded.outcome):
        checked = run(CHECKED)
        recorded = recorded if _ended_in(Kind.TIME_LIMIT, checked.outcome) else checked
    if unwatched.answer is not None and recorded.outcome.answer != unwatched.answer:
        recorded.remarks.append(_DIFFERS)
    return recorded
