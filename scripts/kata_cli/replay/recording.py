"""Runs a copy of a solution that reports on itself."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from ..explaining import wording
from ..running import runner
from ..running.outcome import DoesNotCompile, Kind
from ..running.runner import Limits, Outcome
from ..running.workbench import Workbench
from ..source import markers
from ..source.code import Code
from ..source.edits import edited
from ..source.signature import interface_of
from ..system.errors import KataError
from ..system.messages import tr
from ..toolchain.build import Program
from ..toolchain.flags import CHECKED, KEEP_LOOPS, OPTIMISED, Flags
from ..toolchain.preprocessor import as_compiled
from . import instrumenting

_BRIEF_SECONDS = 1
# A step of the calls takes in the outermost call's statements, and a marker the calls next to it.
_EVENTS_A_STEP, _EVENTS_A_MARKED_STEP = 3, 4
_LINES_BEFORE_A_CRASH = 20_000  # the values at a crash are known only if all of them are recorded
_SPY = ("-DKATA_SPY", "-w", *KEEP_LOOPS)  # the file as it stands has had its warnings
_ONLY_PARAMETERS = tr(
    "kata cannot follow all of this file: only calls and their parameters are shown, with no"
    " statements, members or results."
)
_DIFFERS = tr("Without the recording, this input ends differently. kata test judges it as it is.")
_OVERTAXED = tr("The recording stopped early, so the end comes from a run without it.")


@dataclass(frozen=True)
class Wishes:
    steps: int  # in the view that is shown
    lines: bool | None  # None leaves it to the code: they are shown if it has no recursion
    both_views: bool = False
    helpers: bool = False


@dataclass(frozen=True)
class Recording:
    outcome: Outcome
    program: Program
    spy: instrumenting.Spying
    shows_lines: bool
    remarks: list[str]  # on what the replay leaves out
    is_whole: bool = True  # False if its events stop short of its end

    @property
    def stopped_on_a_line(self) -> bool:
        """By a fault of one statement, and not wherever its stack or its time ran out."""
        failure = self.outcome.failure
        has_crashed = failure and failure.kind is Kind.RUNTIME_ERROR
        return bool(failure and has_crashed and "stack-overflow" not in failure.printed)


def _stop(outcome: Outcome) -> Kind | None:
    """What ended a run that gave no answer."""
    return outcome.failure.kind if outcome.failure and outcome.answer is None else None


def _build(
    bench: Workbench, code: Code, spy: instrumenting.Spying, flags: Flags
) -> tuple[Program, bool]:
    """The program, and whether it reports everything."""
    for thorough in (True, False):
        text = markers.with_calls(edited(code.text, spy.edits(thorough)), "Call::marks")
        try:
            return bench.build(code, flags, text, _SPY), thorough
        except DoesNotCompile as error:
            lines = [place.line for place in wording.of_a_refusal(error).places]
    bench.build(code, flags, markers.with_calls(code.text))  # if a marker is at fault, this says so
    name = code.solution.name
    if not lines:
        raise KataError(tr("kata cannot follow {name}, so it has no replay", name=name))
    raise KataError(
        tr(
            "kata cannot follow {name} at line {line}, so it has no replay",
            name=name,
            line=lines[0],
        )
    )


def record(bench: Workbench, code: Code, literal: str, limits: Limits, wishes: Wishes) -> Recording:
    """Recording is slow, so it is done with the checks only if there is a crash to be located."""
    code = as_compiled(code)
    markers.with_calls(code.text)  # a misplaced marker is refused before the wait
    spy = instrumenting.Spying(code, interface_of(bench.problem), wishes.helpers)
    is_marked = bool(markers.names_by_line(code.text))
    briefly = Limits(min(_BRIEF_SECONDS, limits.seconds))

    def run(flags: Flags) -> Recording:
        program, thorough = _build(bench, code, spy, flags)
        spy.learn(runner.run(bench, program, [literal], briefly).events)
        is_plain = not spy.has_recursion and not is_marked
        shows_lines = is_plain if wishes.lines is None else wishes.lines
        steps = wishes.steps + 2 if wishes.steps else 0
        lines = steps if shows_lines or wishes.both_views else 0
        if is_marked:  # the statements of a move make one step
            lines = max(lines, min(3 * lines, _LINES_BEFORE_A_CRASH))
        if flags == CHECKED and steps:
            lines = max(lines, _LINES_BEFORE_A_CRASH)
        events = max(lines, steps * (_EVENTS_A_MARKED_STEP if is_marked else _EVENTS_A_STEP))
        once = partial(runner.run, bench, program, [literal], limits, events=events)
        settings = {"KATA_LINES": str(lines), "KATA_ROLES": "".join(map(spy.role, spy.functions))}
        outcome = once(symbolise=True, keep_answers=True, settings=settings)
        if unwatched.answer not in (None, outcome.answer):  # it may read what it never set
            settings["KATA_LEAVE_UNSET"] = "1"
            outcome = once(symbolise=True, keep_answers=True, settings=settings)
        remarks = [] if thorough else [_ONLY_PARAMETERS]
        if spy.folded and events and not shows_lines:
            remarks.append(
                tr("Folded: {names}. --helpers shows them.", names=tr(", ").join(spy.folded))
            )
        return Recording(outcome, program, spy, shows_lines, remarks)

    def run_unwatched(flags: Flags, within: Limits) -> Outcome:
        plain = bench.build(code, flags, extra=KEEP_LOOPS)
        return runner.run(bench, plain, [literal], within, symbolise=True, keep_answers=True)

    unwatched = run_unwatched(CHECKED, briefly)
    crashes = _stop(unwatched) is Kind.RUNTIME_ERROR
    recorded = run(CHECKED if crashes else OPTIMISED)
    if not _stop(recorded.outcome):
        if crashes or unwatched.answer not in (None, recorded.outcome.answer):
            recorded.remarks.append(_DIFFERS)
        return recorded

    # Recording costs time, memory and stack, so only a run without it can fail the code.
    if _stop(unwatched) and not crashes:
        unwatched = run_unwatched(OPTIMISED, limits)
    if _stop(unwatched) is not _stop(recorded.outcome):
        whole_records = recorded.outcome.events[:-1]  # it may have stopped inside the last one
        outcome = replace(unwatched, events=whole_records)
        remarks = [_OVERTAXED, *recorded.remarks]
        return replace(recorded, outcome=outcome, remarks=remarks, is_whole=False)
    if _stop(unwatched) is Kind.RUNTIME_ERROR and not crashes:
        checked = run(CHECKED)
        return checked if _stop(checked.outcome) is Kind.RUNTIME_ERROR else recorded
    return recorded
