"""Makes the copy of a solution that reports its calls and values to problems/judge/runner/spy.h.
Text is only ever inserted within a line, so every line keeps its number."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..source.brackets import flat, text_at
from ..source.code import Code
from ..source.declarations import Variable, variables
from ..source.edits import Edit
from ..source.functions import Function
from ..source.tokens import Sort
from ..source.tree import Form, Statement
from . import call_graph


def _watch(name: str, expression: str, prefix: str = "kataWatch") -> str:
    return f'::kata_judge::Watch {prefix}_{name}(kataCall, "{name}", {expression});'


def _watch_a_parameter(parameter: Variable) -> str:
    name, size = parameter.name, "".join(text_at(each.inside, 0) for each in parameter.sizes[:1])
    if size.isdecimal() and not parameter.has("&"):  # the array arrives as a pointer
        return _watch(name, f"*(::std::remove_pointer_t<decltype({name})>(*)[{size}]){name}")
    return _watch(name, name)


def _worth_showing(statement: Statement) -> Iterator[Variable]:
    """Neither constants nor pointers."""
    for each in variables(statement):
        is_constant = each.has("constexpr") or (each.has("static") and each.has("const"))
        if not is_constant and not each.has("*", "extern", "friend", "virtual"):
            yield each


def _may_be_a_function(variable: Variable) -> bool:
    """Outside a function, a(b) is surely a variable only if b is a number."""
    if text_at(variable.value, 0) != "(":
        return False
    return not any(each.sort is Sort.NUMBER for each in variable.value[0].inside[:1])


def _data_of(statements: Sequence[Statement]) -> list[str]:
    """The names that some statements of a class or of the file declare."""
    declared = (each for statement in statements for each in _worth_showing(statement))
    return list(dict.fromkeys(each.name for each in declared if not _may_be_a_function(each)))


def _has_a_constant_size(variable: Variable) -> bool:
    """Going by the custom that a constant is called N or kSize."""
    names = (each.text for each in flat(variable.sizes) if each.is_word)
    return all(name.removeprefix("k")[:1].isupper() for name in names)


def _showing_members(owner: Statement) -> Iterator[Edit]:
    names = _data_of(owner.children)
    fields = "".join(f'kataOut.field("{name}", this->{name});' for name in names)
    writer = "[[maybe_unused]] ::kata_judge::ValueWriter& kataOut"
    is_named = len(owner.head) > 1 or text_at(owner.tail, 0)
    if owner.braces and is_named and owner.keyword != "union":
        yield Edit(owner.braces.end - 1, f" public: void kataShow({writer}) const {{{fields}}}")


class Spying:
    def __init__(self, code: Code, methods: Sequence[str], helpers: bool) -> None:
        self._code = code
        reached = call_graph.reached(code)
        self._recursive = {each for each in reached if each in reached[each]}
        self.followed = [
            each
            for each in reached
            if (helpers or each.name in methods or reached[each] & self._recursive)
            and not each.has("constexpr", "consteval")
            and each.operator in ("", "()")
        ]
        called = {other.name for each in self.followed for other in reached[each]}
        self.folded = sorted(called - {each.name for each in self.followed})

    def edits(self, thorough: bool) -> Iterator[Edit]:
        """Unless `thorough`, only parameters are watched, which asks less of the file's style."""
        for statement in self._code.tree.walk():
            if thorough and statement.form is Form.CLASS:
                yield from _showing_members(statement)
        for function in self.followed:
            yield Edit(function.opening + 1, self._opening(function, thorough))
            if thorough:
                yield from self._locals(function)
                yield from self._returns(function)
            yield Edit(
                function.closing, f"kataCall.leaves({self._code.line_at(function.closing)});"
            )

    def _has_this(self, function: Function) -> bool:
        if function.is_lambda or function.has("static", "friend"):
            return False
        if any(each.has("this") for each in function.parameters):
            return False
        if owner := self._code.classes.get(function.qualifier):
            declared = (each for member in owner.children for each in variables(member))
            return not any(each.name == function.name and each.has("static") for each in declared)
        return next(function.statement.enclosing()).form is Form.CLASS

    def _opening(self, function: Function, thorough: bool) -> str:
        numbers = {each.statement: number for number, each in enumerate(self.followed)}
        around = next((numbers[it] for it in function.statement.enclosing() if it in numbers), -1)
        named = {each.name: each for each in function.parameters if each.name}
        parts = [f"::kata_judge::Call kataCall({numbers[function.statement]}, {around});"]
        parts += [_watch_a_parameter(each) for each in named.values() if not each.has("...")]
        if thorough and self._has_this(function):
            parts.append(_watch("this", "*this"))
        if thorough and not function.is_lambda:
            above = [each for each in self._code.tree.children if each.end <= function.start]
            parts += [_watch(name, f"::{name}") for name in _data_of(above) if name not in named]
        return "".join([*parts, "kataCall.begins();"])

    def _locals(self, function: Function) -> Iterator[Edit]:
        """Those of a recursive function do not exist yet at its call, and would only flicker."""
        if function in self._recursive:
            return
        for statement in function.statement.children:
            for each in filter(_has_a_constant_size, _worth_showing(statement)):
                yield Edit(statement.end, _watch(each.name, each.name, prefix="kataLocal"))

    def _returns(self, function: Function) -> Iterator[Edit]:
        result = function.returns
        for statement in function.statement.walk(past=(Form.LAMBDA, Form.CLASS)):
            if statement.keyword != "return":
                continue
            keyword, *value = statement.head
            line = self._code.line_at(keyword.start)
            if not value:
                opening, closing = f" kataCall.leaves({line}", ")"
            elif result == "void" or "auto" in result:
                opening, closing = f" (kataCall.at({line}), (", "))"
            elif value[0].text == "{":
                opening, closing = f" kataCall.gives<{result}>({line}, ", ")"
            else:
                opening, closing = f" kataCall.gives<{result}>({line}, (", "))"
            yield Edit(keyword.end, opening)
            yield Edit(statement.end - 1, closing)
