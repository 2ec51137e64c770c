"""The solutions that a learner keeps in the practice folder."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..catalog import Problem, Solution
from ..source import header
from ..source.code import Code, line_not_in_utf8
from ..system.destinations import create
from ..system.errors import KataError
from ..system.messages import tr
from ..system.paths import shown

_LONGEST_NAME = 40
_DEVICES = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d")


def _taken(name: str, by: Solution) -> KataError:
    return KataError(
        tr("the name {name} is taken, by {file}. Choose another.", name=name, file=shown(by.path))
    )


def named(problem: Problem, name: str) -> Solution:
    """Where it would be kept. The name must also do on another machine, which may ignore case."""
    if not name[:1].isalpha() or not re.fullmatch(r"[\w-]+", name):
        raise KataError(
            tr(
                '"{name}" cannot be a name: begin with a letter, and use only letters, digits,'
                " - and _, as in two-pointers",
                name=name,
            )
        )
    if len(name) > _LONGEST_NAME:
        raise KataError(tr("a name may have at most {most} characters", most=_LONGEST_NAME))
    if _DEVICES.fullmatch(name):
        raise KataError(tr("no file can be called {name} on Windows. Choose another.", name=name))
    for other in (problem.attempt, *problem.variants()):
        if other.name.casefold() == name.casefold():
            raise _taken(name, other)
    return Solution(name, problem.kept_folder / f"{name}.cpp", is_variant=True, is_kept=True)


def require_movable(code: Code, kept: Solution) -> None:
    """The copy must be the same program as the one that is judged."""
    if line_not_in_utf8(code.saved):
        raise KataError(tr("it is not kept until the file is saved as UTF-8."))
    there = [each.saved for each in Code(kept, code.saved).own_headers]
    for included in code.own_headers:
        if included.saved not in there:
            raise KataError(
                tr(
                    "it includes {header}, which its copy would not find. Paste that into the"
                    " solution, or copy it to {folder}. Nothing was kept.",
                    header=shown(included.solution.path),
                    folder=shown(kept.path.parent),
                )
            )


def store(code: Code, kept: Solution, slow_families: Sequence[str]) -> None:
    """A copy of the recommended variant is not recommended too. The suite reads the Slow field."""
    text = header.without(code.saved, ["Pick"])
    if slow_families:
        text = f"// {kept.name}\n// Slow: {', '.join(slow_families)}\n\n{text}"
    if not create(kept.path, text):
        raise _taken(kept.name, kept)
