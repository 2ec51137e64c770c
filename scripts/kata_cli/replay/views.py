"""Puts a recording and its verdict together, as the two views that a reader can choose from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..explaining.wording import Explanation
from ..running.outcome import Kind
from ..running.referee import Referee
from ..system.defaults import MOST_STEPS
from ..system.messages import in_a_row, tr
from . import calls, changes, graphs, steps, subscripts
from .ending import ending_of
from .recording import Recording
from .steps import Replay, Step
from .subscripts import Subscripts


@dataclass(frozen=True)
class Views:
    calls: Replay
    lines: Replay
    subscripts: Subscripts


def _replay(listed: Sequence[Step], is_whole: bool, ending: Step, most: int) -> Replay:
    shown, cut = listed[: most + 1] if most else [], ""
    if most and (len(shown) < len(listed) or not is_whole):
        last = max(len(shown) - 1, 0)
        cut = tr("Cut after step {step:,}: only the run's end follows.", step=last)
        if most < MOST_STEPS:
            cut = in_a_row(cut, tr("--steps shows more."))
    *compared, last_step = steps.with_changes([*shown, ending])
    return Replay([*compared, replace(last_step, before=last_step.values)], cut)


def of(referee: Referee, literal: str, recorded: Recording, told: Explanation, most: int) -> Views:
    indexed = subscripts.of(recorded.spy.code)
    run = calls.read(recorded.outcome.events, recorded.spy, indexed.tables)
    frames = referee.replay(literal, [each.marker for each in run.moments if each.marker]).frames
    every = steps.every_step(told.verdict.code, run, frames)
    if not any(step.is_marked for step in every):
        for step in every:
            step.frame = None
        if frames[0]["graph"]:
            graphs.light(every, frames[0])

    is_whole = recorded.is_whole and not run.is_cut
    has_every_line = is_whole and not run.is_thinned
    ending = ending_of(
        told,
        recorded.outcome.answer,
        run.moments[-1] if run.moments and has_every_line else None,
        recorded.stopped_on_a_line,
        every[-1].frame if every and is_whole else None,
    )
    lines = [step for step in every if step.moment and not step.moment.is_thinned]
    views = Views(
        _replay(steps.only_calls(every), is_whole, ending, most),
        _replay(lines, has_every_line, ending, most),
        indexed,
    )
    if told.verdict.kind is Kind.WRONG_ANSWER:
        for step in [*views.calls.steps, *views.lines.steps]:
            step.remarks = changes.at_the_returns(step)
    return views
