"""kata new: the folders of a new problem, from a small one that already works."""

from __future__ import annotations

import re
from string import Template

from ..catalog import Problem, problems
from ..system import paths
from ..system.errors import SUCCESS, KataError

_TEMPLATE = paths.ROOT / "scripts" / "template"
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


def new(number: int, slug: str) -> int:
    if paths.INSTALLED:
        raise KataError("a new problem is added to a checkout, not to an installed copy")
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", slug) or slug.isdigit():
        raise KataError(f"{slug} is not a slug: use lower-case words and dashes, as in word-search")
    for other in problems():
        if number == other.number or slug == other.slug:
            raise KataError(f"problems/{other.folder} already exists; nothing was changed")
    problem = Problem(f"{number:04}-{slug}")
    areas = sorted(area for area in _TEMPLATE.iterdir() if area.is_dir())
    for area in areas:
        if problem.file(area.name).exists():
            raise KataError(f"{area.name}/{problem.folder} already exists; nothing was changed")

    title = slug.replace("-", " ").title()
    for area in areas:
        problem.file(area.name).mkdir(parents=True)
        for file in area.iterdir():
            text = Template(file.read_text(encoding="utf-8")).substitute(
                number=number, slug=slug, folder=problem.folder, title=title
            )
            problem.file(area.name, file.name).write_text(text, encoding="utf-8")

    print(f"Made {problem.folder}. For now it adds up a list of numbers. Fill in:")
    for area_name, name, what in _TO_FILL_IN:
        print(f"  {paths.shown(problem.file(area_name, name))}: {what}")
    print(f"Check it with: {paths.command('test', number, 'plain')}")
    print(f"The optional parts are in {paths.shown(paths.ROOT / 'notes' / 'extending.md')}")
    return SUCCESS
