"""A replay as the data that the page's scripts draw."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache

from ...replay.calls import Call
from ...replay.changes import since_the_call
from ...replay.statements import Happening
from ...replay.steps import Replay, Step
from ...replay.values import Shape, Value
from ...replay.views import Views
from ...running.referee import Frame
from ...source.tree import Statement
from ...system.messages import tr
from .. import cells, frames, pictures


def _detail(step: Step) -> str:
    """If several calls end at this step, each change is told with its call."""
    sentences = [step.detail]
    for call in step.returned:
        for each in call.changed:
            change = since_the_call(*each)
            if len(step.ended) > 1:
                change = tr("In {call}, {change}", call=call.label, change=change)
            sentences.append(change)
    return " ".join(sentences).strip()


def _steps_over(steps: Sequence[Step]) -> list[int]:
    """For each step, the end of the loop whose head it is, or of the call that begins with it."""
    last = len(steps) - 1
    returns: dict[Call | None, int] = {}
    loop_ends: dict[tuple[Call | None, Statement], int] = {}
    targets = []
    for index, step in reversed(list(enumerate(steps))):
        returns.update(dict.fromkeys(step.ended, index))
        spot = step.moment.spot if step.moment else None
        begun = step.begun or (steps[index + 1].begun if index < last else [])
        if spot and spot.happening is Happening.GOES_ROUND:
            targets.append(loop_ends.get((step.call, spot.statement), returns.get(step.call, last)))
        else:
            targets.append(max(returns.get(begun[0], last), index + 1) if begun else index + 1)
        if spot and spot.happening is Happening.LOOP_ENDS:
            loop_ends[step.call, spot.statement] = index
    return targets[::-1]


class Data:
    """A step is mostly like the one before, so each thing is written once, and numbered."""

    def __init__(self, views: Views) -> None:
        self._views = views
        self._numbers: dict[Hashable, int] = {}
        self._calls: dict[Call | None, int] = {None: -1}
        self._value = lru_cache(maxsize=256)(self._new_value)

    def whole(self) -> dict[str, object]:
        views = {"calls": self._view(self._views.calls), "lines": self._view(self._views.lines)}
        calls = [[call.label, self._calls[call.caller]] for call in self._calls if call]
        return {"views": views, "calls": calls, "table": list(self._numbers)}

    def _number(self, thing: Hashable) -> int:
        return self._numbers.setdefault(thing, len(self._numbers))

    def _call(self, call: Call | None) -> int:
        """Numbers its callers too, since a view may leave out the steps at which they began."""
        each = call
        while each and each not in self._calls:
            self._calls[each] = len(self._calls) - 1
            each = each.caller
        return self._calls[call]

    def _grid(self, rows: Iterable[Iterable[Sequence[str]]]) -> int:
        numbered = (tuple(self._number(tuple(cell)) for cell in row) for row in rows)
        return self._number(tuple(map(self._number, numbered)))

    def _new_value(self, name: str, value: Value, before: Value | None) -> int:
        blocks = tuple(map(self._grid, cells.marked(value, before)))
        box = cells.box_size(value.rows) if value.shape is Shape.GRID else 0
        return self._number((name, value.shape.value, before != value, box, blocks, value.length))

    def _frame(self, frame: Frame | None) -> int | None:
        if not frame or not (frame["grid"] or frame["graph"]):
            return None
        graph, facts = tuple(map(tuple, frame["graph"])), tuple(map(tuple, frame["facts"]))
        parts = (self._grid(frame["grid"]), frame["box"], self._number(graph), frame["node"], facts)
        return self._number(parts)

    def _step(self, step: Step, over: int) -> dict[str, object]:
        has_a_frame = self._frame(step.frame) is not None
        arrays = () if has_a_frame else pictures.arrays(step, self._views.subscripts)
        values = (self._value(name, it, step.before.get(name)) for name, it in step.values.items())
        return {
            "caption": self._number(step.caption),
            "detail": self._number(_detail(step)),
            "changes": self._number(tuple(frames.changes(step))),
            "moment": step.moment.number if step.moment else None,
            "line": step.line,
            "call": self._call(step.call),
            "begun": self._call(step.begun[-1]) if step.begun else None,
            "over": over,
            "solution": step.is_solution,
            "frame": self._frame(step.frame),
            "grids": pictures.grids(step),
            "arrays": list(map(self._number, arrays)),
            "nodes": self._number(tuple(map(self._number, pictures.nodes(step)))),
            "values": list(values),
        }

    def _view(self, replay: Replay) -> dict[str, object]:
        steps = list(map(self._step, replay.steps, _steps_over(replay.steps)))
        return {"steps": steps, "cut": replay.cut}
