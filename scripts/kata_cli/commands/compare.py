"""kata compare: checks and times solutions side by side."""

from __future__ import annotations

import json
from pathlib import Path

from ..adding.supplying import supply_limits
from ..catalog import Problem, Solution, find_problem
from ..comparing import timing
from ..comparing.entrants import enter_all
from ..display import plot, svg, table
from ..judging import cases, made
from ..running import inputs
from ..running.referee import Workload
from ..running.workbench import Workbench, workbench
from ..source.code import Code
from ..system import reading, terminal
from ..system.defaults import BUILT_IN_SECONDS, OWN_INPUT_SECONDS
from ..system.destinations import require_writable
from ..system.errors import SUCCESS
from ..toolchain.compiler import compiler
from ..toolchain.flags import OPTIMISED


def _solutions(problem: Problem, names: list[str]) -> list[Solution]:
    if names:
        return list(dict.fromkeys(map(problem.solution, names)))
    attempt = [problem.attempt] if problem.attempt.path.exists() else []
    return problem.variants() + attempt or [problem.begun_attempt()]


def _built_in(bench: Workbench) -> list[Workload]:
    maker = made.of(bench)
    return (maker and maker.workloads()) or list(bench.referee.workloads())


def compare(
    problem_name: str,
    solution_names: list[str],
    file: str | None,
    seconds: float | None,
    as_json: bool,
    plot_file: Path | None,
) -> int:
    problem = find_problem(problem_name)
    codes = [Code.of(each) for each in _solutions(problem, solution_names)]
    require_writable(plot_file, svg.OPENING)
    text = reading.read_text(file) if file else ""
    cap = seconds or (OWN_INPUT_SECONDS if file else BUILT_IN_SECONDS)
    status = SUCCESS
    supply_limits(problem)
    with workbench(problem, OPTIMISED) as bench:
        size_name = bench.referee.size_name()
        given = inputs.find(bench.referee, file, text) if file else None
        # With --input, the entrants are held against each other on those inputs alone.
        others = list(dict.fromkeys([*map(Code.of, problem.variants()), *([] if given else codes)]))
        entrants = enter_all(bench, codes, cases.usual(bench, challenge=False), others)
        if given:
            workloads, status = [Workload(given.name, given.name, 0, given.literals)], given.status
        else:
            workloads = _built_in(bench)
        results: list[list[timing.Cell]] = []
        for cells in timing.measure_all(bench, entrants, workloads, cap):
            terminal.progress("")
            if not as_json:
                if not results:
                    print(table.opening(problem.title))
                # A reader that leaves early, as head does, must not cost the picture.
                print(table.rows(cells), flush=not plot_file)
            results.append(cells)
    timing.fit_growths(results)
    if plot_file:
        picture = plot.render(problem.title, results, size_name)
        plot_file.write_text(picture, encoding="utf-8")
    if as_json:
        listed = [table.as_json(cell) for cells in results for cell in cells]
        makers = {each.program.maker.version for each in entrants if each.program}
        used = ", ".join(sorted(makers)) or compiler().version
        print(json.dumps({"problem": problem.number, "compiler": used, "results": listed}))
    else:
        print(table.ending(results, cap))
    return status
