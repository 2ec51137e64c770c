"""Finds the messages in the sources, and writes a gettext catalogue, with no gettext tools."""

import argparse
import ast
import re
import struct
from dataclasses import dataclass
from itertools import accumulate, takewhile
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
    nodes = list(ast.walk(parsed(path)))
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
