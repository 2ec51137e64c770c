"""Which of a step's values are drawn, and how. All the others are text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..replay.nodes import Node
from ..replay.steps import Step
from ..replay.subscripts import Subscripts
from ..replay.values import UNSET, Shape, Value, first_board

_LONGEST_ARRAY = 48
_LONGEST_CELL = 12


class Slot(NamedTuple):
    at: int  # -1 or the length stands for a place just outside the array
    text: str
    is_new: bool
    pointers: tuple[str, ...]


class Array(NamedTuple):
    name: str
    cells: tuple[Slot, ...]


class NamedNode(NamedTuple):
    node: Node
    is_new: bool
    pointers: tuple[str, ...]


def _array(name: str, value: Value, step: Step, indices: set[str]) -> Array:
    pointers: dict[int, list[str]] = {}
    for index in sorted(indices & step.values.keys()):
        if re.fullmatch(r"-?\d+", step.values[index].literal):
            pointers.setdefault(int(step.values[index].text), []).append(index)
    before, cells = step.before.get(name, value).items, []
    for at in range(-1, len(value.items) + 1):
        named = tuple(pointers.get(at, ()))
        if 0 <= at < len(value.items):
            text = value.items[at]
            cells.append(
                Slot(at, "?" if text == UNSET else text, before[at : at + 1] != (text,), named)
            )
        elif named:
            cells.append(Slot(at, "", False, named))
    return Array(name, tuple(cells))


def arrays(step: Step, subscripts: Subscripts) -> Iterator[Array]:
    """Each short list or string that the code indexes, with the indices that point into it."""
    for name, value in step.values.items():
        indices = subscripts.indices.get(name.rpartition(".")[2])
        is_a_row = (
            value.shape in (Shape.LIST, Shape.SCALAR) and 0 < len(value.items) <= _LONGEST_ARRAY
        )
        if indices is not None and is_a_row and max(map(len, value.items)) <= _LONGEST_CELL:
            yield _array(name, value, step, indices)


def nodes(step: Step) -> tuple[NamedNode, ...]:
    """All that its pointers reach, each once."""
    outer = step.moment.outer_nodes if step.moment else ()
    reached: dict[int, Node] = {}
    pointers: dict[str, int] = {}
    for name, value in [*step.values.items(), *(("", each) for each in outer)]:
        if value.pointer:
            reached.update((node.number, node) for node in value.pointer.reached)
            pointers[name] = value.pointer.target
    known = {
        it.number: it for old in step.before.values() if old.pointer for it in old.pointer.reached
    }
    return tuple(
        NamedNode(
            node,
            known.get(number, node) != node,
            tuple(name for name, target in pointers.items() if name and target == number),
        )
        for number, node in sorted(reached.items())
    )


def grids(step: Step) -> list[str]:
    """The answers at the end, or else the tables. The problem's own picture replaces a board."""
    if step.frame and (step.frame["grid"] or step.frame["graph"]):
        return []
    if not step.moment:
        return list(step.values)
    board = first_board(step.values)
    return (
        [board] if board else [name for name, it in step.values.items() if it.shape is Shape.GRID]
    )
