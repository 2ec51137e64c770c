"""A replay as one page that works offline."""

from __future__ import annotations

import html
import json
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from string import Template

from ...judging.referee import Frame
from ...replay.calls import Call, What
from ...replay.steps import Replay, Step, since_the_call
from ...replay.values import Shape, Value
from ...system.messages import tr
from ...system.terminal import harmless
from .. import cells, tree
from .words import WORDS

# By this, a page from any release is known as ours.
OPENING = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Replay</title>"""


def _asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


class _Table:
    """A step is mostly like the one before, so each thing is written once, and numbered."""

    def __init__(self) -> None:
        self.numbers: dict[Hashable, int] = {}

    def __call__(self, thing: Hashable) -> int:
        return self.numbers.setdefault(thing, len(self.numbers))

    def grid(self, rows: Iterable[Iterable[Sequence[str]]]) -> int:
        return self(tuple(self(tuple(self(tuple(cell)) for cell in row)) for row in rows))


def _detail(step: Step) -> str:
    """If several calls end at this step, each change is told with its call."""
    ended = [each for each in step.events if each.what is What.RETURN]
    sentences = [step.detail]
    for call in step.returned:
        for each in call.changed:
            change = since_the_call(*each)
            if len(ended) > 1:
                change = tr("In {call}, {change}", call=call.label, change=change)
            sentences.append(change)
    return " ".join(sentences).strip()


def _data(replay: Replay) -> dict[str, object]:
    table = _Table()
    calls: dict[Call | None, int] = {None: -1}
    spans: list[dict[str, object]] = []
    known: dict[str, Value] = {}

    @lru_cache(maxsize=256)
    def shown(name: str, value: Value, before: Value | None) -> int:
        blocks = tuple(map(table.grid, cells.marked(value, before)))
        box = cells.box_size(value.rows) if value.shape is Shape.GRID else 0
        is_new = before not in (None, value)
        return table((name, value.shape.value, is_new, box, blocks, value.length))

    def picture(frame: Frame) -> int:
        graph, facts = tuple(map(tuple, frame["graph"])), tuple(map(tuple, frame["facts"]))
        return table((table.grid(frame["grid"]), frame["box"], table(graph), frame["node"], facts))

    steps = []
    for index, step in enumerate(replay.steps):
        for event in step.events:
            if event.call and event.what is What.CALL:
                calls[event.call] = len(spans)
                spans.append(
                    {"label": event.call.label, "caller": calls[event.call.caller], "first": index}
                )
            elif event.what is What.RETURN:
                spans[calls[event.call]]["last"] = index
        has_picture = step.frame and (step.frame["grid"] or step.frame["graph"])
        steps.append(
            {
                "caption": table(step.caption),
                "detail": table(_detail(step)),
                "line": step.line,
                "call": calls[step.call],
                "solution": step.is_solution,
                "frame": picture(step.frame) if step.frame and has_picture else None,
                "pictured": step.pictured,
                "values": [
                    shown(name, each, known.get(name)) for name, each in step.values.items()
                ],
            }
        )
        known.update(step.values)
    return {"table": list(table.numbers), "calls": spans, "steps": steps}


def render(title: str, notes: Sequence[str], source: str, replay: Replay) -> str:
    texts = {"title": title, "notes": notes, "cut": replay.cut, "source": harmless(source)}
    data = {**texts, "words": WORDS, "tree": tree.render(replay), **_data(replay)}
    # With no "<" in it, no text in the data can close its script element.
    embedded = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    script = "".join(map(_asset, ("pictures.js", "source.js", "replay.js")))
    parts = {"style": _asset("replay.css"), "script": script, "data": embedded}
    words = {name: html.escape(text) for name, text in WORDS.items()}
    return Template(_asset("replay.html")).substitute(words, **parts)
