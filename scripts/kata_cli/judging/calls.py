"""The calls of a recorded run, and its events in order with the real values at each."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from ..source.functions import Function
from ..system.terminal import clip
from . import values
from .values import Shape, Value


@dataclass(eq=False)
class Call:
    function: Function
    caller: Call | None
    depth: int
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

    @property
    def changed(self) -> list[tuple[str, Value, Value]]:
        """What its caller can see that it has left changed: the name, before and after."""
        own = {each.name for each in self.function.parameters if each.is_copy}
        return [
            (name, self.on_entry[name], after)
            for name, after in (self.on_return or {}).items()
            if name not in own and self.on_entry.get(name, after) != after
        ]

    @property
    def found_something(self) -> bool:
        """With no further call, it gave true or a count, raised a count, or stored a result."""
        if self.callees or self.on_return is None:
            return False
        if self.result:
            return self.result.text == "true" or self.result.text.lstrip("0").isdecimal()
        return any(_has_grown(before, after) for _, before, after in self.changed)


def _has_grown(before: Value, after: Value) -> bool:
    if after.shape is Shape.SCALAR:
        is_count = before.text.isdecimal() and after.text.isdecimal()
        return int(after.text) > int(before.text) if is_count else after.text == "true"
    return after.text.count("[") > before.text.count("[") and after.shape is not Shape.MAP


class What(Enum):
    CALL = auto()
    RETURN = auto()
    MARKER = auto()


@dataclass
class Event:
    what: What
    call: Call | None
    line: int = 0  # of a return or a marker
    marker: str = ""  # its name and arguments, for the referee
    values: dict[str, Value] = field(default_factory=dict)


def events(records: Sequence[Sequence[str]], functions: Sequence[Function]) -> list[Event]:
    found: list[Event] = []
    latest: dict[str, Mapping[str, Value]] = {}
    current: Call | None = None
    for kind, *fields in records:
        if kind == "call":
            current = Call(functions[int(fields[0])], current, current.depth + 1 if current else 0)
            if current.caller:
                current.caller.callees.append(current)
            found.append(Event(What.CALL, current, values=current.on_entry))
        elif kind == "return" and current:
            current.result = values.read("result", fields[1]).get("result")
            current.on_return = {}
            found.append(Event(What.RETURN, current, int(fields[0]), values=current.on_return))
            current = current.caller
        elif kind == "event":
            found.append(Event(What.MARKER, current, int(fields[0]), fields[1]))
        elif kind == "values":
            for name, _, written in (each.partition("=") for each in fields):
                if written:
                    latest[name] = values.read(name, written)
                for inner, value in latest[name].items():
                    found[-1].values.setdefault(inner, value)
    return found
