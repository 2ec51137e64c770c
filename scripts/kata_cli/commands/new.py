"""kata new: a new problem, from a paste or from a small one that already works."""

from __future__ import annotations

import re
import shutil
from string import Template

from ..adding import files
from ..adding.errors import NeedsOwnSpec, Unreadable
from ..adding.files import Draft
from ..adding.wording import Order
from ..catalog import Problem, problems
from ..judging import inputs
from ..judging.workbench import workbench
from ..system import paths
from ..system.errors import SUCCESS, KataError
from ..system.paths import command, shown
from ..system.terminal import counted, harmless
from ..toolchain.flags import CHECKED

_AREAS = ("problems", "solutions", "notes", "tests")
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
    Order.ANY: "An answer may come in any order, but the order inside each of its items counts.",
    Order.ANY_INSIDE_ITEMS_TOO: "An answer may come in any order, and so may each of its items.",
}


def _from_the_template(problem: Problem) -> None:
    title = problem.slug.replace("-", " ").title()
    for area in _AREAS:
        problem.file(area).mkdir(parents=True, exist_ok=True)
        for file in (paths.TEMPLATE / area).iterdir():
            text = Template(file.read_text(encoding="utf-8")).substitute(
                number=problem.number, slug=problem.slug, folder=problem.folder, title=title
            )
            problem.file(area, file.name).write_text(text, encoding="utf-8")

    print(f"Made {problem.folder}. For now it adds up a list of numbers. Fill in:")
    for area, name, what in _TO_FILL_IN:
        print(f"  {shown(problem.file(area, name))}: {what}")
    print(f"Check it with: {command('test', problem.number, 'plain')}")
    print(f"The optional parts are in {shown(paths.ROOT / 'notes' / 'extending.md')}")


def _write_and_try(problem: Problem, draft: Draft) -> None:
    """The referee has the last word on the examples. If it refuses one, no file stays."""
    folder = problem.file("problems")
    folder.mkdir()
    try:
        for name, text in draft.files.items():
            (folder / name).write_text(text, encoding="utf-8")
        with workbench(problem, CHECKED) as bench:
            bench.referee.cases()
    except BaseException as error:
        shutil.rmtree(folder)
        if case := re.fullmatch(r"(?s)cases.txt, the case at line (\d+): (.*)", str(error)):
            cause = f"this example does not fit the starter: {case[2]}"
            raise NeedsOwnSpec(draft.example_lines[int(case[1])], cause) from error
        raise
    problem.file("solutions").mkdir(exist_ok=True)


def _from_a_paste(problem: Problem, file: str, any_order: bool) -> None:
    pasted = inputs.read_text(file)
    try:
        if len(pasted) > _LONGEST_PASTE:
            raise Unreadable(0, f"it is longer than the limit of {_LONGEST_PASTE:,} characters")
        draft = files.draft(problem, pasted, any_order)
        _write_and_try(problem, draft)
    except Unreadable as error:
        by_hand = (
            f"\nTo judge it all the same, run {command('new', problem.number, problem.slug)}, and"
            " fill in Input, Answer and call() in its signature.h."
        )
        where = inputs.label(file) + f", line {error.line}" * bool(error.line)
        advice = by_hand * isinstance(error, NeedsOwnSpec)
        raise KataError(f"{where}: {error}. Nothing was created.{advice}") from error

    spec = shown(problem.file("problems", "spec.h"))
    examples = counted(len(draft.example_lines), "example")
    print(f"Made {shown(problem.file('problems'))}, with the statement's {examples}.")
    if draft.order in _ORDERS:
        print(f"{_ORDERS[draft.order]} That is spec.order in {spec}")
    elif any_order:
        print("--any-order has no effect: the answer is not an array.")
    if draft.several_answers:
        print(
            f'Warning: "{harmless(draft.several_answers)}" suggests several right answers. Only the'
            f" statement's own are accepted until you fill in spec.check in {spec}"
        )
    print(f"Next: {command('start', problem.number)}")


def new(number: int, slug: str, file: str | None, any_order: bool) -> int:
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
    for area in _AREAS:
        folder = problem.file(area)
        if folder.exists() and any(folder.iterdir()):
            raise KataError(f"{area}/{problem.folder} already exists; nothing was changed")
    if file:
        _from_a_paste(problem, file, any_order)
    else:
        _from_the_template(problem)
    return SUCCESS
