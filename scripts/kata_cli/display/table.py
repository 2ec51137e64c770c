"""A comparison as text, or as JSON."""

from __future__ import annotations

import math
from dataclasses import asdict

from ..comparing.timing import Cell, is_noisy
from ..running.outcome import Kind
from ..running.referee import Workload
from ..running.runner import MEGABYTE
from ..system.messages import tr, tr_n, translated
from ..system.terminal import WIDTH, clip, harmless, pad, pad_left, paint

_NAME_WIDTH = 22
_LABEL_WIDTH = _NAME_WIDTH + len(" *")
_BAR_WIDTH = 24
_MARKS_PER_TENFOLD = 4  # fixed, since the first rows are shown before the widest ratio is known


def _three_digits(value: float) -> str:
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size:
            return f"{_three_digits(seconds / size)} {unit}"
    return f"{_three_digits(seconds / 1e-9)} ns"


def short_name(name: str) -> str:
    """The end of a path says more than its start."""
    return clip(harmless(name)[::-1], _NAME_WIDTH)[::-1]


def why_no_time(cell: Cell) -> str:
    if cell.skipped:
        return tr("skipped after a time-out")
    return tr("time-out") if cell.verdict is Kind.TIME_LIMIT else cell.verdict.words


def _steps(cell: Cell) -> str:
    if cell.steps is not None:
        return f"{cell.steps / len(cell.workload.inputs):,.0f}"
    if cell.entrant.counting:
        return tr("not counted")
    return tr("bad markers") if cell.entrant.has_bad_markers else tr("no markers")


def label(cell: Cell) -> str:
    return short_name(cell.name) + (" *" if cell.is_recommended else "")


def _is_unchecked(cell: Cell) -> bool:
    return bool(cell.unchecked and cell.samples)


def heading(workload: Workload) -> str:
    """Its name, its size, and where it stands to LeetCode's constraints if that is known."""
    text = harmless(translated(workload.name))
    if len(workload.inputs) > 1:
        text = tr("{workload} ({count:,} inputs)", workload=text, count=len(workload.inputs))
    if workload.within_constraints is None:
        return text
    if workload.within_constraints:
        return tr("{workload}: within LeetCode's constraints", workload=text)
    return tr("{workload}: beyond LeetCode's constraints", workload=text)


def _ratio(cell: Cell) -> float | None:
    """Measured, or else its lower bound."""
    return cell.bound.ratio if cell.bound else cell.ratio


def _bar(ratio: float | None) -> str:
    if ratio is None:
        return ""
    marks = "█" * (1 + round(math.log10(max(ratio, 1)) * _MARKS_PER_TENFOLD))
    return paint(clip(marks, _BAR_WIDTH), "green" if ratio == 1 else "cyan")


def _figures(cell: Cell) -> tuple[str, str, str] | None:
    """The time, the ratio and the other columns."""
    if bound := cell.bound:
        ratio = f">{_three_digits(bound.ratio)}x" if bound.ratio else ""
        if len(cell.workload.inputs) > 1:
            where = tr("time-out at input {number:,}", number=bound.inputs)
        else:
            where = tr("time-out")
        return f">{duration(bound.seconds)}", ratio, where
    if cell.ratio is None or cell.peak_bytes is None:
        return None
    remark = tr("noisy") if is_noisy(cell) else ""
    if cell.tie:
        remark = tr("tie {letter}", letter=chr(ord("a") + cell.tie - 1))
    others = f"{pad(remark, 5)} {cell.peak_bytes / MEGABYTE:>4.0f} MB {pad_left(_steps(cell), 12)}"
    time = duration(cell.seconds)
    return f"? {time}" if _is_unchecked(cell) else time, f"{_three_digits(cell.ratio)}x", others


def _columns(name: str, time: str, ratio: str, others: str, bar: str) -> str:
    figures = f"{pad_left(time, 9)} {pad_left(ratio, 10)} {pad(others, 26)}"
    return f"  {pad(name, _LABEL_WIDTH)}{figures}  {bar}".rstrip()


def _row(cell: Cell) -> str:
    if figures := _figures(cell):
        return _columns(label(cell), *figures, _bar(_ratio(cell)))
    reason = ": ".join(filter(None, [why_no_time(cell), cell.message.replace("\n", " ")]))
    shown = harmless(clip(reason, WIDTH - _LABEL_WIDTH - 3))
    return f"  {pad(label(cell), _LABEL_WIDTH)} {paint(shown, 'dim' if cell.skipped else 'red')}"


def _as_stated(cells: list[Cell]) -> list[str]:
    rows = [(tr("As stated"), tr("time"), tr("space"))]
    for cell in cells:
        header = cell.entrant.code.header
        time, space = (
            harmless(translated(header.get(key, "")) or tr("not stated"))
            for key in ("Time", "Space")
        )
        rows.append((f"  {label(cell)}", time, space))
    return [
        clip(f"{pad(name, _LABEL_WIDTH + 2)} {pad(time, 38)} {space}", WIDTH)
        for name, time, space in rows
    ]


def _growths(cells: list[Cell]) -> list[str]:
    """One column for each family of workloads in which a power fits."""
    families = list(dict.fromkeys(it.workload.family for it in cells if it.growth is not None))
    rows = {
        tr("Growth, as measured"): {family: harmless(translated(family)) for family in families}
    }
    for cell in cells:
        fitted = "-" if cell.growth is None else f"n^{cell.growth:.1f}"
        rows.setdefault(f"  {label(cell)}", {})[cell.workload.family] = fitted
    lines = [
        pad(name, _LABEL_WIDTH + 3) + "".join(pad(row[family], 12) for family in families)
        for name, row in rows.items()
    ]
    return ["", *(clip(line.rstrip(), WIDTH) for line in lines)] if families else []


def _footnotes(cells: list[Cell], cap: float) -> list[str]:
    lines = []
    if any(cell.is_recommended for cell in cells):
        lines.append(tr("* The one that we recommend you write."))
    lines.append(
        tr("Time (a median) and steps are for one input. Ties with one letter are within noise.")
    )
    if any(cell.bound for cell in cells):
        bounds = tr(
            "> A lower bound, from the inputs begun before the workload's {seconds:g} s ran out.",
            seconds=cap,
        )
        lines.append(bounds)
    if unsure := dict.fromkeys(short_name(it.name) for it in cells if _is_unchecked(it)):
        said = tr("? Some answers of these could not be checked: {names}", names=", ".join(unsure))
        lines.append(clip(said, WIDTH))
    if noisy := [cell for cell in cells if is_noisy(cell)]:
        found = tr_n(
            "A noisy run: the passes of {count:,} cell vary by more than half.",
            "A noisy run: the passes of {count:,} cells vary by more than half.",
            len(noisy),
        )
        advice = tr("Repeat it on an idle machine.")
        lines.append(paint(f"{found} {advice}", "yellow"))
    return lines


def opening(title: str) -> str:
    others = pad_left(tr("memory"), 13) + pad_left(tr("steps"), 13)
    scale = tr("log scale: {count} marks = 10x", count=_MARKS_PER_TENFOLD)
    return paint(title, "bold") + "\n" + _columns("", tr("time"), tr("ratio"), others, scale)


def rows(cells: list[Cell]) -> str:
    """Of one workload."""
    return "\n".join([paint(heading(cells[0].workload), "bold"), *map(_row, cells)])


def ending(table: list[list[Cell]], cap: float) -> str:
    cells = [cell for each in table for cell in each]
    return "\n".join([*_growths(cells), "", *_as_stated(table[0]), "", *_footnotes(cells, cap)])


def as_json(cell: Cell) -> dict[str, object]:
    header = cell.entrant.code.header
    return {
        "solution": cell.name,
        "workload": cell.workload.name,
        "verdict": cell.verdict.value,
        "seconds": cell.seconds if cell.samples else None,
        "ratio": cell.ratio,
        "growth": cell.growth,
        "checked": not cell.unchecked if cell.samples else None,
        "lower_bound": asdict(cell.bound) if cell.bound else None,
        "recommended": cell.is_recommended,
        "tie": cell.tie > 0,
        "noisy": is_noisy(cell),
        "peak_bytes": cell.peak_bytes,
        "steps": cell.steps,
        "inputs": len(cell.workload.inputs),
        "within_constraints": cell.workload.within_constraints,
        "skipped": cell.skipped,
        "message": harmless(cell.message) or None,
        "time_complexity": header.get("Time"),
        "space_complexity": header.get("Space"),
    }
