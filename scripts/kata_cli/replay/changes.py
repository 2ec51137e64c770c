"""What a call left changed, in words. Right code changes values too, so it is for wrong code."""

from __future__ import annotations

from collections.abc import Iterator

from ..system.messages import tr
from .calls import Call
from .steps import Step
from .values import Shape, Value, differences

_SHORT_VALUE = 30
_WAS_AND_IS = tr("{name} was {was} at the call, and {now} at the return.")


def _since_the_call(name: str, before: Value, after: Value) -> str:
    sizes = [[len(row) for row in each.rows] for each in (before, after)]
    if before.shape is after.shape is Shape.GRID and sizes[0] == sizes[1]:
        down, across = differences(before.rows, after.rows)[0]
        quote = "'" if after.is_board else ""
        was, now = (quote + each.rows[down][across] + quote for each in (before, after))
        return _WAS_AND_IS.format(name=f"{name}[{down}][{across}]", was=was, now=now)
    if max(len(before.text), len(after.text)) <= _SHORT_VALUE:
        return _WAS_AND_IS.format(name=name, was=before.text, now=after.text)
    return tr("{name} differs between the call and the return.", name=name)


def _left_by(call: Call) -> Iterator[str]:
    """Apart from its own variables, and the one that ends up holding the answer."""
    answer, at_the_end = call.outermost.result, call.outermost.on_return or {}
    for name, after in (call.on_return or {}).items():
        before = call.on_entry.get(name, after)
        is_the_answer = answer and name in at_the_end and at_the_end[name].text == answer.text
        if before.text != after.text and name not in call.own_names and not is_the_answer:
            yield _since_the_call(name, before, after)


def at_the_returns(step: Step) -> list[str]:
    """Those after which a search goes on: of the inner calls that end here, unless with true."""
    return [
        tr("In {call}, {change}", call=call.label, change=change) if step.is_marked else change
        for call in step.ended
        if call.depth and not call.is_folded and not (call.result and call.result.text == "true")
        for change in _left_by(call)
    ]
