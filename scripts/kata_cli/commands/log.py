"""kata log: earlier attempts, and what they teach."""

from __future__ import annotations

from ..catalog import find_problem
from ..display import log as view
from ..display import write_up
from ..review import archive, history, record
from ..review.agenda import in_study_order
from ..source.code import line_not_in_utf8
from ..system.errors import HOW_TO_SAVE_AS_UTF8, SUCCESS, KataError
from ..system.messages import tr
from ..system.terminal import warn


def log(name: str | None, markdown: bool) -> int:
    if name:
        problem = find_problem(name)
        render = write_up.render if markdown else view.of_problem
        attempts = record.attempts_at(problem)
        print(render(problem, attempts))
        if any(line_not_in_utf8(code) for _, code in archive.passing_codes(problem, attempts)[-1:]):
            fault = tr(
                "the code that last passed is not UTF-8 text; save it as UTF-8 and judge it again."
            )
            warn(f"kata: {fault} {HOW_TO_SAVE_AS_UTF8}")
    elif markdown:
        raise KataError(tr("--markdown writes up one problem: name it"))
    else:
        print(view.overview(in_study_order(history.outlines(), history.now())))
    return SUCCESS
