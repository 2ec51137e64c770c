"""The kinds of result: how what a method does becomes an answer. The first that fits is taken."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...source.declarations import Variable
from ...system.messages import tr
from .. import phrases
from ..errors import NeedsOwnSpec
from ..examples import Values
from ..starter import Starter
from . import literals
from .arguments import Arguments, Layout
from .held import INT, LIST, TREE, Held

_WORDS_OF_A_COPY = ("copy", "clone", "拷贝", "复制", "克隆")
_ARRAY_IN_PROSE = re.compile(r"(?:should be|应为|应该是)[:：\s]*(\[.*\])")
_ANSWER_IS_THE_INPUT = "[](const Answer& given) { return given; }"


@dataclass(frozen=True)
class MethodCall:
    starter: Starter
    parameters: Sequence[Variable]
    arguments: Arguments
    expression: str  # C++
    returns: Held | None  # None for void
    inputs: Sequence[Sequence[str]]  # each example's literals
    outputs: Sequence[Values]
    is_round_trip: bool  # it encodes its argument, and decodes that

    @property
    def answers(self) -> list[str]:
        return [literals.answer(each) for each in self.outputs]


@dataclass(frozen=True)
class Result:
    type: str
    statements: list[str]  # that make the call, and return the answer
    answers: list[str]  # of the examples
    header: str = ""  # besides those of the types
    list_levels: int = 0
    in_place: str = ""
    oracle: str = ""  # C++, where the answer follows from the input


def _changed(call: MethodCall) -> int | None:
    """The argument that the output names, or else the first that the method can change."""
    indices = [
        index
        for index, each in enumerate(call.parameters)
        if not each.is_copy and not each.has("const")
    ]
    named = [
        index for index in indices if call.arguments.names[index] in dict(call.outputs[0].named)
    ]
    return next(iter(named + indices), None)


def _left_in_an_argument(call: MethodCall) -> Result | None:
    if call.returns:
        return None
    index = _changed(call)
    if index is None:
        cause = tr("the method returns nothing, and changes no argument")
        raise NeedsOwnSpec(call.starter.line, cause)
    held, kept = call.arguments.types[index], call.arguments.passed[index]
    answer = held.from_nodes.format(kept) if held.to_nodes else f"std::move({kept})"
    return Result(
        held.answered,
        [f"{call.expression};", f"return {answer};"],
        call.answers,
        list_levels=held.list_levels,
        in_place=call.arguments.names[index],
    )


def _node_of_a_cycle(call: MethodCall) -> Result | None:
    if call.arguments.layout is not Layout.CYCLE or call.returns != LIST:
        return None
    head, nodes = call.arguments.names[0], call.arguments.unused("nodes")
    statements = [
        f"const auto {nodes} = firstNodes({call.arguments.passed[0]}, {head}.values.size());",
        f"return indexOf({call.expression}, {nodes});",
    ]
    return Result("int", statements, [literals.number_in(each, "-1") for each in call.outputs])


def _node_where_lists_meet(call: MethodCall) -> Result | None:
    if call.arguments.layout is not Layout.MEETING or call.returns != LIST:
        return None
    originals, shared = map(call.arguments.unused, ("originals", "shared"))
    statements = [
        f"const Originals {originals}({', '.join(call.arguments.passed)});",
        f"return {originals}.leftAlone(Meeting::of({call.expression}, {shared}));",
    ]
    answers = [literals.number_in(each, "null") for each in call.outputs]
    return Result("Meeting", statements, answers, oracle="meetingOf")


def _arrays_in_prose(call: MethodCall) -> list[str]:
    """As in "Return 2, and the first 2 should be [5,6]": one an example, as long as it says."""
    arrays = _ARRAY_IN_PROSE.findall(call.starter.statement)
    try:
        lengths = [str(len(json.loads(each))) for each in arrays]
    except (ValueError, RecursionError):
        return []
    return arrays if lengths == [literals.number_in(each, "") for each in call.outputs] else []


def _front_of_an_array(call: MethodCall) -> Result | None:
    index = _changed(call)
    if call.returns != INT or index is None or not call.arguments.types[index].list_levels:
        return None
    shown = call.outputs[0].literals
    if len(shown) == 2 and shown[1].startswith("["):  # 2, nums = [1,2,_]
        answers = [", ".join(each.literals) for each in call.outputs]
    elif not (answers := _arrays_in_prose(call)):
        return None
    array, length = call.arguments.types[index], call.arguments.unused("length")
    statements = [
        f"const int {length} = {call.expression};",
        f"return prefixOf({call.arguments.passed[index]}, {length});",
    ]
    prefix = array.answered.replace("std::vector", "Prefix", 1)
    in_place = call.arguments.names[index]
    return Result(prefix, statements, answers, "prefix.h", array.list_levels, in_place)


def _node_named_by_its_value(call: MethodCall) -> Result | None:
    if call.returns != TREE or any(answer.startswith("[") for answer in call.answers):
        return None
    return Result("Value", [f"return valueOf({call.expression});"], call.answers)


def _asks_for_a_copy(call: MethodCall) -> bool:
    is_unchanged = call.inputs == [[answer] for answer in call.answers]
    return is_unchanged and phrases.any_in(_WORDS_OF_A_COPY, call.starter.statement)


def _new_nodes_like_the_input(call: MethodCall) -> Result | None:
    held = call.arguments.types[0] if len(call.arguments.types) == 1 else None
    if not held or held != call.returns or not held.is_one_structure or held.given != held.answered:
        return None
    if not call.is_round_trip and not _asks_for_a_copy(call):
        return None
    originals, made = map(call.arguments.unused, ("originals", "made"))
    answer = f"{originals}.sharingNone({made}, {held.from_nodes.format(made)})"
    if not call.is_round_trip:
        answer = f"{originals}.leftAlone({answer})"
    statements = [
        f"const Originals {originals}({call.arguments.passed[0]});",
        f"const auto {made} = {call.expression};",
        f"return {answer};",
    ]
    return Result(
        held.answered, statements, call.answers, "originals.h", oracle=_ANSWER_IS_THE_INPUT
    )


def _returned(call: MethodCall) -> Result:
    assert call.returns
    statements = [f"return {call.returns.from_nodes.format(call.expression)};"]
    name = call.returns.answered
    if call.is_round_trip:
        return Result(name, statements, call.answers, oracle=_ANSWER_IS_THE_INPUT)
    return Result(name, statements, call.answers, list_levels=call.returns.list_levels)


_KINDS: Sequence[Callable[[MethodCall], Result | None]] = (
    _left_in_an_argument,
    _node_of_a_cycle,
    _node_where_lists_meet,
    _front_of_an_array,
    _node_named_by_its_value,
    _new_nodes_like_the_input,
)


def of(call: MethodCall) -> Result:
    for kind in _KINDS:
        if result := kind(call):
            return result
    return _returned(call)
