"""A replay as text: statements and calls, or the markers' pictures, with the real values beside."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..replay.steps import Replay, Step
from ..replay.values import Shape, Value, first_board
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
    for block, down, across in cells.changed(new, old):
        outer = f"[{block}]" if new.shape is Shape.GRIDS else ""
        yield f"{outer}[{down}][{across}] = {new.blocks[block][down][across]}"


def _changes(step: Step) -> Iterator[tuple[str, str]]:
    """A call's own short arguments are in its label, so they are left out."""
    is_a_call = step.moment and step.call in step.begun and not step.is_marked
    labelled = {name for name, _ in step.call.arguments} if step.call and is_a_call else set()
    for name, value in step.changes.items():
        old = step.before.get(name)
        is_the_whole = value.pointer and step.call and not step.call.depth
        if name in labelled and not is_the_whole:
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
        elif not value.is_board:
            yield name, value.text


def _beside(
    picture: list[str],
    heading: str,
    facts: list[tuple[str, str]],
    room: int,
    sentences: Sequence[str] = (),
) -> list[str]:
    width = max(room - (width_of(picture[0]) + 4 if picture else 0), 24)
    label_width = max((width_of(label) for label, _ in facts), default=0)
    words = wrap(heading, width)
    words += [
        clip(f"    {pad(label, label_width)}  {text}".rstrip(), width) for label, text in facts
    ]
    words += [f"    {line}" for each in sentences for line in wrap(each, width - 4)]
    return side_by_side([picture, words]) if picture else words


def _picture(step: Step) -> list[str]:
    """A marker's, or else a real board that has just changed."""
    if step.is_marked and step.frame:
        return _grid_lines(step.frame["grid"], step.frame["box"])
    if name := first_board(step.changes):
        board = step.values[name]
        return _grid_lines(cells.marked(board, step.before.get(name)), cells.box_size(board))
    return []


def _step_lines(number: int, step: Step) -> list[str]:
    caption, facts, indent, picture = step.caption, [], "", _picture(step)
    if step.is_marked and step.frame:
        facts = [(label, text) for label, text in step.frame["facts"]]
    elif step.call:
        caption = step.call.label if step.begun else caption
        indent = "| " * min(step.call.depth, _DEEPEST_INDENT)
    heading = tr(
        "{number}. (line {line}) {caption}", number=number, line=step.line, caption=caption
    )
    lines = _beside(picture, heading, [*facts, *_changes(step)], WIDTH - len(indent), step.remarks)
    return [(indent + line).rstrip() for line in [*lines, *([""] if picture else [])]]


def render(replay: Replay) -> str:
    *steps, ending = replay.steps
    lines = [line for number, step in enumerate(steps) for line in _step_lines(number, step)]
    if any(step.frame["grid"] if step.frame else first_board(step.values) for step in steps):
        lines[:0] = [_LEGEND, ""]
    if replay.cut:
        lines.append(replay.cut)
    shown = [(name, _brief(it) if ending.moment else it.text) for name, it in ending.values.items()]
    within = [tr("In {call}.", call=ending.call.label)] if ending.call else []
    lines += _beside([], " ".join([ending.caption, *within, ending.detail]), shown, WIDTH)
    return harmless("\n".join(lines))


def as_json(replay: Replay) -> dict[str, object]:
    """The ending is a step only if it has a moment, as a crash does."""
    steps = [
        {
            "line": step.line,
            "function": step.call.function.name,
            "depth": step.call.depth,
            "values": {name: value.literal for name, value in step.values.items()},
        }
        for step in replay.steps
        if step.call
    ]
    return {"steps": steps, "cut": bool(replay.cut)}
