"""The steps of a replay: its events, put into words that the real values bear out."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from ..source import markers
from ..source.code import Code
from ..system.terminal import clip
from . import values
from .calls import Call, Event, What
from .referee import Frame
from .values import Rows, Shape, Value
from .verdict import Kind, Verdict


@dataclass
class Step:
    caption: str
    line: int = 0
    call: Call | None = None
    values: dict[str, Value] = field(default_factory=dict)
    frame: Frame | None = None  # the problem's own picture, from the markers
    detail: str = ""
    events: list[Event] = field(default_factory=list)
    is_solution: bool = False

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


def _returning(call: Call) -> str:
    result = f" {clip(call.result.text, 70)}" if call.result else ""
    text = f"{call.label} returns{result}."
    if call.depth and not (call.result and call.result.text == "true"):
        for name, before, after in call.changed:
            if after.is_board and after.shape is before.shape is Shape.GRID:
                cells = values.differences(before.rows, after.rows)
                listed = ", ".join(f"[{down}][{across}]" for down, across in cells[:4])
                return f"{text} It leaves {name} changed at {listed}{', ...' * (len(cells) > 4)}."
    return text


def _in_words(event: Event) -> str:
    assert event.call
    return f"Call {event.call.label}." if event.what is What.CALL else _returning(event.call)


def _groups(events: Sequence[Event]) -> Iterator[list[Event]]:
    """A marker's step takes in a return just before it, and the call or return just after it."""
    index = 0
    while index < len(events):
        whats = [each.what for each in events[index : index + 3]]
        size = 1 + (whats[:2] == [What.RETURN, What.MARKER])
        follows = whats[size : size + 1] in ([What.CALL], [What.RETURN])
        size += whats[size - 1] is What.MARKER and follows
        yield list(events[index : index + size])
        index += size


def _as_rows(frame: Frame) -> Rows:
    return tuple(tuple(text or "." for text, _ in row) for row in frame["grid"])


class _BoardCheck:
    """Holds the markers' picture against the real board, once one has been seen to follow it."""

    def __init__(self, start: Frame) -> None:
        self._start = _as_rows(start)
        self._name: str | None = None

    def correct(self, step: Step, at_the_marker: dict[str, Value]) -> None:
        assert step.frame
        drawn = _as_rows(step.frame)
        # A marker may stand before or after the statement that it speaks of.
        for name, value in [*step.values.items(), *at_the_marker.items()]:
            if value.is_board and value.rows == drawn:
                self._name = name if drawn != self._start else self._name
                return
        real = step.values.get(self._name or "")
        if not real or list(map(len, real.rows)) != list(map(len, drawn)):
            return
        cells = values.differences(drawn, real.rows)
        grid = [list(row) for row in step.frame["grid"]]
        for down, across in cells:
            grid[down][across] = [real.rows[down][across].strip("."), "clash"]
        down, across = cells[0]
        step.frame = {**step.frame, "grid": grid, "facts": []}
        step.is_solution = False
        held, said = (rows[down][across].strip(".") or "nothing" for rows in (real.rows, drawn))
        step.caption = (
            f"The code has not done what its markers say: {self._name}[{down}][{across}] holds"
            f" {held}, where they leave {said}."
        )


def _reversals(before: dict[str, Value], after: dict[str, Value]) -> str:
    """A list that is built backwards and then turned round is easy to miss."""
    return "".join(
        f"{name} has been reversed. "
        for name, value in after.items()
        if value.shape is Shape.LIST
        and before.get(name, value) != value
        and before[name].rows == (value.rows[0][::-1],)
    )


def steps(code: Code, events: Sequence[Event], frames: Sequence[Frame]) -> list[Step]:
    """`frames` holds the start, and then one frame for each marker among the events."""
    statement_line = cache(lambda line: markers.statement_line(code.text, line))
    first_line = cache(lambda function: code.place(function.start, "").line)
    is_marked, check = len(frames) > 1, _BoardCheck(frames[0])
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
            check.correct(step, marker.values)
        elif last.what is What.CALL and last.call:
            step.line = first_line(last.call.function)
        if found:
            step.caption = _reversals(found[-1].values, step.values) + step.caption
        if not any(json.loads(each.marker)[0] == "solution" for each in group if each.marker):
            returned = (each.call for each in group if each.what is What.RETURN)
            step.is_solution = any(
                call and call.depth and call.found_something for call in returned
            )
        found.append(step)
    return found


def ending(verdict: Verdict, expected: str, last: Step | None) -> Step:
    """`last` is the step that the run really ended on, or None if the replay was cut before it."""
    cause = " ".join(verdict.remarks[:1]).rstrip(".")
    if verdict.answer is None:
        line = verdict.places[0].line if verdict.places else 0
        where = f" at line {line}" * bool(line)
        step = Step(f"{verdict.kind.words.upper()}{where}: {cause}.", line)
        if last:
            has_left = last.events[-1].what is What.RETURN and verdict.kind is not Kind.TIME_LIMIT
            step.call = last.call.caller if has_left and last.call else last.call
            step.values = last.values
        return step
    shown = {"your answer": values.of_literal(verdict.answer)}
    if verdict.kind is Kind.ACCEPTED:
        step = Step(f"The end. {cause or 'The answer is right'}.", values=shown)
        step.frame = last.frame if last and last.frame and last.frame["graph"] else None
        return step
    if expected:
        shown["expected"] = values.of_literal(expected)
    return Step(f"WRONG ANSWER: {cause}.", values=shown)
