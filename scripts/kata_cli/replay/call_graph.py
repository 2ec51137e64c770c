"""Which of a file's functions may call which, going by their names."""

from __future__ import annotations

from ..source.brackets import flat, spelled, text_at
from ..source.code import Code
from ..source.declarations import variables
from ..source.functions import Function
from ..system.errors import KataError
from ..system.messages import tr

_MOST_FUNCTIONS = 100  # each is compared with every other


def _names_used(function: Function) -> set[str]:
    """Those that it calls or hands on."""
    used, tokens = set(), list(flat([function.braces]))
    for at, token in enumerate(tokens):
        before, after = text_at(tokens, at - 1), text_at(tokens, at + 1)
        if after in ("(", "<", "{") or (after in (")", ",") and before not in (".", "->")):
            used.add(token.text)
    return used


def _calls_itself_by_another_name(function: Function, used: set[str]) -> bool:
    if function.operator == "()" and (
        "operator" in used or "(*this)" in spelled([function.braces])
    ):
        return True
    first = function.parameters[:1] if function.is_lambda or function.operator else ()
    return any(each.name in used and each.has("auto", "this") for each in first)


def _names_of(function: Function, code: Code) -> set[str]:
    """A functor is also called through the objects of its class."""
    names = {function.name}
    if function.operator == "()" and function.statement.parent:
        declared = [each for statement in code.tree.walk() for each in variables(statement)]
        declared += [each for other in code.functions for each in other.parameters]
        names.update(each.name for each in declared if each.has(function.name))
        names.add(text_at(function.statement.parent.tail, 0))
    return names


def reached(code: Code) -> dict[Function, set[Function]]:
    """For each function that has a name, all that it may call, directly or not."""
    if len(code.functions) > _MOST_FUNCTIONS:
        raise KataError(
            tr(
                "a replay follows no more than the limit of {limit} functions",
                limit=_MOST_FUNCTIONS,
            )
        )
    names = {each: _names_of(each, code) for each in code.functions if each.name}
    found = {}
    for function in names:
        used = _names_used(function)
        found[function] = {other for other in names if names[other] & used}
        if _calls_itself_by_another_name(function, used):
            found[function].add(function)
    for middle in found:
        for callees in found.values():
            if middle in callees:
                callees |= found[middle]
    return found
