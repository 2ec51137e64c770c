"""The files of a pasted problem."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from urllib.parse import urlsplit

from ..catalog import Problem
from ..system import markdown
from ..system.terminal import harmless
from . import calling, examples, exponents, limits, page, plugin_files, starter, wording
from .calling import Calling
from .examples import Example
from .page import Heading
from .wording import Guess, ShownAnswers

_NOTHING = Heading()


@dataclass(frozen=True)
class Draft:
    files: dict[str, str]  # by their names in the problem's folder
    title: str
    declarations: list[str]  # of the methods that are called
    example_lines: dict[int, int]  # the paste's line, by the line of each case in cases.txt
    guess: Guess
    is_an_array: bool  # the answer
    in_place: str  # the argument that holds the answer, or ""
    cut_constraints: int  # whose end a plugin has lost
    holds_a_solution: bool  # the paste
    has_mended_spaces: bool  # in the strings of its examples


def _readme(title: str, links: Sequence[str], statement: str) -> str:
    """The statement stands in a block, where Markdown leaves it alone."""
    text = re.sub(r"\n{3,}", "\n\n", statement).strip("\n")
    sites = " · ".join(f"[{urlsplit(link).netloc}]({link})" for link in links)
    paragraphs = [f"# {markdown.escaped(title)}", sites, f"```text\n{text}\n```"]
    return harmless("\n\n".join(filter(None, paragraphs)) + "\n")


def _outline_of_a_check(called: Calling) -> list[str]:
    parameters = [f"const {kind}& {name}," for kind, name in zip(called.types, called.names)]
    return [
        '// To judge every answer, return what is wrong with it, or "" if it is right:',
        "// spec.check = [](",
        *(f"//     {parameter}" for parameter in parameters),
        "//     const Answer& yours) -> std::string {",
        '//   return "this check is not written yet";',
        "// };",
    ]


def _spec(problem: Problem, called: Calling, guess: Guess) -> str:
    names = ", ".join(f'"{name}"' for name in called.names)
    lines = [f"spec.argumentNames = {{{names}}};", *called.settings]
    if called.list_levels:
        lines += [
            "// kExact, kAny or kAnyInsideItemsToo. Free an order only if every order is right.",
            f"spec.order = Order::{guess.order.value};",
        ]
    if guess.order_in_doubt is not guess.order:
        lines.append(f"spec.orderInDoubt = Order::{guess.order_in_doubt.value};")
    if guess.several_answers:
        lines.append("spec.hasSeveralAnswers = true;")
    if guess.random_answers:
        lines.append("spec.hasRandomAnswers = true;")
    lines += _outline_of_a_check(called)
    body = "".join(f"  {line}\n" for line in lines)
    return (
        f"// The spec of {problem.number}. judge/interface.h lists its optional parts.\n"
        '#pragma once\n\n#include "judge/interface.h"\n\nnamespace kata_judge {\n\n'
        f"inline Spec makeSpec() {{\n  Spec spec;\n{body}  return spec;\n}}\n\n"
        "}  // namespace kata_judge\n"
    )


def _cases(called: Calling, found: Sequence[Example], guess: Guess) -> list[str]:
    cases = []
    for number, ((_, given, answer), example) in enumerate(zip(called.cases, found), start=1):
        is_as_shown = guess.several_answers and example.output.literals == [answer]
        others = examples.other_answers(example, answer) if is_as_shown else []
        cases.append(
            f"name:   example {number}\nfamily: examples\ntier:   standard\n"
            f"about:  From the statement.\ninput:  {given}\nanswer: {answer}\n"
            + (f"also:   [{', '.join(others)}]\n" if others else "")
        )
    return cases


def draft(problem: Problem, pasted: str, any_order: bool, known: Heading = _NOTHING) -> Draft:
    """`known` is from outside the paste, and fills its gaps. Raises Unreadable."""
    code = starter.find(pasted)
    as_pasted = examples.find(code.statement)
    found = examples.with_plain_spaces(as_pasted, code.statement)
    called = calling.of(code, found)
    parts = exponents.mended(page.read(code.statement, found, problem.number), found)
    statement = parts.task + parts.examples + parts.constraints
    name = parts.heading.title or known.title or problem.slug.replace("-", " ").title()
    title = f"{problem.number}. {name}"

    answers = [answer for _, _, answer in called.cases]
    shown = ShownAnswers(answers, called.list_levels, bool(called.in_place))
    guess = wording.guess(parts.task, statement, shown, any_order)
    if other := examples.with_other_items(found, answers):
        guess = replace(guess, several_answers=guess.several_answers or other)
    if called.has_an_oracle:
        guess = Guess(wording.Order.EXACT, wording.Order.EXACT)
    # A starter that returns 0 builds, and gets a first verdict. It must not get a pass.
    can_return_nothing = any(re.search(r'[1-9]|true|"[^"]', answer) for answer in answers)
    cases = _cases(called, found, guess)
    starts = accumulate((each.count("\n") + 1 for each in cases), initial=1)
    files = {
        "README.md": _readme(title, parts.heading.links or known.links, statement),
        "starter.cpp": starter.emptied(code, can_return_nothing),
        "signature.h": called.signature,
        "spec.h": _spec(problem, called, guess),
        "cases.txt": "\n".join(cases),
        "limits.txt": limits.text(parts, code, called),
    }
    return Draft(
        files,
        harmless(title),
        [harmless(each.declaration) for each in code.interface.methods],
        {start: line for start, (line, _, _) in zip(starts, called.cases)},
        guess,
        is_an_array=called.list_levels > 0,
        in_place=called.in_place,
        cut_constraints=parts.constraints.count(plugin_files.CUT_OFF),
        holds_a_solution=code.holds_a_solution,
        has_mended_spaces=found != as_pasted,
    )
