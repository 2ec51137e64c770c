"""Makes each statement of a function report itself, and each of its variables be watched."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from ..source import markers
from ..source.brackets import Tokens, index_of, spelled, split, text_at
from ..source.code import Code
from ..source.declarations import Variable, bound_names, declared_in, parameter
from ..source.edits import Edit
from ..source.functions import Function
from ..source.tree import Form, Statement
from ..system.messages import tr

_JUMPS = ("break", "continue", "goto", "throw")
_DEEPEST_ARRAY = 4
_ENDS_MOVE = "kataCall.endsMove();"


class Happening(Enum):
    """Each value is the caption of its step."""

    RAN = "{statement}"
    IS_TRUE = tr("{statement} is true")
    IS_FALSE = tr("{statement} is false")
    GOES_ROUND = "{statement} ..."
    LOOP_ENDS = tr("{statement} has ended")


@dataclass(frozen=True)
class Spot:
    """A place at which a step is recorded."""

    statement: Statement
    happening: Happening
    lines: range
    text: str


def watch(name: str, expression: str, line: int = 0) -> str:
    return f'::kata_judge::Watch kataWatch_{name}(kataCall, "{name}", {line}, {expression});'


def _watch_a_local(variable: Variable, line: int, may_be_unset: bool) -> str:
    name, levels = variable.name, len(variable.sizes)
    if variable.has("constexpr", "extern") or levels > _DEEPEST_ARRAY:
        return ""
    expression = name
    if levels:
        sizes = ", ".join(f"sizeof {name}{'[0]' * level}" for level in range(levels + 1))
        expression = f"::kata_judge::cellsAt(&{name}{'[0]' * levels}, {{{sizes}}})"
    is_unset = may_be_unset and not variable.value and not variable.has("static", "const")
    return watch(name, expression, line) + (f"kataWatch_{name}.hasNoValue();" if is_unset else "")


def _in_the_brackets(control: Statement) -> tuple[list[Variable], list[str]]:
    """What for (...), if (...) or while (...) declares: variables, and the names of a binding."""
    inside = control.head[-1].inside
    first = inside[: index_of(inside, ";")]
    if first == inside and control.keyword == "for":
        first = inside[: index_of(inside, ":")]
        return [each for each in map(parameter, split(first, ";")) if each.name], bound_names(first)
    # Without a value, "a * b" is a product.
    declared = [each for each in declared_in(first) if text_at(each.value, 0) == "="]
    return declared, bound_names(first)


class Statements:
    """The edits for the bodies of functions, and what their records then refer to."""

    def __init__(self, code: Code) -> None:
        self._code = code
        self._function: Function
        self._marked = markers.names_by_line(code.text).keys()
        self._labels: dict[str, bool] = {}  # whether each still lies ahead of a goto
        self.spots: list[Spot] = []
        # The lines within which each local variable lives, by function and name.
        self.scopes: dict[Function, dict[str, list[range]]] = {}

    def edits(self, function: Function) -> Iterator[Edit]:
        self._function, self.scopes[function], self._labels = function, {}, {}
        for statement in function.statement.children:
            yield from self._statement(statement)

    def _lines(self, start: int, end: int) -> range:
        return range(self._code.line_at(start), self._code.line_at(end - 1) + 1)

    def _ran(self, statement: Statement, happening: Happening, shown: Tokens = ()) -> str:
        tokens = shown or statement.head
        lines = self._lines(tokens[0].start, tokens[-1].end)
        self.spots.append(Spot(statement, happening, lines, spelled(tokens)))
        return f"kataCall.ran({len(self.spots) - 1});"

    def _watches(
        self, variables: Sequence[Variable], names: Sequence[str], at: Statement, within: Statement
    ) -> str:
        line = self._code.line_at(at.start)
        for name in [*names, *(each.name for each in variables)]:
            lives = self._lines(at.start, within.end)
            self.scopes[self._function].setdefault(name, []).append(lives)
        watched = [_watch_a_local(each, line, at is not within) for each in variables]
        return "".join([*watched, *(watch(name, name, line) for name in names)])

    def _statement(self, it: Statement) -> Iterator[Edit]:
        if it.form is Form.BLOCK:
            for inner in it.children:
                yield from self._statement(inner)
            if any(line in self._marked for line in self._lines(it.start, it.end)):
                yield Edit(it.end - 1, _ENDS_MOVE)
        elif it.form is Form.LABEL:
            self._labels[it.keyword] = False
        elif it.form is Form.CONTROL:
            yield from self._control(it)
        elif it.form is Form.SIMPLE and it.keyword == "return":
            yield from self._return(it)
        elif it.form is Form.SIMPLE and it.keyword in _JUMPS:
            if it.keyword == "goto":
                self._labels.setdefault(text_at(it.head, 1), True)
            yield Edit(it.start, _ENDS_MOVE + self._ran(it, Happening.RAN))
        elif it.form is Form.SIMPLE and it.head and it.keyword not in ("using", "typedef"):
            yield Edit(it.end, self._after(it))

    def _after(self, it: Statement) -> str:
        assert it.parent
        variables, names = declared_in(it.head), bound_names(it.head)
        if len(variables) == 1 and it.children and it.children[0].end == it.head[-1].end:
            return ""  # it only names a lambda
        # A jump may pass a variable that gets no value, but never the making of its watch.
        is_set = names or any(each.value and not each.has("static") for each in variables)
        is_in_a_switch = it.parent.parent and it.parent.parent.keyword == "switch"
        is_passed = it.parent.has_labels and (is_in_a_switch or any(self._labels.values()))
        watches = self._watches(variables, names, it, it.parent) if is_set or not is_passed else ""
        return watches + self._ran(it, Happening.RAN)

    def _body(self, control: Statement, opening: str) -> Iterator[Edit]:
        """In braces of its own, after which an else or a step can follow."""
        parts = [each for each in control.children if each.form is not Form.LAMBDA]
        if parts:
            yield Edit(control.head[-1].end, "{" + opening)
            yield from self._statement(parts[0])
            yield Edit(parts[0].end, "}")

    def _declared_by(self, control: Statement) -> str:
        return self._watches(*_in_the_brackets(control), control, control)

    def _control(self, it: Statement) -> Iterator[Edit]:
        parts = [each for each in it.children if each.form is not Form.LAMBDA]
        if it.keyword == "if":
            yield from self._branches([it, *parts[1:]])
        elif it.keyword in ("switch", "try", "catch"):
            for part in parts:
                yield from self._statement(part)
        else:  # a macro such as rep(i, n) is a loop too
            watches = self._declared_by(it) if it.keyword in ("for", "while") else ""
            if it.keyword == "for":
                yield from self._before_the_condition(it)
            yield from self._body(it, watches + self._ran(it, Happening.GOES_ROUND))
            yield Edit(it.end, self._ran(it, Happening.LOOP_ENDS, it.tail))

    def _before_the_condition(self, loop: Statement) -> Iterator[Edit]:
        """The loop changes its index after the last statement, and the condition may crash."""
        inside, line = loop.head[-1].inside, self._code.line_at(loop.start)
        first = index_of(inside, ";")
        second = index_of(inside, ";", start=first + 1)
        declares = any(each.value for each in declared_in(inside[first + 1 : second]))
        if first + 1 < second < len(inside) and not declares:
            variables, names = _in_the_brackets(loop)
            watches = "".join(
                f'::kata_judge::Watch(kataCall, "{name}", {line}, {name}), '
                for name in [*(each.name for each in variables), *names]
            )
            yield Edit(inside[first].end, f"{watches}kataCall.pauses({line}),")

    def _branches(self, clauses: Sequence[Statement]) -> Iterator[Edit]:
        """An if, and then each else."""
        first, *others = clauses
        if len(first.head) == 1:
            yield from self._body(first, "")
            return
        watches = self._declared_by(first)
        yield from self._body(first, watches + self._ran(first, Happening.IS_TRUE))
        is_false = "{" + watches + self._ran(first, Happening.IS_FALSE)
        if others:
            yield Edit(others[0].head[0].end, f" {is_false}")
            yield from self._branches(others)
            yield Edit(others[-1].end, "}")
        else:
            yield Edit(first.end, f" else {is_false}}}")

    def _return(self, statement: Statement) -> Iterator[Edit]:
        result = self._function.returns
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
        if result:  # a constructor can return no expression
            yield Edit(keyword.end, opening)
            yield Edit(statement.end - 1, closing)
