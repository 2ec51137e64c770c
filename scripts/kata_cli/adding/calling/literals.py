"""An example's values, as a call needs them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...system.messages import tr
from ..errors import NeedsOwnSpec, Unreadable
from ..examples import Values


def _unread(values: Values) -> str | None:
    """The text that stands where a literal should, if any does."""
    if values.named and not re.match(r"[\s,]*\w+ *=", values.rest):
        return None
    return values.rest.strip(" ,")[:40]


def in_order(given: Values, names: Sequence[str]) -> list[str]:
    if (text := _unread(given)) == "":
        raise Unreadable(given.line, tr("this input has no literal"))
    if text:
        raise Unreadable(given.line, tr("this input has no literal at: {text}", text=text))
    by_name = dict(given.named)
    if sorted(by_name) == sorted(names):
        return [by_name[name] for name in names]
    if len(given.named) != len(names):
        cause = tr(
            "the example gives ({given}), but the method takes ({taken}): the problem is"
            " interactive, or LeetCode builds its input in a way of its own",
            given=", ".join(name or literal[:20] for name, literal in given.named),
            taken=", ".join(names),
        )
        raise NeedsOwnSpec(given.line, cause)
    return given.literals


def answer(output: Values) -> str:
    if (text := _unread(output)) == "":
        raise Unreadable(output.line, tr("this output has no literal"))
    if text:
        cause = tr(
            "this output has no literal at: {text}. In the paste, replace it with the value that"
            " the method must return, such as 3 or [1,2]",
            text=text,
        )
        raise Unreadable(output.line, cause)
    return output.literals[0]


def number_in(sentence: Values, otherwise: str) -> str:
    """As in "tail connects to node index 1", or "no cycle"."""
    number = re.search(r"-?\d+", " ".join([*sentence.literals, sentence.rest]))
    return number[0] if number else otherwise
