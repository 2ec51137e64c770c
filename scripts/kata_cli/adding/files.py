"""The five files of a pasted problem."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..catalog import Problem
from ..system.terminal import harmless
from . import calling, examples, starter, wording
from .calling import Calling
from .wording import Order

_HEADERS = {
    "judge/design.h": r"\bkDesign\b",
    "judge/linking.h": r"\blinked\(|\bunlinked\(",
    "judge/prefix.h": r"\bprefixOf\(",
}
_LINES_A_CASE = 7


@dataclass(frozen=True)
class Draft:
    files: dict[str, str]  # by their names in the problem's folder
    example_lines: dict[int, int]  # the paste's line, by the line of each case in cases.txt
    order: Order
    several_answers: str  # the statement's words that allow them, or ""


def _title(problem: Problem, statement: str) -> str:
    titled = re.search(rf"(?m)^[# \[]*{problem.number}\.[^\S\n]*([^\n\]]{{1,120}})", statement)
    name = titled[1] if titled else problem.slug.replace("-", " ").title()
    return f"{problem.number}. {name.strip(' #').replace(chr(92), '')}"


def _readme(problem: Problem, title: str, statement: str) -> str:
    """The statement stands in a block, where Markdown leaves it alone."""
    text = re.sub(r"(?m)^\s*(```|~~~).*|[^\S\n]+$", "", statement)
    text = re.sub(r"\n{3,}", "\n\n", text).strip("\n")
    first, _, rest = text.partition("\n")
    text = rest.lstrip("\n") if first.split() == title.split() else text
    heading = re.sub(r"[<>[\]]", "", title)
    links = " · ".join(
        f"[{site}](https://{site}/problems/{problem.slug}/)"
        for site in ("leetcode.com", "leetcode.cn")
    )
    return f"# {heading}\n\n{links}\n\n```text\n{text}\n```\n"


def _signature(called: Calling) -> str:
    ours = "".join(
        f"#include <{name}>\n" for name, use in _HEADERS.items() if re.search(use, called.code)
    )
    library = "".join(f"#include <{name}>\n" for name in ("cstdint", "string", "tuple", "vector"))
    includes = "\n".join(filter(None, [library, ours]))
    return (
        f"// How LeetCode calls a solution.\n#pragma once\n\n{includes}\n"
        f"namespace kata_judge {{\n\n{called.code}\n}}  // namespace kata_judge\n"
    )


def _spec(problem: Problem, called: Calling, order: Order, several_answers: bool) -> str:
    others = " or ".join(each.value for each in Order if each is not order)
    names = ", ".join(f'"{name}"' for name in called.names)
    lines = [f"spec.argumentNames = {{{names}}};", *called.settings]
    if called.list_levels:
        lines.append(f"spec.order = Order::{order.value};  // or {others}")
    if several_answers:
        arguments = "".join(f"const auto& {name}, " for name in called.names)
        lines += [
            "spec.hasSeveralAnswers = true;",
            '// To accept them all, return what is wrong with the answer, or "" if it is right:',
            f"// spec.check = []({arguments}const Answer& yours) -> std::string {{ ... }};",
        ]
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
    order = wording.order(code.statement, answers, called.list_levels, any_order)
    several = wording.allows_several_answers(code.statement, answers, order)
    # A starter that returns 0 builds, and gets a first verdict. It must not get a pass.
    can_return_nothing = any(re.search(r'[1-9]|true|"[^"]', answer) for answer in answers)
    files = {
        "README.md": harmless(_readme(problem, _title(problem, code.statement), code.statement)),
        "starter.cpp": starter.emptied(code, can_return_nothing),
        "signature.h": _signature(called),
        "spec.h": _spec(problem, called, order, bool(several)),
        "cases.txt": _cases(called),
    }
    lines = {1 + index * _LINES_A_CASE: line for index, (line, _, _) in enumerate(called.cases)}
    return Draft(files, lines, order, several)
