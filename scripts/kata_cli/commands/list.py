"""kata list: the problems, or one problem's variants."""

from __future__ import annotations

import re

from ..catalog import Problem, Solution, find_problem, problems
from ..source.code import Code
from ..system.errors import SUCCESS
from ..system.messages import tr, tr_n, translated
from ..system.paths import command, shown
from ..system.terminal import WIDTH, harmless, paint, wrap

_REMARKS = {
    "Pick": tr("In an interview: {remark}"),
    "Slow": tr("Too slow on: {remark}"),
    "Tuned": tr("Tuned for speed: {remark}"),
}


def _about(variant: Solution) -> list[str]:
    code = Code.of(variant)
    header = {key: translated(value) for key, value in code.header.items()}
    if code.carries_our_header:
        idea = re.split(": |：", header["Title"], maxsplit=1)[-1]
        costs = tr("Time {time}; space {space}", time=header["Time"], space=header["Space"])
        lines = [idea[:1].upper() + idea[1:], costs]
    else:
        lines = [shown(variant.path)]
    return lines + [
        said.format(remark=header[key]) for key, said in _REMARKS.items() if key in header
    ]


def _list_problems() -> None:
    for problem in problems():
        variants = tr_n("{count:,} variant", "{count:,} variants", len(problem.variants()))
        print(harmless(problem.title + tr(": ") + problem.slug + tr(", ") + variants))
    print(tr("Next: {command}, where P is a number or a slug", command=command("list", "P")))


def _list_variants(problem: Problem) -> None:
    print(paint(problem.title, "bold"))
    for variant in problem.variants():
        print(f"\n{paint(variant.name, 'cyan')}")
        for line in _about(variant):
            for part in wrap(harmless(line), WIDTH - 2):
                print(f"  {part}")
    if not problem.variants():
        keep = command("keep", problem.number, "NAME")
        print(tr("It has no variants yet. To keep your attempt as one: {command}", command=keep))
    if problem.note("README.md"):
        print("\n" + tr("Study note: {file}", file=shown(problem.page("notes"))))


def list_(name: str | None) -> int:
    if name:
        _list_variants(find_problem(name))
    else:
        _list_problems()
    return SUCCESS
