"""kata hint: the next hint."""

from __future__ import annotations

from ..review import attempts, hints
from ..system.errors import SUCCESS
from ..system.messages import tr
from ..system.paths import shown
from ..system.terminal import paint


def hint(name: str | None) -> int:
    problem = attempts.chosen_or_current(name, print)
    written, page = hints.hints_of(problem), shown(problem.page("notes", "hints.md"))
    if taken := hints.take(problem, written):
        heading = tr("Hint {number} of {total}", number=taken.number, total=len(written))
        print(paint(heading, "bold"))
        print(taken.text)
    elif written:
        print(tr("There are no more hints. All of them are in {page}", page=page))
        print(tr("The whole story is in {page}", page=shown(problem.page("notes"))))
    else:
        print(
            tr(
                "This problem has no hints. They would go in {page}, each under a ## line.",
                page=page,
            )
        )
    return SUCCESS
