"""kata list: the problems, or one problem's variants."""

from __future__ import annotations

from ..catalog import find_problem, problems
from ..source.code import Code
from ..system.errors import SUCCESS
from ..system.paths import command, shown
from ..system.terminal import WIDTH, counted, harmless, paint, wrap

_REMARKS = {"Pick": "In an interview", "Slow": "Too slow on", "Tuned": "Tuned for speed"}


def _about(header: dict[str, str]) -> list[str]:
    idea = header["Title"].split(": ", 1)[-1]
    return [
        idea[:1].upper() + idea[1:],
        f"Time {header['Time']}; space {header['Space']}",
        *(f"{label}: {header[key]}" for key, label in _REMARKS.items() if key in header),
    ]


def list_(name: str | None) -> int:
    if not name:
        for problem in problems():
            print(f"{problem.title}: {problem.slug}, {counted(len(problem.variants()), 'variant')}")
        print(f"Next: {command('list', 'P')}, where P is a number or a slug")
        return SUCCESS
    problem = find_problem(name)
    print(paint(problem.title, "bold"))
    for variant in problem.variants():
        code = Code.of(variant)
        lines = _about(code.header) if code.carries_our_header else [shown(variant.path)]
        print(f"\n{paint(variant.name, 'cyan')}")
        for line in filter(None, lines):
            print(*(f"  {part}" for part in wrap(harmless(line), WIDTH - 2)), sep="\n")
    if not problem.variants():
        print(f"It has no variants yet. Any solution may go in {shown(problem.file('solutions'))}")
    if problem.note("README.md"):
        print(f"\nStudy note: {shown(problem.page('notes'))}")
    return SUCCESS
