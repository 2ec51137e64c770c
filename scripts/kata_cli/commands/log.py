"""kata log: earlier attempts, and what they teach."""

from __future__ import annotations

from ..catalog import find_problem
from ..display import log as view
from ..display import write_up
from ..review import history, record
from ..system.errors import SUCCESS, KataError
from ..system.terminal import harmless


def log(name: str | None, markdown: bool) -> int:
    if name:
        problem = find_problem(name)
        render = write_up.render if markdown else view.of_problem
        print(render(problem, record.attempts_at(problem)))
    elif markdown:
        raise KataError("--markdown writes up one problem: name it")
    else:
        print(harmless(view.overview(history.read())))
    return SUCCESS
