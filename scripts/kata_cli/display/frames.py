"""A replay as text: an indented call tree, or the markers' pictures with the real values beside."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..replay.calls import What
from ..replay.steps import Replay, Step, is_same_table, since_the_call
from ..replay.values import Shape, Value, differences, first_board
from ..system.messages import tr
from ..system.terminal import WIDTH, clip, harmless, pad, side_by_side, width_of, wrap
from . import cells

_LEGEND = tr("[ ] just placed   ( ) just taken back   x ruled out   ! clashes")
_CELL_TEXT = {"latest": "[{}]", "undone": "({})", "clash": "!{}!"}
_DEEPEST_INDENT = 30


def _grid_lines(grid: Sequence[Sequence[Sequence[str]]], box: int) -> list[str]:
    lines: list[str] = []
    for index, row in enumerate(grid):
        texts = [
            _CELL_TEXT.get(style, " {} ").format(text or ("x" if style == "ruled-out" else "."))
            for text, style in row
        ]
        step = box or len(texts)
        line = "|".join("".join(texts[at : at + step]) for at in range(0, len(texts), step))
        if box and index and index % box == 0:
            lines.append("".join("+" if letter == "|" else "-" for letter in line))
        lines.append(line)
    return lines


def _brief(value: Value) -> str:
    if value.shape is Shape.GRIDS:
        if len(value.blocks) != value.length:
            return tr("{count:,} in all", count=value.length)
        last = "/".join("".join(row) for row in value.blocks[-1])
        return tr("{count:,} in all, the last {last}", count=value.length, last=last)
    if value.shape is Shape.MAP:
        return "  ".join(" ".join(row) for row in value.rows if len(row) > 1) or tr("(empty)")
    if value.shape is Shape.LIST:
        return " ".join(value.rows[0]) or "[]"
    return value.text


def _changed_cells(old: Value, new: Value) -> Iterator[str]:
    for index, (before, after) in enumerate(zip(old.blocks, new.blocks)):
        block = f"[{index}]" if new.shape is Shape.GRIDS else ""
        for down, across in differences(before, after):
            yield f"{block}[{down}][{across}] = {after[down][across]}"


def _changes(step: Step, before: dict[str, Value]) -> Iterator[tuple[str, str]]:
    """A call's own short arguments are in its label, so they are left out."""
    labelled = {name for name, _ in step.call.arguments} if step.call else set()
    for name, value in step.values.items():
        old = before.get(name)
        if old == value or name in labelled:
            continue
        is_table = value.shape is Shape.GRID or (value.shape is Shape.GRIDS and not value.is_board)
        if not is_table:
            yield name, _brief(value)
        elif (
            old
            and old.shape is value.shape
            and list(map(len, old.blocks)) == list(map(len, value.blocks))
        ):
            yield name, ", ".join(_changed_cells(old, value))
        elif old and not value.is_board:
            yield name, value.text


def _beside(
    picture: list[str],
    heading: str,
    facts: list[tuple[str, str]],
    room: int,
    sentences: Sequence[str] = (),
) -> list[str]:
    width = room - (width_of(picture[0]) + 4 if picture else 0)
    label_width = max((width_of(label) for label, _ in facts), default=0)
    words = wrap(heading, max(width, 20))
    words += [
        clip(f"    {pad(label, label_width)}  {text}".rstrip(), width) for label, text in facts
    ]
    words += [f"    {line}" for each in sentences for line in wrap(each, max(width - 4, 20))]
    return side_by_side([picture, words]) if picture else words


def _real_board(step: Step, before: dict[str, Value]) -> list[str]:
    name = first_board(step.values)
    board = step.values[name] if name else None
    if not name or not board or board == before.get(name):
        return []
    return _grid_lines(cells.marked(board, before.get(name))[0], cells.box_size(board.rows))


def _marked_step(number: int, step: Step, before: dict[str, Value]) -> list[str]:
    assert step.frame
    facts = [(label, text) for label, text in step.frame["facts"]]
    picture = _grid_lines(step.frame["grid"], step.frame["box"])
    heading = tr(
        "{number}. (line {line}) {caption}", number=number, line=step.line, caption=step.caption
    )
    boards = [  # the picture shows what the markers say, and the real board may differ
        tr("{call} returns: {change}", call=call.label, change=since_the_call(name, old, new))
        for call in step.returned
        for name, old, new in call.changed
        if new.is_board and is_same_table(old, new)
    ]
    lines = _beside(picture, heading, [*facts, *_changes(step, before)], WIDTH, boards)
    return [*lines, ""] if picture else lines


def _call_step(step: Step, before: dict[str, Value]) -> list[str]:
    depth = step.call.depth if step.call else 0
    indent = "| " * min(depth, _DEEPEST_INDENT)
    if step.call and step.events[-1].what is What.CALL:
        heading = step.call.label
    else:
        heading = tr("{caption} (line {line})", caption=step.caption, line=step.line)
    picture = _real_board(step, before)
    changed = [since_the_call(*each) for call in step.returned for each in call.changed]
    lines = _beside([], heading, list(_changes(step, before)), WIDTH - len(indent), changed)
    return [indent + line for line in [*lines, *("    " + row for row in picture)]]


def render(replay: Replay) -> str:
    *steps, ending = replay.steps
    lines: list[str] = []
    known: dict[str, Value] = {}
    for number, step in enumerate(steps):
        lines += _marked_step(number, step, known) if step.frame else _call_step(step, known)
        known.update(step.values)
    if any(step.frame["grid"] if step.frame else first_board(step.values) for step in steps):
        lines[:0] = [_LEGEND, ""]
    answers = [] if ending.call else [(name, each.text) for name, each in ending.values.items()]
    if replay.cut:
        lines.append(replay.cut)
    lines += _beside([], ending.caption, answers, WIDTH)
    return harmless("\n".join(lines))
