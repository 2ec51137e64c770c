"""Makes the copy of a solution that reports its calls and values to problems/judge/runner/spy.h.
Text is only ever inserted within a line, so every line keeps its number."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..source import declarations, scanning
from ..source.code import Code
from ..source.edits import Edit
from ..source.functions import Function
from ..system.errors import KataError

_SPECIFIERS = r"template\s*<[^>]*>|\[\[.*?\]\]|\b(?:static|inline|virtual|friend)\b|\w+::$"
_MOST_FUNCTIONS = 100  # each is compared with every other


def _callees(code: Code, function: Function) -> set[str]:
    """Those that it calls or hands on. A lambda that calls its first parameter calls itself."""
    body = code.bare[function.opening : function.closing]
    handed_on = re.findall(r"(?<![\w.])(\w+)\s*[),]", body)
    called = {*handed_on, *re.findall(r"\b(\w+)\s*(?:<[\w\s,:+-]*>\s*)?\(", body)}
    own = function.parameters[:1] if function.is_lambda else []
    return called | {function.name for each in own if each.name in called and "auto" in each.type}


def _reached(code: Code) -> dict[Function, set[Function]]:
    """For each function, all that it may call, directly or not."""
    named = [each for each in code.functions if each.name and each.returns]
    if len(code.functions) > _MOST_FUNCTIONS:
        raise KataError(f"a replay follows no more than the limit of {_MOST_FUNCTIONS} functions")
    callees = {each: _callees(code, each) for each in named}
    reached = {each: {other for other in named if other.name in callees[each]} for each in named}
    for middle in named:
        for each in named:
            if middle in reached[each]:
                reached[each] |= reached[middle]
    return reached


class Spying:
    def __init__(self, code: Code, methods: Sequence[str], helpers: bool) -> None:
        self._code = code
        self._closers = scanning.closers(code.bare)
        self._classes = declarations.classes(code.bare)
        reached = _reached(code)
        self._recursive = {each for each in reached if each in reached[each]}
        self.followed = [
            each
            for each in reached
            if (helpers or each.name in methods or reached[each] & self._recursive)
            and not re.search(r"\bconst(expr|eval)\b|operator|~", each.returns)
        ]
        called = {other.name for each in self.followed for other in reached[each]}
        self.folded = sorted(called - {each.name for each in self.followed})

    def edits(self, thorough: bool) -> list[Edit]:
        """Unless `thorough`, only parameters are watched, which asks less of the file's style."""
        found = list(self._showing_members()) if thorough else []
        for function in self.followed:
            found.append((function.opening + 1, self._opening(function, thorough)))
            if thorough:
                found += [*self._locals(function), *self._returns(function)]
            found.append((function.closing, f"kataCall.leaves({self._line(function.closing)});"))
        return found

    def _line(self, position: int) -> int:
        return scanning.line_at(self._code.bare, position)

    @staticmethod
    def _watch(name: str, expression: str = "", prefix: str = "kataWatch") -> str:
        return f'::kata_judge::Watch {prefix}_{name}(kataCall, "{name}", {expression or name});'

    def _showing_members(self) -> Iterator[Edit]:
        for each in self._classes:
            members = declarations.variables(self._code.bare, each.opening + 1, each.closing)
            names = [member.name for member in members if not member.has_arguments]
            fields = "".join(f'kataOut.field("{name}", this->{name});' for name in names)
            writer = "[[maybe_unused]] ::kata_judge::ValueWriter& kataOut"
            yield each.closing, f" public: void kataShow({writer}) const {{{fields}}}"

    def _has_this(self, function: Function) -> bool:
        if function.is_lambda or re.search(r"\b(static|friend)\b", function.returns):
            return False
        if function.returns.endswith("::"):
            return not re.search(rf"\bstatic\b[^;{{}}]*\b{function.name}\b", self._code.bare)
        return any(each.opening < function.opening < each.closing for each in self._classes)

    def _opening(self, function: Function, thorough: bool) -> str:
        around = [at for at, each in enumerate(self.followed) if each.holds(function.opening)]
        text = f"::kata_judge::Call kataCall({self.followed.index(function)}, {[-1, *around][-1]});"
        names = {
            each.name: each.type
            for each in function.parameters
            if each.name and "..." not in each.type
        }
        for name, declared in names.items():
            size = re.match(r"[^[(]*\[(\d+)\]", declared)  # an array arrives as a pointer
            whole = (
                f"*(::std::remove_pointer_t<decltype({name})>(*)[{size[1]}]){name}" if size else ""
            )
            text += self._watch(name, whole)
        if thorough and self._has_this(function):
            text += self._watch("this", "*this")
        if thorough and not function.is_lambda:
            for each in declarations.variables(self._code.bare, 0, function.start):
                is_function = each.has_arguments and not re.search(
                    rf"\b{each.name}\s*\(\s*\d", self._code.bare[: each.declared_by]
                )
                if each.name not in names and not is_function:
                    names[each.name] = ""
                    text += self._watch(each.name, f"::{each.name}")
        return text + "kataCall.begins();"

    def _locals(self, function: Function) -> Iterator[Edit]:
        """Those of a recursive function do not exist yet at its call, and would only flicker."""
        if function not in self._recursive:
            for each in declarations.variables(
                self._code.bare, function.opening + 1, function.closing
            ):
                if each.has_constant_size:
                    yield each.declared_by, self._watch(each.name, prefix="kataLocal")

    def _returns(self, function: Function) -> Iterator[Edit]:
        bare = self._code.bare
        bodies = [(each.opening, each.closing) for each in self._code.functions]
        bodies += [(each.opening, each.closing) for each in self._classes]
        inner = [(opening, closing) for opening, closing in bodies if function.holds(opening)]
        result = re.sub(_SPECIFIERS, "", function.returns).strip()
        end = 0
        for found in re.compile(r"\breturn\b").finditer(bare, function.opening, function.closing):
            if found.start() < end or any(
                opening < found.start() < closing for opening, closing in inner
            ):
                continue
            start, line = found.end(), self._line(found.start())
            end = declarations.statement_end(bare, self._closers, start)
            value = bare[start:end].strip()
            if not value:
                opening, closing = f" kataCall.leaves({line}", ")"
            elif result == "void" or "auto" in result:
                opening, closing = f" (kataCall.at({line}), (", "))"
            else:
                left, right = ("", "") if value.startswith("{") else ("(", ")")
                opening, closing = f" kataCall.gives<{result}>({line}, {left}", f"{right})"
            yield from ((start, opening), (end, closing))
