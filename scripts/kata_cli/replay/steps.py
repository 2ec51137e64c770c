"""The steps of a replay: its events, put into words that the real values bear out."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from ..judging.referee import Frame
from ..judging.verdict import Kind, Verdict
from ..source import markers
from ..source.brackets import spelled
from ..source.code import Code
from ..system.messages import tr, tr_n
from ..system.terminal import clip
from . import values
from .calls import Call, Moment, What
from .values import Shape, Value

_SHORT_VALUE = 30
_WAS_AND_IS = tr("{name} was {was} at the call, and {now} at the return.")
_FAILURE = tr("{verdict}: {cause}.")


@dataclass
class Step:
    caption: str
    line: int = 0
    call: Call | None = None
    values: dict[str, Value] = field(default_factory=dict)
    frame: Frame | None = None  # the problem's own picture, from the markers
    detail: str = ""
    events: list[Moment] = field(default_factory=list)
    is_solution: bool = False  # only a marker can say so

    @property
    def returned(self) -> list[Call]:
        """Those after which a search goes on: the inner calls that end here, unless with true."""
        ended = (each.call for each in self.events if each.what is What.RETURN)
        inner = (call for call in ended if call and call.depth)
        return [call for call in inner if not call.result or call.result.text != "true"]

    @property
    def pictured(self) -> list[str]:
        """The values that stand in for a picture: the board, or the answers at the end."""
        if self.frame and (self.frame["grid"] or self.frame["graph"]):
            return []
        if not self.call and not self.events:
            return list(self.values)
        return list(filter(None, [values.first_board(self.values)]))


@dataclass(frozen=True)
class Replay:
    steps: list[Step]  # the last one is the ending
    cut: str  # says what is left out, or is ""


def is_same_table(before: Value, after: Value) -> bool:
    sizes = [[len(row) for row in each.rows] for each in (before, after)]
    return before.shape is after.shape is Shape.GRID and sizes[0] == sizes[1]


def _cells_since_the_call(name: str, before: Value, after: Value) -> str:
    (down, across), *others = values.differences(before.rows, after.rows)
    cell, was, now = (
        f"{name}[{down}][{across}]",
        before.rows[down][across],
        after.rows[down][across],
    )
    if after.is_board:
        was, now = f"'{was}'", f"'{now}'"
    if not others:
        return _WAS_AND_IS.format(name=cell, was=was, now=now)
    return tr_n(
        "{name} was {was} at the call, and {now} at the return ({count:,} more cell too).",
        "{name} was {was} at the call, and {now} at the return ({count:,} more cells too).",
        len(others),
        name=cell,
        was=was,
        now=now,
    )


def since_the_call(name: str, before: Value, after: Value) -> str:
    """Right code changes values too, so this gives the two values and no opinion."""
    if is_same_table(before, after):
        return _cells_since_the_call(name, before, after)
    if max(len(before.text), len(after.text)) <= _SHORT_VALUE:
        return _WAS_AND_IS.format(name=name, was=before.text, now=after.text)
    if before.length == after.length:
        return tr("{name} differs between the call and the return.", name=name)
    return tr_n(
        "{name} had {count:,} item at the call, and {now:,} at the return.",
        "{name} had {count:,} items at the call, and {now:,} at the return.",
        before.length,
        name=name,
        now=after.length,
    )


def _in_words(event: Moment) -> str:
    call = event.call
    assert call
    if event.what is What.CALL:
        return tr("Call {call}.", call=call.label)
    if not call.result:
        return tr("{call} returns.", call=call.label)
    return tr("{call} returns {result}.", call=call.label, result=clip(call.result.text, 70))


def _groups(events: Sequence[Moment]) -> list[list[Moment]]:
    """A marker's step takes in a return just before it, and the call or return just after it."""
    groups: list[list[Moment]] = []
    for event in events:
        so_far = [each.what for each in groups[-1]] if groups else []
        if event.what is What.MARKER:
            joins = so_far == [What.RETURN]
        else:
            joins = so_far[-1:] == [What.MARKER]
        if joins:
            groups[-1].append(event)
        else:
            groups.append([event])
    return groups


def _plain_step(code: Code, group: list[Moment]) -> Step:
    """What its calls and returns say, without any marker."""
    last = group[-1]
    said = " ".join(_in_words(each) for each in group if each.what is not What.MARKER)
    step = Step(said, last.line, last.call, last.values, events=group)
    if last.what is What.CALL and last.call:
        step.line = code.line_at(last.call.function.start)
    return step


def _add_the_marker(step: Step, marker: Moment, frame: Frame, code: Code) -> None:
    step.caption, step.detail = frame["caption"], step.caption
    step.line = markers.statement_line(code.text, marker.line)
    has_a_clash = any(style == "clash" for row in frame["grid"] for _, style in row)
    step.is_solution = json.loads(marker.marker)[0] == "solution" and not has_a_clash


def _reversed_lists(before: Step, after: Step) -> Iterator[str]:
    """A list that is built backwards and then turned round is easy to miss."""
    for name, value in after.values.items():
        if after.call and before.values.get(name, value).items == value.items[::-1] != value.items:
            # A swap or a new choice can give the same order by chance.
            body = spelled([after.call.function.braces]).replace(" ", "")
            if f"reverse({name}." in body or f"reverse({name})" in body:
                yield tr("{name} has been reversed.", name=name)


def steps_of(code: Code, events: Sequence[Moment], frames: Sequence[Frame]) -> list[Step]:
    """`frames` holds the start, and then one frame for each marker among the events."""
    groups, later_frames = _groups(events), iter(frames[1:])
    frame = frames[0] if len(frames) > 1 else None
    steps: list[Step] = []
    for group, following in zip_longest(groups, groups[1:]):
        step = _plain_step(code, group)
        for marker in (each for each in group if each.what is What.MARKER):
            frame = next(later_frames)
            _add_the_marker(step, marker, frame, code)
        step.frame = frame
        if group[-1].what is What.MARKER and following:  # by then, its statement has run
            step.values = following[0].values
        if steps:
            step.caption = " ".join([*_reversed_lists(steps[-1], step), step.caption])
        steps.append(step)
    return steps


def _stop(verdict: Verdict, cause: str, last: Step | None) -> Step:
    """The end of a run that gave no answer."""
    kind, line = verdict.kind.heading, verdict.places[0].line if verdict.places else 0
    if line:
        step = Step(
            tr("{verdict} at line {line}: {cause}.", verdict=kind, line=line, cause=cause), line
        )
    else:
        step = Step(_FAILURE.format(verdict=kind, cause=cause))
    if not last or not last.call:
        return step
    step.call, gone = last.call, []
    if last.events[-1].what is What.RETURN:
        step.call = last.call.caller
        gone = [each.name for each in last.call.function.parameters if each.is_copy]
    if step.call:
        step.values = {name: value for name, value in last.values.items() if name not in gone}
        step.detail = tr("The values are those of the step before.")
    return step


def ending_of(verdict: Verdict, expected: str, last: Step | None) -> Step:
    """`last` is the step that the run really ended on, or None if the replay was cut before it."""
    cause = " ".join(verdict.remarks[:1]).rstrip(".")
    if verdict.answer is None:
        return _stop(verdict, cause, last)
    shown = {tr("your answer"): values.of_literal(verdict.answer)}
    if expected:
        shown[tr("expected")] = values.of_literal(expected)
    if verdict.kind is not Kind.ACCEPTED:
        return Step(_FAILURE.format(verdict=verdict.kind.heading, cause=cause), values=shown)
    caption = (
        tr("The end. {remark}.", remark=cause) if cause else tr("The end. The answer is right.")
    )
    graph = last.frame if last and last.frame and last.frame["graph"] else None
    return Step(caption, values=shown, frame=graph)
