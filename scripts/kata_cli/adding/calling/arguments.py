"""The kinds of input: how an example's values become the arguments of a method."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum

from ..examples import Values
from . import literals
from .held import INT, LIST, TREE, Held


class Layout(Enum):
    ONE_EACH = "one value an argument"
    CYCLE = "a list whose end leads back into it"
    MEETING = "two lists that share a tail"


@dataclass
class Arguments:
    layout: Layout
    names: list[str]  # of the example's values
    types: list[Held]
    passed: list[str]  # C++ for each parameter of the method
    statements: list[str] = field(default_factory=list)  # that come before the call
    header: str = ""
    settings: list[str] = field(default_factory=list)  # lines of makeSpec()

    def unused(self, name: str) -> str:
        """For a variable of ours."""
        return self.unused(name + "_") if name in self.names else name


def _one_each(names: list[str], types: list[Held], example: Values) -> Arguments:
    found = Arguments(Layout.ONE_EACH, names, list(types), list(names))
    for index, literal in enumerate(literals.in_order(example, names)):
        name, held = names[index], types[index]
        if not held.to_nodes:
            continue
        made = held.to_nodes.format(name)
        if index > 0 and types[0] == held == TREE and not literal.startswith("["):
            found.types[index] = INT  # a node of the first tree, named by its value
            made = f"nodeWith({name}, {found.passed[0]})"
        found.passed[index] = f"{name}Nodes"
        found.statements.append(f"auto {name}Nodes = {made};")
    return found


def _cycle(head: str) -> Arguments:
    """pos is no argument: it says where the list's end leads."""
    statement = f"auto {head}Nodes = linked({head}, pos);"
    return Arguments(Layout.CYCLE, [head, "pos"], [LIST, INT], [f"{head}Nodes"], [statement])


def _meeting(names: list[str]) -> Arguments:
    value, first, second, skip_first, skip_second = names
    passed = [f"{first}Nodes", f"{second}Nodes"]
    found = Arguments(
        Layout.MEETING, names, [INT, LIST, LIST, INT, INT], passed, header="originals.h"
    )
    found.settings = ["spec.validate = requireMeeting;"]
    joined = ", ".join([value, *passed, skip_first, skip_second])
    found.statements = [
        f"auto {first}Nodes = linked({first});",
        f"auto {second}Nodes = linked({second});",
        f"const auto {found.unused('shared')} = joinTails({joined});",
    ]
    return found


def _shows_a_meeting(example: Values) -> bool:
    """The value at which they meet, the two lists, and how many nodes of each come before it."""
    are_lists = [literal.startswith("[") for literal in example.literals]
    return are_lists == [False, True, True, False, False] and all(dict(example.named))


def of(names: Sequence[str], types: Sequence[Held], example: Values) -> Arguments:
    """`names` and `types` are those of the method's parameters."""
    if list(types) == [LIST] and "pos" in dict(example.named[1:]):
        return _cycle(names[0])
    if list(types) == [LIST, LIST] and _shows_a_meeting(example):
        return _meeting([name for name, _ in example.named])
    return _one_each(list(names), list(types), example)
