"""How a value has changed, in words."""

from __future__ import annotations

from ..system.messages import tr, tr_n
from . import values
from .values import Shape, Value

_SHORT_VALUE = 30
_WAS_AND_IS = tr("{name} was {was} at the call, and {now} at the return.")


def is_same_table(before: Value, after: Value) -> bool:
    sizes = [[len(row) for row in each.rows] for each in (before, after)]
    return before.shape is after.shape is Shape.GRID and sizes[0] == sizes[1]


def _cells_since_the_call(name: str, before: Value, after: Value) -> str:
    (down, across), *others = values.differences(before.rows, after.rows)
    cell, was, now = (
        f"{name}[{down}][{across}]",
        before.rows[down][across],
        after.rows[down][across],
    )
    if after.is_board:
        was, now = f"'{was}'", f"'{now}'"
    if not others:
        return _WAS_AND_IS.format(name=cell, was=was, now=now)
    return tr_n(
        "{name} was {was} at the call, and {now} at the return ({count:,} more cell too).",
        "{name} was {was} at the call, and {now} at the return ({count:,} more cells too).",
        len(others),
        name=cell,
        was=was,
        now=now,
    )


def since_the_call(name: str, before: Value, after: Value) -> str:
    """Right code changes values too, so this gives the two values and no opinion."""
    if is_same_table(before, after):
        return _cells_since_the_call(name, before, after)
    if max(len(before.text), len(after.text)) <= _SHORT_VALUE:
        return _WAS_AND_IS.format(name=name, was=before.text, now=after.text)
    if before.length == after.length:
        return tr("{name} differs between the call and the return.", name=name)
    return tr_n(
        "{name} had {count:,} item at the call, and {now:,} at the return.",
        "{name} had {count:,} items at the call, and {now:,} at the return.",
        before.length,
        name=name,
        now=after.length,
    )
