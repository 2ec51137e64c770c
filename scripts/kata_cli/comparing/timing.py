"""Fills the cells of a comparison: each solution on each workload, in a process of its own.

A run that gives a time has the machine to itself. The others go side by side.
"""

from __future__ import annotations

import statistics
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice, permutations

from ..explaining import crashes
from ..running import runner
from ..running.outcome import Kind
from ..running.referee import Workload
from ..running.runner import Limits
from ..running.workbench import Workbench
from ..source.code import Code
from ..system import terminal
from ..system.errors import KataError
from ..system.messages import tr
from ..system.process import in_parallel
from . import growth
from .entrants import Entrant, differs_from, outranks

# Runs in separate processes differ by this much even when the samples of each agree.
_NOISE = 1.10
_WIDEST_TIE = 1.5
_HOPELESS = 1.5  # times the limit, which leaves room for a busy neighbour


@dataclass
class Bound:
    """What a time-out still shows: the batch's first inputs took longer than the whole limit."""

    inputs: int  # those that finished, and the one that did not
    seconds: float  # an input, on average, at least
    ratio: float | None = None  # at least, to the fastest solution on those same inputs


@dataclass
class Cell:
    entrant: Entrant
    workload: Workload
    verdict: Kind
    message: str = ""
    skipped: bool = False
    samples: list[float] = field(default_factory=list)  # seconds an input
    peak_bytes: int | None = None
    steps: int | None = None  # over the whole batch
    ratio: float | None = None
    tie: int = 0  # cells of a workload with the same number, if not 0, are within noise
    bound: Bound | None = None
    growth: float | None = None  # over its family of workloads
    answers: dict[str, str] = field(default_factory=dict)  # that the spec cannot check, by input
    unchecked: set[str] = field(default_factory=set)  # of those inputs

    @property
    def name(self) -> str:
        return self.entrant.code.solution.name

    @property
    def is_recommended(self) -> bool:
        return self.entrant.code.is_recommended

    @property
    def seconds(self) -> float:
        return statistics.median(self.samples)


def _check_for(workload: Workload) -> runner.Check | None:
    return runner.without_checking if workload.is_made else None


def _measure(bench: Workbench, entrant: Entrant, workload: Workload, cap: float) -> Cell:
    if entrant.fault:
        return Cell(entrant, workload, *entrant.fault)
    assert entrant.program
    name = entrant.code.solution.name
    terminal.progress(tr("Timing {solution} on {workload}", solution=name, workload=workload.name))
    run = partial(runner.run, bench, check=_check_for(workload))
    keeps = workload.is_made or bench.referee.needs_answers()
    outcome = run(entrant.program, workload.inputs, Limits(cap), timed=True, keep_answers=keeps)
    if failure := outcome.failure:
        cell = Cell(entrant, workload, failure.kind, crashes.diagnose(failure).cause)
        if failure.kind is Kind.TIME_LIMIT:
            begun = failure.index + 1
            cell.bound = Bound(begun, cap / begun)
        return cell
    if outcome.doubt:
        return Cell(entrant, workload, Kind.UNDECIDED, outcome.doubt)
    cell = Cell(
        entrant, workload, Kind.ACCEPTED, samples=outcome.samples, peak_bytes=outcome.peak_bytes
    )
    cell.answers = {each.literal: each.answer for each in outcome.answered if not each.checked}
    cell.unchecked = set(cell.answers)
    return cell


def _count_steps(bench: Workbench, cell: Cell, cap: float) -> None:
    if cell.samples and (program := cell.entrant.counting):
        check = _check_for(cell.workload)
        counted = runner.run(bench, program, cell.workload.inputs, Limits(5 * cap), check=check)
        cell.steps = None if counted.failure else sum(counted.steps_at_line)


def _middle_half(cell: Cell) -> tuple[float, float]:
    ordered, quarter = sorted(cell.samples), len(cell.samples) // 4
    return ordered[quarter], ordered[-1 - quarter]


def is_noisy(cell: Cell) -> bool:
    return bool(cell.samples) and _middle_half(cell)[1] > _WIDEST_TIE * _middle_half(cell)[0]


def _within_noise(faster: Cell, slower: Cell) -> bool:
    """Close medians, or middle halves that overlap. No noise makes a wide gap a tie."""
    overlap = _middle_half(slower)[0] <= _middle_half(faster)[1]
    return slower.seconds <= faster.seconds * (_WIDEST_TIE if overlap else _NOISE)


def rank(cells: list[Cell]) -> None:
    """Every two cells of a tie are within noise of each other, so ties do not chain."""
    timed = sorted((cell for cell in cells if cell.samples), key=lambda cell: cell.seconds)
    groups: list[list[Cell]] = []
    for cell in timed:
        cell.ratio = cell.seconds / timed[0].seconds
        if groups and all(_within_noise(other, cell) for other in groups[-1]):
            groups[-1].append(cell)
        else:
            groups.append([cell])
    for number, tied in enumerate((group for group in groups if len(group) > 1), start=1):
        for cell in tied:
            cell.tie = number


def _rate_bounds(bench: Workbench, cells: list[Cell], cap: float) -> None:
    """The inputs of a batch may differ widely, so the fastest is timed on the same ones."""
    fastest = next((cell for cell in cells if cell.ratio == 1), None)
    if not fastest:
        return
    for bound in (cell.bound for cell in cells if cell.bound):
        rival = fastest
        if bound.inputs < len(fastest.workload.inputs):
            start = replace(
                fastest.workload, inputs=list(islice(fastest.workload.inputs, bound.inputs))
            )
            rival = _measure(bench, fastest.entrant, start, cap)
        if rival.samples:
            bound.ratio = bound.seconds / rival.seconds


def _hold_against(bench: Workbench, cell: Cell, other: Code, theirs: Mapping[str, str]) -> None:
    """An answer is checked once another solution gives it too. One of several right ones is not."""
    code = cell.entrant.code
    if code.is_alike(other):
        return
    for given, answer in cell.answers.items():
        if not cell.samples or given not in theirs:
            continue
        is_equal = answer == theirs[given]
        objection = None if is_equal else bench.referee.differ(given, answer, theirs[given])
        if not objection:
            cell.unchecked.discard(given)
        elif objection.is_wrong and not outranks(code, other):
            cell.verdict = Kind.UNDECIDED
            cell.message = differs_from(other.solution.name, given)
            cell.samples, cell.peak_bytes = [], None


def _cross_check(bench: Workbench, cells: list[Cell]) -> None:
    workload, unsure = cells[0].workload, [cell for cell in cells if cell.unchecked]
    if unsure and len(cells) == 1 and not workload.is_made:
        raise KataError(
            tr(
                "these answers cannot be checked: put Expected: and its answer after each input,"
                " or name a second solution"
            )
        )
    if workload.is_made and not workload.within_constraints:
        return
    for cell, other in permutations(unsure, 2):
        _hold_against(bench, cell, other.entrant.code, other.answers)


def fit_growths(table: list[list[Cell]]) -> None:
    families: dict[tuple[str, str], list[Cell]] = {}
    for cell in (cell for cells in table for cell in cells):
        families.setdefault((cell.name, cell.workload.family), []).append(cell)
    for cells in families.values():
        fitted = growth.exponent([(it.workload.size, it.seconds) for it in cells if it.samples])
        for cell in cells:
            cell.growth = fitted


def _is_hopeless(earlier: list[Cell], workload: Workload, cap: float) -> bool:
    """`earlier` are one solution's cells in that workload's family."""
    times = [(cell.workload.size, cell.seconds) for cell in earlier if cell.samples]
    return growth.projected(times, workload.size) * len(workload.inputs) > _HOPELESS * cap


def _measure_each(
    bench: Workbench, entrants: list[Entrant], workload: Workload, cap: float, earlier: list[Cell]
) -> list[Cell]:
    """`earlier` are the cells of that workload's family."""
    skipped, hopeless = [], []
    for entrant in entrants:
        own = [cell for cell in earlier if cell.entrant is entrant]
        if any(cell.verdict is Kind.TIME_LIMIT for cell in own):
            skipped.append(Cell(entrant, workload, Kind.TIME_LIMIT, skipped=True))
        elif _is_hopeless(own, workload, cap):
            hopeless.append(partial(_measure, bench, entrant, workload, cap))
    # One that ends in time after all is timed again, alone.
    timed_out = [cell for cell in in_parallel(hopeless) if cell.verdict is Kind.TIME_LIMIT]
    settled = {cell.entrant.code: cell for cell in skipped + timed_out}
    return [settled.get(each.code) or _measure(bench, each, workload, cap) for each in entrants]


def measure_all(
    bench: Workbench, entrants: list[Entrant], workloads: list[Workload], cap: float
) -> Iterator[list[Cell]]:
    """The cells of each workload, as soon as they are ready."""
    families: dict[str, list[Cell]] = {}
    for workload in workloads:
        earlier = families.setdefault(workload.family, [])
        cells = _measure_each(bench, entrants, workload, cap, earlier)
        _cross_check(bench, cells)
        rank(cells)
        _rate_bounds(bench, cells, cap)
        in_parallel([partial(_count_steps, bench, cell, cap) for cell in cells])
        earlier += cells
        yield cells
