"""Draws a few steps of a replay side by side, as a figure for a note."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ..replay.steps import Replay, Step
from ..replay.values import Shape, first_board
from ..system.errors import KataError
from ..system.messages import tr
from ..system.terminal import clip, pad, width_of, wrap
from . import cells
from .svg import FAINT, INK, Canvas

_ACROSS = 3
_SIDE, _MARGIN, _GAP, _LINE = 230, 16, 28, 17
_LETTERS = 34  # of a caption, on one line
_RADIUS = 20
_COLOURS = {"chosen": "#0969da", "latest": "#d1570a", "undone": "#cf222e", "clash": "#cf222e"}
_SHADES = {"latest": "#ffe2c7", "undone": "#ffd7d5", "ruled-out": "#d8dee4"}

Point = complex


def _draw_grid(
    canvas: Canvas, grid: Sequence[Sequence[Sequence[str]]], box: int, corner: Point
) -> None:
    side = _SIDE / max(len(grid), *map(len, grid))
    for down, row in enumerate(grid):
        for across, (text, style) in enumerate(row):
            x, y = corner.real + across * side, corner.imag + down * side
            shade = _SHADES.get(style, "#fff")
            canvas.add("rect", x=x, y=y, width=side, height=side, fill=shade, stroke=FAINT)
            if text:
                look = {"fill": _COLOURS.get(style, INK), "text_anchor": "middle"}
                size = side * min(0.62, 1.5 / len(text))
                canvas.text(x + side / 2, y + side / 2 + size * 0.36, text, font_size=size, **look)
    boxes = range(0, len(grid), box) if box else range(0)
    for at in (corner + side * complex(across, down) for down in boxes for across in boxes):
        square = {"x": at.real, "y": at.imag, "width": box * side, "height": box * side}
        canvas.add("rect", **square, fill="none", stroke=INK)


def _toward(start: Point, end: Point, distance: float) -> Point:
    return start + (end - start) * distance / (abs(end - start) or 1)


def _listed(*points: Point) -> str:
    return " ".join(f"{each.real:.1f},{each.imag:.1f}" for each in points)


def _draw_arrow(canvas: Canvas, start: Point, end: Point, bend: float, style: str) -> None:
    """An edge that is used up is dashed."""
    middle = (start + end) / 2 + (end - start) * 1j * bend
    tip, base = _toward(end, middle, _RADIUS + 1), _toward(end, middle, _RADIUS + 11)
    colour, wing = _COLOURS.get(style, INK), (tip - base) * 0.45j
    canvas.add(
        "path",
        d=f"M{_listed(_toward(start, middle, _RADIUS))} Q{_listed(middle, base)}",
        fill="none",
        stroke=colour,
        stroke_width=3 if style == "latest" else 1.5,
        stroke_dasharray="3 4" if style == "chosen" else "none",
    )
    canvas.add("polygon", points=_listed(tip, base + wing, base - wing), fill=colour)


def _draw_graph(canvas: Canvas, edges: list[list[str]], current: str, corner: Point) -> None:
    names = list(dict.fromkeys(name for edge in edges for name in edge[:2]))
    centre, ring = corner + _SIDE * (0.5 + 0.5j), _SIDE / 2 - _RADIUS - 2
    angles = {name: 2 * math.pi * index / len(names) for index, name in enumerate(names)}
    at = {name: centre + ring * complex(math.sin(a), -math.cos(a)) for name, a in angles.items()}
    pairs = [edge[:2] for edge in edges]
    for index, (start, end, style) in enumerate(edges):
        twins = pairs[:index].count([start, end])
        if [end, start] in pairs:
            twins += 1
        _draw_arrow(canvas, at[start], at[end], 0.14 * twins, style)
    for name, point in at.items():
        shade = _SHADES["latest"] if name == current else "#fff"
        canvas.add("circle", cx=point.real, cy=point.imag, r=_RADIUS, fill=shade, stroke=INK)
        canvas.text(point.real, point.imag + 4.5, name, text_anchor="middle")


def _draw_picture(canvas: Canvas, step: Step, corner: Point) -> None:
    frame, name = step.frame, first_board(step.values)
    if frame and frame["graph"]:
        _draw_graph(canvas, frame["graph"], frame["node"], corner)
    elif frame and frame["grid"]:
        _draw_grid(canvas, frame["grid"], frame["box"], corner)
    elif name:
        board = step.values[name]
        _draw_grid(canvas, cells.marked(board, None), cells.box_size(board), corner)


def _facts(step: Step) -> list[str]:
    """The picture's own, or else the real lists."""
    lists = [(name, each) for name, each in step.values.items() if each.shape is Shape.LIST]
    facts = (step.frame and step.frame["facts"]) or [
        [name, " ".join(each.rows[0]) or tr("(empty)")] for name, each in lists
    ]
    widest = max((width_of(label) for label, _ in facts), default=0)
    return [clip(f"{pad(label, widest)} {text}", _LETTERS) for label, text in facts]


def render(replay: Replay, chosen: Sequence[int] | None) -> str:
    """`chosen` holds steps by the numbers that the terminal shows. By default, the first few."""
    last = len(replay.steps) - 1
    numbers = chosen or range(min(last + 1, 2 * _ACROSS))
    if max(numbers) > last:
        raise KataError(
            tr(
                "there is no step {step}: the replay ends with step {last}",
                step=max(numbers),
                last=last,
            )
        )
    canvas, top = Canvas(), _MARGIN
    for first in range(0, len(numbers), _ACROSS):
        most_lines = 0
        for place, number in enumerate(numbers[first : first + _ACROSS]):
            step, left = replay.steps[number], _MARGIN + place * (_SIDE + _GAP)
            _draw_picture(canvas, step, complex(left, top))
            facts, caption = _facts(step), wrap(f"{number}. {step.caption}", _LETTERS)
            for index, line in enumerate([*facts, *caption], start=1):
                look = {"font_family": "monospace", "font_size": "12", "style": "white-space:pre"}
                y = top + _SIDE + 4 + _LINE * index
                canvas.text(left, y, line, **(look if index <= len(facts) else {}))
            most_lines = max(most_lines, len(facts) + len(caption))
        top += _SIDE + _LINE * most_lines + _GAP
    across = min(len(numbers), _ACROSS)
    return canvas.finish(2 * _MARGIN + across * (_SIDE + _GAP) - _GAP, top - _GAP + _MARGIN)
