"""The calls of a recorded run, and its moments in order with the real values at each."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

from ..source.functions import Function
from ..system.terminal import clip
from . import values
from .instrumenting import Spying
from .statements import Spot
from .values import Shape, Value

Values = dict[str, Value]


@dataclass(eq=False)
class Call:
    function: Function
    caller: Call | None
    is_folded: bool  # the view of the calls leaves it out
    locals: Mapping[str, Sequence[range]]  # the lines within which each lives
    on_entry: Values = field(default_factory=dict)
    on_return: Values | None = None  # None if no return was recorded
    result: Value | None = None
    has_callees: bool = False  # that are not folded

    def __post_init__(self) -> None:
        self.depth: int = self.caller.depth + 1 if self.caller else 0
        self.outermost: Call = self.caller.outermost if self.caller else self
        # In the view of the calls, what a folded call does is done by the one that it lies within.
        self.parent: Call | None = self.caller.shown_as if self.caller else None
        self.shown_as: Call = self.parent if self.parent and self.is_folded else self

    @property
    def arguments(self) -> list[tuple[str, str]]:
        """Those that are short enough to tell it from other calls."""
        given = [(each.name, self.on_entry.get(each.name)) for each in self.function.parameters]
        short = (Shape.SCALAR, Shape.NODES)
        return [(name, clip(it.brief, 12)) for name, it in given if it and it.shape in short]

    @cached_property
    def label(self) -> str:
        return f"{self.function.name}({', '.join(map('='.join, self.arguments))})"

    @cached_property
    def own_names(self) -> set[str]:
        """Each call has variables of these names to itself."""
        return {
            *self.locals,
            *(each.name for each in self.function.parameters if each.is_copy or each.has("*")),
        }

    @cached_property
    def holders_of_the_result(self) -> list[str]:
        held = (self.on_return or {}).items()
        return [name for name, value in held if self.result and value.text == self.result.text]

    @property
    def changed(self) -> list[tuple[str, Value, Value]]:
        """What differs at its return, apart from its own and the answer: name, before and after."""
        left_out = {*self.own_names, *self.outermost.holders_of_the_result}
        return [
            (name, self.on_entry[name], after)
            for name, after in (self.on_return or {}).items()
            if name not in left_out and self.on_entry.get(name, after) != after
        ]


class What(Enum):
    """The values are the kinds of record. See scripts/judge/runner/spy.h."""

    CALL = "call"
    STATEMENT = "ran"
    RETURN = "return"
    BACK = "back"  # in the caller, in the middle of its statement
    MARKER = "at"


@dataclass(eq=False)
class Moment:
    number: int
    what: What
    call: Call
    line: int
    values: Values
    outer_nodes: Sequence[Value]  # the lists and trees that the outermost call holds
    spot: Spot | None = None
    marker: str = ""  # its name and arguments, for the referee


@dataclass
class Run:
    moments: list[Moment] = field(default_factory=list)
    thinned_at: int | None = None  # from this moment on, not every statement is there
    is_cut: bool = False


class _Records:
    def __init__(self, spy: Spying, tables: Collection[str]) -> None:
        self._spy = spy
        self._tables = frozenset(tables)
        self._latest: dict[str, Mapping[str, Value]] = {}
        self._stack: list[Call] = []

    def _each_value(self, fields: Sequence[str]) -> Iterator[tuple[str, Value]]:
        for name, _, written in (each.partition("=") for each in fields):
            if written:
                self._latest[name] = values.read(name, written, self._tables)
            yield from reversed(list(self._latest[name].items()))

    def _call(self, function: Function) -> Call:
        caller = self._stack[-1] if self._stack else None
        is_folded = function not in self._spy.shown
        if caller and not is_folded:
            caller.shown_as.has_callees = True
        return Call(function, caller, is_folded, self._spy.statements.scopes.get(function, {}))

    def moment(self, number: int, record: Sequence[str]) -> Moment | None:
        """None for a marker in a folded call whose beginning was not recorded."""
        kind, depth, which, result, *fields = record
        what, line, spot = What(kind), int(which), None
        found = dict(reversed(list(self._each_value(fields))))
        outer = [found.pop(name) for name in list(found) if name.startswith("^")]
        del self._stack[int(depth) + (what is not What.CALL) :]
        if what is What.CALL:
            self._stack.append(self._call(self._spy.functions[int(which)]))
            self._stack[-1].on_entry = found
            line = self._spy.line_of(self._stack[-1].function)
        if not self._stack:
            return None
        call = self._stack[-1]
        if what is What.STATEMENT:
            spot = self._spy.statements.spots[int(which)]
            line = spot.line
        elif what is What.RETURN:
            call.on_return, call.result = found, values.read("it", result).get("it")
            self._stack.pop()
        return Moment(number, what, call, line, found, outer, spot)


def read(records: Sequence[Sequence[str]], spy: Spying, tables: Collection[str]) -> Run:
    """`tables` are the names whose rows make a grid."""
    run, reader, marker = Run(), _Records(spy, tables), ""
    for record in records:
        if record[0] == "cut":
            run.is_cut = True
        elif record[0] == "thinned":
            run.thinned_at = len(run.moments)
        elif record[0] == "event":
            marker = record[2]
        elif moment := reader.moment(len(run.moments), record):
            moment.marker = marker if moment.what is What.MARKER else ""
            run.moments.append(moment)
    return run
