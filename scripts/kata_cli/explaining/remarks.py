"""What can be said of a file that compiles, from its text and the compiler's warnings."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..catalog import Problem
from ..judging.verdict import Verdict
from ..running.outcome import Kind
from ..source import characters, nodes, submission
from ..source.brackets import flat, text_at
from ..source.code import Code, Place
from ..source.declarations import Variable, variables
from ..source.signature import copied_in_place, interface_of
from ..source.tokens import line_at, scan
from ..source.unset import Unset
from ..system.messages import tr
from ..toolchain.build import SOLUTION_FILE
from ..toolchain.preprocessor import as_compiled

_WARNING = re.compile(re.escape(SOLUTION_FILE) + r":(\d+):\d+: warning: (.*) \[-W([\w+-]+)=?.*\]")
_MOST_SUSPECTS = 3
_MOST_REFUSALS = 6
_MATHS = ("pow", "sqrt", "log", "log2", "log10")

# The warnings that mean a slip, by option and message. Without our wording, the compiler's stands.
_SLIPS = (
    (
        "unused-(value|comparison)",
        "",
        tr("this computes a value and drops it, as == does in place of ="),
    ),
    ("unused-result", "nodiscard", tr("the result is dropped, and the call changes nothing")),
    ("parentheses", "assignment", tr("this condition assigns with =. Did you mean ==?")),
    (
        "parentheses",
        "comparison in operand|precedence than [=!<>]=? ?;",
        tr("the comparison is done first. Add brackets, as in (a & b) == 0"),
    ),
    ("(shift-op-)?parentheses", "'-'", tr("a << b - 1 means a << (b - 1)")),
    ("parentheses", "X<=Y<=Z", tr("a < b < c does not test a range. Write a < b && b < c")),
    ("empty-body", "", tr("the ; right after the condition is the whole body")),
    ("comment", "multi-line", tr("this comment ends in a backslash, so it takes in the next line")),
    ("multichar", "", tr("a character in single quotes must be one ASCII character")),
    (
        "misleading-indentation|logical-not-parentheses|bool-compare|bool-operation|type-limits"
        "|tautological-.*|self-assign|(sometimes-)?uninitialized|infinite-recursion|overflow"
        "|constant-conversion|return-local-addr|return-stack-address|dangling.*(pointer|gsl)"
        "|sequence-point|unsequenced|memset-.*|sizeof-.*|div.*-by-zero|shift-count-.*"
        "|array-bounds|string-compare|address",
        "",
        "",
    ),
)


class _Warning(NamedTuple):
    line: int
    message: str
    option: str


def _warnings(output: str) -> list[_Warning]:
    return [_Warning(int(line), *rest) for line, *rest in _WARNING.findall(output)]


def _declared(code: Code) -> Iterator[Variable]:
    return (each for statement in code.tree.walk() for each in variables(statement))


def _only_gcc_allows(code: Code, output: str) -> Iterator[Place]:
    sized_by_a_variable = set()
    for line, message, option in _warnings(output):
        if option == "narrowing":
            yield Place(
                line,
                tr(
                    "a value is narrowed inside braces. Add a cast, as in {code}.",
                    code="{(int)v.size()}",
                ),
            )
        elif option == "register":
            yield Place(line, tr("C++17 dropped the word register."))
        elif option == "format" and re.search(r"\d has type '(const )?std::[^*]*$", message):
            yield Place(line, tr("printf cannot take an object. For a string, add .c_str()."))
        elif option == "vla" and (array := re.search(r"array '(\w+)'", message)):
            sized_by_a_variable.add((line, array[1]))
    library = set(_MATHS) - {each.name for each in code.functions}
    for each in _declared(code):
        line = code.line_at(each.position)
        if each.value and (line, each.name) in sized_by_a_variable:
            what = tr("an array whose size is a variable cannot have an initialiser. Use a vector.")
            yield Place(line, what)
        value = list(flat(each.value)) if each.has("constexpr") else []
        for name, following in zip(value, value[1:]):
            if name.text in library and following.text == "(":
                yield Place(line, tr("{name} is not constexpr.", name=name.text))


def _main(code: Code) -> Iterator[Place]:
    """One under an #if is meant to be left out."""
    text = submission.submitted(code.saved)
    for main in submission.mains(text)[:1]:
        if not sum(each.depth_change for each in scan(text).directives if each.start < main.start):
            what = tr("main must not be pasted: LeetCode has its own, and refuses a second.")
            yield Place(line_at(text, main.start), what)


def refusals(code: Code, output: str, problem: Problem | None = None) -> list[Place]:
    """What passes here, and would stop LeetCode from compiling it."""
    code = as_compiled(code)
    found = [*_main(code), *nodes.definitions(code, problem)]
    for each in code.own_includes.values():
        what = tr("LeetCode does not have {file}: paste what you use of it.", file=each.own_header)
        found.append(code.place(each.start, what))
    for line, cause in _only_gcc_allows(code, output):
        found.append(
            Place(line, tr("LeetCode's clang will not compile this: {cause}", cause=cause))
        )
    return sorted(set(found))


def _short_longs(code: Code) -> list[Place]:
    """Where a long is shorter than LeetCode's, right code may overflow."""
    tokens = code.tokens if struct.calcsize("l") < 8 else []
    for at, token in enumerate(tokens):
        beside = {text_at(tokens, at - 1), text_at(tokens, at + 1)}
        is_lone = token.text == "long" and not beside & {"long", "double"}
        if is_lone or token.text in ("LONG_MAX", "LONG_MIN"):
            what = tr("long has 32 bits here, and 64 on LeetCode. Write long long.")
            return [code.place(token.start, what)]
    return []


def slips(code: Code, output: str) -> list[Place]:
    """What may be the cause of a failure."""
    found = characters.swallowing_comments(code)
    for line, message, option in _warnings(output):
        for options, words, ours in _SLIPS:
            if re.fullmatch(options, option) and re.search(words, message):
                found.append(Place(line, tr("warning: {cause}", cause=ours or message)))
    return found


def _never_set(code: Code, variables: Sequence[Unset]) -> list[Place]:
    names: dict[int, list[str]] = {}
    for each in variables:
        names.setdefault(code.line_at(each.position), []).append(each.name)
    what = tr(
        "{names}: read before being set. It does not start as 0, and the result changes with what"
        " it holds. Give it a value, as in = {{}}."
    )
    return [Place(line, what.format(names=", ".join(named))) for line, named in names.items()]


def lines_worth_a_look(verdict: Verdict) -> list[Place]:
    code, warnings = verdict.code, verdict.seen.warnings
    suspects = _never_set(code, verdict.seen.unset)
    if verdict.kind not in (Kind.ACCEPTED, Kind.UNDECIDED):
        for method in interface_of(verdict.problem).methods[:1]:
            suspects += copied_in_place(method, code)
        suspects += slips(code, warnings) + _short_longs(code)
    one_a_line = {place.line: place for place in reversed(suspects)}
    first = [place for place in suspects if place is one_a_line[place.line]][:_MOST_SUSPECTS]
    return first + refusals(code, warnings, verdict.problem)[:_MOST_REFUSALS]
