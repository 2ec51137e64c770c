"""Two views of one recording: every statement, or only the calls and the markers."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from ..running.referee import Frame
from ..source import markers
from ..source.code import Code
from ..system.messages import tr
from ..system.terminal import clip
from .calls import Call, Moment, Run, Values, What
from .statements import Happening
from .values import Value

_LONGEST_STATEMENT = 70
_HAPPENINGS = {
    Happening.RAN: "{statement}",
    Happening.IS_TRUE: tr("{statement} is true"),
    Happening.IS_FALSE: tr("{statement} is false"),
    Happening.GOES_ROUND: "{statement}",
    Happening.LOOP_ENDS: tr("{statement} has ended"),
}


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
    events: Sequence[Moment] = ()  # its own, and any call or return that it takes in
    is_marked: bool = False
    is_solution: bool = False  # only a marker can say so

    @property
    def call(self) -> Call | None:
        return self.moment.call if self.moment else None

    @property
    def begun(self) -> list[Call]:
        return [each.call for each in self.events if each.what is What.CALL]

    @property
    def ended(self) -> list[Call]:
        return [each.call for each in self.events if each.what is What.RETURN]

    @property
    def returned(self) -> list[Call]:
        """Those after which a search goes on: the inner calls that end here, unless with true."""
        inner = (call for call in self.ended if call.depth and not call.is_folded)
        return [call for call in inner if not call.result or call.result.text != "true"]

    @property
    def changes(self) -> dict[str, Value]:
        return {name: it for name, it in self.values.items() if self.before.get(name) != it}


@dataclass(frozen=True)
class Replay:
    steps: list[Step]  # the last one is the ending
    cut: str  # says what is left out, or is ""


def _in_words(moment: Moment) -> str:
    call = moment.call
    if moment.spot:
        statement = clip(moment.spot.text, _LONGEST_STATEMENT)
        return _HAPPENINGS[moment.spot.happening].format(statement=statement)
    if moment.what is What.CALL:
        return tr("Call {call}.", call=call.label)
    if not call.result:
        return tr("{call} returns.", call=call.label)
    return tr("{call} returns {result}.", call=call.label, result=clip(call.result.text, 70))


def _marked(marker: Moment, following: Moment | None, frame: Frame, code: Code) -> Step:
    """Its moment is the one after the statement that it speaks of, unless that makes a call."""
    line = markers.statement_line(code.text, marker.line)
    has_run = following and following.call is marker.call and following.line == line
    moment = following if following and has_run and not following.marker else marker
    has_a_clash = any(style == "clash" for row in frame["grid"] for _, style in row)
    is_solution = json.loads(marker.marker)[0] == "solution" and not has_a_clash
    step = Step(frame["caption"], moment, line, moment.values, frame=frame, events=[moment])
    step.detail = _in_words(moment) if moment.what is What.RETURN else ""
    return replace(step, is_marked=True, is_solution=is_solution)


def every_step(code: Code, run: Run, frames: Sequence[Frame]) -> list[Step]:
    """`frames` holds the start, and then one frame for each marker of the run."""
    frame, *later = frames
    later.reverse()
    steps: list[Step] = []
    moments = [each for each in run.moments if each.what is not What.BACK]
    for moment, following in zip_longest(moments, moments[1:]):
        if moment.marker:
            frame = later.pop()
            steps.append(_marked(moment, following, frame, code))
        elif not steps or steps[-1].moment is not moment:
            step = Step(_in_words(moment), moment, moment.line, moment.values, events=[moment])
            steps.append(replace(step, frame=frame))
    return steps


def _is_about_a_call(step: Step) -> bool:
    return step.is_marked or any(not call.is_folded for call in [*step.begun, *step.ended])


def _conclusion(steps: Sequence[Step]) -> list[Step]:
    """What the outermost call changes after its search, such as reversing the result."""
    last = max((at for at, it in enumerate(steps[:-1]) if _is_about_a_call(it)), default=0)
    later = [step for step in steps[last + 1 :] if step.call and not step.call.depth]
    if not later or not later[0].call or not later[0].call.has_callees:
        return []
    # The first is the statement that made the call.
    pairs = zip(later, later[1:])
    return [step for earlier, step in pairs if not step.ended and step.values != earlier.values]


def _joined(group: Sequence[Step]) -> Step:
    marked = next((step for step in group if step.is_marked), None)
    if not marked:
        return group[0]
    said = " ".join(filter(None, (it.detail if it is marked else it.caption for it in group)))
    return replace(marked, detail=said, events=[it for step in group for it in step.events])


def only_calls(steps: Sequence[Step]) -> list[Step]:
    """A marker's step takes in a return just before it, and the call or return just after it."""
    concluding = set(map(id, _conclusion(steps)))
    groups: list[list[Step]] = []
    for step in (it for it in steps if _is_about_a_call(it) or id(it) in concluding):
        last = groups[-1][-1] if groups else None
        if step.is_marked:
            joins = last and len(groups[-1]) == 1 and last.ended and not last.is_marked
        else:
            joins = last and last.is_marked and not last.ended and (step.begun or step.ended)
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
            own = step.call.own_names
            earlier = of_calls.get(step.call, {} if step.call in step.begun else step.call.on_entry)
        known = ((name, (earlier if name in own else latest).get(name)) for name in step.values)
        compared.append(replace(step, before={name: value for name, value in known if value}))
        latest.update(step.values)
        of_calls[step.call] = step.values
    return compared
