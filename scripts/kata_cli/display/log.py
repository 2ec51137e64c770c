"""A learner's record, for the terminal."""

from __future__ import annotations

import difflib
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from ..catalog import Problem
from ..review import archive, history, record
from ..review.agenda import Item, Stage
from ..review.history import Act, Details
from ..review.record import Attempt, Mistake
from ..review.schedule import Standing, standing
from ..running.outcome import Kind
from ..source.submission import submitted
from ..system.messages import tr, tr_n
from ..system.paths import command, shown
from ..system.terminal import WIDTH, clip, harmless, paint, side_by_side
from .dates import minutes, when

_LATEST_TIMES = 3
_KINDS = {kind.value: kind.words for kind in Kind}


def kind_of(failure: Details) -> str:
    return tr("too slow") if failure.too_slow else _KINDS.get(failure.verdict, tr("failed"))


def in_attempts(mistake: Mistake) -> str:
    kind = kind_of(mistake.details)
    if mistake.count == 1:
        return kind
    return tr("{verdict} in {count} attempts", verdict=kind, count=mistake.count)


def _ending(attempt: Attempt) -> str:
    if attempt.time_to_pass is not None:
        return tr("passed in {minutes} min", minutes=minutes(attempt.time_to_pass))
    if attempt.passed:
        return tr("passed")
    return tr("disproved") if attempt.disproved_at else tr("unfinished")


def outcome(attempt: Attempt) -> str:
    """A list of labels, such as "passed in 12 min, 2 hints"."""
    labels = [_ending(attempt)]
    if hints := attempt.until_its_pass.all(Act.HINT):
        labels.append(tr_n("{count:,} hint", "{count:,} hints", len(hints)))
    if attempt.until_its_pass.all(Act.PEEK):
        labels.append(tr("looked at a solution"))
    return tr(", ").join(labels)


def _state(now: Standing) -> str:
    if now.in_progress:
        return tr("in progress")
    return when(now.due) if now.due else tr("new")


def _row(item: Item) -> list[str]:
    times = (each.time_to_pass for each in reversed(item.attempts))
    latest = list(islice((time for time in times if time is not None), _LATEST_TIMES))
    passed = sum(each.passed for each in item.attempts)
    begun = sum(each.begun for each in item.attempts)
    return [
        item.problem.title,
        tr("{passed} of {begun}", passed=passed, begun=begun),
        tr(", ").join(tr("{minutes} min", minutes=minutes(it)) for it in reversed(latest)) or "-",
        _state(Standing(item.standing.due, item.stage is Stage.IN_PROGRESS)),
    ]


def overview(items: Sequence[Item]) -> str:
    headings = ["", tr("passed"), tr("latest times"), tr("review")]
    table = side_by_side(list(zip(headings, *map(_row, items))), gap=2)
    total = tr_n(
        "{passed} of {count:,} problem passed. For one problem's attempts: {command}",
        "{passed} of {count:,} problems passed. For one problem's attempts: {command}",
        len(items),
        passed=sum(item.was_passed for item in items),
        command=command("log", "P"),
    )
    return "\n".join([*table, total])


def _failure(failure: Details, heading: str) -> list[str]:
    if failure.input:
        heading = tr("{verdict}, on {input}", verdict=heading, input=failure.input)
    lines = [heading, f"  {failure.cause}"] if failure.cause else [heading]
    return ["    " + clip(harmless(line), 2 * WIDTH) for line in lines]


def _attempt(attempt: Attempt, file: Path | None) -> list[str]:
    lines = [f"{attempt.events[0].time.date()}  {outcome(attempt)}"]
    for each in attempt.failures:
        heading = kind_of(each.details)
        if each.count > 1:
            heading = tr("{verdict} {count} times", verdict=heading, count=each.count)
        lines += _failure(each.details, heading)
    if file:
        lines.append(f"    {harmless(shown(file))}")
    return lines


def _changes(problem: Problem, attempts: Sequence[Attempt], in_progress: bool) -> list[str]:
    passes = archive.passing_codes(problem, attempts)[-2:]
    if len(passes) < 2:
        return []
    if in_progress:
        return ["", tr("What changed between your last two passes is shown after this attempt.")]
    days = [each.all(Act.PASS)[0].time.date() for each, _ in passes]
    older, newer = (submitted(code).strip().splitlines() for _, code in passes)
    differences = list(difflib.unified_diff(older, newer, lineterm="", n=2))[2:]
    colours = {"+": "green", "-": "red", "@": "dim"}
    lines = [paint(harmless(line), colours.get(line[0], "")) for line in differences]
    heading = tr("From the pass of {older} to that of {newer}", older=days[0], newer=days[1])
    return ["", paint(heading, "bold"), *(lines or ["    " + tr("The code is the same.")])]


def of_problem(problem: Problem, attempts: Sequence[Attempt]) -> str:
    now = standing(attempts, history.now())
    lines = [paint(harmless(problem.title), "bold") + tr(": ") + _state(now)]
    for attempt, file in zip(attempts, archive.files_of(problem, attempts)):
        if attempt.begun:
            lines += _attempt(attempt, file)
    if len(lines) == 1:
        start = command("start", problem.number)
        lines.append(tr("There is no attempt yet. Begin with: {command}", command=start))
    if repeated := [each for each in record.mistakes(attempts) if each.count > 1]:
        lines += ["", paint(tr("Keeps coming back"), "bold")]
        for each in repeated:
            lines += _failure(each.details, in_attempts(each))
    return "\n".join(lines + _changes(problem, attempts, now.in_progress))
