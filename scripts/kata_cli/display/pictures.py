"""Which of a step's values the page draws. All the others are text."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from ..replay.steps import Step
from ..replay.subscripts import Subscripts
from ..replay.values import Shape, differences, first_board

_LONGEST_ARRAY = 48
_LONGEST_CELL = 12


def _pointers(step: Step, array: str, subscripts: Subscripts) -> Iterator[tuple[int, str]]:
    """Each place that the code reads with a variable of this step, and not with a namesake."""
    if not step.call:
        return
    for name, offset, line in subscripts.indices.get((step.call.function.statement, array), ()):
        lives = step.call.locals.get(name, [[line, step.line]])
        written = step.values[name].written.strip('"') if name in step.values else ""
        if written.lstrip("-").isdecimal() and any(line in it and step.line in it for it in lives):
            label = f"{name} {'+' if offset > 0 else '-'} {abs(offset)}" if offset else name
            yield int(written) + offset, label


def arrays(step: Step, subscripts: Subscripts) -> Iterator[Hashable]:
    """Each short list or string that the code indexes: name, items, the new ones, and pointers."""
    for name, value in step.values.items():
        array, items = name.rpartition(".")[2], value.items
        is_a_row = value.shape in (Shape.LIST, Shape.SCALAR) and 0 < len(items) <= _LONGEST_ARRAY
        if array in subscripts.arrays and is_a_row and max(map(len, items)) <= _LONGEST_CELL:
            new = tuple(
                at for _, at in differences((step.before.get(name, value).items,), (items,))
            )
            yield name, items, new, tuple(sorted(set(_pointers(step, array, subscripts))))


def nodes(step: Step) -> Iterator[Hashable]:
    """Each that its pointers reach, with whether it is new, and the names that point to it."""
    named = {name: it.pointer for name, it in step.values.items() if it.pointer}
    outer = [it.pointer for it in step.moment.outer_nodes if it.pointer] if step.moment else []
    reached = {node.number: node for it in [*named.values(), *outer] for node in it.reached}
    earlier = (old.pointer for old in step.before.values() if old.pointer)
    known = {node.number: node for it in earlier for node in it.reached}
    for number, node in sorted(reached.items()):
        names = tuple(name for name, it in named.items() if it.target == number)
        yield node, known.get(number, node) != node, names


def grids(step: Step) -> list[str]:
    """The answers at the end, or else a board, or else the tables."""
    if not step.moment:
        return list(step.values)
    board = first_board(step.values)
    return (
        [board] if board else [name for name, it in step.values.items() if it.shape is Shape.GRID]
    )
