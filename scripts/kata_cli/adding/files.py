"""The five files of a pasted problem."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..catalog import Problem
from ..system import markdown
from ..system.terminal import harmless
from . import calling, examples, starter, wording
from .calling import Calling
from .wording import Answers, Guess

_LINES_A_CASE = 7


@dataclass(frozen=True)
class Draft:
    files: dict[str, str]  # by their names in the problem's folder
    example_lines: dict[int, int]  # the paste's line, by the line of each case in cases.txt
    guess: Guess
    is_an_array: bool  # the answer
    in_place: str  # the argument that holds the answer, or ""


def _title(problem: Problem, statement: str) -> str:
    """From a line such as "46. Permutations", which may be a heading or a link."""
    titled = re.search(rf"(?m)^([# \[]*){problem.number}\\?\.[^\S\n]*(\S.{{0,200}})", statement)
    if not titled:
        return f"{problem.number}. {problem.slug.replace('-', ' ').title()}"
    name = titled[2].strip()
    if "[" in titled[1]:
        name = name.rpartition("](")[0] or name
    if titled[1].strip():
        name = markdown.unescaped(name)
    return f"{problem.number}. {name}"


def _readme(problem: Problem, title: str, statement: str) -> str:
    """The statement stands in a block, where Markdown leaves it alone."""
    lines = (line.rstrip() for line in statement.split("\n"))
    text = "\n".join("" if line.lstrip().startswith(("```", "~~~")) else line for line in lines)
    text = re.sub(r"\n{3,}", "\n\n", text).strip("\n")
    first, _, rest = text.partition("\n")
    text = rest.lstrip("\n") if first.split() == title.split() else text
    links = " · ".join(
        f"[{site}](https://{site}/problems/{problem.slug}/)"
        for site in ("leetcode.com", "leetcode.cn")
    )
    return f"# {markdown.escaped(title)}\n\n{links}\n\n```text\n{text}\n```\n"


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


def _cases(called: Calling) -> str:
    return "\n".join(
        f"name:   example {number}\nfamily: examples\ntier:   standard\n"
        f"about:  From the statement.\ninput:  {given}\nanswer: {answer}\n"
        for number, (_, given, answer) in enumerate(called.cases, start=1)
    )


def draft(problem: Problem, pasted: str, any_order: bool) -> Draft:
    """Raises Unreadable."""
    code = starter.find(pasted)
    found = examples.find(code.statement)
    called = calling.of(code, found)
    answers = [answer for _, _, answer in called.cases]
    shown = Answers(answers, called.list_levels, bool(called.in_place))
    guess = wording.guess(code.statement, shown, any_order)
    # A starter that returns 0 builds, and gets a first verdict. It must not get a pass.
    can_return_nothing = any(re.search(r'[1-9]|true|"[^"]', answer) for answer in answers)
    files = {
        "README.md": harmless(_readme(problem, _title(problem, code.statement), code.statement)),
        "starter.cpp": starter.emptied(code, can_return_nothing),
        "signature.h": called.signature,
        "spec.h": _spec(problem, called, guess),
        "cases.txt": _cases(called),
    }
    lines = {1 + index * _LINES_A_CASE: line for index, (line, _, _) in enumerate(called.cases)}
    return Draft(files, lines, guess, called.list_levels > 0, called.in_place)
