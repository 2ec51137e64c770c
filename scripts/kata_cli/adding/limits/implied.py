"""Rules that constraints take for granted, because the task or the examples show them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..phrases import any_in
from . import formulas, vocabulary
from .parameters import Parameter, Parameters

_DIMENSIONS = re.compile(r"\b([a-z]|rows?) ?[x×*] ?([a-z]|cols?)\b", re.ASCII)
_SOLVED_FOR_N = re.compile(r"(?m)\.length == (\d ?\* ?n|n ?[-+] ?\d)$")
_AREA = re.compile(r"(?m)^[1-9] <= (\w+) ?\* ?(\w+) <")
_MOST_WHOLE_TREES = 20


def _is_equated(name: str, rules: str) -> bool:
    spelled = re.sub(r"\\\[i\\\]", r"\\[[a-z]\\]", re.escape(name))
    return bool(re.search(rf"(?m)(?<![\w.]){spelled} ?==|== ?{spelled}(?: ?[<=]|$)", rules))


def _sizes(task: str, rules: str, parameters: Parameters) -> list[str]:
    """What m and n mean, where only the task says so."""
    used, found = formulas.names_in(rules), []
    if _SOLVED_FOR_N.search(rules):
        return []
    grids = [each.name for each in parameters.all if each.levels == 2]
    if (sides := _DIMENSIONS.search(task)) and grids:
        lengths = (f"{grids[0]}.length", f"{grids[0]}[i].length")
        for side, length in zip(sides.groups(), lengths):
            is_free = side in used and not _is_equated(side, rules) and not parameters.named(side)
            if is_free or (sides[1] == sides[2] and len(grids) == 1):
                found.append(f"{side} == {length}")
        return found
    unmeasured = [each for each in parameters.lists if f"{each.name}.length" not in rules]
    if "n" in used and not parameters.named("n") and not _is_equated("n", rules):
        unmeasured = unmeasured or parameters.lists[:1]
    return [f"n == {each.name}.length" for each in unmeasured] if "n" in used else []


def _are_as_long(first: Parameter, second: Parameter) -> bool:
    pairs = list(zip(first.shown, second.shown))
    are_lists = all(isinstance(each, (list, str)) for pair in pairs for each in pair)
    return bool(pairs) and are_lists and all(len(one) == len(other) for one, other in pairs)


def _shapes(statement: str, rules: str, parameters: Parameters) -> list[str]:
    says_so, found = any_in(vocabulary.SAME_LENGTH, statement), []
    for each in parameters.lists:
        rows = f"{each.name}[i].length"
        is_a_grid = each.levels == 2 and ("string" not in each.type or says_so)
        is_stated = _is_equated(rows, rules) or _is_equated(f"{each.name}[i]", rules)
        if is_a_grid and each.is_rectangular and not is_stated:
            found.append(f"{rows} == {each.name}[0].length")
    for first, second in zip(parameters.lists, parameters.lists[1:]):
        length = f"{second.name}.length"
        if says_so and _are_as_long(first, second) and not _is_equated(length, rules):
            found.append(f"{length} == {first.name}.length")
    return found


def _few_whole_trees(parameters: Parameters) -> list[str]:
    """A pointer is free to return, but the judge copies all its nodes on the solution's clock."""
    names = [name for name, method in parameters.methods.items() if "Node" in method.returns]
    return [f"{name}: {name}.calls < {_MOST_WHOLE_TREES}" for name in names]


def rules(task: str, stated: Sequence[str], parameters: Parameters) -> list[str]:
    known = "\n".join(stated)
    sizes = _sizes(task, known, parameters)
    sizes += [f"1 <= {rows}, {columns}" for rows, columns in _AREA.findall(known)]
    shapes = _shapes(task, "\n".join([known, *sizes]), parameters)
    return sizes + shapes + _few_whole_trees(parameters)
