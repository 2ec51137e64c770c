"""kata compare: checks and times solutions side by side."""

from __future__ import annotations

import json
from functools import partial
from pathlib import Path
from typing import Any

from . import inputs, measure, plot, table, terminal
from .build import in_parallel
from .catalog import Problem, Solution, find_problem
from .compiler import OPTIMISED, compiler
from .errors import SUCCESS
from .measure import Cell, Workload
from .output import require_writable
from .workbench import Workbench, workbench

BUILT_IN_SECONDS = 1.0
OWN_INPUT_SECONDS = 60.0


def _solutions(problem: Problem, names: list[str]) -> list[Solution]:
    if names:
        return list(dict.fromkeys(map(problem.solution, names)))
    attempt = [Solution("attempt", problem.attempt)] if problem.attempt.exists() else []
    return problem.variants() + attempt or [problem.top_variant()]


def _built_in_workloads(bench: Workbench) -> list[Workload]:
    workloads = []
    for index, listed in enumerate(bench.ask("workloads")["workloads"]):
        bench.ask("workload", str(index), "workload")
        workloads.append(
            Workload(**listed, inputs=inputs.read_literals(bench.scratch / "workload"))
        )
    return workloads


def _as_json(cell: Cell) -> dict[str, Any]:
    header = cell.entrant.solution.header()
    return {
        "solution": cell.name,
        "workload": cell.workload.name,
        "verdict": cell.verdict,
        "seconds": cell.seconds if cell.samples else None,
        "ratio": cell.ratio,
        "tie": cell.tie > 0,
        "peak_bytes": cell.peak_bytes,
        "steps": cell.steps,
        "inputs": len(cell.workload.inputs),
        "skipped": cell.skipped,
        "message": terminal.harmless(cell.message) or None,
        "time_complexity": header.get("Time"),
        "space_complexity": header.get("Space"),
    }


def compare(
    problem_name: str,
    solution_names: list[str],
    file: str | None,
    seconds: float | None,
    as_json: bool,
    plot_file: Path | None,
) -> int:
    problem = find_problem(problem_name)
    solutions = _solutions(problem, solution_names)
    require_writable(plot_file, keep=[file, *(solution.path for solution in solutions)])
    text = inputs.read_text(file) if file else ""
    cap = seconds or (OWN_INPUT_SECONDS if file else BUILT_IN_SECONDS)
    status = SUCCESS
    with workbench(problem, OPTIMISED) as bench:
        if file:
            given = inputs.find(bench, file, text)
            workloads, status = [Workload(given.name, given.name, 0, given.literals)], given.status
        else:
            workloads = _built_in_workloads(bench)
        entrants = in_parallel([partial(measure.enter, bench, each) for each in solutions])
        results = measure.measure_all(bench, entrants, workloads, cap)
        size_name = bench.ask("workloads")["sizeName"]
    terminal.progress("")
    if plot_file:
        plot_file.write_text(plot.render(problem.title, results, size_name), encoding="utf-8")
    if as_json:
        listed = [_as_json(cell) for cells in results for cell in cells]
        print(
            json.dumps(
                {"problem": problem.number, "compiler": compiler().version, "results": listed}
            )
        )
    else:
        print(table.render(problem.title, results, cap))
    return status
