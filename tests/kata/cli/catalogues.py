"""Finds every message that a catalogue must have, with no gettext tools."""

import argparse
import ast
import re
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from string import Formatter

from support import ROOT, SHIPPED, ladder

from kata_cli.review import cards
from kata_cli.source import comments

PACKAGE = ROOT / "scripts" / "kata_cli"
_CPP_STRING = r'"(?:\\.|[^"\\\n])*"'
_CPP_TOKEN = re.compile(rf"//.*|{_CPP_STRING}|'(?:\\.|[^'\\])'|\w+|\S")
_FOLDERS = [ROOT / "scripts" / "judge", *(each.file("problems") for each in SHIPPED)]
_OURS_IN_CPP = [path for folder in _FOLDERS for path in folder.rglob("*")]
_DEFINES_TR = ROOT / "scripts" / "judge" / "message.h"
# The names and families of the shipped workloads, which C++ puts together.
_WORKLOADS = (
    *("easy", "medium", "sparse", "adversarial", "boards", "random", "blow-up"),
    *("random, {number} tickets", "blow-up, {number} tickets", "made", "made, size {number}"),
)
_OF_A_PASTED_PROBLEM = ("example {number}", "From the statement.")
_OF_THE_SYSTEM = (
    *("No such file or directory", "Permission denied", "Is a directory", "Not a directory"),
    *("No space left on device", "Read-only file system"),
)


@dataclass
class Call:
    place: str
    forms: list  # the sentence, or its singular and plural. One that is no literal is None.
    names: set  # of its arguments
    is_filled_in_later: bool = False  # by str.format


def fields_of(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name is not None}


def parsed(path):
    return ast.parse(path.read_text(encoding="utf-8"))


def name_called(node):
    """The f of f(...) or of x.f(...), or None."""
    function = getattr(node, "func", None)
    return getattr(function, "id", None) or getattr(function, "attr", None)


def _is_filled_in_later(sentence, line, functions):
    """It stands in a table, or in a function that gives its fields to str.format."""
    around = [each for each in functions if each.lineno <= line <= each.end_lineno]
    if not around:
        return True
    formats = [node for node in ast.walk(around[0]) if name_called(node) == "format"]
    given = {keyword.arg for node in formats for keyword in node.keywords}
    return fields_of(sentence) <= given


def _python_calls(path, singular="tr", plural="tr_n"):
    tree = parsed(path)
    # That one passes on the referee's sentences, which are literals in C++.
    tree.body = [each for each in tree.body if getattr(each, "name", "") != "_relayed"]
    nodes = list(ast.walk(tree))
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    for node in nodes:
        if count := {singular: 1, plural: 2}.get(name_called(node)):
            forms = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
            call = Call(f"{path.name}:{node.lineno}", forms[:count], {k.arg for k in node.keywords})
            if count == 1 and forms[0] and not call.names:
                call.is_filled_in_later = _is_filled_in_later(forms[0], node.lineno, functions)
            yield call


def _cpp_literals(tokens, at):
    """The arguments from here on, as long as each is a literal, perhaps in several pieces."""
    while pieces := list(takewhile(lambda token: token.startswith('"'), tokens[at:])):
        at += len(pieces) + 1
        if tokens[at - 1] not in (",", ")"):
            return
        yield ast.literal_eval(" ".join(pieces))


def _cpp_calls(path):
    """Arguments may be made before the call, so a name anywhere in the file counts as one."""
    tokens = _CPP_TOKEN.findall(path.read_text(encoding="utf-8"))
    tokens = [token for token in tokens if not token.startswith("//")]
    for at, token in enumerate(tokens):
        count = {"tr": 1, "trN": 2}.get(token)
        if count and tokens[at + 1] == "(":
            literals = _cpp_literals(tokens, at + 2)
            forms = [next(literals, None) for _ in range(count)]
            names = {name for name in fields_of(forms[-1] or "") if f'"{name}"' in tokens}
            yield Call(path.name, forms, names - {"count"} if count == 2 else names)


def our_calls():
    for path in sorted(
        [*PACKAGE.rglob("*.py"), ROOT / "tests/support/run_tests.py", *_OURS_IN_CPP]
    ):
        if path.suffix == ".py":
            yield from _python_calls(path)
        elif path.suffix in (".h", ".cpp") and path != _DEFINES_TR:
            yield from _cpp_calls(path)


def argparses_calls():
    calls = _python_calls(Path(argparse.__file__), "_", "ngettext")
    return [call for call in calls if None not in call.forms]


def teaching_variants(problem):
    return [code for code in ladder(problem) if "Tuned" not in code.header]


def comments_of(code):
    """Each as the catalogue has it, with its number of lines."""
    for lines in comments.passages(code.saved):
        yield " ".join(line["words"] for line in lines), len(lines)


def written_for_the_problems():
    """Sentences that stand in a problem's own files, and are looked up in the catalogue."""
    for problem in SHIPPED:
        cases = problem.file("problems", "cases.txt").read_text(encoding="utf-8")
        yield from re.findall(r"(?m)^(?:name|about): +(.*)", cases)
        for code in ladder(problem):
            shown = ("Title", "Time", "Space", "Pick", "Slow", "Tuned")
            yield from (code.header[key] for key in shown if key in code.header)
        for code in teaching_variants(problem):
            yield from (comment for comment, _ in comments_of(code))
        for card in cards.wrong_lines(problem):
            yield from card.reasons.values()
    yield from (*_WORKLOADS, *_OF_A_PASTED_PROBLEM, *_OF_THE_SYSTEM)


def our_messages():
    """Each as its English forms. A text with no word in it, such as O(n!), needs no twin."""
    worded = (text for text in written_for_the_problems() if re.search("[a-z]{3}", text))
    return dict.fromkeys([*(tuple(call.forms) for call in our_calls()), *zip(worded)])
