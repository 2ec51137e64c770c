"""A learner's write-up of one problem, in Markdown."""

from __future__ import annotations

from collections.abc import Sequence

from ..catalog import Problem
from ..review import archive, own_notes, record
from ..review.record import Attempt, Mistake
from ..source.submission import submitted
from ..system import markdown
from ..system.messages import tr, tr_n
from ..system.terminal import harmless
from .log import in_attempts, outcome


def _mistake(mistake: Mistake) -> str:
    failure, line = mistake.details, in_attempts(mistake)
    if failure.input:
        line = tr("{verdict}, on {input}", verdict=line, input=markdown.inline_code(failure.input))
    if failure.cause:
        line = f"{line}: {markdown.inline_code(failure.cause)}"
    return f"- {line}"


def render(problem: Problem, attempts: Sequence[Attempt]) -> str:
    passes = archive.passing_codes(problem, attempts)
    code = submitted(passes[-1][1]).strip("\n").rstrip() if passes else ""
    begun = [each for each in attempts if each.begun]
    sections = {
        tr("Notes"): markdown.closed(own_notes.read(problem)),
        tr("Mistakes that I made"): "\n".join(map(_mistake, record.mistakes(attempts))),
        tr("My solution"): markdown.code_block(code, "cpp") if code else "",
        tr_n("{count:,} attempt", "{count:,} attempts", len(begun)): "\n".join(
            f"- {each.events[0].time.date()}: {outcome(each)}" for each in begun
        ),
    }
    links = " · ".join(f"<{link}>" for link in problem.links)
    parts = [f"## {heading}\n\n{body}" for heading, body in sections.items() if body]
    title = f"# {markdown.escaped(problem.title)}"
    return harmless("\n\n".join(filter(None, [title, links, *parts])))
