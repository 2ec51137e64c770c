"""kata test --settle: the learner's word on an undecided verdict goes into their own files."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from ..catalog import Problem, Solution
from ..judging.second_opinion import Witness
from ..judging.verdict import NotCompiled, Undecided, Verdict
from ..making.limits import ANSWERS_DIFFER, MARK, ONLY_REMARKS
from ..running.referee import Tier
from ..system import paths
from ..system.destinations import append, write_whole
from ..system.errors import KataError
from ..system.messages import tr
from ..system.terminal import WIDTH, clip

RIGHT, WRONG, ILLEGAL = "right", "wrong", "illegal"

_NO_SUCH_CHOICE = {
    RIGHT: tr("your code gave no answer on that input. Settle it with wrong or illegal."),
    ILLEGAL: tr("that input was not made here. Settle it with right or wrong."),
}


@dataclass(frozen=True)
class Question:
    """The last undecided verdict of a problem, with the lines that each word would add."""

    problem: int
    solution: str
    against: str | None
    to_the_cases: dict[str, list[str]]
    to_the_limits: dict[str, list[str]]


def choices(verdict: Undecided) -> list[str]:
    has_answered, is_made = (
        verdict.find.failure.answer is not None,
        verdict.find.case.tier is Tier.MADE,
    )
    return [RIGHT] * has_answered + [WRONG] + [ILLEGAL] * is_made


def _to_the_cases(verdict: Undecided, word: str) -> list[str]:
    find, mine = verdict.find, verdict.find.failure.answer
    given, theirs = f"Input: {find.named_input}", find.drawing.expected_literal
    if word == RIGHT:
        alike = [
            (f"Input: {case.input}", f"Expected: {it.answer}") for case, it in verdict.doubt.alike
        ]
        return [given, f"Expected: {mine}", *(line for pair in alike for line in pair)]
    if word == ILLEGAL:
        return []
    # Where several answers may be right, the other one does not show that this one is wrong.
    lines = ["Wrong Answer", given, f"Output: {mine}"] if verdict.doubt.allows_others else [given]
    return [*lines, f"Expected: {theirs}"] if theirs and theirs != mine else lines


def _to_the_limits(verdict: Undecided, word: str) -> list[str]:
    doubt = verdict.doubt
    if word != ILLEGAL:
        return [ANSWERS_DIFFER] if word == RIGHT and doubt.allows_others else []
    if not doubt.is_about_the_input:
        given = clip(verdict.find.named_input, WIDTH)
        return [MARK + tr("The statement rules out {input}", input=given), ONLY_REMARKS]
    return [*doubt.promises, *doubt.further_promises, *([ONLY_REMARKS] if doubt.unclear else [])]


def _file(number: int | str) -> Path:
    key = ascii(["undecided", paths.home().resolve()]).encode()
    return paths.saved_inputs() / f"{number}-{hashlib.sha256(key).hexdigest()[:8]}.txt"


def _named(problem: Problem, solution: Solution) -> str:
    """So that it is found from any folder."""
    is_ours = solution.is_variant or solution == problem.attempt
    return solution.name if is_ours else str(solution.path)


def remember(verdict: Verdict, witnesses: Sequence[Witness]) -> None:
    problem = verdict.problem
    if isinstance(verdict, Undecided):
        named = [_named(problem, each.code.solution) for each in witnesses if each.is_trusted]
        question = Question(
            problem.number,
            _named(problem, verdict.code.solution),
            named[0] if named else None,
            {word: _to_the_cases(verdict, word) for word in choices(verdict)},
            {word: _to_the_limits(verdict, word) for word in choices(verdict)},
        )
        write_whole(_file(problem.number), json.dumps(asdict(question)).encode())
    elif not isinstance(verdict, NotCompiled):
        write_whole(_file(problem.number), b"")  # an older question is then not the last one


def last(problem: Problem | None) -> Question:
    pattern = _file(problem.number if problem else "*")
    files = sorted(pattern.parent.glob(pattern.name), key=lambda file: file.stat().st_mtime)
    if not files or not files[-1].read_bytes():
        raise KataError(tr("there is no undecided verdict to settle. Run kata test first."))
    return Question(**json.loads(files[-1].read_bytes()))


def settle(problem: Problem, question: Question, word: str) -> list[str]:
    """Returns what to say of it."""
    if word not in question.to_the_cases:
        raise KataError(_NO_SUCH_CHOICE[word])
    additions = {problem.own_cases: question.to_the_cases[word]}
    if problem.limits.is_file():
        stated = problem.limits.read_text("utf-8-sig", "replace").splitlines()
        new = [line for line in question.to_the_limits[word] if line not in stated]
        # Where the promise is a rule already, no further rule can keep such inputs out.
        additions[problem.limits] = new or ([ONLY_REMARKS] if word == ILLEGAL else [])
    said = []
    for file, lines in additions.items():
        if lines:
            append(file, "\n".join(["", f"# kata test --settle {word}", *lines, ""]))
            said.append(tr("Added to {file}:", file=paths.shown(file)))
            said += [clip(f"  {line}", WIDTH) for line in lines]
    write_whole(_file(problem.number), b"")
    return said
