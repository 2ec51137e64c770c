"""Two views of one recording: every statement, or only the calls and the markers."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from ..running.referee import Frame
from ..source import markers
from ..source.code import Code
from ..system.messages import in_a_row, tr
from ..system.terminal import clip
from .calls import Call, Moment, Run, Values, What
from .statements import Happening
from .values import Value

_LONGEST_STATEMENT = 70


@dataclass
class Step:
    """Its line, its call and its values are those of one moment."""

    caption: str
    moment: Moment | None = None  # the ending may have none
    line: int = 0
    values: Values = field(default_factory=dict)
    before: Values = field(default_factory=dict)  # the same variables, when they were last shown
    frame: Frame | None = None  # the problem's own picture
    detail: str = ""
    lit: range = range(0)  # the lines of its statement or its move, if they are known
    remarks: Sequence[str] = ()  # on what a call left changed
    events: Sequence[Moment] = ()  # its own, and any call or return that it takes in
    is_solution: bool = False  # only a marker can say so

    @property
    def call(self) -> Call | None:
        return self.moment.call if self.moment else None

    @property
    def is_marked(self) -> bool:
        return any(each.marker for each in self.events)

    @property
    def begun(self) -> list[Call]:
        return [each.call for each in self.events if each.what is What.CALL]

    @property
    def ended(self) -> list[Call]:
        return [each.call for each in self.events if each.what is What.RETURN]

    @property
    def changes(self) -> dict[str, Value]:
        return {name: it for name, it in self.values.items() if self.before.get(name) is not it}


@dataclass(frozen=True)
class Replay:
    steps: list[Step]  # the last one is the ending
    cut: str  # says what is left out, or is ""


@cache
def _short(text: str) -> str:
    return clip(text, _LONGEST_STATEMENT)


def _in_words(moment: Moment) -> str:
    call = moment.call
    if moment.spot:
        return moment.spot.happening.value.format(statement=_short(moment.spot.text))
    if moment.what is What.CALL:
        return tr("Call {call}.", call=call.label)
    if not call.result:
        return tr("{call} returns.", call=call.label)
    return tr("{call} returns {result}.", call=call.label, result=_short(call.result.text))


def _marked(marker: Moment, frame: Frame, code: Code) -> Step:
    """Its moment is the end of its move."""
    line = markers.statement_line(code.text, marker.line)
    lit = range(marker.line, max(line, marker.spot.lines[-1] if marker.spot else 0) + 1)
    step = Step(frame["caption"], marker, line, marker.values, frame=frame, lit=lit)
    step.events = [marker]
    if json.loads(marker.marker)[0] == "solution":
        step.is_solution = all(style != "clash" for row in frame["grid"] for _, style in row)
    return step


def _plain(moment: Moment, frame: Frame | None) -> Step:
    step = Step(_in_words(moment), moment, moment.line, moment.values, frame=frame, events=[moment])
    step.lit = moment.spot.lines if moment.spot else step.lit
    return step


def every_step(code: Code, run: Run, frames: Sequence[Frame]) -> list[Step]:
    """`frames` holds the start, and then one frame for each marker of the run.

    A move is one step. Its helpers and its loops have steps too, for which no picture is true.
    """
    frame, *later = frames
    later.reverse()
    steps: list[Step] = []
    move: list[Moment] = []
    for moment in (each for each in run.moments if each.what is not What.BACK):
        if moment.is_in_a_move:
            move.append(moment)
        elif moment.marker:
            spots = (each.spot for each in move if each.spot and each.call is moment.call)
            loops = any(each.happening is Happening.GOES_ROUND for each in spots)
            steps += [_plain(it, None) for it in move if loops or it.call is not moment.call]
            frame, move = later.pop(), []
            steps.append(_marked(moment, frame, code))
        else:
            steps.append(_plain(moment, frame))
    return steps + [_plain(each, None) for each in move]


def _is_about_a_call(step: Step) -> bool:
    return step.is_marked or any(not call.is_folded for call in [*step.begun, *step.ended])


def _conclusion(steps: Sequence[Step]) -> list[Step]:
    """What the outermost call changes after its search, such as reversing the result."""
    last = max((at for at, it in enumerate(steps[:-1]) if _is_about_a_call(it)), default=0)
    if not last:
        return []
    return [
        step
        for earlier, step in zip(steps[last:], steps[last + 1 :])
        if step.call and step.call is earlier.call and not step.call.depth and not step.ended
        if not step.values.items() <= earlier.values.items()
    ]


def _joined(group: Sequence[Step]) -> Step:
    marked = next((step for step in group if step.is_marked), None)
    if not marked:
        return group[0]
    said = in_a_row(*(it.caption for it in group if it is not marked))
    return replace(marked, detail=said, events=[it for step in group for it in step.events])


def only_calls(steps: Sequence[Step]) -> list[Step]:
    """A marker's step takes in a return just before it, and the call or return just after it."""
    concluding = set(map(id, _conclusion(steps)))
    groups: list[list[Step]] = []
    for step in (it for it in steps if _is_about_a_call(it) or id(it) in concluding):
        last = groups[-1][-1] if groups else None
        if step.is_marked:
            joins = last and len(groups[-1]) == 1 and last.ended
        else:
            joins = last and last.is_marked and (step.begun or step.ended)
        if joins:
            groups[-1].append(step)
        else:
            groups.append([step])
    return list(map(_joined, groups))


def with_changes(steps: Sequence[Step]) -> list[Step]:
    """A call's own variable is held against itself, and never against its namesake in another."""
    latest: Values = {}
    of_calls: dict[Call | None, Values] = {}
    compared = []
    for step in steps:
        own: set[str] = set()
        earlier: Values = {}
        if step.call:
            earlier = of_calls.get(step.call, {} if step.call in step.begun else step.call.on_entry)
            kept = (it for it in step.call.constants if earlier.get(it) is step.values.get(it))
            own = step.call.own_names.union(kept)
        known = ((name, (earlier if name in own else latest).get(name)) for name in step.values)
        compared.append(replace(step, before={name: value for name, value in known if value}))
        latest.update(step.values)
        of_calls[step.call] = step.values
    return compared
