"""The cells of a value as they are drawn, and which of them have changed."""

from __future__ import annotations

from functools import cache

from ..replay.values import UNSET, Rows, Shape, Value, differences

_LONGEST_NUMBER = 7
_SHORTER = {".": "", "false": "", "true": "1", UNSET: "?"}


def _for_a_square(text: str) -> str:
    """A table often starts with a huge number in every cell."""
    if len(text) > _LONGEST_NUMBER and text.removeprefix("-").isdecimal():
        return f"{int(text):.0e}".replace("e+0", "e").replace("e+", "e")
    return _SHORTER.get(text, text)


@cache
def _squares(row: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(_for_a_square, row))


def texts(value: Value) -> tuple[Rows, ...]:
    if value.shape not in (Shape.GRID, Shape.GRIDS):
        return value.blocks
    return tuple(tuple(map(_squares, rows)) for rows in value.blocks)


def changed(value: Value, before: Value | None) -> tuple[tuple[int, int, int], ...]:
    """The block, the row and the column of each. A new board differs from an empty one."""
    if before is None:
        return ()
    earlier = before.blocks if before.shape is value.shape else ()
    if value.shape is Shape.MAP:
        old = {row[0]: row for row in before.rows if row}
        earlier = (tuple(old.get(row[0], ()) for row in value.rows),)
    blank = tuple((".",) * len(row) for row in value.rows) if value.is_board else ()
    return tuple(
        (block, *place)
        for block, rows in enumerate(value.blocks)
        for place in differences(earlier[block] if block < len(earlier) else blank, rows)
    )


def marked(board: Value, before: Value | None) -> list[list[list[str]]]:
    """As rows of [text, style], the form that the problems' own pictures have."""
    grid = [[[text, "given"] for text in row] for row in texts(board)[0]]
    for _, down, across in changed(board, before):
        grid[down][across][1] = "latest" if grid[down][across][0] else "undone"
    return grid


def box_size(value: Value) -> int:
    """Nine by nine with digits in it is hard to read without a line after every third cell."""
    cells = [cell for row in value.rows for cell in row] if value.is_board else []
    is_nine_by_nine = len(value.rows) == 9 and len(cells) == 81
    return 3 if is_nine_by_nine and len(set(cells) & set("23456789")) > 3 else 0
