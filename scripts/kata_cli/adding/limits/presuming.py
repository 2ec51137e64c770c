"""Holds what was read from the task against the examples, and adds what those two show together."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ...making import suspecting
from ...making.limits import MARK, Limits, Unusable
from ..phrases import any_in
from . import vocabulary

_MAY_BE_OF_ANOTHER = re.compile(
    r"\S+ (?:is (?:sorted|descending|rotated|unique|a palindrome|a \w+ tree)|== \S+\.length)"
)
_OTHER_READINGS = (
    (r"(\w+) repeats no edge", r"\1 is unique"),  # a -> b is not b -> a
    (r"(\w+\[i\])(?:\[j\])? is unique", r"\1 repeats no item"),
    (r"(\S+) does not begin with 0", r"\1 has no leading zero"),
)


def _names_in(sentence: str) -> set[str]:
    return set(re.findall(r"\w+", sentence, re.ASCII))


def _is_hinted_at(rule: str, sentences: Sequence[str], hints: Mapping[str, list[str]]) -> bool:
    phrases = [each for words, each in hints.items() if words in rule.partition(" ")[2]]
    return any(any_in(each, sentence) for each in phrases for sentence in sentences)


def other_reading(rule: str, limits: Limits) -> str | None:
    """Of a sentence that can mean two things, where an example rules the first one out."""
    others = (
        it.expand(other) for said, other in _OTHER_READINGS if (it := re.fullmatch(said, rule))
    )
    return next(filter(limits.suits_the_examples, others), None)


def sifted(
    stated: Sequence[str], further: Sequence[str], examples: Sequence[str], task: Sequence[str]
) -> tuple[list[str], list[str]]:
    """The `further` lines that stay, and the rules that are presumed besides."""
    try:
        limits = Limits("\n".join([*stated, *further]), examples or ["?"])
    except Unusable:
        return list(further), []
    # One sentence may give several lists, and describe only one of them.
    staying = [
        it
        for it in further
        if not _MAY_BE_OF_ANOTHER.fullmatch(it) or limits.suits_the_examples(it)
    ]
    lines = [*stated, *staying]
    marked = [line for line in lines if line.startswith(MARK)]
    suspected = suspecting.suspected(limits)
    told = [it for it in task if not (any_in(vocabulary.HEDGES, it) or it.startswith("Return"))]
    presumed: list[str] = []
    types = limits.interface().first.parameters
    is_the_only_list = sum(bool(kind.item) for kind in types.values()) == 1
    tables = [it for it in types if suspecting.sort_of(it, limits).startswith("table")]
    for rule in suspecting.kept_by_the_examples(limits):
        name = re.split(r"\W", rule)[0]
        in_the_task = [it for it in told if is_the_only_list or name in _names_in(it)]
        is_shown = rule in suspected and _is_hinted_at(rule, in_the_task, vocabulary.STRONG_HINTS)
        unread = [it for it in marked if name in _names_in(it) or _names_in(it).isdisjoint(types)]
        if name in tables:  # "mat is unique" may have been said of its rows, or of its numbers
            unread += [it for it in lines if it.endswith("is unique") and name in _names_in(it)]
        is_wanted = rule not in lines and (
            is_shown or _is_hinted_at(rule, unread, vocabulary.HINTS)
        )
        if is_wanted and suspecting.samples(limits, [*presumed, rule]):
            presumed.append(rule)
    return staying, presumed
