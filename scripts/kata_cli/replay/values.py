"""A solution's real values, from the JSON of scripts/judge/runner/value_writer.h."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import takewhile
from typing import Any

from ..system.messages import tr
from .nodes import DELETED, NO_NODE, Pointer

Rows = tuple[tuple[str, ...], ...]
UNSET = tr("unset")
_WORDS = {"unset": UNSET, "destroyed": tr("(destroyed)"), "deleted": NO_NODE[DELETED]}
_LARGEST_GRID = 32
_REST = re.compile(r"\.\.\. \+(\d+)")  # ends a list that was cut


class Shape(Enum):
    SCALAR = "scalar"
    LIST = "list"  # one row
    MAP = "map"  # a row for each key, which comes first
    GRID = "grid"
    GRIDS = "grids"
    NODES = "nodes"


@dataclass(frozen=True, eq=False)
class Value:
    """read() makes each only once, so one that has not changed is the same object."""

    written: str
    shape: Shape
    blocks: tuple[Rows, ...]  # several only for GRIDS
    text: str
    is_board: bool = False  # a grid, or grids, of characters
    items: tuple[str, ...] = ()  # of a list of any shape or of a string, as far as it was recorded
    pointer: Pointer | None = None

    @property
    def rows(self) -> Rows:
        return self.blocks[0]

    @property
    def length(self) -> int:
        """With the items that were not recorded."""
        rest = _REST.fullmatch(self.items[-1]) if self.items else None
        return len(self.items) - 1 + int(rest[1]) if rest else len(self.items)

    @property
    def brief(self) -> str:
        return self.pointer.brief if self.pointer else self.text

    @property
    def literal(self) -> str:
        return _literal(json.loads(self.written))


def _is_quoted(value: Any) -> bool:
    return isinstance(value, str) and value[0] in "'\""


@cache  # the versions of a long list then share their items
def _unquoted(value: str) -> str:
    return value[1:-1] if _is_quoted(value) and value[1:-1].strip() else value


def _text(value: Any) -> str:
    if isinstance(value, str):
        return _unquoted(value)
    if isinstance(value, list):
        return f"[{', '.join(map(_text, value))}]"
    if value is None:
        return "?"
    [(tag, items)] = value.items()
    if tag in ("list", "tree"):  # among other items, a tree goes by its root
        return Pointer.read(tag, items).brief
    if tag == "word":
        return _WORDS[items[0]]
    if tag == "node":
        return tr("(node {value})", value=items[0])
    if tag == "tuple":
        return f"({', '.join(map(_text, items))})"
    return "{" + ", ".join(": ".join(map(_text, pair)) for pair in _pairs(tag, items)) + "}"


def _literal(value: Any) -> str:
    """As LeetCode would write it. It is the same in every language."""
    if not isinstance(value, (list, dict)):
        return json.dumps(value[1:-1], ensure_ascii=False) if _is_quoted(value) else value or "null"
    [(tag, items)] = value.items() if isinstance(value, dict) else [("tuple", value)]
    if tag in ("list", "tree"):
        return Pointer.read(tag, items).written(",")
    if tag in ("word", "node"):
        return str(items[0])
    if tag == "tuple":
        return f"[{','.join(map(_literal, items))}]"
    return "{" + ",".join(":".join(map(_literal, pair)) for pair in _pairs(tag, items)) + "}"


def _pairs(tag: str, items: list[Any]) -> list[list[Any]]:
    """A class's fields or a map's entries. What stands for the rest of a map has one part."""
    if tag == "fields":
        return items
    return [
        each["tuple"] if isinstance(each, dict) and "tuple" in each else [each] for each in items
    ]


def _is_string(value: Any) -> bool:
    return isinstance(value, str) and value.startswith('"')


def _grid(value: Any, is_a_table: bool) -> Rows | None:
    """Rows of equal length, of characters, or of numbers that the code indexes twice.

    Strings are more often a list of words, so they must make a square.
    """
    if not isinstance(value, list) or not 0 < len(value) <= _LARGEST_GRID:
        return None
    if all(map(_is_string, value)):
        is_square = all(len(row) - 2 == len(value) for row in value)
        if not is_square or (len(value) > 1 and all(row[1:-1].isalpha() for row in value)):
            return None
        return tuple(tuple(row[1:-1]) for row in value)
    if not all(
        isinstance(row, list) and 0 < len(row) == len(value[0]) <= _LARGEST_GRID for row in value
    ):
        return None
    cells = [cell for row in value for cell in row]
    are_letters = all(isinstance(cell, str) and cell.startswith("'") for cell in cells)
    are_long = any(isinstance(cell, list) or _is_string(cell) for cell in cells)
    if are_long or not (is_a_table or are_letters):
        return None
    return tuple(tuple(map(_text, row)) for row in value)


def _row(value: Any) -> tuple[str, ...]:
    return tuple(map(_text, value)) if isinstance(value, list) else (_text(value),)


def _is_board(rows: list[Any]) -> bool:
    return any(_is_string(row) or any(map(_is_quoted, row)) for row in rows)


def _list(written: str, value: list[Any], is_a_table: bool) -> Value:
    items = _row(value)
    text = f"[{', '.join(items)}]"
    if grid := _grid(value, is_a_table):
        return Value(written, Shape.GRID, (grid,), text, _is_board(value), items)
    grids = tuple(takewhile(bool, (_grid(each, is_a_table) or () for each in value)))
    # A cut list ends with its last grid, which may be cut itself, and then the rest.
    if grids and len(value) - len(grids) <= (2 if "... +" in text else 0):
        return Value(written, Shape.GRIDS, grids, text, _is_board(value[0]), items)
    return Value(written, Shape.LIST, ((items,),), text, items=items)


@cache
def read(written: str, is_a_table: bool = False) -> Value:
    value = json.loads(written)
    if isinstance(value, list):
        return _list(written, value, is_a_table)
    text, tag = _text(value), next(iter(value)) if isinstance(value, dict) else ""
    if tag == "map":
        pairs = _pairs(tag, value[tag])
        rows = sorted(
            (f"{_text(key)}:", *_row(rest[0])) if rest else (_text(key),) for key, *rest in pairs
        )
        return Value(written, Shape.MAP, (tuple(rows),), text)
    if tag in ("list", "tree"):
        pointer = Pointer.read(tag, value[tag])
        return Value(written, Shape.NODES, (((pointer.text,),),), pointer.text, pointer=pointer)
    letters = tuple(value[1:-1]) if _is_string(value) else ()
    return Value(written, Shape.SCALAR, (((text,),),), text, items=letters)


def of_literal(literal: str) -> Value:
    """The same from a LeetCode literal. Nothing there tells a table of numbers from a list."""

    def written(value: Any) -> Any:
        if isinstance(value, list):
            return [written(each) for each in value]
        if isinstance(value, str):
            return f"'{value}'" if len(value) == 1 else f'"{value}"'
        return json.dumps(value)

    try:
        return read(json.dumps(written(json.loads(literal))))
    except ValueError:  # as [1,#,2,3,#] is no JSON
        return read(json.dumps(literal))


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
