"""The steps of a replay: its events, put into words that the real values bear out."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from ..judging.referee import Frame
from ..judging.verdict import Kind, Verdict
from ..source import markers
from ..source.code import Code
from ..system.terminal import clip, counted
from . import values
from .calls import Call, Moment, What
from .values import Shape, Value

_SHORT_VALUE = 30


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


def since_the_call(name: str, before: Value, after: Value) -> str:
    """Right code changes values too, so this gives the two values and no opinion."""
    if is_same_table(before, after):
        (down, across), *others = values.differences(before.rows, after.rows)
        was, now = before.rows[down][across], after.rows[down][across]
        if after.is_board:
            was, now = f"'{was}'", f"'{now}'"
        more = f" ({counted(len(others), 'more cell')} too)" if others else ""
        return f"{name}[{down}][{across}] was {was} at the call, and {now} at the return{more}."
    if max(len(before.text), len(after.text)) <= _SHORT_VALUE:
        return f"{name} was {before.text} at the call, and {after.text} at the return."
    if before.length != after.length:
        had = counted(before.length, "item")
        return f"{name} had {had} at the call, and {after.length:,} at the return."
    return f"{name} differs between the call and the return."


def _in_words(event: Moment) -> str:
    call = event.call
    assert call
    if event.what is What.CALL:
        return f"Call {call.label}."
    result = f" {clip(call.result.text, 70)}" if call.result else ""
    return f"{call.label} returns{result}."


def _groups(events: Sequence[Moment]) -> Iterator[list[Moment]]:
    """A marker's step takes in a return just before it, and the call or return just after it."""
    index = 0
    while index < len(events):
        whats = [each.what for each in events[index : index + 3]]
        size = 1 + (whats[:2] == [What.RETURN, What.MARKER])
        follows = whats[size : size + 1] in ([What.CALL], [What.RETURN])
        size += whats[size - 1] is What.MARKER and follows
        yield list(events[index : index + size])
        index += size


def _reversals(code: Code, before: Step, after: Step) -> str:
    """A list that is built backwards and then turned round is easy to miss."""
    function = after.call.function if after.call else None
    body = code.bare[function.opening : function.closing] if function else ""
    return "".join(
        f"{name} has been reversed. "
        for name, value in after.values.items()
        if before.values.get(name, value).items == value.items[::-1] != value.items
        # A swap or a new choice can give the same order by chance.
        and re.search(rf"\breverse\s*\(\s*{re.escape(name)}\b", body)
    )


def steps_of(code: Code, events: Sequence[Moment], frames: Sequence[Frame]) -> list[Step]:
    """`frames` holds the start, and then one frame for each marker among the events."""
    statement_line = cache(lambda line: markers.statement_line(code.text, line))
    first_line = cache(lambda function: code.place(function.start, "").line)
    is_marked = len(frames) > 1
    found: list[Step] = []
    done = drawn = 0
    for group in _groups(events):
        done += len(group)
        last = group[-1]
        marker = next((each for each in group if each.what is What.MARKER), None)
        said = " ".join(_in_words(each) for each in group if each is not marker)
        step = Step(said, last.line, last.call, last.values, events=group)
        drawn += marker is not None
        step.frame = frames[drawn] if is_marked else None
        if marker:
            step.caption, step.detail = frames[drawn]["caption"], said
            step.line = statement_line(marker.line)
            step.is_solution = json.loads(marker.marker)[0] == "solution" and not any(
                style == "clash" for row in frames[drawn]["grid"] for _, style in row
            )
            if last is marker and done < len(events):  # by then, its statement has run
                step.values = events[done].values
        elif last.what is What.CALL and last.call:
            step.line = first_line(last.call.function)
        if found:
            step.caption = _reversals(code, found[-1], step) + step.caption
        found.append(step)
    return found


def ending_of(verdict: Verdict, expected: str, last: Step | None) -> Step:
    """`last` is the step that the run really ended on, or None if the replay was cut before it."""
    cause = " ".join(verdict.remarks[:1]).rstrip(".")
    if verdict.answer is None:
        line = verdict.places[0].line if verdict.places else 0
        where = f" at line {line}" * bool(line)
        step = Step(f"{verdict.kind.heading}{where}: {cause}.", line)
        if last and last.call:
            has_left = last.events[-1].what is What.RETURN
            step.call = last.call.caller if has_left else last.call
            gone = [
                each.name for each in last.call.function.parameters if has_left and each.is_copy
            ]
            if step.call:
                step.values = {name: it for name, it in last.values.items() if name not in gone}
                step.detail = "The values are those of the step before."
        return step
    shown = {"your answer": values.of_literal(verdict.answer)}
    if verdict.kind is Kind.ACCEPTED:
        step = Step(f"The end. {cause or 'The answer is right'}.", values=shown)
        step.frame = last.frame if last and last.frame and last.frame["graph"] else None
        return step
    if expected:
        shown["expected"] = values.of_literal(expected)
    return Step(f"{verdict.kind.heading}: {cause}.", values=shown)
