"""kata test: judges an attempt or a named solution, once or on every save."""

from __future__ import annotations

import json
from pathlib import Path

from ..catalog import Problem
from ..display import advice, verdict
from ..judging import cases, inputs
from ..judging.judge import SECONDS, Judge
from ..judging.verdict import Kind, Verdict
from ..judging.workbench import workbench
from ..review import attempts
from ..review.record import attempts_at
from ..source.code import Code
from ..system import terminal
from ..system.errors import BAD_USAGE, SOLUTION_FAILED, SUCCESS, KataError
from ..system.paths import shown
from ..system.watching import versions, wait_for_save
from ..toolchain.flags import CHECKED


def _show(problem: Problem, result: Verdict, only_given: bool, as_json: bool) -> None:
    if as_json:
        names = {"problem": problem.number, "solution": result.code.solution.name}
        print(json.dumps({**names, **verdict.as_json(result, whole=only_given)}), flush=True)
    else:
        print(verdict.render(result, whole=only_given), flush=True)


def _advice(problem: Problem, result: Verdict, only_given: bool, judged: int | None) -> list[str]:
    """`judged` counts the attempt that the verdict is recorded for, from 1."""
    if result.kind is not Kind.ACCEPTED:
        return advice.after_a_failure(problem, result, only_given)
    progress = advice.on_progress(problem, judged) if judged else []
    return [] if only_given else [*progress, *advice.after_a_pass(problem, result)]


def test(
    problem_name: str | None,
    solution_name: str | None,
    file: str | None,
    seconds: float,
    watch: bool,
    challenge: bool,
    as_json: bool,
) -> int:
    problem = attempts.chosen_or_current(problem_name)
    solution = problem.solution(solution_name) if solution_name else problem.begun_attempt()
    if file and challenge:
        raise KataError("--input judges only those inputs, so it cannot go with --challenge")
    # A pass with more time than the judge's own is no pass.
    on_record = solution == problem.attempt and not file and seconds == SECONDS
    piped = inputs.read_text(file) if file == "-" else None
    watched = [solution.path, Path(file) if file else problem.own_cases]
    while True:
        begun = len(attempts_at(problem)) if on_record else 0  # before the code is read
        judged, code = versions(watched), Code.of(solution)
        text = inputs.read_text(file) if file and piped is None else piped or ""
        with workbench(problem, CHECKED) as bench:
            chosen = cases.given(bench, file, text) if file else cases.usual(bench, challenge)
            result = Judge(bench, code, chosen, seconds).verdict()
        terminal.progress("")
        _show(problem, result, chosen.only_given, as_json)
        counts = on_record and attempts.is_a_try(problem, result)
        stored = counts and attempts.record_verdict(problem, result, begun)
        if not as_json:
            for line in _advice(problem, result, chosen.only_given, begun if stored else None):
                print(line, flush=True)
        if not watch:
            status = SUCCESS if result.kind is Kind.ACCEPTED else SOLUTION_FAILED
            return BAD_USAGE if counts and not stored else max(status, chosen.status)
        terminal.warn(f"Watching {shown(solution.path)}; Ctrl-C stops.\n")
        wait_for_save(watched, judged)
