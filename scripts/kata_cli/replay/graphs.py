"""Lights a problem's graph by the real calls, for code that has no markers to say where it is."""

from __future__ import annotations

from collections.abc import Sequence

from ..running.referee import Frame
from .calls import Call
from .steps import Step


def _entered(frame: Frame, node: str) -> Frame:
    edges = [
        [start, end, "chosen" if style == "latest" else style]
        for start, end, style in frame["graph"]
    ]
    if [frame["node"], node, "open"] in edges:
        edges[edges.index([frame["node"], node, "open"])][2] = "latest"
    return {**frame, "graph": edges, "node": node}


def light(steps: Sequence[Step], start: Frame) -> None:
    """The calls in progress that were given one node each are a path through the graph."""
    names = {name for edge in start["graph"] for name in edge[:2]}
    frames: dict[Call | None, Frame] = {None: {**start, "node": ""}}
    for step in steps:
        for call in step.begun:
            given = [text for _, text in call.arguments if text in names]
            frames[call] = frames[call.caller]
            if len(given) == 1 and not call.is_folded:
                frames[call] = _entered(frames[call], given[0])
        step.frame = frames[step.call]
