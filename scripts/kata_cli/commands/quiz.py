"""kata quiz: a few minutes of recall. It records nothing."""

from __future__ import annotations

import random
import re

from ..catalog import Problem, find_problem
from ..display import statement, verdict
from ..judging import cases
from ..judging.judge import Judge
from ..judging.workbench import workbench
from ..pasting.plain_text import plain_letters
from ..review import cards, history
from ..review.agenda import Stage, agenda
from ..review.cards import Question, WrongLine
from ..system import terminal
from ..system.errors import SUCCESS, KataError
from ..system.paths import command
from ..system.terminal import WIDTH, counted, paint, wrap
from ..toolchain.flags import CHECKED


def _passed_problems() -> list[list[Problem]]:
    """The due ones first. One that is being written comes last, since cards would spoil it."""
    passed = [item for item in agenda(history.read(), history.now()) if item.was_passed]
    stages = (Stage.DUE, Stage.LATER, Stage.IN_PROGRESS)
    return [[item.problem for item in passed if item.stage is stage] for stage in stages]


def _laid_out(paragraph: str) -> str:
    is_code = paragraph.startswith(" ")
    return paragraph if is_code else "\n".join(wrap(paragraph, WIDTH))


def _say(markdown: str) -> None:
    print("\n\n".join(map(_laid_out, statement.render(markdown).split("\n\n"))))


def _recall(card: Question) -> None:
    _say(card.asked)
    terminal.ask("Think or type, then press Enter: ")
    _say(f"Answer: {card.answer}")


def _chosen_line(count: int) -> int | None:
    while typed := plain_letters(terminal.ask("Its number, or Enter to see it: ")).strip():
        numbers = re.findall(r"\d{1,9}", typed)
        if len(numbers) == 1 and 1 <= int(numbers[0]) <= count:
            return int(numbers[0])
        print(f"Type one number from 1 to {count}.")
    return None


def _find_the_line(card: WrongLine) -> bool:
    print("Which line is wrong? If one is missing, name a line next to its place.")
    print(*(f"{number:4}  {line}" for number, line in enumerate(card.lines, start=1)), sep="\n")
    chosen = _chosen_line(len(card.lines))
    line = chosen if chosen in card.reasons else min(card.reasons)
    mark = paint("Right.", "green") if line == chosen else paint("No.", "red") if chosen else ""
    print(f"{mark} Line {line}: {card.reasons[line]}.".strip())
    _say(card.explanation)
    with workbench(card.problem, CHECKED) as bench:
        result = Judge(bench, card.code, cases.listed(bench, challenge=False)).verdict()
    terminal.progress("")
    result.places, result.notes = [], []  # their line numbers are not the card's
    print(verdict.render(result))
    return line == chosen


def quiz(name: str | None) -> int:
    hand = cards.deal([[find_problem(name)]] if name else _passed_problems(), random.Random())
    if not hand and name:
        raise KataError("its note has no folded question, and it has no mistakes/ to ask about")
    if not hand:
        print("No problem with cards has been passed yet, and cards would spoil the others.")
        print(f"To quiz one all the same: {command('quiz', 'P')}")
    found = []
    try:
        for number, card in enumerate(hand, start=1):
            print(paint(f"Card {number} of {len(hand)}: {card.problem.title}", "bold"), flush=True)
            if isinstance(card, Question):
                _recall(card)
            else:
                found.append(_find_the_line(card))
            print()
    except EOFError:
        print("\nThe quiz ends here.")
    if found:
        print(f"You found {sum(found)} of {counted(len(found), 'wrong line')}.")
    return SUCCESS
