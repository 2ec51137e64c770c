"""kata new: a new problem, from a paste or from a small one that already works."""

from __future__ import annotations

import re
from pathlib import Path
from string import Template

from ..adding import files, folders
from ..adding.errors import NeedsOwnSpec, Unreadable
from ..adding.files import Draft
from ..adding.wording import Order
from ..catalog import Problem, problems
from ..system import paths, reading
from ..system.errors import SUCCESS, KataError
from ..system.paths import command, shown
from ..system.terminal import counted

_LONGEST_PASTE = 200_000
_TO_FILL_IN = (
    ("problems", "README.md", "the statement"),
    ("problems", "starter.cpp", "LeetCode's empty class"),
    ("problems", "signature.h", "the types, and how the method is called"),
    ("problems", "spec.h", "the arguments' names"),
    ("problems", "cases.txt", "inputs and answers"),
    ("solutions", "01-plain.cpp", "a first solution"),
    ("notes", "README.md", "the study note"),
    ("notes", "hints.md", "three hints"),
)
_ORDERS = {
    Order.ANY: "An answer may come in any order.",
    Order.ANY_INSIDE_ITEMS_TOO: "An answer may come in any order, and so may each of its items.",
}


def _from_the_template(problem: Problem) -> None:
    title = problem.slug.replace("-", " ").title()

    def filled(file: Path) -> str:
        return Template(file.read_text(encoding="utf-8")).substitute(
            number=problem.number, slug=problem.slug, folder=problem.folder, title=title
        )

    areas = {
        area: {file.name: filled(file) for file in (paths.TEMPLATE / area).iterdir()}
        for area in folders.AREAS
    }
    folders.publish(problem, areas)
    print(f"Made {problem.folder}. For now it adds up a list of numbers. Fill in:")
    for area, name, what in _TO_FILL_IN:
        print(f"  {shown(problem.file(area, name))}: {what}")
    print(f"Check it with: {command('test', problem.number, 'plain')}")
    print(f"The optional parts are in {shown(paths.ROOT / 'notes' / 'extending.md')}")


def _guesses(draft: Draft) -> list[str]:
    guess = draft.guess
    if guess.random_answers:
        return [f'The answers are random ("{guess.random_answers}"), so each is UNDECIDED.']
    lines = [_ORDERS[guess.order]] if guess.order in _ORDERS else []
    if guess.several_answers:
        several = f'There may be several right answers ("{guess.several_answers}")'
        lines.append(f"{several}, so another than the example's is UNDECIDED.")
    elif guess.order_in_doubt is not guess.order:
        where = "of an answer" if guess.order is Order.EXACT else "inside each item"
        lines.append(f"The order {where} may count or not, so another order is UNDECIDED.")
    if not lines and draft.is_an_array:
        return ["Each input has one right answer, and its order counts."]
    return lines or ["Each input has one right answer."]


def _from_a_paste(problem: Problem, file: str, any_order: bool) -> None:
    pasted = reading.read_text(file)
    try:
        if len(pasted) > _LONGEST_PASTE:
            raise Unreadable(0, f"it is longer than the limit of {_LONGEST_PASTE:,} characters")
        draft = files.draft(problem, pasted, any_order)
        folders.try_out(problem, draft)
    except Unreadable as error:
        by_hand = (
            f"\nTo judge it all the same, run {command('new', problem.number, problem.slug)}, and"
            " fill in Input, Answer and call() in its signature.h."
        )
        where = reading.label(file) + f", line {error.line}" * bool(error.line)
        advice = by_hand * isinstance(error, NeedsOwnSpec)
        raise KataError(f"{where}: {error}. Nothing was created.{advice}") from error
    folders.publish(problem, {"problems": draft.files, "solutions": {}})

    examples = counted(len(draft.example_lines), "example")
    print(f"Made {shown(problem.file('problems'))}, with the statement's {examples}.")
    if draft.in_place:
        signature = shown(problem.file("problems", "signature.h"))
        print(f"The answer is what your method leaves in {draft.in_place}. That is in {signature}")
    print(f"Guessed from its words, and written in {shown(problem.file('problems', 'spec.h'))}:")
    print(*(f"  {line}" for line in _guesses(draft)), sep="\n")
    if "\u00a0" in draft.files["cases.txt"]:
        cases = shown(problem.file("problems", "cases.txt"))
        print(
            "A string in an example holds a no-break space (U+00A0), as web pages write some"
            f" spaces. If a plain one is meant, retype it in {cases}"
        )
    if any_order and not draft.is_an_array:
        print("--any-order has no effect: the answer is not an array.")
    print(f"Next: {command('start', problem.number)}")


def new(number: int | None, slug: str | None, file: str | None, any_order: bool) -> int:
    if number is None or slug is None:
        raise KataError("give the problem's number and its slug, as in 79 word-search")
    if paths.INSTALLED:
        raise KataError("a new problem is added to a checkout, not to an installed copy")
    if any_order and not file:
        raise KataError("--any-order goes with --from")
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", slug) or slug.isdigit():
        raise KataError(f"{slug} is not a slug: use lower-case words and dashes, as in word-search")
    for other in problems():
        if number == other.number or slug == other.slug:
            raise KataError(f"problems/{other.folder} already exists; nothing was changed")
    problem = Problem(f"{number:04}-{slug}")
    if file:
        _from_a_paste(problem, file, any_order)
    else:
        _from_the_template(problem)
    return SUCCESS
