"""kata trace: replays a solution's own run."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from string import Template

from . import frames, inputs, markers, paths, runner, terminal, verdict
from .catalog import Problem, Solution, find_problem
from .compiler import OPTIMISED, CompileError
from .errors import KataError
from .output import require_writable
from .runner import Limits, Outcome
from .running import report
from .terminal import WIDTH, clip, counted, harmless
from .workbench import workbench

TEXT_STEPS = 200
FILE_STEPS = 2000
MOST_STEPS = 20_000


def _default_solution(problem: Problem) -> Solution:
    marked = [each for each in problem.variants() if markers.names_by_line(each.source())]
    picked = [each for each in marked if "Pick" in each.header()]
    return (picked or marked or [problem.top_variant()])[0]


def _summary(outcome: Outcome, names: dict[int, str], shown: int) -> str:
    if outcome.failure and outcome.failure.verdict != "wrong_answer":
        return f"The run ended without an answer. Its first {counted(shown, 'step')} are shown."
    by_name: Counter[str] = Counter()
    for line, steps in enumerate(outcome.steps_at_line):
        if steps:
            by_name[names[line]] += steps
    total = sum(by_name.values())
    parts = ", ".join(f"{steps:,} {name}" for name, steps in sorted(by_name.items()))
    cut = f" Cut after the first {shown:,}; --steps shows more." * (total > shown > 0)
    return f"{counted(total, 'step')}: {parts or 'no marker was reached'}.{cut}"


def _page(data: Mapping[str, object]) -> str:
    def asset(name: str) -> str:
        return (paths.PACKAGE / "page" / name).read_text(encoding="utf-8")

    # With no "<" in it, no text in the data can close its script element.
    embedded = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    parts = {"style": asset("replay.css"), "script": asset("replay.js"), "data": embedded}
    return Template(asset("replay.html")).substitute(parts)


def trace(
    problem_name: str,
    solution_name: str | None,
    file: str | None,
    seconds: float,
    steps: int | None,
    html_file: Path | None,
    tree_file: Path | None,
) -> int:
    problem = find_problem(problem_name)
    solution = problem.solution(solution_name) if solution_name else _default_solution(problem)
    source, limits = solution.source(), Limits(seconds)
    names = markers.names_by_line(source)
    if not names:
        manual = paths.shown(paths.ROOT / "scripts" / "README.md")
        raise KataError(f"{solution.name} has no markers to replay; {manual} shows how to add them")
    marked = markers.with_calls(source)
    for path in (html_file, tree_file):
        require_writable(path, keep=[file, solution.path])
    if steps is None:
        steps = FILE_STEPS if html_file or tree_file else TEXT_STEPS
    text = inputs.read_text(file) if file else ""

    with workbench(problem, OPTIMISED) as bench:
        given = inputs.find(
            bench, file or "the example", text if file else bench.ask("example")["text"]
        )
        chosen = given.literals[0]
        if len(given.literals) > 1:
            terminal.warn(f"Replaying the first of {len(given.literals):,} inputs.")
        bench.ask("replay", chosen)  # an input too large to draw is refused before it runs
        try:
            program = bench.builder.program(solution, marked, OPTIMISED)
        except CompileError as error:
            return report(verdict.of_compile_error(problem, source, str(error)), solution, source)
        outcome = runner.run(bench, program, [chosen], limits, events=steps)
        drawn = bench.ask("replay", chosen, *(event for _, event in outcome.events))["frames"]
        result = outcome.failure and verdict.of_failure(bench, chosen, outcome.failure, limits)
    terminal.progress("")

    title = f"{problem.title}: {harmless(solution.name)}"
    summary = _summary(outcome, names, len(outcome.events))
    lines = [0, *(line for line, _ in outcome.events)]
    if html_file:
        shown = [{**frame, "line": line} for frame, line in zip(drawn, lines)]
        data = {"title": title, "summary": summary, "source": harmless(source), "frames": shown}
        html_file.write_text(_page(data), encoding="utf-8")
    if tree_file:
        tree_file.write_text(frames.as_tree(drawn), encoding="utf-8")
    print(terminal.paint(title, "bold"))
    if html_file or tree_file:
        print(*(f"Wrote {path}" for path in (html_file, tree_file) if path), sep="\n")
    else:
        print(frames.LEGEND + "\n" if drawn[0]["grid"] else clip(harmless(chosen), WIDTH))
        for step, (frame, line) in enumerate(zip(drawn, lines)):
            print(frames.as_text(frame, f"{step}. (line {line})" if step else "0."))
    print(summary)
    return max(report(result, solution, source) if result else 0, given.status)
