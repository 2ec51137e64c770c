"""Lights a problem's graph by the real values, for code that has no markers to say where it is."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ..running.referee import Frame
from .calls import Call, Values
from .steps import Step
from .values import Shape


def added_items(before: Values, after: Values) -> list[tuple[str, str]]:
    """Each list that has one more item, with that item."""
    return [
        (name, value.items[-1])
        for name, value in after.items()
        if value.shape is Shape.LIST
        and value.items
        and name in before
        and before[name].items == value.items[:-1]
    ]


def _node_of(call: Call, names: Collection[str]) -> str:
    """The one that it was given, or that was added to a list for it."""
    added = added_items(call.caller.on_entry if call.caller else {}, call.on_entry)
    lone = [
        it.items[0] for it in call.on_entry.values() if it.shape is Shape.LIST and it.length == 1
    ]
    named = [text for _, text in [*call.arguments, *added]] + lone
    return next((text for text in named if text in names), "")


def _entered(frame: Frame, node: str) -> Frame:
    edges = [
        [start, end, "chosen" if style == "latest" else style]
        for start, end, style in frame["graph"]
    ]
    if [frame["node"], node, "open"] in edges:
        edges[edges.index([frame["node"], node, "open"])][2] = "latest"
    return {**frame, "graph": edges, "node": node or frame["node"]}


def light(steps: Sequence[Step], start: Frame) -> None:
    """The calls in progress are a path through the graph, or else the list that grew last is."""
    names = {name for edge in start["graph"] for name in edge[:2]}
    start = {**start, "node": ""}
    frames: dict[Call | None, Frame] = {None: start}
    earlier: Values = {}
    for step in steps:
        for call in step.begun:
            frames[call] = _entered(frames[call.caller], _node_of(call, names))
        if step.call and not step.call.depth and not step.call.has_callees:
            for name, item in added_items(earlier, step.values):
                if item in names:
                    frames[step.call] = start
                    for node in step.values[name].items:
                        frames[step.call] = _entered(frames[step.call], node)
            earlier = step.values
        step.frame = frames[step.call]


def end_at(steps: Sequence[Step], node: str) -> None:
    """Once the search is over, the node that the answer ends with is lit."""
    for step in reversed(steps):
        if not step.frame or step.is_marked or (step.call and step.call.depth):
            return
        if step.moment and step.moment.spot and step.call and not step.call.has_callees:
            return
        if any(node in edge[:2] for edge in step.frame["graph"]):
            step.frame = {**step.frame, "node": node}
