"""A solution's real values, from the JSON of problems/judge/runner/value_writer.h."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from itertools import takewhile
from typing import Any

from ..judging import replies

Rows = tuple[tuple[str, ...], ...]
_LARGEST_GRID = 20
_REST = re.compile(r"\.\.\. \+(\d+)")  # ends a list that was cut


class Shape(Enum):
    SCALAR = "scalar"
    LIST = "list"  # one row
    MAP = "map"  # a row for each key, which comes first
    GRID = "grid"
    GRIDS = "grids"


@dataclass(frozen=True)
class Value:
    shape: Shape
    blocks: tuple[Rows, ...]  # several only for GRIDS
    text: str
    is_board: bool = False  # a grid, or grids, of characters
    items: tuple[str, ...] = ()  # of a list of any shape, as far as it was recorded

    @property
    def rows(self) -> Rows:
        return self.blocks[0]

    @property
    def length(self) -> int:
        """With the items that were not recorded."""
        rest = _REST.fullmatch(self.items[-1]) if self.items else None
        return len(self.items) - 1 + int(rest[1]) if rest else len(self.items)

    @property
    def as_list(self) -> Value:
        return Value(Shape.LIST, ((self.items,),), self.text, items=self.items)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value[1:-1] if len(value) > 2 and value[0] in "'\"" else value
    if isinstance(value, list):
        return f"[{', '.join(map(_text, value))}]"
    if value is None:
        return "?"
    [(tag, items)] = value.items()
    if tag == "tuple":
        return f"({', '.join(map(_text, items))})"
    return "{" + ", ".join(": ".join(map(_text, pair)) for pair in _pairs(items)) + "}"


def _pairs(items: list[Any]) -> list[list[Any]]:
    pairs = (each["tuple"] if isinstance(each, dict) else each for each in items)
    return [pair if isinstance(pair, list) else [pair, []] for pair in pairs]


def _is_string(value: Any) -> bool:
    return isinstance(value, str) and value.startswith('"')


def _grid(value: Any) -> Rows | None:
    """Rows of equal length. Strings are more often a list of words, so they must make a square."""
    if not isinstance(value, list) or not 0 < len(value) <= _LARGEST_GRID:
        return None
    if all(map(_is_string, value)):
        if len(value) > 1 and all(row[1:-1].isalpha() for row in value):
            return None
        value = [[f'"{letter}"' for letter in row[1:-1]] for row in value]
    if not all(
        isinstance(row, list) and 0 < len(row) == len(value[0]) <= _LARGEST_GRID for row in value
    ):
        return None
    cells = [cell for row in value for cell in row]
    if not all(isinstance(cell, str) and re.fullmatch(r'[^"]{1,5}|"."', cell) for cell in cells):
        return None
    if _is_string(cells[0]) and len(value) != len(value[0]):
        return None
    return tuple(tuple(map(_text, row)) for row in value)


def _holds_characters(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_holds_characters, value))
    return isinstance(value, str) and value[0] in "'\""


def _row(value: Any) -> tuple[str, ...]:
    return tuple(map(_text, value)) if isinstance(value, list) else (_text(value),)


def _value(value: Any) -> Value:
    text = _text(value)
    if isinstance(value, list):
        items = _row(value)
        if grid := _grid(value):
            return Value(Shape.GRID, (grid,), text, _holds_characters(value), items)
        grids = tuple(takewhile(bool, (_grid(each) or () for each in value)))
        # A cut list ends with its last grid, which may be cut itself, and then the rest.
        if grids and len(value) - len(grids) <= (2 if "..." in text else 0):
            return Value(Shape.GRIDS, grids, text, _holds_characters(value), items)
        return Value(Shape.LIST, ((items,),), text, items=items)
    if isinstance(value, dict) and "map" in value:
        rows = sorted((_text(key) + ":", *_row(item)) for key, item in _pairs(value["map"]))
        return Value(Shape.MAP, (tuple(rows),), text)
    return Value(Shape.SCALAR, (((text,),),), text)


def _flattened(name: str, value: Any) -> Iterator[tuple[str, Value]]:
    if isinstance(value, dict) and "fields" in value:
        for field, inner in value["fields"]:
            yield from _flattened(field if name == "this" else f"{name}.{field}", inner)
    elif value is not None:
        yield name, _value(value)


@lru_cache(maxsize=1024)  # an undo brings an earlier value back
def read(name: str, written: str) -> Mapping[str, Value]:
    """A struct gives a value for each field, and what cannot be shown gives none."""
    return dict(_flattened(name, replies.parse(written)))


def of_literal(literal: str) -> Value:
    """The same from a LeetCode literal. Nothing there tells a table of numbers from a list."""

    def written(value: Any) -> Any:
        if isinstance(value, list):
            return [written(each) for each in value]
        return f'"{value}"' if isinstance(value, str) else json.dumps(value)

    try:
        value = _value(written(json.loads(literal)))
    except ValueError:  # as [1,#,2,3,#] is no JSON
        return _value(literal)
    return value.as_list if value.items and not value.is_board else value


def first_board(values: Mapping[str, Value]) -> str | None:
    """The name of the value that best serves as a picture."""
    grids = (name for name, value in values.items() if value.shape is Shape.GRID)
    return next((name for name in grids if values[name].is_board), None)


def differences(before: Rows, after: Rows) -> list[tuple[int, int]]:
    """The row and column of each cell that is new or different."""
    return [
        (down, across)
        for down, row in enumerate(after)
        if before[down : down + 1] != (row,)
        for across, cell in enumerate(row)
        if down >= len(before) or before[down][across : across + 1] != (cell,)
    ]
