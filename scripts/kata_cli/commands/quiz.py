"""kata quiz: a few minutes of recall. It records nothing."""

from __future__ import annotations

import random
import re
from dataclasses import replace
from functools import partial

from ..catalog import Problem, find_problem
from ..display import statement, verdict
from ..explaining import wording
from ..judging import cases
from ..judging.judge import Judge
from ..pasting.plain_text import plain_letters
from ..review import cards, failed_inputs, history
from ..review.agenda import Stage, agenda
from ..review.cards import Question, WrongLine
from ..review.failed_inputs import FailedInput
from ..running.workbench import workbench
from ..system import terminal
from ..system.errors import SUCCESS, KataError
from ..system.messages import tr, tr_n, translated
from ..system.paths import command
from ..system.terminal import WIDTH, harmless, paint, wrap
from ..toolchain.flags import CHECKED


def _passed_problems() -> list[list[Problem]]:
    """The due ones first. One that is being written comes last, since cards would spoil it."""
    passed = [item for item in agenda(history.outlines(), history.now()) if item.was_passed]
    stages = (Stage.DUE, Stage.LATER, Stage.IN_PROGRESS)
    return [[item.problem for item in passed if item.stage is stage] for stage in stages]


def _laid_out(paragraph: str) -> str:
    is_code = paragraph.startswith(" ")
    return paragraph if is_code else "\n".join(wrap(paragraph, WIDTH))


def _say(markdown: str) -> None:
    print("\n\n".join(map(_laid_out, statement.render(markdown).split("\n\n"))))


def _recall(card: Question) -> None:
    _say(card.asked)
    terminal.ask(tr("Think or type, then press Enter: "))
    _say(tr("Answer: {answer}", answer=card.answer))


def _answer_again(card: FailedInput) -> None:
    print(tr("Your code once failed on this input. What is the right answer?"))
    print(f"  {harmless(card.input)}")
    terminal.ask(tr("Think or type, then press Enter: "))
    print(tr("A right answer: {answer}", answer=harmless(card.answer)))


def _chosen_line(count: int) -> int | None:
    while typed := plain_letters(terminal.ask(tr("Its number, or Enter to see it: "))).strip():
        numbers = re.findall(r"\d{1,9}", typed)
        if len(numbers) == 1 and 1 <= int(numbers[0]) <= count:
            return int(numbers[0])
        print(tr("Type one number from 1 to {last}.", last=count))
    return None


def _find_the_line(card: WrongLine) -> bool:
    print(tr("Which line is wrong? If one is missing, name a line next to its place."))
    print(*(f"{number:4}  {line}" for number, line in enumerate(card.lines, start=1)), sep="\n")
    chosen = _chosen_line(len(card.lines))
    line = chosen if chosen in card.reasons else min(card.reasons)
    if chosen:
        print(paint(tr("Right. "), "green") if line == chosen else paint(tr("No. "), "red"), end="")
    print(tr("Line {line}: {reason}.", line=line, reason=translated(card.reasons[line])))
    _say(card.explanation)
    with workbench(card.problem, CHECKED) as bench:
        result = Judge(bench, card.code, cases.listed(bench, challenge=False)).verdict()
    terminal.progress("")
    told = replace(wording.in_full(result), places=(), notes=())  # the card has other line numbers
    print(verdict.render(told))
    return line == chosen


def quiz(name: str | None) -> int:
    groups = [[find_problem(name)]] if name else _passed_problems()
    failed = partial(failed_inputs.of, inputs=failed_inputs.in_the_history())
    hand = cards.deal(groups, failed, random.Random())
    if not hand and name:
        raise KataError(
            tr(
                "this problem has no cards yet. A short input that fails your attempt becomes one,"
                " if its right answer is known."
            )
        )
    if not hand:
        print(tr("No problem with cards has been passed yet, and cards would spoil the others."))
        print(tr("To quiz one all the same: {command}", command=command("quiz", "P")))
    found = []
    try:
        for number, card in enumerate(hand, start=1):
            heading = tr("Card {number} of {total}", number=number, total=len(hand))
            print(paint(heading + tr(": ") + card.problem.title, "bold"), flush=True)
            if isinstance(card, Question):
                _recall(card)
            elif isinstance(card, FailedInput):
                _answer_again(card)
            else:
                found.append(_find_the_line(card))
            print()
    except EOFError:
        print("\n" + tr("The quiz ends here."))
    if found:
        print(
            tr_n(
                "You found {found} of {count:,} wrong line.",
                "You found {found} of {count:,} wrong lines.",
                len(found),
                found=sum(found),
            )
        )
    return SUCCESS
