"""A solution's real values, from the JSON of problems/judge/runner/value_writer.h."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import Any

Rows = tuple[tuple[str, ...], ...]
_LARGEST_GRID = 20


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

    @property
    def rows(self) -> Rows:
        return self.blocks[0]


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value[1:-1] if len(value) > 2 and value[0] == '"' else value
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


def _grid(value: Any) -> Rows | None:
    """Rows of equal length, of small scalars or as strings. Words such as JFK make no grid."""
    if not isinstance(value, list) or not 0 < len(value) <= _LARGEST_GRID:
        return None
    if all(isinstance(row, str) and row.startswith('"') and len(row) > 2 for row in value):
        if all(row[1:-1].isalpha() for row in value) and len(value[0]) > 3:
            return None
        value = [list(row[1:-1]) for row in value]
    if not all(
        isinstance(row, list) and 0 < len(row) == len(value[0]) <= _LARGEST_GRID for row in value
    ):
        return None
    if not all(
        isinstance(cell, str) and re.fullmatch(r'[^"]{1,5}|"."', cell)
        for row in value
        for cell in row
    ):
        return None
    return tuple(tuple(map(_text, row)) for row in value)


def _is_board(rows: Rows) -> bool:
    cells = {cell for row in rows for cell in row}
    return all(len(cell) == 1 for cell in cells) and not cells <= {"0", "1"}


def _row(value: Any) -> tuple[str, ...]:
    return tuple(map(_text, value)) if isinstance(value, list) else (_text(value),)


def _value(value: Any) -> Value:
    text = _text(value)
    if grid := _grid(value):
        return Value(Shape.GRID, (grid,), text, _is_board(grid))
    if isinstance(value, list):
        grids = [_grid(each) for each in value if each != "..."]
        whole = tuple(filter(None, grids))
        if whole and len(whole) >= len(grids) - 1:  # the last one may be cut short
            return Value(Shape.GRIDS, whole, text, _is_board(whole[0]))
        return Value(Shape.LIST, ((_row(value),),), text)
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
    return dict(_flattened(name, json.loads(written)))


def of_literal(literal: str) -> Value:
    """The same from a LeetCode literal."""

    def written(value: Any) -> Any:
        if isinstance(value, list):
            return [written(each) for each in value]
        return f'"{value}"' if isinstance(value, str) else json.dumps(value)

    return _value(written(json.loads(literal)))


def first_board(values: Mapping[str, Value]) -> str | None:
    """The name of the value that best serves as a picture."""
    boards = [name for name, value in values.items() if value.is_board]
    return min(boards, key=lambda name: values[name].shape is not Shape.GRID, default=None)


def differences(before: Rows, after: Rows) -> list[tuple[int, int]]:
    """The row and column of each cell that is new or different."""
    return [
        (down, across)
        for down, row in enumerate(after)
        if before[down : down + 1] != (row,)
        for across, cell in enumerate(row)
        if down >= len(before) or before[down][across : across + 1] != (cell,)
    ]
