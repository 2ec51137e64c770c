"""kata new: a new problem, from a paste or from a small one that already works."""

from __future__ import annotations

import re
from pathlib import Path
from string import Template

from ..adding import files, folders, limits, naming, plugin_files
from ..adding.errors import Misnumbered, NeedsOwnSpec, NoExample, Unnumbered, Unreadable
from ..adding.examples import NO_BREAK_SPACE
from ..adding.files import Draft
from ..adding.limits import Reviewed
from ..adding.plugin_files import Paste
from ..adding.wording import Order
from ..catalog import Problem
from ..running.referee import BadCase
from ..source import submission
from ..system import paths
from ..system.errors import SUCCESS, KataError
from ..system.messages import tr, tr_n
from ..system.paths import command, shown
from ..system.terminal import WIDTH, clip, harmless

_LONGEST_PASTE = 200_000
_MOST_DOUBTS = 4
_TO_FILL_IN = (
    ("problems", "README.md", tr("the statement")),
    ("problems", "starter.cpp", tr("LeetCode's empty class")),
    ("problems", "signature.h", tr("the types, and how the method is called")),
    ("problems", "spec.h", tr("the arguments' names")),
    ("problems", "cases.txt", tr("inputs and answers")),
    ("solutions", "01-plain.cpp", tr("a first solution")),
    ("notes", "README.md", tr("the study note")),
    ("notes", "hints.md", tr("three hints")),
)
_ORDERS = {
    Order.ANY: tr("An answer may come in any order."),
    Order.ANY_INSIDE_ITEMS_TOO: tr(
        "An answer may come in any order, and so may each of its items."
    ),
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
    print(tr("Made {name}. For now it adds up a list of numbers. Fill in:", name=problem.folder))
    for area, name, what in _TO_FILL_IN:
        print(f"  {shown(problem.file(area, name))}: {what}")
    print(tr("Check it with: {command}", command=command("test", problem.number, "plain")))
    manual = shown(paths.ROOT / "notes" / "extending.md")
    print(tr("The optional parts are in {file}", file=manual))


def _guesses(draft: Draft) -> list[str]:
    guess = draft.guess
    if words := guess.random_answers:
        return [tr('The answers are random ("{words}"), so each is UNDECIDED.', words=words)]
    lines = [_ORDERS[guess.order]] if guess.order in _ORDERS else []
    if words := guess.several_answers:
        several = tr(
            'There may be several right answers ("{words}"), so another than the example\'s is'
            " UNDECIDED.",
            words=words,
        )
        lines.append(several)
    elif guess.order_in_doubt is not guess.order and guess.order is Order.EXACT:
        lines.append(tr("The order of an answer may count or not, so another order is UNDECIDED."))
    elif guess.order_in_doubt is not guess.order:
        lines.append(
            tr("The order inside each item may count or not, so another order is UNDECIDED.")
        )
    if not lines and draft.is_an_array:
        return [tr("Each input has one right answer, and its order counts.")]
    return lines or [tr("Each input has one right answer.")]


def _remarks(problem: Problem, draft: Draft, any_order: bool) -> list[str]:
    remarks = []
    if draft.cut_constraints:
        cut = tr_n(
            'The plugin cut off {count} constraint at "<=". You can complete it in {file}',
            'The plugin cut off {count} constraints at "<=". You can complete them in {file}',
            draft.cut_constraints,
            file=shown(problem.file("problems", "README.md")),
        )
        remarks.append(cut)
    if draft.has_mended_spaces:
        space = tr(
            "The statement speaks of spaces, so the no-break ones (U+00A0) in its examples are"
            " plain ones in {file}",
            file=shown(problem.file("problems", "cases.txt")),
        )
        remarks.append(space)
    if NO_BREAK_SPACE in draft.files["cases.txt"]:
        space = tr(
            "A string in an example holds a no-break space (U+00A0), as web pages write some"
            " spaces. If a plain one is meant, retype it in {file}",
            file=shown(problem.file("problems", "cases.txt")),
        )
        remarks.append(space)
    if any_order and not draft.is_an_array:
        remarks.append(tr("--any-order has no effect: the answer is not an array."))
    return remarks


def _how_to_keep(problem: Problem, paste: Paste) -> str:
    if paste.file != "-" and plugin_files.is_all_code(paste.text):
        return tr(
            "Your solution is not in the starter. To keep it: {command}",
            command=command("keep", problem.number, "mine", paste.file),
        )
    return tr(
        "Your solution is not in the starter. To keep it, save it as mine.cpp and run: {command}",
        command=command("keep", problem.number, "mine", "mine.cpp"),
    )


def _report(problem: Problem, draft: Draft) -> None:
    added = tr_n(
        "Added {title}, with {count} example, in {folder}",
        "Added {title}, with {count} examples, in {folder}",
        len(draft.example_lines),
        title=draft.title,
        folder=shown(problem.file("problems")),
    )
    print(added, *(f"  {each}" for each in draft.declarations), sep="\n")
    if name := draft.in_place:
        print(tr("The answer is what your method leaves in {name}. See signature.h.", name=name))
    print(tr("Guessed from its words, and written in its spec.h:"))
    print(*(f"  {line}" for line in _guesses(draft)), sep="\n")


def _on_the_limits(problem: Problem, understood: Reviewed) -> list[str]:
    file = shown(problem.limits)
    if understood.obstacle:
        return [tr("No cases can be made for it: {cause}.", cause=harmless(understood.obstacle))]
    if not understood.unclear:
        return [
            tr("Hidden cases will be made from the constraints, as read into {file}", file=file)
        ]
    said = tr_n(
        "Until you mend the {count} line with a ? in {file}, what a made case finds is UNDECIDED:",
        "Until you mend the {count} lines with a ? in {file}, what a made case finds is UNDECIDED:",
        len(understood.unclear),
        file=file,
    )
    texts = [harmless(each.text) for each in understood.unclear[:_MOST_DOUBTS]]
    return [said, *(clip(f"  ? {text}", WIDTH) for text in texts)]


def _tried_out(problem: Problem, draft: Draft) -> Reviewed:
    try:
        examples = folders.try_out(problem, draft.files)
    except BadCase as error:
        cause = tr("this example does not fit the starter: {cause}", cause=error.cause)
        raise NeedsOwnSpec(draft.example_lines[error.line], cause) from error
    return limits.reviewed(draft.files[problem.limits.name], examples)


def _advice(error: Unreadable, paste: Paste, problem: Problem | None) -> list[str]:
    if isinstance(error, Unnumbered):
        again = command("new", "NUMBER", "--from", paste.file)
        return [tr("Give the number yourself: {command}", command=again)]
    if isinstance(error, Misnumbered):
        return [tr("Leave the number out. Or, to renumber the problem, give a slug after it.")]
    if isinstance(error, NoExample) and submission.region(paste.text):
        return [tr("Set your editor's plugin to write the description into the file.")]
    if isinstance(error, NeedsOwnSpec) and problem:
        by_hand = tr(
            "To judge it all the same, run {command} in a checkout, and fill in Input, Answer and"
            " call() in its signature.h.",
            command=command("new", problem.number, problem.slug),
        )
        return [by_hand]
    return []


def _from_a_paste(file: str, number: int | None, slug: str | None, any_order: bool) -> None:
    paste, problem = plugin_files.read(file), None
    try:
        if len(paste.text) > _LONGEST_PASTE:
            cause = tr("it is longer than the limit of {limit:,} characters", limit=_LONGEST_PASTE)
            raise Unreadable(0, cause)
        problem, heading = naming.name(paste, number, slug)
        folders.require_free(problem)
        draft = files.draft(problem, paste.text, any_order, heading)
        understood = _tried_out(problem, draft)
    except Unreadable as error:
        said = tr(
            "{where}: {cause}. Nothing was created.", where=paste.place(error.line), cause=error
        )
        raise KataError("\n".join([said, *_advice(error, paste, problem)])) from error
    folders.publish(problem, {"problems": {**draft.files, problem.limits.name: understood.text}})

    _report(problem, draft)
    print(*_on_the_limits(problem, understood), sep="\n")
    for rule in understood.presumed:
        print(tr('Every example keeps "{rule}", so that is a rule there too.', rule=harmless(rule)))
    if heading.number not in (None, problem.number):
        print(tr("The paste itself gives it the number {number}.", number=heading.number))
    for remark in _remarks(problem, draft, any_order):
        print(remark)
    if draft.holds_a_solution:
        print(_how_to_keep(problem, paste))
    print(tr("Next: {command}", command=command("start", problem.number)))


def new(number: int | None, slug: str | None, file: str | None, any_order: bool) -> int:
    if slug is not None and (not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", slug) or slug.isdigit()):
        raise KataError(
            tr(
                "{slug} is not a slug: use lower-case words and dashes, as in word-search",
                slug=slug,
            )
        )
    if file:
        _from_a_paste(file, number, slug, any_order)
    elif any_order:
        raise KataError(tr("--any-order goes with --from"))
    elif number is None or slug is None:
        raise KataError(
            tr(
                "paste the statement and the C++ starter into a file, and run: {command}",
                command=command("new", "--from", "FILE"),
            )
        )
    elif paths.INSTALLED:
        raise KataError(
            tr("without --from, a problem is added to a checkout, not an installed copy")
        )
    else:
        _from_the_template(Problem(f"{number:04}-{slug}"))
    return SUCCESS
