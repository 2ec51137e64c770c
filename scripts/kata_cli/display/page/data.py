"""A replay as the data that the page's scripts draw. A step holds only what has changed."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from ...replay.calls import Call
from ...replay.statements import Happening
from ...replay.steps import Replay, Step
from ...replay.values import Value
from ...replay.views import Views
from ...running.referee import Frame
from ...source.code import Code
from ...source.tree import Form, Statement
from ...system.messages import in_a_row
from .. import cells, pictures

_WIDEST = 12  # a longer list is stored in pieces


def lines_governed(code: Code) -> dict[int, tuple[int, int]]:
    """For a line with no step of its own, such as that of an else: the lines that stand for it."""
    governed = {}
    labelled: list[int] = []
    for it in code.tree.walk():
        first, last = code.line_at(it.start), code.line_at(it.end - 1)
        if it.form is Form.LABEL:
            labelled.append(first)
        elif it.form not in (Form.NAMESPACE, Form.CLASS):
            governed.update(dict.fromkeys([*labelled, *range(first, last + 1)], (first, last)))
            labelled = []
    return governed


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


def _drawn(value: Value) -> Hashable:
    return value.shape.value, cells.box_size(value), cells.texts(value), value.length


class Data:
    """Each thing stands once in a table, and a list there holds the numbers of its items."""

    def __init__(self, views: Views) -> None:
        self._views = views
        self._table: list[object] = []
        self._numbers: dict[Hashable, int] = {}
        self._frames: dict[int, Hashable] = {}  # by identity
        self._calls: dict[Call | None, int] = {None: -1}

    def whole(self) -> dict[str, object]:
        views = {"calls": self._view(self._views.calls), "lines": self._view(self._views.lines)}
        calls = [[self._number(it.label), self._calls[it.caller]] for it in self._calls if it]
        places = {step.moment: at for at, step in enumerate(self._views.lines.steps[:-1])}
        # Where each step of the calls stands among the lines, as far as those were recorded.
        among_lines = [places.get(step.moment) for step in self._views.calls.steps[:-1]]
        return {"views": views, "calls": calls, "amongLines": among_lines, "table": self._table}

    def _number(self, thing: Hashable) -> int:
        number = self._numbers.get(thing)
        if number is None:
            self._table.append(self._entry(thing))
            number = self._numbers[thing] = len(self._table) - 1
        return number

    def _entry(self, thing: Hashable) -> object:
        """A change to one item of a long list leaves most of its pieces as they were."""
        if isinstance(thing, Value):
            return self._entry(_drawn(thing))
        if not isinstance(thing, tuple):
            return int(thing) if isinstance(thing, bool) else thing  # True and 1 share an entry
        size = 1
        while len(thing) > size * _WIDEST:
            size *= _WIDEST
        if size == 1:
            return list(map(self._number, thing))
        return {"of": [self._number(thing[at : at + size]) for at in range(0, len(thing), size)]}

    def _call(self, call: Call | None) -> int:
        """Numbers its callers too, since a view may leave out the steps at which they began."""
        each = call
        while each and each not in self._calls:
            self._calls[each] = len(self._calls) - 1
            each = each.caller
        return self._calls[call]

    def _frame(self, frame: Frame | None) -> Hashable:
        if not frame or not (frame["grid"] or frame["graph"]):
            return None
        if id(frame) not in self._frames:
            grid = tuple(tuple(map(tuple, row)) for row in frame["grid"])
            graph, facts = tuple(map(tuple, frame["graph"])), tuple(map(tuple, frame["facts"]))
            self._frames[id(frame)] = (grid, frame["box"], graph, frame["node"], facts)
        return self._frames[id(frame)]

    def _fields(self, step: Step) -> dict[str, Hashable]:
        """The problem's own picture replaces those of arrays and tables."""
        frame, lit = self._frame(step.frame), step.lit or [step.line]
        changed = (
            (name, cells.changed(it, step.before.get(name))) for name, it in step.changes.items()
        )
        return {
            "words": (step.caption, in_a_row(step.detail, *step.remarks)),
            "lit": (lit[0], lit[-1]),
            "call": self._call(step.call),
            "begun": self._call(step.begun[-1]) if step.begun else None,
            "solution": step.is_solution,
            "frame": frame,
            "grids": () if frame else tuple(pictures.grids(step)),
            "arrays": () if frame else tuple(pictures.arrays(step, self._views.subscripts)),
            "nodes": tuple(pictures.nodes(step)),
            "names": tuple(step.values),
            "changed": tuple(changed),
            **{"=" + name: value for name, value in step.values.items()},
        }

    def _view(self, replay: Replay) -> dict[str, object]:
        """A step is a field's name and then its value, for each that differs from the last."""
        latest: dict[str, Hashable] = {}
        steps = []
        for index, (step, over) in enumerate(zip(replay.steps, _steps_over(replay.steps))):
            fields = {**self._fields(step), "over": over - index}
            new = (it for it in fields.items() if it[0] not in latest or latest[it[0]] != it[1])
            steps.append(self._number(tuple(part for each in new for part in each)))
            latest.update(fields)
        return {"steps": steps, "cut": replay.cut}
