"""The last step of a replay: the answer and the verdict, or the crash."""

from __future__ import annotations

from ..explaining.wording import Explanation
from ..judging.verdict import OnAnInput
from ..running.referee import Frame
from ..system.messages import tr
from . import values
from .calls import Moment, What
from .steps import Step

_FAILURE = tr("{verdict}: {cause}.")


def _line_within(moment: Moment, told: Explanation) -> int | None:
    """The line of that moment's function at which the run stopped, if it is known."""
    function = moment.call.function
    first, last = map(told.verdict.code.line_at, (function.start, function.closing))
    return next((line for line, _ in told.places if first <= line <= last), None)


def _stop(told: Explanation, cause: str, last: Moment | None, is_on_a_line: bool) -> Step:
    kind, line = told.verdict.kind.heading, told.places[0].line if told.places else 0
    caption = _FAILURE.format(verdict=kind, cause=cause)
    if line:
        caption = tr("{verdict} at line {line}: {cause}.", verdict=kind, line=line, cause=cause)
    if not last or last.what is What.RETURN:
        return Step(caption, line=line, detail=tr("The values at this point were not recorded."))
    if is_on_a_line and (line := _line_within(last, told) or 0):
        alive = {
            name: value
            for name, value in last.values.items()
            if any(line in lines for lines in last.call.locals.get(name, [[line]]))
            or name in last.call.on_entry
        }
        detail = tr("The values are those from just before line {line}.", line=line)
        return Step(caption, last, line, alive, detail=detail)
    return Step(caption, last, last.line, last.values, detail=tr("This was the last step."))


def ending_of(
    told: Explanation,
    answer: str | None,
    last: Moment | None,
    is_on_a_line: bool,
    frame: Frame | None,
) -> Step:
    """`last` is the moment that the run really ended on, or None if that was not recorded.

    A run that has filled its stack or its time stops anywhere, and not `on a line`.
    """
    verdict, cause = told.verdict, told.cause.rstrip(".。")
    if answer is None:
        return _stop(told, cause, last, is_on_a_line)
    shown = {tr("your answer"): values.of_literal(answer)}
    if isinstance(verdict, OnAnInput):
        if expected := verdict.find.drawing.expected_literal:
            shown[tr("expected")] = values.of_literal(expected)
        return Step(_FAILURE.format(verdict=verdict.kind.heading, cause=cause), values=shown)
    caption = (
        tr("The end. {remark}.", remark=cause) if cause else tr("The end. The answer is right.")
    )
    if not frame or not frame["graph"]:
        return Step(caption, values=shown)
    return Step(caption, values=shown, frame={**frame, "node": ""})
