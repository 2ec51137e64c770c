"""Makes the copy of a solution that reports to scripts/judge/runner/spy.h.
Text is only ever inserted within a line, so every line keeps its number."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from ..source.brackets import text_at
from ..source.code import Code
from ..source.declarations import Variable, variables
from ..source.edits import Edit
from ..source.functions import Function
from ..source.signature import Interface
from ..source.tokens import Sort
from ..source.tree import Form, Statement
from ..system.errors import KataError
from ..system.messages import tr
from .statements import Statements, watch

_MOST_FUNCTIONS = 100  # each is given a watch of every global
_TOO_MANY = tr("a replay follows no more than the limit of {limit} functions")
_SEARCH, _HELPER, FOLDED = "shf"  # the letters of Call::Role


def _watch_a_parameter(parameter: Variable) -> str:
    name, size = parameter.name, "".join(text_at(each.inside, 0) for each in parameter.sizes[:1])
    if size.isdecimal() and not parameter.has("&"):  # the array arrives as a pointer
        return watch(name, f"*(::std::remove_pointer_t<decltype({name})>(*)[{size}]){name}")
    return watch(name, name)


def _worth_showing(statement: Statement) -> Iterator[Variable]:
    """Not the constants."""
    for each in variables(statement):
        is_constant = each.has("constexpr") or (each.has("static") and each.has("const"))
        if not is_constant and not each.has("extern", "friend", "virtual"):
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


def _showing_members(owner: Statement) -> Iterator[Edit]:
    names = _data_of(owner.children)
    fields = "".join(f'kataOut.field("{name}", this->{name});' for name in names)
    writer = "[[maybe_unused]] ::kata_judge::ValueWriter& kataOut"
    is_named = len(owner.head) > 1 or text_at(owner.tail, 0)
    if owner.braces and is_named and owner.keyword != "union":
        yield Edit(owner.braces.end - 1, f" public: void kataShow({writer}) const {{{fields}}}")


def _runs_at_compile_time(function: Function) -> bool:
    around = [function.statement, *function.statement.enclosing()]
    return any(
        text_at(it.head, 0) != "if" and word.text in ("constexpr", "consteval")
        for it in around
        for word in it.head
    )


class Spying:
    """Every function that has a name is recorded, but for operators and destructors."""

    def __init__(self, code: Code, interface: Interface, helpers: bool) -> None:
        if len(code.functions) > _MOST_FUNCTIONS:
            raise KataError(_TOO_MANY.format(limit=_MOST_FUNCTIONS))
        self.code = code
        self.statements = Statements(code)
        self.functions = [
            each
            for each in code.functions
            if each.name.isidentifier() and each.operator in ("", "()")
            if not _runs_at_compile_time(each)
        ]
        self._entries = {each.name for each in [*interface.constructors, *interface.methods]}
        self._helper = _HELPER if helpers else FOLDED
        self._surveyed: Counter[Function] = Counter()  # 2 for those that lead to a recursion

    def learn(self, survey: Sequence[Sequence[str]]) -> None:
        """A run shows which functions recurse, however they are called. Names could mislead."""
        self._surveyed = Counter(self.functions[int(number)] for _, number in survey)

    def role(self, function: Function) -> str:
        searches = self._surveyed[function] > 1 or function.name in self._entries
        return _SEARCH if searches else self._helper

    @property
    def has_recursion(self) -> bool:
        return 2 in self._surveyed.values()

    @property
    def folded(self) -> list[str]:
        return sorted({each.name for each in self._surveyed if self.role(each) == FOLDED})

    def line_of(self, function: Function) -> int:
        return self.code.line_at(function.start)

    def edits(self, thorough: bool) -> Iterator[Edit]:
        """Unless `thorough`, only parameters are watched, which asks less of the file's style."""
        self.statements = Statements(self.code)
        for statement in self.code.tree.walk():
            if thorough and statement.form is Form.CLASS:
                yield from _showing_members(statement)
        for function in self.functions:
            yield Edit(function.opening + 1, self._opening(function, thorough))
            if thorough:
                yield from self.statements.edits(function)
            last_line = self.code.line_at(function.closing)
            yield Edit(function.closing, f"kataCall.leaves({last_line});}}")

    def _has_this(self, function: Function) -> bool:
        if function.is_lambda or function.has("static", "friend"):
            return False
        if any(each.has("this") for each in function.parameters):
            return False
        if owner := self.code.classes.get(function.qualifier):
            declared = (each for member in owner.children for each in variables(member))
            return not any(each.name == function.name and each.has("static") for each in declared)
        return next(function.statement.enclosing()).form is Form.CLASS

    def _opening(self, function: Function, thorough: bool) -> str:
        numbers = {each.statement: number for number, each in enumerate(self.functions)}
        around = next((numbers[it] for it in function.statement.enclosing() if it in numbers), -1)
        is_entry = str(function.name in self._entries).lower()
        named = {each.name: each for each in function.parameters if each.name}
        facts = f"{numbers[function.statement]}, {is_entry}, {around}"
        parts = [f"::kata_judge::Call kataCall({facts}, {self.line_of(function)});"]
        if thorough and self._has_this(function):
            parts.append(watch("this", "*this"))
        if thorough and not function.is_lambda:
            above = [each for each in self.code.tree.children if each.end <= function.start]
            parts += [watch(name, f"::{name}") for name in _data_of(above) if name not in named]
        parts += [_watch_a_parameter(each) for each in named.values() if not each.has("...")]
        # The body gets braces of its own, so that a local may have the name of a global.
        return "".join([*parts, "kataCall.begins();{"])
