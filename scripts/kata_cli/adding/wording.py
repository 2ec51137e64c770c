"""What a statement says, in English or Chinese, about which answers are right."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum

from . import phrases

_CLAUSE_END = re.compile(r"(?i)[,;:()，；：（）]|\b(?:then|so|and|but)\b|则|那么")
# Another order is no other answer, and "do not return any" leaves no choice.
_NO_OTHER_ANSWER = re.compile(
    "任[意何]的?[顺次]序|any order (?!that)"
    "|(?:not|n't) (?:need to |have to )?return any"
    "|(?:不[要需必用应得能]|无需)[^，]{0,6}?返回任[何意]"
)


class Order(Enum):
    """The values are those of Order in scripts/judge/interface.h."""

    EXACT = "kExact"
    ANY = "kAny"
    ANY_INSIDE_ITEMS_TOO = "kAnyInsideItemsToo"


@dataclass(frozen=True)
class ShownAnswers:
    """What the starter and the examples show of them."""

    literals: Sequence[str]
    list_levels: int
    are_in_place: bool


@dataclass(frozen=True)
class Guess:
    order: Order  # what is free
    order_in_doubt: Order  # what may be
    several_answers: str = ""  # the statement's words that allow them
    random_answers: str = ""


def _sentences(statement: str) -> list[str]:
    """Each word stands between spaces. Emphasis leaves spaces in Chinese, which are dropped."""
    text = re.sub(r"[*`_]", "", statement.lower())
    found = []
    for sentence in re.split(r"[.!?](?=\s)|[。！？]|\n[ \t]*\n", text):
        words = " ".join(re.sub(r"[^\w[\]'，]", " ", sentence).split())
        found.append(re.sub(r" (?=[^\x00-\x7f])|(?<=[^\x00-\x7f]) ", "", f" {words} "))
    return found


def _first(listed: Sequence[str], sentence: str) -> str:
    """The first of those phrases that the sentence has, or ""."""
    for phrase in listed:
        opening = "(?<![a-z])" if phrase.isascii() else ""
        if phrase in sentence and re.search(opening + re.escape(phrase), sentence):
            return phrase.strip()
    return ""


def _having(sentences: Sequence[str], *tables: Sequence[str]) -> list[str]:
    """Those with a phrase from each table."""
    return [each for each in sentences if all(_first(table, each) for table in tables)]


def _tells_items_apart_by_order(answer: str) -> bool:
    with suppress(ValueError, TypeError, RecursionError):
        items = {json.dumps(item): sorted(map(repr, item)) for item in json.loads(answer)}
        return len(set(map(tuple, items.values()))) < len(items)
    return False


def _order(
    task: list[str], whole: list[str], answers: ShownAnswers, is_asked_for: bool
) -> tuple[Order, Order]:
    """What is free, and what may be. `task` holds the sentences before the first example."""
    if not answers.list_levels:
        return Order.EXACT, Order.EXACT
    may_be_sets = answers.list_levels > 1 and not any(
        map(_tells_items_apart_by_order, answers.literals)
    )
    widest = Order.ANY_INSIDE_ITEMS_TOO if may_be_sets else Order.ANY

    has_order_words = bool(_having(task, phrases.FIXED_ORDER))
    asks_for_all = [
        sentence
        for sentence in _having(task, phrases.ALL, phrases.ANSWERING)
        if not _first(phrases.FIXED_ORDER, sentence)
    ]
    is_a_collection = _having(asks_for_all, phrases.SETS + phrases.SEQUENCES)
    clauses = [
        clause
        for each in whole
        if not _first(phrases.NOT_OF_THE_ANSWER, each)
        for clause in each.split("，")
    ]
    if (
        is_asked_for
        or _having(clauses, phrases.ANY_ORDER, phrases.ANSWERING + phrases.SETS)
        or _having(task, phrases.ORDER, phrases.DOES_NOT_MATTER, phrases.ANSWERING + phrases.ITEMS)
        or (is_a_collection and not has_order_words)
    ):
        return (widest if _having(task, phrases.SETS) else Order.ANY), widest
    if _having(whole, phrases.ANY_ORDER) or _having(whole, phrases.ORDER, phrases.DOES_NOT_MATTER):
        return Order.EXACT, widest
    if answers.are_in_place or (has_order_words and not asks_for_all):
        return Order.EXACT, Order.EXACT
    return Order.EXACT, widest


def _several(sentences: Sequence[str], answers: ShownAnswers, order: Order) -> str:
    is_a_number = all(re.fullmatch(r"-?\d+", each) for each in answers.literals)
    closing = phrases.ONLY_ONE + phrases.ONLY_ONE_NUMBER if is_a_number else phrases.ONLY_ONE
    for sentence in sentences:
        rest = _NO_OTHER_ANSWER.sub("", sentence)
        if found := _first(phrases.RETURN_ANY, rest):
            return found
        listed = list(phrases.ANY_ONE)
        if order is Order.EXACT and not is_a_number:
            listed += phrases.ANOTHER_TOO
            if _first(phrases.ANSWERING, rest):
                listed += phrases.ANY_OF_SOME
        if not _first(closing, rest) and (found := _first(listed, rest)):
            return found
    return ""


def _any_will_do(statement: str, order: Order) -> str:
    """The first clause that leaves a choice and ends by accepting whatever is chosen, or "".

    The choice must open the clause, or be what is returned: "removing any is fine" is only a step.
    """
    of_order = phrases.ORDER if order is Order.EXACT else phrases.ORDER + phrases.PERMUTATION
    for clause in _sentences(_CLAUSE_END.sub(". ", statement)):
        if _first(of_order + phrases.NO_FREE_CHOICE, clause):
            continue
        opens_with_a_choice = clause.lstrip().startswith(tuple(phrases.CHOICE))
        is_open = opens_with_a_choice or _having([clause], phrases.CHOICE, phrases.ANSWERING)
        endings = phrases.ALL_WILL_DO + phrases.WILL_DO if is_open else phrases.ALL_WILL_DO
        if clause.rstrip().endswith(tuple(endings)):
            return clause.strip()
    return ""


def guess(task: str, statement: str, answers: ShownAnswers, any_order: bool) -> Guess:
    """`task` is the part of the statement before its examples."""
    if all(re.fullmatch(r"true|false|-?\d+\.\d+", each) for each in answers.literals):
        return Guess(Order.EXACT, Order.EXACT)
    sentences = _sentences(statement)
    drawn = _having(sentences, phrases.RANDOM, phrases.ANSWERING)
    if drawn and not any_order:
        return Guess(Order.EXACT, Order.EXACT, random_answers=_first(phrases.RANDOM, drawn[0]))
    order, in_doubt = _order(_sentences(task), sentences, answers, any_order)
    several = _several(sentences, answers, order) or _any_will_do(statement, order)
    return Guess(order, in_doubt, several)
