"""kata trace: replays a solution's own run."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from ..catalog import Problem, Solution, find_problem
from ..display import advice, frames, page, svg, tree
from ..display.verdict import report
from ..judging import again, inputs, runner, wording
from ..judging.runner import Limits, Outcome
from ..judging.verdict import Kind
from ..judging.workbench import workbench
from ..source import markers
from ..source.code import Code
from ..system import paths, terminal
from ..system.destinations import require_writable
from ..system.errors import SOLUTION_FAILED, SUCCESS, KataError
from ..system.terminal import WIDTH, clip, counted, harmless
from ..toolchain.compiler import OPTIMISED

TEXT_STEPS = 200
FILE_STEPS = 2000
MOST_STEPS = 20_000


def _default_solution(problem: Problem) -> Solution:
    marked = [code for code in map(Code.of, problem.variants()) if markers.names_by_line(code.text)]
    picked = [code for code in marked if "Pick" in code.header]
    return (picked or marked)[0].solution if marked else problem.top_variant()


def _summary(outcome: Outcome, names: dict[int, str], shown: int) -> str:
    if outcome.failure and outcome.failure.kind is not Kind.WRONG_ANSWER:
        return f"The run ended without an answer. Its first {counted(shown, 'step')} are shown."
    by_name: Counter[str] = Counter()
    for line, steps in enumerate(outcome.steps_at_line):
        if steps:
            by_name[names[line]] += steps
    total = sum(by_name.values())
    parts = ", ".join(f"{steps:,} {name}" for name, steps in sorted(by_name.items()))
    cut = f" Cut after the first {shown:,}; --steps shows more." * (total > shown > 0)
    return f"{counted(total, 'step')}: {parts or 'no marker was reached'}.{cut}"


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
    code, limits = Code.of(solution), Limits(seconds)
    names = markers.names_by_line(code.text)
    if not names:
        manual = paths.shown(paths.ROOT / "scripts" / "README.md")
        raise KataError(f"{solution.name} has no markers to replay; {manual} shows how to add them")
    marked = markers.with_calls(code.text)
    require_writable(html_file, page.OPENING)
    require_writable(tree_file, svg.OPENING)
    if html_file and tree_file and html_file.resolve() == tree_file.resolve():
        raise KataError("--html and --tree need a file each")
    if steps is None:
        steps = FILE_STEPS if html_file or tree_file else TEXT_STEPS
    text = inputs.read_text(file) if file else ""

    with workbench(problem, OPTIMISED) as bench:
        referee = bench.referee
        given = inputs.find(referee, file or "the example", text if file else referee.example())
        chosen = given.literals[0]
        if len(given.literals) > 1:
            terminal.warn(f"Replaying the first of {len(given.literals):,} inputs.")
        referee.replay(chosen, [])  # an input too large to draw is refused before it runs
        program = bench.build(code, OPTIMISED, marked).path
        outcome = runner.run(bench, program, [chosen], limits, events=steps)
        drawn = referee.replay(chosen, [event for _, event in outcome.events]).frames
        failure = outcome.failure
        result = wording.of_failure(referee, code, chosen, failure, limits) if failure else None
        crashed = again.advice(bench, solution, program, [chosen], outcome)
    terminal.progress("")

    title = f"{problem.title}: {harmless(solution.name)}"
    summary = _summary(outcome, names, len(outcome.events))
    lines = [0, *(line for line, _ in outcome.events)]
    if html_file:
        html_file.write_text(
            page.render(title, summary, code.saved, drawn, lines), encoding="utf-8"
        )
    if tree_file:
        tree_file.write_text(tree.render(drawn), encoding="utf-8")
    print(terminal.paint(title, "bold"))
    if html_file or tree_file:
        print(*(f"Wrote {path}" for path in (html_file, tree_file) if path), sep="\n")
    else:
        print(frames.LEGEND + "\n" if drawn[0]["grid"] else clip(harmless(chosen), WIDTH))
        for step, (frame, line) in enumerate(zip(drawn, lines)):
            print(frames.as_text(frame, f"{step}. (line {line})" if step else "0."))
    print(summary)
    if result:
        report(result, crashed or advice.on_cut_prints(problem, result))
    return max(SOLUTION_FAILED if result else SUCCESS, given.status)
