"""One method, or a pair that encodes and decodes, from its arguments to its result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...source.functions import Function
from ...system.messages import tr
from ..errors import NeedsOwnSpec
from ..examples import Example
from ..starter import Starter
from . import arguments, held, literals, results, signature
from .arguments import Arguments
from .signature import Calling


@dataclass(frozen=True)
class _Subject:
    """What call() is given, and how it calls the solution."""

    template: str
    parameter: str
    statements: list[str]
    expression: str
    header: str = ""


def _undoes(second: Function, first: Function, starter: Starter) -> bool:
    if len(first.parameters) != 1 or len(second.parameters) != 1:
        return False
    if "void" in (first.returns, second.returns):
        return False
    given = [held.of(each.parameters[0].type, starter) for each in (first, second)]
    return given == [held.of(each.returns, starter) for each in (second, first)]


def _methods(starter: Starter, examples: Sequence[Example]) -> list[Function]:
    """Those that LeetCode calls: one, or else the two of a round trip."""
    interface = starter.interface
    methods = interface.methods
    is_unchanged = all(each.input.literals == each.output.literals for each in examples)
    if len(methods) == 2 and is_unchanged and _undoes(methods[1], methods[0], starter):
        return methods
    if interface.owner != "Solution" or interface.constructors:
        cause = tr(
            'the example is not a list of calls that begins with "{name}"', name=interface.owner
        )
        raise NeedsOwnSpec(examples[0].input.line, cause)
    names = [name for name, _ in examples[0].input.named]
    fitting = [each for each in methods if [it.name for it in each.parameters] == names]
    return (fitting or methods)[:1]


def _subject(owner: str, methods: list[Function], given: Arguments) -> _Subject:
    solution, encoded = given.unused("solution"), given.unused("encoded")
    first = f"{methods[0].name}({', '.join(given.passed)})"
    if len(methods) == 1:
        return _Subject("Solution", f"Solution& {solution}", [], f"{solution}.{first}")
    second = f"{methods[1].name}({encoded})"
    if owner == "Solution":  # it may keep a table, as one that shortens links must
        statements = [f"auto {encoded} = {solution}.{first};"]
        return _Subject("Solution", f"Solution& {solution}", statements, f"{solution}.{second}")
    statements = [
        "// Two objects, so that only what is encoded passes between them.",
        "const auto encoder = std::make_unique<Class>(), decoder = std::make_unique<Class>();",
        f"auto {encoded} = encoder->{first};",
    ]
    return _Subject("Class", "Unmade<Class>", statements, f"decoder->{second}", "design.h")


def _code(owner: str, subject: _Subject, given: Arguments, result: results.Result) -> str:
    types = [each.given for each in given.types]
    parameters = [subject.parameter, *(f"{it}& {name}" for it, name in zip(types, given.names))]
    statements = [*given.statements, *subject.statements, *result.statements]
    lines = [f"using Input = std::tuple<{', '.join(types)}>;", f"using Answer = {result.type};"]
    if owner != "Solution":
        lines.append(f"#define KATA_CLASS {owner}")
    lines += [
        "",
        f"template <class {subject.template}>",
        signature.function(parameters, statements),
    ]
    return "\n".join(lines)


def calling(starter: Starter, examples: Sequence[Example]) -> Calling:
    owner, methods = starter.interface.owner, _methods(starter, examples)
    parameters, returned = methods[0].parameters, methods[-1].returns
    names = [each.name or f"argument{number}" for number, each in enumerate(parameters, 1)]
    types = [held.of(each.type, starter) for each in parameters]
    returns = None if returned == "void" else held.of(returned, starter)

    given = arguments.of(names, types, examples[0].input)
    subject = _subject(owner, methods, given)
    inputs = [literals.in_order(each.input, given.names) for each in examples]
    outputs = [each.output for each in examples]
    is_round_trip = len(methods) == 2
    result = results.of(
        results.MethodCall(
            starter, parameters, given, subject.expression, returns, inputs, outputs, is_round_trip
        )
    )

    used = [*types, returns] if returns else types
    headers = [subject.header, given.header, result.header, *(each.header for each in used)]
    macros = held.node_macro(starter) if any(map(held.is_own_node, used)) else ""
    cases = [
        (example.input.line, ", ".join(map(" = ".join, zip(given.names, values))), answer)
        for example, values, answer in zip(examples, inputs, result.answers)
    ]
    settings = list(given.settings)
    if result.oracle:
        settings.append(f"spec.oracle = {result.oracle};")
    return Calling(
        given.names,
        [each.given for each in given.types],
        signature.text(headers, _code(owner, subject, given, result), macros),
        cases,
        result.list_levels,
        result.in_place,
        settings,
        has_an_oracle=bool(result.oracle),
        inputs=inputs,
    )
