"""The calls of a recorded run, and its events in order with the real values at each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from ..source.functions import Function
from ..system.terminal import clip
from . import values
from .values import Shape, Value


@dataclass(eq=False)
class Call:
    function: Function
    caller: Call | None
    depth: int
    outermost: Call | None  # None if it is the outermost itself
    on_entry: dict[str, Value] = field(default_factory=dict)
    on_return: dict[str, Value] | None = None  # None if no return was recorded
    result: Value | None = None
    callees: list[Call] = field(default_factory=list)

    @property
    def arguments(self) -> list[tuple[str, str]]:
        """Those that are short enough to tell it from other calls."""
        given = [(each.name, self.on_entry.get(each.name)) for each in self.function.parameters]
        return [(name, clip(it.text, 12)) for name, it in given if it and it.shape is Shape.SCALAR]

    @property
    def label(self) -> str:
        return f"{self.function.name}({', '.join(map('='.join, self.arguments))})"

    @cached_property
    def holders_of_the_result(self) -> list[str]:
        held = (self.on_return or {}).items()
        return [name for name, value in held if self.result and value.text == self.result.text]

    @property
    def changed(self) -> list[tuple[str, Value, Value]]:
        """What differs at its return, apart from copies and the answer: name, before and after."""
        own = {each.name for each in self.function.parameters if each.is_copy}
        own.update((self.outermost or self).holders_of_the_result)
        return [
            (name, self.on_entry[name], after)
            for name, after in (self.on_return or {}).items()
            if name not in own and self.on_entry.get(name, after) != after
        ]


class What(Enum):
    CALL = auto()
    RETURN = auto()
    MARKER = auto()


@dataclass
class Moment:
    what: What
    call: Call | None
    line: int = 0  # of a return or a marker
    marker: str = ""  # its name and arguments, for the referee
    values: dict[str, Value] = field(default_factory=dict)


def _as_lists_where_rows_come_and_go(found: Sequence[Moment]) -> None:
    """A table has its rows from the start. Answers that are collected only look like one."""
    lengths: defaultdict[str, set[int]] = defaultdict(set)
    for event in found:
        for name, value in event.values.items():
            lengths[name].add(value.length)
    for event in found:
        for name, value in event.values.items():
            if value.shape is Shape.GRID and (len(lengths[name] - {0}) > 1 or value.length == 1):
                event.values[name] = value.as_list


def events(records: Sequence[Sequence[str]], functions: Sequence[Function]) -> list[Moment]:
    found: list[Moment] = []
    latest: dict[str, Mapping[str, Value]] = {}
    current: Call | None = None
    for kind, *fields in records:
        if kind == "call":
            outermost = current and (current.outermost or current)
            depth = current.depth + 1 if current else 0
            current = Call(functions[int(fields[0])], current, depth, outermost)
            if current.caller:
                current.caller.callees.append(current)
            found.append(Moment(What.CALL, current, values=current.on_entry))
        elif kind == "return" and current:
            current.result = values.read("result", fields[1]).get("result")
            current.on_return = {}
            found.append(Moment(What.RETURN, current, int(fields[0]), values=current.on_return))
            current = current.caller
        elif kind == "event":
            found.append(Moment(What.MARKER, current, int(fields[0]), fields[1]))
        elif kind == "values":
            for name, _, written in (each.partition("=") for each in fields):
                if written:
                    latest[name] = values.read(name, written)
                for inner, value in latest[name].items():
                    found[-1].values.setdefault(inner, value)
    _as_lists_where_rows_come_and_go(found)
    return found
