"""Draws a replay's frames as text, and as a search tree. It never interprets an event."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass, field
from typing import Any

from .svg import INK, Canvas
from .terminal import WIDTH, clip, harmless, side_by_side

Frame = dict[str, Any]  # see problems/judge/frame.h

LEGEND = "[ ] just placed   ( ) just taken back   x ruled out"
_CELL_TEXT = {"latest": "[{}]", "undone": "({})"}
_CELL_FILL = {"ruled-out": "#d8dee4", "chosen": "#0969da", "latest": "#d1570a", "given": INK}


def _grid_lines(grid: list[list[list[str]]], box: int) -> list[str]:
    lines: list[str] = []
    for index, row in enumerate(grid):
        cells = [
            _CELL_TEXT.get(style, " {} ").format(text or ("x" if style == "ruled-out" else "."))
            for text, style in row
        ]
        step = box or len(cells)
        line = "|".join("".join(cells[at : at + step]) for at in range(0, len(cells), step))
        if box and index and index % box == 0:
            lines.append("".join("+" if letter == "|" else "-" for letter in line))
        lines.append(line)
    return lines


def as_text(frame: Frame, heading: str) -> str:
    facts = list(frame["facts"])
    if frame["graph"]:
        unused = [edge for edge in frame["graph"] if edge[2] not in ("chosen", "latest")]
        facts.append(("unused", " ".join(f"{start}->{end}" for start, end, _ in unused)))
    picture = _grid_lines(frame["grid"], frame["box"])
    width = WIDTH - (len(picture[0]) + 4 if picture else 0)
    label_width = max((len(label) for label, _ in facts), default=0)
    words = textwrap.wrap(f"{heading} {frame['caption']}", width)
    words += [clip(f"    {label:<{label_width}}  {text}".rstrip(), width) for label, text in facts]
    return harmless("\n".join([*side_by_side([picture, words]), ""] if picture else words))


@dataclass
class _Node:
    frame: Frame
    children: list[_Node] = field(default_factory=list)


def _tree(frames: list[Frame]) -> _Node:
    """Each frame that goes deeper than the one before it is a child of the path so far."""
    path = [_Node(frames[0])]
    for frame in frames[1:]:
        while len(path) > 1 and path[-1].frame["depth"] > frame["depth"]:
            path.pop()
        if frame["depth"] > path[-1].frame["depth"]:
            path[-1].children.append(_Node(frame))
            path.append(path[-1].children[-1])
    return path[0]


def _draw_node(canvas: Canvas, frame: Frame, centre: float, top: float, side: float) -> None:
    if not frame["grid"]:
        canvas.text(centre, top + side / 2 + 5, frame["node"], text_anchor="middle")
    for down, row in enumerate(frame["grid"]):
        size = side / len(row)
        for across, (_, style) in enumerate(row):
            x, y = centre - side / 2 + across * size, top + down * size
            fill = _CELL_FILL.get(style, "#fff")
            canvas.add("rect", x=x, y=y, width=size, height=size, fill=fill, stroke="#8c959f")


def as_tree(frames: list[Frame]) -> str:
    canvas = Canvas()
    side = 16 * len(frames[0]["grid"]) or 24
    pitch, gap, margin = side + 36, 28, 16
    leaves = levels = 0

    def draw(node: _Node, level: int) -> float:
        nonlocal leaves, levels
        below = [draw(child, level + 1) for child in node.children]
        centre = (below[0] + below[-1]) / 2 if below else margin + pitch * (leaves + 0.5)
        leaves, levels = leaves + (not below), max(levels, level + 1)
        top = margin + level * (side + gap)
        for x in below:
            ends = {"x1": centre, "y1": top + side, "x2": x, "y2": top + side + gap}
            canvas.add("line", **ends, stroke=INK)
        _draw_node(canvas, node.frame, centre, top, side)
        return centre

    draw(_tree(frames), 0)
    return canvas.finish(2 * margin + pitch * leaves, 2 * margin + levels * (side + gap) - gap)
