"""Draws a replay's frames as a search tree."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..judging.referee import Frame
from .svg import INK, Canvas

_CELL_FILL = {"ruled-out": "#d8dee4", "chosen": "#0969da", "latest": "#d1570a", "given": INK}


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


def render(frames: list[Frame]) -> str:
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
