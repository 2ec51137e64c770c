"""Draws a replay's calls as a tree."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..replay.calls import Call
from ..replay.graphs import added_items
from ..replay.steps import Replay, Step
from ..replay.values import Shape, differences, first_board
from ..system.messages import tr
from ..system.terminal import clip, width_of
from . import cells
from .svg import INK, Canvas

_MOST_NODES = 2500
_MOST_SHADED_NODES = 120  # past this, only the filled cells of a board are drawn
_LARGEST_BOARD = 8
_WIDEST_CENTRED = 900
_MARGIN, _GAP, _LINE = 16, 26, 15
_FILL = {
    "ruled-out": "#d8dee4",
    "latest": "#d1570a",
    "clash": "#cf222e",
    "chosen": "#0969da",
    "given": INK,
}
_SOLUTION, _LEAF, _PLAIN = "#1a7f37", "#57606a", "#8c959f"


@dataclass
class _Node:
    call: Call
    step: int  # at which it is called
    grid: Sequence[Sequence[Sequence[str]]]
    label: list[str]
    level: int = 0
    is_solution: bool = False
    children: list[_Node] = field(default_factory=list)
    x: float = 0  # in columns


def _grid(step: Step, call: Call) -> Sequence[Sequence[Sequence[str]]]:
    grid: Sequence[Sequence[Sequence[str]]] = step.frame["grid"] if step.frame else []
    name = first_board(call.on_entry)
    if not grid and name:
        before = call.parent.on_entry.get(name) if call.parent else None
        grid = cells.marked(call.on_entry[name], before)[0]
    return grid if len(grid) <= _LARGEST_BOARD else []


def _label(call: Call) -> list[str]:
    """What tells it from its caller: the arguments that differ, and a cell that was written."""
    caller = call.parent
    if not caller or caller.function != call.function:
        lines = [f"{name}={text}" for name, text in call.arguments[:3]]
        lists = ((name, it) for name, it in call.on_entry.items() if it.shape is Shape.LIST)
        lines += [clip(f"{name} {it.text}", 20) for name, it in lists if it.length == 1]
        return [clip(call.function.name, 20), *lines[:3]]
    lines = [
        f"{name}={text}" for name, text in call.arguments if (name, text) not in caller.arguments
    ]
    added = added_items(caller.on_entry, call.on_entry)
    lines += [clip(f"{name} +{item}", 20) for name, item in added if not item.startswith("[")]
    name = first_board(call.on_entry)
    if name and name == first_board(caller.on_entry):
        rows = call.on_entry[name].rows
        changed = differences(caller.on_entry[name].rows, rows)
        lines = [f"[{r}][{c}]={rows[r][c]}" for r, c in changed[-1:]] or lines
    return lines[:4] or [clip(call.function.name, 20)]


def _nodes(steps: Sequence[Step]) -> list[_Node]:
    """In the order of their calls. A method that only starts the search is left out."""
    nodes: dict[Call, _Node] = {}
    for index, step in enumerate(steps):
        for call in step.begun:
            if len(nodes) <= _MOST_NODES:
                grid = _grid(step, call)
                nodes[call] = _Node(call, index, grid, [] if grid else _label(call))
                if call.parent:
                    nodes[call].level = nodes[call.parent].level + 1
                    nodes[call.parent].children.append(nodes[call])
        if step.is_solution and step.call:
            calls = (each.call.shown_as for each in step.events)
            found = next((call for call in calls if not call.has_callees), step.call.shown_as)
            if found in nodes:
                nodes[found].is_solution = True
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


def _colour(node: _Node) -> str:
    if node.is_solution:
        return _SOLUTION
    return _LEAF if node.call.on_return is not None and not node.call.has_callees else _PLAIN


def _outline(canvas: Canvas, x: float, y: float, size: tuple[float, float], colour: str) -> None:
    dashes = "4 3" if colour == _LEAF else "none"
    width = {_SOLUTION: 3.5, _LEAF: 1.5}.get(colour, 1)
    box = {"x": x, "y": y, "width": size[0], "height": size[1], "rx": 3}
    canvas.add(
        "rect", **box, fill="#fff", stroke=colour, stroke_width=width, stroke_dasharray=dashes
    )


def _draw_node(
    canvas: Canvas, node: _Node, x: float, y: float, size: tuple[float, float], shade: bool
) -> None:
    with canvas.group(node.call.label, data_step=node.step):
        _outline(canvas, x, y, size, _colour(node))
        for index, line in enumerate(node.label):
            top = y + (size[1] - _LINE * len(node.label)) / 2
            canvas.text(
                x + size[0] / 2, top + _LINE * index + 11, line, text_anchor="middle", font_size=12
            )
        side = (min(size) - 6) / max(len(node.grid), *map(len, node.grid), 1)
        left = x + (size[0] - side * len(node.grid[0])) / 2 if node.grid else x
        for down, row in enumerate(node.grid):
            for across, (_, style) in enumerate(row):
                if shade or style not in ("open", "undone", "ruled-out"):
                    at = {"x": left + across * side, "y": y + 3 + down * side}
                    canvas.add(
                        "rect",
                        **at,
                        width=side,
                        height=side,
                        fill=_FILL.get(style, "#fff"),
                        stroke="#d0d7de",
                    )


def _draw_legend(canvas: Canvas, notes: list[str], has_solutions: bool) -> float:
    entries = [(0, _LEAF, tr("made no further call")), (165, _PLAIN, tr("other call"))]
    if has_solutions:
        entries.append((265, _SOLUTION, tr("a solution")))
    for x, colour, words in entries:
        _outline(canvas, _MARGIN + x, _MARGIN, (14, 14), colour)
        canvas.text(_MARGIN + x + 20, _MARGIN + 12, words)
    for index, note in enumerate(notes, start=1):
        canvas.text(_MARGIN, _MARGIN + 12 + 20 * index, note)
    return _MARGIN + 30 + 20 * len(notes)


def render(replay: Replay) -> str:
    nodes, canvas = _nodes(replay.steps), Canvas()
    notes = [replay.cut] if replay.cut else []
    if len(nodes) >= _MOST_NODES:
        notes = [tr("Cut: only the first {count:,} calls are drawn.", count=_MOST_NODES)]
    if len(nodes) == 1:
        notes.append(tr("Only one call was recorded."))
    top = _draw_legend(canvas, notes, any(node.is_solution for node in nodes))
    board = max((min(14 * len(node.grid), 60) + 6 for node in nodes if node.grid), default=0)
    width = max([board, *(7.2 * width_of(line) + 10 for node in nodes for line in node.label)])
    height = max([board, *(_LINE * len(node.label) + 8 for node in nodes)])
    columns = _lay_out(nodes, width + 12)

    def corner(node: _Node) -> tuple[float, float]:
        level = node.level - nodes[0].level
        return _MARGIN + node.x * (width + 12), top + level * (height + _GAP)

    for node in nodes:
        x, y = corner(node)
        for left, below in map(corner, node.children):
            down = f"M{x + width / 2:.1f} {y + height:.1f}v{_GAP / 2:g}"
            path = f"{down}H{left + width / 2:.1f}V{below:.1f}"
            canvas.add("path", d=path, fill="none", stroke=INK)
        _draw_node(canvas, node, x, y, (width, height), len(nodes) <= _MOST_SHADED_NODES)
    bottom = max((corner(node)[1] for node in nodes), default=top) + height + _MARGIN
    words = max([360, *(7 * width_of(note) for note in notes)])
    return canvas.finish(2 * _MARGIN + max(words, columns * (width + 12) - 12), bottom)
