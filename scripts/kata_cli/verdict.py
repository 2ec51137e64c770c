"""A verdict: its facts, as JSON and as one screen of text."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass, field
from typing import Any

from . import compile_errors, crashes
from .catalog import Problem, Solution
from .runner import MEGABYTE, OUTPUT_BYTES, Failure, Limits
from .terminal import WIDTH, clip, counted, harmless, paint, side_by_side
from .workbench import Workbench

_LABEL_WIDTH = 10
_MOST_PRINTED_LINES = 6


@dataclass
class Verdict:
    name: str
    where: str = ""  # follows the name in the heading
    passed: int = 0
    case: str | None = None
    about: str = ""
    arguments: list[tuple[str, str]] = field(default_factory=list)
    picture: str = ""
    yours: str = ""
    expected: str = ""
    remarks: list[str] = field(default_factory=list)
    places: list[tuple[int, str]] = field(default_factory=list)  # (line, what happened there)
    printed: str = ""

    def as_json(self) -> dict[str, Any]:
        texts = {
            "input": "\n".join(value for _, value in self.arguments),
            "message": "\n".join([*self.remarks, *(what for _, what in self.places if what)]),
            "printed": _printed_excerpt(self.printed),
        }
        return {
            "verdict": self.name,
            "passed": self.passed,
            "case": self.case,
            "line": self.places[0][0] if self.places else None,
            **{key: harmless(text) or None for key, text in texts.items()},
        }


def of_compile_error(problem: Problem, source: str, output: str) -> Verdict:
    remark, errors = compile_errors.explain(problem, source, output)
    return Verdict("compile_error", remarks=remark.splitlines(), places=errors)


def of_failure(bench: Workbench, text: str, failure: Failure, limits: Limits) -> Verdict:
    drawn = bench.ask("draw", text, *([] if failure.answer is None else [failure.answer]))
    crash = crashes.diagnose(failure)
    cause = {
        "time_limit": f"no answer within {limits.seconds:g} s",
        "memory_limit": f"more than {limits.megabytes} MB of memory was asked for",
        "output_limit": f"more than {OUTPUT_BYTES // MEGABYTE} MB was printed",
    }.get(failure.verdict, crash.kind)
    places = [
        (line, ("called from" if depth else "") + (f" ({times} calls in a row)" * (times > 1)))
        for depth, (line, times) in enumerate(crash.calls[:3])
    ]
    if crash.freed_at:
        places.insert(1, (crash.freed_at, "freed here"))
    return Verdict(
        failure.verdict,
        arguments=list(zip(drawn["names"], drawn["arguments"])),
        picture=drawn["picture"],
        yours=drawn["yours"],
        expected="" if failure.answer is None else drawn["expected"],
        remarks=cause.splitlines(),
        places=[(line, what.strip()) for line, what in places],
        printed=crash.printed,
    )


def _printed_excerpt(printed: str) -> str:
    lines = printed.splitlines()
    shown = [clip(line, WIDTH - 4) for line in lines[:_MOST_PRINTED_LINES]]
    return "\n".join(shown + ["... and more"] * (len(lines) > len(shown)))


def _labelled(label: str, value: str) -> list[str]:
    width = WIDTH - _LABEL_WIDTH - 2
    lines = textwrap.wrap(clip(value, 2 * width - 8), width) or [""]
    labels = [label] + [""] * len(lines)
    return [f"{left:<{_LABEL_WIDTH - 1}} {line}" for left, line in zip(labels, lines)]


def _input_and_answers(verdict: Verdict) -> list[str]:
    answers = [("yours", verdict.yours), ("expected", verdict.expected)]
    answers = [(label, value) for label, value in answers if value]
    panels = [("input", verdict.picture)] if verdict.picture else []
    rows = [] if verdict.picture else list(verdict.arguments)
    (panels if any("\n" in value for _, value in answers) else rows).extend(answers)
    return [line for row in rows for line in _labelled(*row)] + side_by_side(
        [[label, *(clip(line, 44) for line in value.split("\n"))] for label, value in panels]
    )


def render(verdict: Verdict, solution: Solution, source: str, colour: bool = True) -> str:
    body = _labelled("about", verdict.about) if verdict.about else []
    body += _input_and_answers(verdict)
    for remark in verdict.remarks:
        body += textwrap.wrap(clip(remark, 3 * WIDTH), WIDTH - 2)
    source_lines = source.split("\n")
    for line, what in verdict.places:
        body += textwrap.wrap(
            clip(f"{solution.path.name}:{line}: {what}", 2 * WIDTH).rstrip(": "), WIDTH - 2
        )
        body += ["    " + clip(text.strip(), WIDTH - 6) for text in source_lines[line - 1 : line]]
    if verdict.printed:
        body += [
            "you printed:",
            *("  " + line for line in _printed_excerpt(verdict.printed).split("\n")),
        ]
    accepted = verdict.name == "accepted"
    name = verdict.name.replace("_", " ").upper()
    if colour:
        name = paint(name, "green" if accepted else "red")
    where = f"on all {counted(verdict.passed, 'case')}" if accepted else verdict.where
    return "\n".join(
        [f"{name} {harmless(where)}".rstrip(), *("  " + harmless(line) for line in body)]
    )
