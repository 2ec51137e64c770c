"""Finds the messages in the sources, and writes a gettext catalogue, with no gettext tools."""

import argparse
import ast
import re
import struct
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from string import Formatter

from support import ROOT

PACKAGE = ROOT / "scripts" / "kata_cli"
_CPP_STRING = r'"(?:\\.|[^"\\\n])*"'
_CPP_TOKEN = re.compile(rf"//.*|{_CPP_STRING}|'(?:\\.|[^'\\])'|\w+|\S")
# These two pass on sentences that were literals elsewhere.
_RELAYS = (PACKAGE / "judging" / "replies.py", ROOT / "problems" / "judge" / "message.h")


@dataclass
class Call:
    place: str
    forms: list  # the sentence, or its singular and plural. One that is no literal is None.
    names: set  # of its arguments
    is_in_a_table: bool = False  # its fields may then be filled in later


def fields_of(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name is not None}


def parsed(path):
    return ast.parse(path.read_text(encoding="utf-8"))


def name_called(node):
    """The f of f(...) or of x.f(...), or None."""
    function = getattr(node, "func", None)
    return getattr(function, "id", None) or getattr(function, "attr", None)


def _python_calls(path, singular="tr", plural="tr_n"):
    tree = parsed(path)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    in_functions = {node for function in functions for node in ast.walk(function)}
    for node in ast.walk(tree):
        if count := {singular: 1, plural: 2}.get(name_called(node)):
            forms = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
            names = {keyword.arg for keyword in node.keywords}
            yield Call(f"{path.name}:{node.lineno}", forms[:count], names, node not in in_functions)


def _cpp_arguments(tokens):
    """Each as its tokens. `tokens` begin after a call's opening parenthesis."""
    arguments, depth = [[]], 0
    for token in tokens:
        if depth == 0 and token == ")":
            break
        if depth == 0 and token == ",":
            arguments.append([])
            continue
        arguments[-1].append(token)
        depth += {"(": 1, "{": 1, ")": -1, "}": -1}.get(token, 0)
    return arguments


def _cpp_literal(tokens):
    if all(token.startswith('"') for token in tokens):
        return ast.literal_eval(" ".join(tokens))
    return None


def _cpp_calls(path):
    tokens = _CPP_TOKEN.findall(path.read_text(encoding="utf-8"))
    tokens = [token for token in tokens if not token.startswith("//")]
    for at, token in enumerate(tokens):
        count = {"tr": 1, "trN": 2}.get(token)
        if count and tokens[at + 1] == "(":
            arguments = _cpp_arguments(tokens[at + 2 :])
            names = set()
            if len(arguments) > count and arguments[-1][0] == "{":
                pairs = _cpp_arguments(arguments[-1][1:-1])
                names = {_cpp_literal(pair[1:2]) for pair in pairs}
            yield Call(path.name, [_cpp_literal(each) for each in arguments[:count]], names)


def our_calls():
    for path in sorted([*PACKAGE.rglob("*.py"), *(ROOT / "problems").rglob("*")]):
        if path.suffix == ".py" and path not in _RELAYS:
            yield from _python_calls(path)
        elif path.suffix in (".h", ".cpp") and path not in _RELAYS:
            yield from _cpp_calls(path)


def argparses_calls():
    calls = _python_calls(Path(argparse.__file__), "_", "ngettext")
    return [call for call in calls if None not in call.forms]


def write(path, language, twins):
    """A .mo file. `twins` maps a tuple of English forms to the one form of the language."""
    header = (
        f"Language: {language}\n"
        "Content-Type: text/plain; charset=UTF-8\n"
        "Plural-Forms: nplurals=1; plural=0;\n"
    )
    entries = sorted({("",): header, **twins}.items())
    texts = ["\0".join(forms).encode() for forms, _ in entries]
    texts += [twin.encode() for _, twin in entries]
    index_at, count = 7 * 4, len(entries)
    starts = accumulate((len(text) + 1 for text in texts), initial=index_at + 16 * count)
    opening = struct.pack("<7I", 0x950412DE, 0, count, index_at, index_at + 8 * count, 0, 0)
    index = b"".join(struct.pack("<2I", len(text), start) for text, start in zip(texts, starts))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(opening + index + b"".join(text + b"\0" for text in texts))
