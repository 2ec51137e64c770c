"""Draws a replay's frames as text. It never interprets an event."""

from __future__ import annotations

from ..judging.referee import Frame
from ..system.terminal import WIDTH, clip, harmless, side_by_side, wrap

LEGEND = "[ ] just placed   ( ) just taken back   x ruled out"
_CELL_TEXT = {"latest": "[{}]", "undone": "({})"}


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
        facts.append(["unused", " ".join(f"{start}->{end}" for start, end, _ in unused)])
    picture = _grid_lines(frame["grid"], frame["box"])
    width = WIDTH - (len(picture[0]) + 4 if picture else 0)
    label_width = max((len(label) for label, _ in facts), default=0)
    words = wrap(f"{heading} {frame['caption']}", width)
    words += [clip(f"    {label:<{label_width}}  {text}".rstrip(), width) for label, text in facts]
    return harmless("\n".join([*side_by_side([picture, words]), ""] if picture else words))
