"""The calls of a recorded run, and its moments in order with the real values at each."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

from ..source.functions import Function
from ..system.terminal import clip
from . import values
from .instrumenting import FOLDED, Spying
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

    def __post_init__(self) -> None:
        self.depth: int = self.caller.depth + 1 if self.caller else 0
        self.outermost: Call = self.caller.outermost if self.caller else self
        # In the view of the calls, what a folded call does is done by the one that it lies within.
        self.parent: Call | None = self.caller.shown_as if self.caller else None
        self.shown_as: Call = self.parent if self.parent and self.is_folded else self

    @cached_property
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
    def constants(self) -> set[str]:
        """It cannot change these, though a reference of that name may differ from call to call."""
        return {each.name for each in self.function.parameters if each.has("const")}


class What(Enum):
    """The values are the kinds of record. See scripts/judge/runner/spy.h."""

    CALL = "call"
    STATEMENT = "ran"
    RETURN = "return"
    BACK = "back"  # in the middle of a statement
    MARKER = "at"  # at the end of its move


@dataclass(eq=False)
class Moment:
    what: What
    call: Call
    line: int
    values: Values
    outer_nodes: Sequence[Value]  # the lists and trees that the outermost call holds
    spot: Spot | None = None  # for a marker, the last statement of its move
    marker: str = ""  # its name and arguments, for the referee
    is_in_a_move: bool = False
    is_thinned: bool = False  # not every statement before it is there


@dataclass
class Run:
    moments: list[Moment] = field(default_factory=list)
    is_thinned: bool = False
    is_cut: bool = False


class _Records:
    def __init__(self, spy: Spying, tables: Collection[str]) -> None:
        self._spy = spy
        self._tables = tables
        self._latest: Values = {}
        self._stack: list[Call] = []

    def _values(self, fields: Sequence[str]) -> tuple[Values, list[Value]]:
        """Those in scope, and the outermost call's nodes."""
        found, outer = {}, []
        for each in fields:
            name, _, written = each.partition("=")
            if written:
                self._latest[name] = values.read(written, name.rpartition(".")[2] in self._tables)
            if name[0] == "^":
                outer.append(self._latest[name])
            else:
                found[name] = self._latest[name]
        return found, outer

    def _call(self, function: Function) -> Call:
        caller = self._stack[-1] if self._stack else None
        is_folded = self._spy.role(function) == FOLDED
        return Call(function, caller, is_folded, self._spy.statements.scopes.get(function, {}))

    def moment(self, record: Sequence[str]) -> Moment | None:
        """None for a marker in a folded call whose beginning was not recorded."""
        kind, depth, which, result, *fields = record
        what, line, spot = What(kind), int(which), None
        found, outer = self._values(fields)
        if what is not What.MARKER:  # a move may end while a helper of it goes on
            del self._stack[int(depth) + (what is not What.CALL) :]
        if what is What.CALL:
            self._stack.append(self._call(self._spy.functions[int(which)]))
            self._stack[-1].on_entry = found
            line = self._spy.line_of(self._stack[-1].function)
        if not self._stack:
            return None
        call = self._stack[min(int(depth), len(self._stack) - 1)]
        if what in (What.STATEMENT, What.MARKER) and int(which) >= 0:
            spot = self._spy.statements.spots[int(which)]
            line = spot.lines[0]
        elif what is What.RETURN:
            call.on_return, call.result = found, None if result == "null" else values.read(result)
            self._stack.pop()
        return Moment(what, call, line, found, outer, spot)


def read(records: Sequence[Sequence[str]], spy: Spying, tables: Collection[str]) -> Run:
    """`tables` are the names whose rows make a grid."""
    run, reader = Run(), _Records(spy, tables)
    event: Sequence[str] = ()
    for record in records:
        if record[0] == "cut":
            run.is_cut = True
        elif record[0] == "thinned":
            run.is_thinned = True
        elif record[0] == "event":
            event = record
        elif moment := reader.moment(record):
            if moment.what is What.MARKER and event:
                moment.line, moment.marker, event = int(event[1]), event[2], ()
            moment.is_in_a_move, moment.is_thinned = bool(event), run.is_thinned
            run.moments.append(moment)
    return run
