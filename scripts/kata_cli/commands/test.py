"""kata test: judges an attempt or a named solution, once or on every save."""

from __future__ import annotations

import json
from pathlib import Path

from ..catalog import Problem
from ..display import advice, verdict
from ..display.dates import when
from ..judging import cases, inputs
from ..judging.judge import SECONDS, Judge
from ..judging.verdict import Kind, Verdict
from ..judging.workbench import workbench
from ..review import attempts, history
from ..source.code import Code
from ..system import terminal
from ..system.errors import SOLUTION_FAILED, SUCCESS, KataError
from ..system.paths import shown
from ..system.watching import versions, wait_for_save
from ..toolchain.compiler import CHECKED


def _conclude(
    problem: Problem, result: Verdict, only_given: bool, on_record: bool, as_json: bool
) -> None:
    accepted = result.kind is Kind.ACCEPTED
    due = attempts.record_verdict(problem, accepted).due if on_record else None
    if as_json:
        names = {"problem": problem.number, "solution": result.code.solution.name}
        print(json.dumps({**names, **verdict.as_json(result, whole=only_given)}), flush=True)
        return
    lines = [verdict.render(result, whole=only_given)]
    if not accepted:
        lines += advice.after_a_failure(problem, result, only_given)
    elif not only_given:
        lines += [f"Your review is {when(due)}."] if due else []
        lines += advice.after_a_pass(problem, result)
    print(*lines, sep="\n", flush=True)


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
    if on_record:
        history.read()  # refuse a newer history now, not after the wait
    piped = inputs.read_text(file) if file == "-" else None
    watched = [solution.path, Path(file) if file else problem.own_cases]
    while True:
        judged, code = versions(watched), Code.of(solution)
        text = inputs.read_text(file) if file and piped is None else piped or ""
        with workbench(problem, CHECKED) as bench:
            chosen = cases.given(bench, file, text) if file else cases.usual(bench, challenge)
            result = Judge(bench, code, chosen, seconds).verdict()
        terminal.progress("")
        _conclude(problem, result, chosen.only_given, on_record, as_json)
        if not watch:
            return max(SUCCESS if result.kind is Kind.ACCEPTED else SOLUTION_FAILED, chosen.status)
        terminal.warn(f"Watching {shown(solution.path)}; Ctrl-C stops.\n")
        wait_for_save(watched, judged)
