"""Draws a replay's calls as a tree."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..replay.calls import Call
from ..replay.steps import Replay, Step
from ..replay.values import Shape
from ..system.messages import tr
from ..system.terminal import clip, harmless, width_of
from . import cells
from .svg import INK, Canvas

_MOST_NODES = 2500
_MOST_SHADED_NODES = 120  # past this, only the filled cells of a board are drawn
_LARGEST_BOARD = 8
_WIDEST_CENTRED = 900
_MARGIN, _GAP, _LINE = 16, 26, 15
_LETTER = 7.3  # the width of one, in a monospaced font
_FILL = {
    "ruled-out": "#d8dee4",
    "latest": "#d1570a",
    "clash": "#cf222e",
    "chosen": "#0969da",
    "given": "#8c959f",
}
_SOLUTION = {"stroke": "#1a7f37", "stroke_width": "3.5"}

_Styles = Sequence[Sequence[str]]


@dataclass
class _Node:
    call: Call
    step: int  # at which it is called
    grid: _Styles
    label: list[str]
    level: int = 0
    is_solution: bool = False
    children: list[_Node] = field(default_factory=list)
    x: float = 0  # in columns


def _grid(step: Step) -> _Styles:
    """The problem's own picture, if it is small."""
    grid = step.frame["grid"] if step.frame else []
    return [[style for _, style in row] for row in grid] if len(grid) <= _LARGEST_BOARD else []


def _items_written(call: Call, caller: Call) -> Iterator[str]:
    """Of each list or table in which exactly one is not as it was when the caller began."""
    for name, value in call.on_entry.items():
        if value.shape in (Shape.LIST, Shape.GRID):
            changed = cells.changed(value, caller.on_entry.get(name))
            for _, down, across in changed if len(changed) == 1 else ():
                row = f"[{down}]" if value.shape is Shape.GRID else ""
                yield f"{name}{row}[{across}]={value.rows[down][across]}"


def _label(call: Call) -> list[str]:
    """What tells it from its caller, and then its result."""
    lines = [call.function.name, *map("=".join, call.arguments)]
    if (caller := call.parent) and caller.function is call.function:
        differing = ("=".join(each) for each in call.arguments if each not in caller.arguments)
        lines = [*differing, *_items_written(call, caller)] or lines[:1]
    result = [f"→ {call.result.brief}"] if call.result else []
    return [clip(line, 20) for line in [*lines[:4], *result]]


def _nodes(steps: Sequence[Step]) -> list[_Node]:
    """In the order of their calls. A method that only starts the search is left out."""
    nodes: dict[Call | None, _Node] = {}
    for index, step in enumerate(steps):
        for call in step.begun:
            if len(nodes) <= _MOST_NODES:
                above, grid = nodes.get(call.parent), _grid(step)
                nodes[call] = _Node(call, index, grid, [] if grid else _label(call))
                if above:
                    nodes[call].level = above.level + 1
                    above.children.append(nodes[call])
        if step.is_solution and step.call and step.call.shown_as in nodes:
            nodes[step.call.shown_as].is_solution = True
    listed = list(nodes.values())
    roots = [node for node in listed if not node.call.caller]  # a design class has several
    return listed[1:] if len(roots) == 1 and len(roots[0].children) == 1 else listed


def _lay_out(nodes: list[_Node], pitch: float) -> int:
    """Returns the number of columns. A wide tree leans left, so that it opens on its root."""
    leaves = [node for node in nodes if not node.children]
    for column, leaf in enumerate(leaves):
        leaf.x = column
    centred = len(leaves) * pitch <= _WIDEST_CENTRED
    for node in reversed(nodes):
        if node.children:
            node.x = (node.children[0].x + node.children[-1 if centred else 0].x) / 2
    return len(leaves)


def _draw_node(canvas: Canvas, node: _Node, width: int, height: int, shade: bool) -> None:
    """A large tree has thousands, so each colour of a board is one path."""
    canvas.add("rect", width=width, height=height, rx=3, **(_SOLUTION if node.is_solution else {}))
    for index, line in enumerate(node.label):
        top = (height - _LINE * len(node.label)) / 2 + _LINE * index + 11
        canvas.text(width / 2, top, line, fill=INK, stroke="none")
    across = max(map(len, node.grid), default=1)
    side = max((min(width, height) - 6) // max(len(node.grid), across), 1)
    left, top = (width - side * across) // 2, (height - side * len(node.grid)) // 2
    paths: dict[str, str] = {}
    for down, row in enumerate(node.grid):
        for column, style in enumerate(row):
            if shade or style not in ("open", "undone", "ruled-out"):
                square = f"M{left + column * side} {top + down * side}h{side}v{side}h-{side}z"
                fill = _FILL.get(style, "#fff")
                paths[fill] = paths.get(fill, "") + square
    for fill, path in paths.items():
        canvas.add("path", d=path, fill=fill)


def render(replay: Replay) -> str:
    nodes, canvas = _nodes(replay.steps), Canvas()
    notes = [replay.cut] if replay.cut else []
    if len(nodes) >= _MOST_NODES:
        notes = [tr("Cut: only the first {count:,} calls are drawn.", count=_MOST_NODES)]
    if len(nodes) == 1:
        notes.append(tr("Only one call was recorded."))
    if any(node.is_solution for node in nodes):
        notes.append(tr("A green frame is a solution."))
    for index, note in enumerate(notes):
        canvas.text(_MARGIN, _MARGIN + 12 + 20 * index, note)
    top = _MARGIN + 26 * len(notes)
    board = max((min(14 * len(node.grid), 60) + 6 for node in nodes if node.grid), default=0)
    longest = max((width_of(line) for node in nodes for line in node.label), default=0)
    width = max(board, round(_LETTER * longest) + 10)
    height = max([board, *(_LINE * len(node.label) + 8 for node in nodes)])
    columns = _lay_out(nodes, width + 12)

    def corner(node: _Node) -> tuple[int, int]:
        level = node.level - nodes[0].level
        return _MARGIN + round(node.x * (width + 12)), top + level * (height + _GAP)

    edges = (
        f"M{x + width // 2} {y + height}v{_GAP // 2}H{corner(child)[0] + width // 2}v{_GAP // 2}"
        for node, (x, y) in zip(nodes, map(corner, nodes))
        for child in node.children
    )
    canvas.add("path", d="".join(edges), fill="none", stroke=INK)
    letters = {"font_family": "monospace", "font_size": "12", "text_anchor": "middle"}
    with canvas.group(fill="#fff", stroke="#afb8c1", **letters):
        for node in nodes:
            place = "translate({} {})".format(*corner(node))
            with canvas.group(data_step=node.step, transform=place):
                canvas.add("title").text = harmless(node.call.label)
                _draw_node(canvas, node, width, height, len(nodes) <= _MOST_SHADED_NODES)
    bottom = max((corner(node)[1] for node in nodes), default=top) + height + _MARGIN
    words = max((8 * width_of(note) for note in notes), default=0)
    return canvas.finish(2 * _MARGIN + max(words, columns * (width + 12) - 12), bottom)
