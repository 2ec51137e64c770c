"""A learner's write-up of one problem, in Markdown."""

from __future__ import annotations

from collections.abc import Sequence

from ..catalog import Problem
from ..review import archive, own_notes, record
from ..review.record import Attempt, Mistake
from ..source.submission import submitted
from ..system import markdown
from ..system.terminal import counted, harmless
from .log import kind_of, outcome


def _mistake(mistake: Mistake) -> str:
    failure = mistake.details
    where = f" on {markdown.inline_code(failure.input)}" * bool(failure.input)
    cause = f": {markdown.inline_code(failure.cause)}" * bool(failure.cause)
    times = f" (in {mistake.count} attempts)" * (mistake.count > 1)
    return f"- {kind_of(failure).capitalize()}{where}{cause}{times}"


def render(problem: Problem, attempts: Sequence[Attempt]) -> str:
    passes = archive.passing_codes(problem, attempts)
    code = submitted(passes[-1][1]).strip("\n").rstrip() if passes else ""
    begun = [each for each in attempts if each.begun]
    sections = {
        "Notes": markdown.closed(own_notes.read(problem)),
        "Mistakes that I made": "\n".join(map(_mistake, record.mistakes(attempts))),
        "My solution": code and markdown.code_block(code, "cpp"),
        counted(len(begun), "attempt"): "\n".join(
            f"- {each.events[0].time.date()}: {outcome(each)}" for each in begun
        ),
    }
    links = " · ".join(f"<{link}>" for link in problem.links)
    parts = [f"## {heading}\n\n{body}" for heading, body in sections.items() if body]
    title = f"# {markdown.escaped(problem.title)}"
    return harmless("\n\n".join(filter(None, [title, links, *parts])))
