"""A design class, whose example is a list of calls and a list of their arguments."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...source.functions import Function
from ...system.messages import tr
from ..errors import NeedsOwnSpec
from ..examples import Example
from ..starter import Starter
from . import held, literals, signature
from .held import Held
from .signature import Calling

_NAMES = ["calls", "arguments"]
_TYPES = ["CallNames", "CallArguments"]
_CODE = """\
using Input = std::tuple<CallNames, CallArguments>;
using Answer = std::vector<Value>;  // one result a call
#define KATA_CLASS {owner}

inline constexpr Design kDesign(
    {members});

template <class Class>
Answer call(Unmade<Class> unmade, CallNames& calls, CallArguments& arguments) {{
  return kDesign.play(unmade, calls, arguments);
}}
"""


def _first_call(owner: str) -> re.Pattern[str]:
    """Some statements spell the class's name with other capitals."""
    return re.compile(rf"""^\[ ?["']{owner}["']""", re.IGNORECASE)


def is_shown(starter: Starter, example: Example) -> bool:
    first = "".join(example.input.literals[:1])
    return bool(_first_call(starter.interface.owner).match(first))


def _held(declared: str, starter: Starter) -> Held:
    found = held.of(declared, starter)
    if held.is_own_node(found):
        raise NeedsOwnSpec(starter.line, tr("a design class cannot take or return a Node"))
    return found


def _types(method: Function, starter: Starter) -> str:
    return ", ".join(_held(each.type, starter).given for each in method.parameters)


def _method(method: Function, starter: Starter) -> str:
    call = f"it.{method.name}(all...)"
    if method.returns == "void":
        body = f"{{ {call}; }}"
    elif (result := _held(method.returns, starter)).to_nodes:
        body = f"{{ return {call}; }}"
    else:
        body = f"-> {result.answered} {{ return {call}; }}"
    return f'method<{_types(method, starter)}>("{method.name}", [](auto& it, auto&... all) {body})'


def calling(starter: Starter, examples: Sequence[Example]) -> Calling:
    owner, constructors = starter.interface.owner, starter.interface.constructors
    methods = starter.interface.methods
    made_from = _types(constructors[0], starter) if constructors else ""
    members = [
        f'constructor<{made_from}>("{owner}")',
        *(_method(each, starter) for each in methods),
    ]
    code = _CODE.format(owner=owner, members=",\n    ".join(members))

    cases = []
    for each in examples:
        given = ", ".join(literals.in_order(each.input, _NAMES))
        given = _first_call(owner).sub(f'["{owner}"', given)
        cases.append((each.input.line, given, literals.answer(each.output)))
    results = [_held(each.returns, starter) for each in methods if each.returns != "void"]
    return Calling(
        _NAMES,
        _TYPES,
        signature.text(["design.h"], code),
        cases,
        list_levels=max((each.list_levels for each in results), default=0),
        settings=["spec.validate = kDesign;", "spec.nameResult = nameCall;"],
    )
