"""What to do after a verdict. These lines are never wrapped, so that a command can be copied."""

from __future__ import annotations

from ..catalog import Problem
from ..judging import again
from ..judging.verdict import Kind, Verdict
from ..source.code import Code
from ..system.paths import command, shown
from .verdict import cuts_prints


def on_cut_prints(problem: Problem, verdict: Verdict) -> list[str]:
    if not cuts_prints(verdict):
        return []
    typed = again.command("test", problem, verdict.code.solution, verdict.failing_inputs)
    return [f"To see all that you printed: {typed}"]


def after_a_pass(problem: Problem, verdict: Verdict) -> list[str]:
    solution, note = verdict.code.solution, shown(problem.file("notes", "README.md"))
    if solution.is_variant:
        return [f"Next: {command('compare', problem.number)}", f"Then: read {note}"]
    lines = [f"To paste it into LeetCode: {command('show', problem.number, solution.name)}"]
    picks = [each.name for each in problem.variants() if "Pick" in Code.of(each).header]
    if not picks:
        return [*lines, f"Then: read {note}"]
    return [
        *lines,
        f"Then: read {note} as far as {picks[0]}, the one to write in an interview",
        f"And compare: {command('compare', problem.number, solution.name, picks[0])}",
    ]


def after_a_failure(problem: Problem, verdict: Verdict, only_given: bool) -> list[str]:
    solution = verdict.code.solution
    if verdict.kind is Kind.COMPILE_ERROR:
        return []
    if only_given:
        typed = again.command("debug", problem, solution, verdict.failing_inputs)
        return [f"To step through it: {typed}"]
    lines = on_cut_prints(problem, verdict)
    lines.append(f"To step through it: {command('debug', problem.number, solution.name)}")
    return lines + [f"Stuck? {command('hint')}"] * (solution == problem.attempt)
