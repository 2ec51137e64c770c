"""Cards for a quiz, drawn from a problem's study note, its mistakes, and the learner's own."""

from __future__ import annotations

import html
import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import TypeVar, Union

from ..catalog import Problem, Solution
from ..source.code import Code
from ..source.edits import without_comments
from .failed_inputs import FailedInput

_HAND = 5
_FOLDED = re.compile(r"(?s)<details>\s*<summary>(.*?)</summary>(.*?)</details>")
_COMMENT = re.compile(r"(?m)^<!--.*-->\n")
_MARK = re.compile(r"// wrong\b:? *(.*)")

Item = TypeVar("Item")


@dataclass(frozen=True)
class Question:
    problem: Problem
    asked: str
    answer: str


@dataclass(frozen=True)
class WrongLine:
    problem: Problem
    code: Code
    lines: list[str]  # without the comments, which would give it away
    reasons: dict[int, str]  # by each line that counts as a right answer, from 1

    @property
    def explanation(self) -> str:
        """The code is in English. In another language, the note's entry on it stands in."""
        link = re.escape(f"/mistakes/{self.code.solution.path.name})")
        entry = re.search(rf"(?m)^- (.*{link}.*)", self.problem.note("README.md"))
        is_translated = self.problem.page("notes") != self.problem.file("notes", "README.md")
        return entry[1] if entry and is_translated else self.code.header.get("Mistake", "")


Card = Union[Question, WrongLine, FailedInput]


def questions(problem: Problem) -> list[Question]:
    """Every folded question of the note, whatever its section."""
    note = _COMMENT.sub("", problem.note("README.md"))
    return [
        Question(problem, html.unescape(re.sub(r"</?code>", "`", asked)), answer.lstrip())
        for asked, answer in _FOLDED.findall(note)
    ]


def _wrong_line(problem: Problem, code: Code) -> WrongLine:
    lines: list[str] = []
    reasons = {}
    for written, bare in zip(code.saved.split("\n"), without_comments(code.saved).split("\n")):
        if bare.strip() and not re.match(r"#include|using namespace", bare):
            lines.append(bare.rstrip())
        if mark := _MARK.search(written):
            # A mark on a line of its own stands for a missing one, and either neighbour will do.
            for line in [len(lines)] if bare.strip() else [len(lines), len(lines) + 1]:
                reasons[line] = mark[1]
    return WrongLine(problem, code, lines, reasons)


def wrong_lines(problem: Problem) -> list[WrongLine]:
    files = sorted(problem.file("solutions", "mistakes").glob("*.cpp"))
    found = (_wrong_line(problem, Code.of(Solution(path.stem, path))) for path in files)
    return [card for card in found if card.reasons]


def _in_turn(piles: Sequence[Sequence[Item]]) -> list[Item]:
    return [item for layer in zip_longest(*piles) for item in layer if item is not None]


def _pile(kinds: list[Sequence[Card]], first: int, chance: random.Random) -> list[Card]:
    kinds = [chance.sample(kind, len(kind)) for kind in kinds if kind]
    turn = first % len(kinds) if kinds else 0
    return _in_turn(kinds[turn:] + kinds[:turn])


def deal(
    groups: Sequence[Sequence[Problem]],
    failed_inputs: Callable[[Problem], Sequence[FailedInput]],
    chance: random.Random,
) -> list[Card]:
    """A later group is drawn on only if the earlier ones run out. The kinds take turns."""
    hand: list[Card] = []
    for group in groups:
        piles: list[list[Card]] = []
        for problem in chance.sample(group, len(group)):
            if len(hand) + len(piles) >= _HAND:
                break  # each further problem would cost a start of its referee
            kinds: list[Sequence[Card]] = [
                failed_inputs(problem),
                questions(problem),
                wrong_lines(problem),
            ]
            if pile := _pile(kinds, len(piles), chance):
                piles.append(pile)
        hand += _in_turn(piles)
    return hand[:_HAND]
