"""What to do after a verdict. These lines are never wrapped, so that a command can be copied."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date

from ..catalog import Problem
from ..explaining import again
from ..explaining.wording import Explanation
from ..judging.verdict import Accepted, OnAnInput, Undecided
from ..review import hints, history, own_notes, settling
from ..review.history import Act
from ..review.record import Attempt, attempts_at
from ..review.schedule import standing
from ..running.referee import Tier
from ..source.code import Code
from ..system.errors import KataError
from ..system.messages import tr, tr_n
from ..system.paths import command, shown
from ..system.terminal import harmless, pad, width_of
from .dates import minutes
from .verdict import cuts_prints

_SETTLING = {
    settling.RIGHT: tr("my answer is right"),
    settling.WRONG: tr("my code is at fault"),
    settling.ILLEGAL: tr("the statement rules this input out"),
}


def on_cut_prints(told: Explanation) -> list[str]:
    verdict = told.verdict
    if not isinstance(verdict, OnAnInput) or not cuts_prints(told):
        return []
    typed = again.command("test", verdict.problem, verdict.code.solution, verdict.find.inputs)
    return [tr("To see all that you printed: {command}", command=typed)]


def _time_taken(attempt: Attempt, earlier: Sequence[Attempt]) -> list[str]:
    if attempt.time_to_pass is None or len(attempt.all(Act.PASS)) > 1:
        return []
    now = minutes(attempt.time_to_pass)
    for each in reversed(earlier):
        if each.time_to_pass is not None:
            then = minutes(each.time_to_pass)
            return [tr("It took you {now} min; last time, {then} min.", now=now, then=then)]
    return [tr("It took you {now} min.", now=now)]


def _next_review(due: date | None) -> list[str]:
    if due is None:
        return []
    days = (due - date.today()).days
    if days < 0:
        return [tr("Your review is due since {date}.", date=due)]
    if days == 0:
        return [tr("Your review is due today.")]
    return [
        tr_n(
            "Your review is due in {count:,} day, on {date}.",
            "Your review is due in {count:,} days, on {date}.",
            days,
            date=due,
        )
    ]


def _own_notes(problem: Problem) -> list[str]:
    file = shown(problem.own_notes)
    try:
        written = harmless(own_notes.read(problem)).splitlines()
    except KataError as error:
        return [tr("Your notes cannot be shown: {cause}", cause=error)]
    if not written:
        return [tr("Write down what you learned in {file}", file=file)]
    return [tr("Your notes, from {file}:", file=file), *(f"  {line}" for line in written)]


def on_progress(problem: Problem, judged: int) -> list[str]:
    """After a pass of the attempt that `judged` counts, from 1."""
    attempts = attempts_at(problem)[:judged]
    due = standing(attempts, history.now()).due
    return [*_time_taken(attempts[-1], attempts[:-1]), *_next_review(due), *_own_notes(problem)]


def _reading(problem: Problem, pick: str = "") -> list[str]:
    if not problem.note("README.md"):
        return []
    note = shown(problem.page("notes"))
    if not pick:
        return [tr("Then: read {note}", note=note)]
    return [
        tr(
            "Then: read {note} as far as {variant}, the one to write in an interview",
            note=note,
            variant=pick,
        )
    ]


def after_a_pass(verdict: Accepted) -> list[str]:
    problem, solution = verdict.problem, verdict.code.solution
    if solution.is_variant:
        return [
            tr("Next: {command}", command=command("compare", problem.number)),
            *_reading(problem),
        ]
    show = command("show", problem.number, solution.name)
    lines = [tr("To paste it into LeetCode: {command}", command=show)]
    picks = [each.name for each in problem.variants() if Code.of(each).is_recommended]
    if picks:
        compare = command("compare", problem.number, solution.name, picks[0])
        return [*lines, *_reading(problem, picks[0]), tr("And compare: {command}", command=compare)]
    if solution == problem.attempt:
        keep = command("keep", problem.number, "NAME")
        lines.append(tr("To keep it as an alternative: {command}", command=keep))
        if problem.variants():
            lines.append(tr("And compare: {command}", command=command("compare", problem.number)))
    return [*lines, *_reading(problem)]


def _when_undecided(verdict: Undecided) -> list[str]:
    problem, words = verdict.problem, settling.choices(verdict)
    width = max(width_of(_SETTLING[word]) for word in words)
    lines = [tr("To settle it, run the one that is true:")] + [
        f"  {pad(_SETTLING[word], width)}  {command('test', problem.number, '--settle', word)}"
        for word in words
    ]
    if not verdict.doubt.allows_others:
        return lines
    spec = shown(problem.file("problems", "spec.h"))
    return [tr("To have every answer judged, fill in spec.check in {file}", file=spec), *lines]


def without_a_pass(told: Explanation, only_given: bool) -> list[str]:
    verdict = told.verdict
    if not isinstance(verdict, OnAnInput):
        return []
    if isinstance(verdict, Undecided):
        return _when_undecided(verdict)
    problem, solution, find = verdict.problem, verdict.code.solution, verdict.find
    if only_given:
        debug = again.command("debug", problem, solution, find.inputs)
        return [tr("To step through it: {command}", command=debug)]
    debug = command("debug", problem.number, solution.name)
    if find.case.tier is Tier.MADE:  # another search may have other time, or no second opinion
        debug = again.command("debug", problem, solution, find.inputs, expected=find.right_answer)
    lines = [*on_cut_prints(told), tr("To step through it: {command}", command=debug)]
    if again.is_worth_a_replay(verdict):
        trace = command("trace", problem.number, solution.name)
        lines.append(tr("To replay it: {command}", command=trace))
    if solution == problem.attempt and hints.hints_of(problem):
        lines.append(tr("Stuck? {command}", command=command("hint", problem.number)))
    return lines
