"""Variables declared with no value, and a copy of the code in which a run can choose one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from .brackets import Tokens, flat, index_of, spelled, split, text_at
from .code import Code
from .declarations import NUMBERS, Variable, variables, variables_in
from .edits import Edit, edited
from .tree import Form

SETTING = "KATA_UNSET"  # one digit for each variable, which it then starts as
_MOST_EXAMINED = 100  # each costs a pass over the file
_SIZED = re.compile(r"size_t|u?int\d+_t")
_FILLERS = ("memset", "memcpy", "fill", "fill_n", "iota")


@dataclass(frozen=True)
class Unset:
    name: str
    type: str  # of its elements
    position: int
    set_at: int  # where a statement can give it its first value


def _number_type(base: Tokens) -> str:
    """That of a number, or of the numbers in an std::array. It is "" for any other type."""
    while text_at(base, len(base) - 2) == "array" and (arguments := split(base[-1].inside, ",")):
        base = arguments[0]
    is_a_number = all(each.text in NUMBERS or _SIZED.fullmatch(each.text) for each in base)
    return spelled(base) if is_a_number else ""


def _without_values(declared: list[Variable], set_at: int) -> Iterator[Unset]:
    for each in declared:
        if not each.value and not each.has("*", "static") and (held := _number_type(each.base)):
            yield Unset(each.name, held, each.position, set_at)


def _is_set_at_once(variable: Unset, code: Code) -> bool:
    """Its next mention gives the whole of it a value."""
    later = [each for each in code.tokens if each.start >= variable.set_at]
    at = index_of(later, variable.name)
    is_filled = any(text_at(later, at + near) in _FILLERS for near in (-4, -3, -2, 2))
    return at == len(later) or text_at(later, at + 1) == "=" or is_filled


def _locals(code: Code) -> Iterator[Unset]:
    for statement in code.tree.walk():
        if statement.parent and statement.parent.form in (Form.FUNCTION, Form.LAMBDA, Form.BLOCK):
            yield from _without_values(variables(statement), statement.end)


def _members(code: Code) -> Iterator[Unset]:
    """They start as 0, unless Solution has a constructor of its own."""
    made = (each for each in code.functions if each.name == "Solution" and not each.parameters)
    constructor = next(made, None)
    if constructor and "Solution" in code.classes:
        initialised = {each.text for each in flat(constructor.statement.head)}
        members = [
            it for it in variables_in(code.classes["Solution"]) if it.name not in initialised
        ]
        yield from _without_values(members, constructor.opening + 1)


def find(code: Code) -> list[Unset]:
    local = [it for it in islice(_locals(code), _MOST_EXAMINED) if not _is_set_at_once(it, code)]
    members = islice(_members(code), _MOST_EXAMINED)
    return sorted([*local, *members], key=lambda each: (each.set_at, each.position))


def with_chosen_values(code: Code) -> str:
    edits = []
    for index, each in enumerate(find(code)):
        cells = f"({each.type}*)&{each.name}, sizeof {each.name} / sizeof({each.type})"
        value = f"::getenv(\"{SETTING}\")[{index}] - '0'"
        edits.append(Edit(each.set_at, f" ::std::fill_n({cells}, {value});"))
    return edited(code.text, edits)
