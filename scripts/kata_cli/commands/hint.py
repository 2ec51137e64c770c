"""kata hint: the next hint."""

from __future__ import annotations

from ..review import attempts, hints
from ..system.errors import SUCCESS
from ..system.paths import shown
from ..system.terminal import paint


def hint(name: str | None) -> int:
    problem = attempts.chosen_or_current(name)
    written, page = hints.hints_of(problem), shown(problem.page("notes", "hints.md"))
    if taken := hints.take(problem, written):
        print(f"{paint(f'Hint {taken.number} of {len(written)}', 'bold')}\n{taken.text}")
    elif written:
        print(f"There are no more hints. All of them are in {page}")
        print(f"The whole story is in {shown(problem.page('notes'))}")
    else:
        print(f"This problem has no hints. They would go in {page}, each under a ## line.")
    return SUCCESS
