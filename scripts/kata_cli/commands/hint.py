"""kata hint: the next hint."""

from __future__ import annotations

from ..review import attempts, hints
from ..system.errors import SUCCESS
from ..system.paths import shown
from ..system.terminal import paint


def hint(name: str | None) -> int:
    problem = attempts.chosen_or_current(name)
    texts = hints.hints_of(problem)
    index = hints.take(problem, len(texts))
    if index is None:
        notes = shown(problem.file("notes"))
        print(f"There are no more hints. All of them are in {notes}/hints.md")
        print(f"The whole story is in {notes}/README.md")
    else:
        print(f"{paint(f'Hint {index + 1} of {len(texts)}', 'bold')}\n{texts[index]}")
    return SUCCESS
