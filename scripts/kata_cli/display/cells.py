"""A value as rows of [text, style], the form that the problems' own pictures have too."""

from __future__ import annotations

from functools import lru_cache

from ..replay.values import UNSET, Rows, Shape, Value, differences

Cells = tuple[tuple[tuple[str, str], ...], ...]
_BLANK = (".", "false")
_LONGEST_NUMBER = 7
_SHORTER = {"true": "1", UNSET: "?"}


def _for_a_square(text: str) -> str:
    """A table often starts with a huge number in every cell."""
    if len(text) > _LONGEST_NUMBER and text.removeprefix("-").isdecimal():
        return f"{int(text):.0e}".replace("e+0", "e").replace("e+", "e")
    return _SHORTER.get(text, text)


def _block(rows: Rows, before: Rows | None, is_grid: bool) -> Cells:
    changed = set() if before is None else set(differences(before, rows))

    def cell(down: int, across: int, text: str) -> tuple[str, str]:
        is_blank = is_grid and text in _BLANK
        if (down, across) in changed:
            style = "undone" if is_blank else "latest"
        else:
            style = "open" if is_blank else "given"
        if is_blank:
            return "", style
        return (_for_a_square(text) if is_grid else text), style

    return tuple(
        tuple(cell(down, across, text) for across, text in enumerate(row))
        for down, row in enumerate(rows)
    )


@lru_cache(maxsize=256)
def marked(value: Value, before: Value | None) -> tuple[Cells, ...]:
    """What differs from `before` is "latest", or "undone" where a cell has become blank."""
    is_grid = value.shape in (Shape.GRID, Shape.GRIDS)
    if before is None or before == value:
        return tuple(_block(rows, None, is_grid) for rows in value.blocks)
    if value.shape is Shape.MAP:
        old = {row[0]: row for row in before.rows if row}
        return (_block(value.rows, tuple(old.get(row[0], ()) for row in value.rows), False),)
    earlier = before.blocks if before.shape is value.shape else ()
    blank = tuple((".",) * len(row) for row in value.rows) if is_grid else ()
    return tuple(
        _block(rows, earlier[index] if index < len(earlier) else blank, is_grid)
        for index, rows in enumerate(value.blocks)
    )


def box_size(rows: Rows) -> int:
    """Nine by nine with digits in it is hard to read without a line after every third cell."""
    texts = [cell for row in rows for cell in row]
    is_nine_by_nine = len(rows) == 9 and len(texts) == 81
    digits = set(texts) & set("23456789")
    return 3 if is_nine_by_nine and len(digits) > 3 else 0
