"""The commonest promises that statements make in prose, which the generator knows how to keep."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from ...making.limits import ANSWER_FITS
from ..phrases import any_in
from . import vocabulary
from .parameters import Parameter, Parameters


def _says(lines: Sequence[Sequence[str]], sentence: str) -> bool:
    return all(any_in(line, sentence) for line in lines)


def _edges(parameters: Parameters) -> list[Parameter]:
    tables = [each for each in parameters.all if each.type == "vector<vector<int>>"]
    return [each for each in tables if each.name.startswith("edges")] or tables[:1]


def _first_node(edges: Parameter) -> int:
    with suppress(ValueError, TypeError):
        return int(min(node for example in edges.shown for edge in example for node in edge[:2]))
    return 0


def trees(statement: str, parameters: Parameters) -> list[str]:
    """A list of n - 1 edges, in a statement that speaks of a tree."""
    if not _says(vocabulary.IS_A_TREE, statement):
        return []
    return [
        f"{each.name} is a tree from {_first_node(each)}"
        for each in _edges(parameters)
        if re.search(rf"\b{each.name}\b[^\n]{{0,30}}\b[nm] ?- ?1", statement)
    ]


def says_that_the_answer_fits(sentence: str) -> bool:
    return _says(vocabulary.ANSWER_FITS, sentence) and any_in(vocabulary.ANSWERS, sentence)


def _of_a_graph(sentence: str, statement: str, parameters: Parameters) -> list[str]:
    said = [words for words, lines in vocabulary.OF_A_GRAPH.items() if _says(lines, sentence)]
    rules = []
    for each in _edges(parameters) if not any_in(vocabulary.HEDGES, sentence) else []:
        if each.is_rectangular and each.name != "graph":
            is_directed = not any_in(vocabulary.UNDIRECTED, statement)
            cycle = "has no directed cycle" if is_directed else "has no cycle"
            rules += [f"{each.name} {cycle if it == 'has no cycle' else it}" for it in said]
        elif said == ["has no cycle"]:
            rules.append(f"{each.name} lists neighbours with no cycle")
    return rules


def _never_empty(parameters: Parameters) -> list[str]:
    """Of a class in which one method adds an item, and the others take no argument."""
    adders = [name for name, method in parameters.methods.items() if method.parameters]
    if len(adders) != 1 or not adders[0].startswith(("push", "add")):
        return []
    others = [name for name in parameters.methods if name not in (*adders, "empty")]
    removals = [f"{name}.calls" for name in others if name.startswith(("pop", "remove"))]
    return [f"{', '.join(others)}: {' + '.join(removals) or 0} < {adders[0]}.calls"]


def rules(sentence: str, statement: str, parameters: Parameters) -> list[str]:
    """None if the sentence is no such promise."""
    types = [each.type for each in parameters.all]
    names = [each.name for each in parameters.all]
    if _says(vocabulary.ANSWER_FITS, sentence):
        return [ANSWER_FITS]
    if _says(vocabulary.END_IS_REACHED, sentence) and any_in(vocabulary.JUMPS, statement):
        return [f"{names[0]} can be jumped to its end"] if types == ["vector<int>"] else []
    if _says(vocabulary.ONE_ANSWER, sentence) and any_in(vocabulary.PAIR_SUMS, statement):
        is_two_sum = types == ["vector<int>", "int"]
        return [f"{names[1]} is the sum of one pair in {names[0]}"] if is_two_sum else []
    if _says(vocabulary.NEVER_EMPTY, sentence) and (found := _never_empty(parameters)):
        return found
    if _says(vocabulary.VALID_INDEX, sentence) and types == ["ListNode*", "int"]:
        return [f"-1 <= {names[1]} < {names[0]}.length"]
    if _says(vocabulary.IS_A_TREE, sentence) and (found := trees(statement, parameters)):
        return found
    return _of_a_graph(sentence, statement, parameters)
