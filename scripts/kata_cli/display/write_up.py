"""A learner's write-up of one problem or of several, in Markdown."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date

from ..catalog import Problem, Solution
from ..review import archive, own_notes, record
from ..review.record import Attempt, Mistake
from ..source.code import Code
from ..source.submission import submitted
from ..system import markdown
from ..system.markdown import Part
from ..system.messages import SPOKEN, tr, tr_n
from ..system.terminal import clip, harmless
from .log import in_attempts, outcome

_LONGEST_INPUT = 80
_LONGEST_CAUSE = 160
_IN_BOTH_LANGUAGES = re.compile(r"(?P<number>\d+)\. (?P<en>[ -~]+) \((?P<zh>.*[\u4e00-\u9fff].*)\)")


def _mistake(mistake: Mistake) -> str:
    """Nobody learns anything from the start of an input that was only too large."""
    failure, line = mistake.details, in_attempts(mistake)
    short = clip(failure.input, _LONGEST_INPUT)
    if short and (short == failure.input or failure.verdict != "time_limit"):
        line = tr("{verdict}, on {input}", verdict=line, input=markdown.inline_code(short))
    if failure.cause:
        cause = markdown.inline_code(clip(failure.cause, _LONGEST_CAUSE))
        line = tr("{what}: {cause}", what=line, cause=cause)
    return f"- {line}"


def _block(code: str) -> str:
    written = submitted(code).strip("\n").rstrip()
    return markdown.code_block(written, "cpp") if written else ""


def _unfinished(problem: Problem, attempts: Sequence[Attempt], last: Attempt) -> str:
    """The code of an attempt that has not passed, unless nothing of it is written yet."""
    files = archive.files_of(problem, attempts)
    file = next(file for each, file in zip(attempts, files) if each is last)
    if last.passed or not file:
        return ""
    code = Code.of(Solution("attempt", file))
    return (
        "" if code.is_alike(Code.of(Solution("starter", problem.starter))) else _block(code.saved)
    )


def _with_the_code(notes: list[Part], mistakes: Part, passing: str, failing: str) -> list[Part]:
    """It goes where the notes have a heading for it, unless they show code there already."""
    at = next((at for at, each in enumerate(notes) if own_notes.is_for_code(each)), len(notes))
    own = notes[at] if at < len(notes) else Part(1, tr("My solution"), "")
    body = own.body if markdown.has_code(own.body) else f"{own.body}\n\n{passing}".strip("\n")
    codes = [
        own._replace(body=body),
        Part(own.level, tr("Code that has not passed yet"), failing),
    ]
    return [*notes[:at], mistakes._replace(level=own.level), *codes, *notes[at + 1 :]]


def _title(problem: Problem) -> str:
    """The reader's language comes first."""
    both = _IN_BOTH_LANGUAGES.fullmatch(problem.title)
    return "{number}. {zh} ({en})".format_map(both) if both and SPOKEN == "zh" else problem.title


def _attempt(attempt: Attempt) -> str:
    day = attempt.events[0].time.date()
    return "- " + tr("{day}: {outcome}", day=day, outcome=outcome(attempt))


def _links(problem: Problem) -> str:
    """A pasted page may not show its address, and its slug may be ours."""
    site = "leetcode.cn" if SPOKEN == "zh" else "leetcode.com"
    links = problem.links or [f"https://{site}/problemset/?search={problem.number}"]
    return " · ".join(f"<{link}>" for link in sorted(links, key=lambda link: site not in link))


def _of_a_problem(problem: Problem, day: date | None) -> list[Part]:
    """Its title has level 0."""
    attempts = record.attempts_at(problem)
    begun = [each for each in attempts if each.begun and (not day or each.is_of(day))]
    passes = [
        code
        for it, code in archive.passing_codes(problem, attempts)
        if any(it is each for each in begun)
    ]
    made = record.mistakes([each.on(day) for each in begun] if day else attempts)
    notes = own_notes.sections(problem)
    sections = _with_the_code(
        [each._replace(heading=each.heading or tr("Notes")) for each in notes],
        Part(1, tr("Mistakes that I made"), "\n".join(map(_mistake, made))),
        _block(passes[-1]) if passes else "",
        _unfinished(problem, attempts, begun[-1]) if begun else "",
    )
    tries = "\n".join(map(_attempt, begun))
    sections.append(Part(1, tr_n("{count:,} attempt", "{count:,} attempts", len(begun)), tries))
    return [Part(0, markdown.escaped(_title(problem)), _links(problem)), *sections]


def render(problems: Sequence[Problem], day: date | None) -> str:
    sections = [each for problem in problems for each in _of_a_problem(problem, day)]
    if day or len(problems) > 1:
        title = tr("Practice on {day}", day=day) if day else tr("Practice")
        sections = [Part(0, title, ""), *(it._replace(level=it.level + 1) for it in sections)]
    deeper = [each._replace(level=each.level + 1) for each in sections]
    return harmless(markdown.joined(markdown.without_empty(deeper)))
