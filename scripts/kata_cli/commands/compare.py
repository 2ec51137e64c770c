"""kata compare: checks and times solutions side by side."""

from __future__ import annotations

import json
from pathlib import Path

from ..adding.supplying import supply_limits
from ..catalog import Problem, Solution, find_problem
from ..comparing import screening, timing
from ..comparing.entrants import Entrant, enter_all
from ..display import plot, svg, table
from ..judging import cases, made
from ..running import inputs
from ..running.referee import Tier, Workload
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


def _after_screening(bench: Workbench, entrants: list[Entrant]) -> list[Workload]:
    """The problem's own cases are left to its workloads, unless those are made ones."""
    chosen = cases.usual(bench, challenge=False)
    made_cases, growing = made.MadeCases(), []
    if chosen.makes_cases:
        limits = bench.referee.understanding()
        made_cases, growing = made.of(bench.referee, limits), made.workloads(bench.referee, limits)
    listed = [case for case in chosen.cases if growing or case.tier is Tier.OWN]
    screening.screen(bench, entrants, listed, made_cases)
    return growing or list(bench.referee.workloads())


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
        entrants = enter_all(bench, codes)
        if given:
            workloads, status = [Workload(given.name, given.name, 0, given.literals)], given.status
        else:
            workloads = _after_screening(bench, entrants)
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
