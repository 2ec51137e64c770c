"""A comparison as a picture: lines of time against size, or bars where there is no size."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable

from ..comparing.timing import Cell, is_noisy
from ..system.messages import tr, tr_n, translated
from .svg import FAINT, Canvas
from .table import duration, heading, label, why_no_time

# Okabe and Ito's colours, which stay apart for colour-blind readers.
_COLOURS = ("#d55e00", "#e69f00", "#009e73", "#56b4e9", "#cc79a7", "#0072b2", "#000000", "#777777")
_WIDTH = 760
_MARGIN = 20


def _colour(index: int) -> str:
    return _COLOURS[index % len(_COLOURS)]


def _bar_seconds(cell: Cell) -> float | None:
    if cell.bound:
        return cell.bound.seconds
    return cell.seconds if cell.samples else None


def _decades(times: Iterable[float | None]) -> range:
    logs = [math.log10(seconds) for seconds in times if seconds] or [0]
    return range(math.floor(min(logs)), math.floor(max(logs)) + 2)


def _scale(low: float, high: float, start: float, end: float) -> Callable[[float], float]:
    return lambda value: start + (end - start) * (value - low) / (high - low)


def _decade_name(decade: int) -> str:
    return duration(1.0001 * 10.0**decade).replace(".00", "").replace(".0", "")


def _axis_name(size_name: str, table: list[list[Cell]]) -> str:
    workloads = [cells[0].workload for cells in table]
    within = ", ".join(f"{each.size:,}" for each in workloads if each.within_constraints)
    if not within:
        return size_name
    return tr("{axis} (within LeetCode's constraints: {sizes})", axis=size_name, sizes=within)


def _draw_lines(canvas: Canvas, table: list[list[Cell]], size_name: str, top: float) -> float:
    left, right, bottom = 80, _WIDTH - 220, top + 260
    decades = _decades(cell.seconds for cells in table for cell in cells if cell.samples)
    y_of = _scale(decades[0], decades[-1], bottom, top)
    for decade in decades:
        canvas.add("line", x1=left, x2=right, y1=y_of(decade), y2=y_of(decade), stroke=FAINT)
        canvas.text(left - 8, y_of(decade) + 4, _decade_name(decade), text_anchor="end")
    sizes = [cells[0].workload.size for cells in table]
    spread = (
        [math.log(size) for size in sizes] if max(sizes) > 10 * min(sizes) else [*map(float, sizes)]
    )
    xs = list(map(_scale(min(spread), max(spread), left + 20, right - 20), spread))
    for x, size in zip(xs, sizes):
        canvas.text(x, bottom + 18, f"{size:,}", text_anchor="middle")
    canvas.text((left + right) / 2, bottom + 36, _axis_name(size_name, table), text_anchor="middle")
    for index, series in enumerate(zip(*table)):
        points = [
            (x, y_of(math.log10(cell.seconds))) for x, cell in zip(xs, series) if cell.samples
        ]
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        canvas.add("polyline", points=path, fill="none", stroke=_colour(index), stroke_width=2)
        legend = (right + 24.0, top + 8 + 34 * index)
        for x, y in [*points, legend]:
            canvas.add("circle", cx=x, cy=y, r=4.5, fill=_colour(index))
        canvas.text(legend[0] + 12, legend[1] + 4, label(series[0]))
        if failed := next((cell for cell in series if not cell.samples), None):
            why = tr(
                "{verdict} at {size:,}", verdict=why_no_time(failed), size=failed.workload.size
            )
            canvas.text(legend[0] + 12, legend[1] + 18, why, font_size=11, fill="#59636e")
    return max(bottom + 64, top + 34 * len(table[0]) + 30)


def _draw_bars(canvas: Canvas, cells: list[Cell], decades: range, top: float) -> float:
    left = 190
    length_of = _scale(decades[0], decades[-1], 2, _WIDTH - left - 90)
    for index, cell in enumerate(cells):
        y = top + 22 * index
        seconds = _bar_seconds(cell)
        length = length_of(math.log10(seconds)) if seconds else 0
        canvas.text(left - 8, y + 12, label(cell), text_anchor="end")
        canvas.add("rect", x=left, y=y, width=length, height=16, fill=_colour(index))
        time = duration(seconds) if seconds else why_no_time(cell)
        canvas.text(left + length + 6, y + 12, tr("over {time}", time=time) if cell.bound else time)
    return top + 22 * len(cells) + 26


def render(title: str, table: list[list[Cell]], size_name: str) -> str:
    canvas = Canvas()
    canvas.text(_MARGIN, 28, title, font_size=16, font_weight="bold")
    if any(cell.is_recommended for cell in table[0]):
        about = tr("Median time for one input, on a log scale. * is the one that we recommend.")
    else:
        about = tr("Median time for one input, on a log scale")
    canvas.text(_MARGIN, 48, about, fill="#59636e")
    top = 78.0
    if noisy := sum(is_noisy(cell) for cells in table for cell in cells):
        found = tr_n(
            "A noisy run: the passes of {count:,} cell vary by more than half.",
            "A noisy run: the passes of {count:,} cells vary by more than half.",
            noisy,
        )
        canvas.text(_MARGIN, 68, f"{found} {tr('Repeat it on an idle machine.')}", fill="#9a6700")
        top += 20
    families: dict[str, list[list[Cell]]] = {}
    for cells in table:
        families.setdefault(cells[0].workload.family, []).append(cells)
    decades = _decades(_bar_seconds(cell) for cells in table for cell in cells)
    for family, rows in families.items():
        if len({cells[0].workload.size for cells in rows}) > 1:
            canvas.text(_MARGIN, top, translated(family), font_weight="bold")
            top = _draw_lines(canvas, rows, size_name, top + 20)
            continue
        for cells in rows:
            canvas.text(_MARGIN, top, heading(cells[0].workload), font_weight="bold")
            top = _draw_bars(canvas, cells, decades, top + 10)
    return canvas.finish(_WIDTH, top - 10)
