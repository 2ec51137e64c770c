"""How a solution is called, as C++ for signature.h: from the starter's types and the examples."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..source.functions import Function, Parameter
from .errors import NeedsOwnSpec, Unreadable
from .examples import Example, Values
from .starter import Starter

_NUMBER = r"(?:(?:unsigned|long|short|int) ?)+|u?int\d+_t|size_t|double|float"
_LONGEST_TYPE = 200
_NODES = {"ListNode*": "List", "TreeNode*": "Tree"}
_HEADERS = {
    "judge/design.h": r"\bkDesign\b",
    "judge/linking.h": r"\blinked\(|\bunlinked\(",
    "judge/prefix.h": r"\bprefixOf\(",
}


@dataclass
class Calling:
    names: list[str]
    types: list[str]  # of Input's parts
    signature: str  # the text of signature.h
    cases: list[tuple[int, str, str]]  # the line of the paste, the input and the answer
    list_levels: int  # in an answer, whose order may not count
    in_place: str = ""  # the argument that holds the answer, if one does
    settings: list[str] = field(default_factory=list)  # lines of makeSpec()


def _signature(code: str) -> str:
    ours = "".join(f"#include <{name}>\n" for name, use in _HEADERS.items() if re.search(use, code))
    library = "".join(f"#include <{name}>\n" for name in ("cstdint", "string", "tuple", "vector"))
    includes = "\n".join(filter(None, [library, ours]))
    return (
        f"// How LeetCode calls a solution.\n#pragma once\n\n{includes}\n"
        f"namespace kata_judge {{\n\n{code}\n}}  // namespace kata_judge\n"
    )


def _held_as(declared: str, line: int) -> str:
    """The type of the value that stands for a LeetCode type."""
    if len(declared) > _LONGEST_TYPE:
        raise NeedsOwnSpec(line, f"a type is longer than the limit of {_LONGEST_TYPE} characters")
    name = re.sub(r"\bconst\b|std::|&", "", declared).strip()
    name = re.sub(r" *([<>*]) *", r"\1", name)
    if inner := re.fullmatch(r"vector<(.*)>", name):
        return f"std::vector<{_held_as(inner[1], line)}>"
    if name in _NODES or re.fullmatch(rf"{_NUMBER}|bool|char|string", name):
        return _NODES.get(name, re.sub(r"^(?=string|.*_t$)", "std::", name))
    raise NeedsOwnSpec(line, f"{name.rstrip('*')} is a type of this problem's own")


def _has_nodes(held_as: str) -> bool:
    return bool(re.search(r"List|Tree", held_as))


def _levels(held_as: str) -> int:
    return held_as.count("vector")


def _require_values(values: Values, what: str) -> None:
    if not values.named or re.match(r"[\s,]*\w+ *=", values.rest):
        found = values.rest.strip(" ,")[:40]
        raise Unreadable(values.line, f"this {what} has no literal at: {found or 'its end'}")


def _in_order(given: Values, names: Sequence[str]) -> list[str]:
    _require_values(given, "input")
    by_name = dict(given.named)
    if sorted(by_name) == sorted(names):
        return [by_name[name] for name in names]
    if len(given.named) != len(names):
        theirs = ", ".join(name or literal[:20] for name, literal in given.named)
        raise NeedsOwnSpec(
            given.line,
            f"the example gives ({theirs}), but the method takes ({', '.join(names)}): the problem"
            " is interactive, or LeetCode builds its input in a way of its own",
        )
    return given.literals


def _answer(given: Values) -> str:
    _require_values(given, "output")
    return given.literals[0]


def _index_in(sentence: Values) -> str:
    """As in "tail connects to node index 1", or "no cycle"."""
    index = re.search(r"-?\d+", " ".join([*sentence.literals, sentence.rest]))
    return index[0] if index else "-1"


class _OneMethod:
    def __init__(self, shape: Function, examples: Sequence[Example], line: int) -> None:
        self._shape, self._examples, self._line = shape, examples, line
        self._names = [each.name or f"argument{at}" for at, each in enumerate(shape.parameters, 1)]
        self._types = [_held_as(each.type, line) for each in shape.parameters]
        self._passed = list(self._names)
        self._before: list[str] = []
        # In Linked List Cycle, pos is no argument: it says where the list's end leads.
        self._has_cycle = self._types == ["List"] and "pos" in dict(examples[0].input.named[1:])
        self._names += ["pos"] * self._has_cycle
        self._types += ["int"] * self._has_cycle
        self._inputs = [_in_order(each.input, self._names) for each in examples]
        for index in range(len(self._passed)):
            self._link(index)

    def _link(self, index: int) -> None:
        name, held_as = self._names[index], self._types[index]
        if not _has_nodes(held_as):
            return
        self._passed[index] = f"{name}Nodes"
        if index and self._types[0] == held_as == "Tree" and self._inputs[0][index][0] != "[":
            self._types[index] = "int"
            made = f"nodeWith({name}, {self._passed[0]})"
        else:
            made = f"linked({name}{', pos' * self._has_cycle})"
        self._before.append(f"auto {name}Nodes = {made};")

    def _changed_in_place(self) -> int:
        def can_change(parameter: Parameter) -> bool:
            return not parameter.is_copy and "const" not in parameter.type

        found = [at for at, each in enumerate(self._shape.parameters) if can_change(each)]
        if not found:
            raise NeedsOwnSpec(self._line, "the method returns nothing, and changes no argument")
        answered = [name for name, _ in self._examples[0].output.named]
        return next((at for at in found if self._names[at] in answered), found[0])

    def _result(self, call: str) -> tuple[str, list[str], list[str]]:
        """The type of an answer, the statements that make it, and each example's."""
        outputs = [each.output for each in self._examples]
        if self._shape.returns == "void":
            at = self._changed_in_place()
            held_as, kept = self._types[at], self._passed[at]
            given = f"unlinked({kept})" if _has_nodes(held_as) else f"std::move({kept})"
            return held_as, [f"{call};", f"return {given};"], list(map(_answer, outputs))
        held_as = _held_as(self._shape.returns, self._line)
        if self._has_cycle and held_as == "List":
            nodes = (
                f"const auto nodes = firstNodes({self._passed[0]}, {self._names[0]}.values.size());"
            )
            return "int", [nodes, f"return indexOf({call}, nodes);"], list(map(_index_in, outputs))
        answers = list(map(_answer, outputs))
        if held_as == "int" and len(outputs[0].named) == 2 and outputs[0].literals[1][0] == "[":
            at = self._changed_in_place()
            return (
                self._types[at].replace("std::vector", "Prefix", 1),
                [f"const int length = {call};", f"return prefixOf({self._passed[at]}, length);"],
                [", ".join(each.literals) for each in outputs],
            )
        if held_as == "Tree" and not any(answer.startswith("[") for answer in answers):
            return "Value", [f"return valueOf({call});"], answers
        return (
            held_as,
            [f"return unlinked({call});" if _has_nodes(held_as) else f"return {call};"],
            answers,
        )

    def calling(self) -> Calling:
        call = f"kataSolution.{self._shape.name}({', '.join(self._passed)})"
        call = call if "solution" in self._names else call.replace("kataSolution", "solution", 1)
        answer, statements, answers = self._result(call)
        parameters = "".join(f", {kind}& {name}" for kind, name in zip(self._types, self._names))
        body = "".join(f"  {line}\n" for line in self._before + statements)
        code = (
            f"using Input = std::tuple<{', '.join(self._types)}>;\nusing Answer = {answer};\n\n"
            "template <class Solution>\n"
            f"Answer call(Solution& {call.partition('.')[0]}{parameters}) {{\n{body}}}\n"
        )
        cases = [
            (each.input.line, ", ".join(map(" = ".join, zip(self._names, literals))), said)
            for each, literals, said in zip(self._examples, self._inputs, answers)
        ]
        levels = _levels(answer) + ("Prefix" in answer)
        is_in_place = self._shape.returns == "void" or "Prefix" in answer
        in_place = self._names[self._changed_in_place()] if is_in_place else ""
        return Calling(self._names, self._types, _signature(code), cases, levels, in_place)


def _first_call(owner: str) -> str:
    """Some statements spell the class's name with other capitals."""
    return rf"""(?i)^\[ ?["']{owner}["']"""


def _design(starter: Starter, examples: Sequence[Example]) -> Calling:
    interface, line = starter.interface, starter.line

    def types(shape: Function | None) -> str:
        return ", ".join(_held_as(each.type, line) for each in (shape.parameters if shape else ()))

    made = interface.constructors[0].shape if interface.constructors else None
    members = [f'constructor<{types(made)}>("{interface.owner}")']
    levels = 0
    for shape in (each.shape for each in interface.methods):
        result = "void" if shape.returns == "void" else _held_as(shape.returns, line)
        levels = max(levels, _levels(result))
        call = f"it.{shape.name}(all...)"
        body = {"void": f"{{ {call}; }}"}.get(result) or (
            f"{'' if _has_nodes(result) else f'-> {result} '}{{ return {call}; }}"
        )
        members.append(f'method<{types(shape)}>("{shape.name}", [](auto& it, auto&... all) {body})')
    listed = ",\n    ".join(members)
    code = (
        "using Input = std::tuple<CallNames, CallArguments>;\n"
        "using Answer = std::vector<Value>;  // one result a call\n"
        f"#define KATA_CLASS {interface.owner}\n\n"
        f"inline constexpr Design kDesign(\n    {listed});\n\n"
        "template <class Class>\n"
        "Answer call(Unmade<Class> unmade, CallNames& calls, CallArguments& arguments) {\n"
        "  return kDesign.play(unmade, calls, arguments);\n}\n"
    )
    names = ["calls", "arguments"]
    cases = []
    for each in examples:
        given = ", ".join(_in_order(each.input, names))
        given = re.sub(_first_call(interface.owner), f'["{interface.owner}"', given)
        cases.append((each.input.line, given, _answer(each.output)))
    settings = ["spec.validate = kDesign;", "spec.nameResult = nameCall;"]
    held_as = ["CallNames", "CallArguments"]
    return Calling(names, held_as, _signature(code), cases, levels, settings=settings)


def of(starter: Starter, examples: Sequence[Example]) -> Calling:
    interface = starter.interface
    first = "".join(examples[0].input.literals[:1])
    if re.match(_first_call(interface.owner), first):
        return _design(starter, examples)
    if interface.owner != "Solution" or interface.constructors:
        raise NeedsOwnSpec(
            examples[0].input.line,
            f'the example is not a list of calls that begins with "{interface.owner}"',
        )
    names = [name for name, _ in examples[0].input.named]
    shapes = [each.shape for each in interface.methods]
    fitting = (each for each in shapes if [it.name for it in each.parameters] == names)
    return _OneMethod(next(fitting, shapes[0]), examples, starter.line).calling()
