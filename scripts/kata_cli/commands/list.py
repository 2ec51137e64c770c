"""kata list: the problems, or one problem's variants."""

from __future__ import annotations

from ..catalog import find_problem, problems
from ..source.code import Code
from ..system.errors import SUCCESS
from ..system.paths import command, shown
from ..system.terminal import WIDTH, counted, paint, wrap

_REMARKS = {"Pick": "In an interview", "Slow": "Too slow on", "Tuned": "Tuned for speed"}


def list_(name: str | None) -> int:
    if not name:
        for problem in problems():
            print(f"{problem.title}: {problem.slug}, {counted(len(problem.variants()), 'variant')}")
        print(f"Next: {command('list', 'P')}, where P is a number or a slug")
        return SUCCESS
    problem = find_problem(name)
    print(paint(problem.title, "bold"))
    for variant in problem.variants():
        header = Code.of(variant).header
        lines = [
            header.get("Title", "").split(": ", 1)[-1],
            f"Time {header.get('Time', 'not stated')}; space {header.get('Space', 'not stated')}",
            *(f"{label}: {header[key]}" for key, label in _REMARKS.items() if key in header),
        ]
        print(f"\n{paint(variant.name, 'cyan')}")
        for line in filter(None, lines):
            print(*(f"  {part}" for part in wrap(line[0].upper() + line[1:], WIDTH - 2)), sep="\n")
    print(f"\nStudy note: {shown(problem.file('notes', 'README.md'))}")
    return SUCCESS
