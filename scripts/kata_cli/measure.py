"""Fills the cells of a comparison: each solution on each workload, in a process of its own."""

from __future__ import annotations

import statistics
from dataclasses import dataclass, field
from pathlib import Path

from . import crashes, markers, runner, terminal, verdict
from .catalog import Solution
from .compiler import OPTIMISED, CompileError
from .errors import KataError
from .runner import Limits
from .workbench import Workbench

# Runs in separate processes differ by this much even when the samples of each agree.
_NOISE = 1.10


@dataclass
class Workload:
    name: str
    family: str
    size: int
    inputs: list[str]


@dataclass
class Entrant:
    solution: Solution
    program: Path | None = None
    counting: Path | None = None  # the copy whose markers count steps
    why_no_steps: str = "no markers"
    why_no_program: str = ""


@dataclass
class Cell:
    entrant: Entrant
    workload: Workload
    verdict: str
    message: str = ""
    skipped: bool = False
    samples: list[float] = field(default_factory=list)  # seconds an input
    peak_bytes: int | None = None
    steps: int | None = None  # over the whole batch
    ratio: float | None = None
    tie: int = 0  # cells of a workload with the same number, if not 0, are within noise

    @property
    def name(self) -> str:
        return self.entrant.solution.name

    @property
    def seconds(self) -> float:
        return statistics.median(self.samples)


def enter(bench: Workbench, solution: Solution) -> Entrant:
    entrant, source = Entrant(solution), solution.source()
    try:
        entrant.program = bench.builder.program(solution, source, OPTIMISED)
    except CompileError as error:
        result = verdict.of_compile_error(bench.problem, source, str(error))
        causes = [*result.remarks, *(f"line {line}: {what}" for line, what in result.places)]
        entrant.why_no_program = " ".join(causes[:1])
        return entrant
    if markers.names_by_line(source):
        try:
            entrant.counting = bench.builder.program(
                solution, markers.with_calls(source), OPTIMISED
            )
        except (CompileError, KataError):
            entrant.why_no_steps = "bad markers"
    return entrant


def _measure(bench: Workbench, entrant: Entrant, workload: Workload, cap: float) -> Cell:
    if not entrant.program:
        return Cell(entrant, workload, "compile_error", entrant.why_no_program)
    terminal.progress(f"Timing {entrant.solution.name} on {workload.name}")
    outcome = runner.run(bench, entrant.program, workload.inputs, Limits(cap), timed=True)
    if failure := outcome.failure:
        return Cell(entrant, workload, failure.verdict, crashes.diagnose(failure).kind)
    if outcome.unchecked:
        raise KataError("these answers cannot be checked: the spec has no oracle and no checker")
    cell = Cell(
        entrant, workload, "accepted", samples=outcome.samples, peak_bytes=outcome.peak_bytes
    )
    if entrant.counting:
        counted = runner.run(bench, entrant.counting, workload.inputs, Limits(5 * cap))
        cell.steps = None if counted.failure else sum(counted.steps_at_line)
    return cell


def _within_noise(faster: Cell, slower: Cell) -> bool:
    """Close medians, or middle halves that overlap."""
    upper = sorted(faster.samples)[-1 - len(faster.samples) // 4]
    lower = sorted(slower.samples)[len(slower.samples) // 4]
    return slower.seconds <= faster.seconds * _NOISE or lower <= upper


def rank(cells: list[Cell]) -> None:
    timed = sorted((cell for cell in cells if cell.samples), key=lambda cell: cell.seconds)
    for cell in timed:
        cell.ratio = cell.seconds / timed[0].seconds
    for faster, slower in zip(timed, timed[1:]):
        if _within_noise(faster, slower):
            faster.tie = slower.tie = faster.tie or 1 + max(cell.tie for cell in timed)


def measure_all(
    bench: Workbench, entrants: list[Entrant], workloads: list[Workload], cap: float
) -> list[list[Cell]]:
    """One list of cells a workload."""
    timed_out: set[tuple[str, str]] = set()
    table = []
    for workload in workloads:
        cells = []
        for entrant in entrants:
            key = (entrant.solution.name, workload.family)
            if key in timed_out:
                cells.append(Cell(entrant, workload, "time_limit", skipped=True))
                continue
            cells.append(_measure(bench, entrant, workload, cap))
            if cells[-1].verdict == "time_limit":
                timed_out.add(key)
        rank(cells)
        table.append(cells)
    return table
