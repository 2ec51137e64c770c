"""kata log: earlier attempts, and what they teach."""

from __future__ import annotations

from datetime import date

from ..catalog import Problem, find_problem, problems
from ..display import log as view
from ..display import write_up
from ..review import archive, history, record
from ..review.agenda import in_study_order
from ..source.code import line_not_in_utf8
from ..system.errors import HOW_TO_SAVE_AS_UTF8, SUCCESS, KataError
from ..system.messages import tr
from ..system.terminal import warn


def _worked_on(day: date, named: list[Problem]) -> list[Problem]:
    """In the order in which they were begun that day."""
    outlines, begun = history.outlines(), {}
    for problem in named or problems():
        events = [it for it in outlines.get(problem.folder, []) if it.time.date() == day]
        if record.Attempt(events).is_of(day):
            begun[problem] = events[0].time
    if not begun:
        raise KataError(tr("no work on {day} was found in your history", day=day))
    return sorted(begun, key=lambda problem: begun[problem])


def _warn_of_garbled_code(problem: Problem) -> None:
    passes = archive.passing_codes(problem, record.attempts_at(problem))
    if any(line_not_in_utf8(code) for _, code in passes[-1:]):
        fault = tr(
            "the code that last passed is not UTF-8 text; save it as UTF-8 and judge it again."
        )
        warn(f"kata: {fault} {HOW_TO_SAVE_AS_UTF8}")


def log(names: list[str], day: date | None, markdown: bool) -> int:
    chosen = list(dict.fromkeys(map(find_problem, names)))
    if day:
        chosen = _worked_on(day, chosen)
    if markdown and not chosen:
        raise KataError(tr("name the problems for --markdown to write up, or add --day today"))
    if markdown:
        print(write_up.render(chosen, day))
    elif chosen:
        print(*(view.of_problem(each, record.attempts_at(each)) for each in chosen), sep="\n\n")
    else:
        print(view.overview(in_study_order(history.outlines(), history.now())))
    for problem in chosen:
        _warn_of_garbled_code(problem)
    return SUCCESS
