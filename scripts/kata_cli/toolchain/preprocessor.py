"""Asks the compiler which branches of a file's #if it takes."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from ..source.brackets import spelled
from ..source.code import Code
from ..system.terminal import harmless
from .compiler import CompileError, compiler

_TAKEN = "kataTaken"


@lru_cache(maxsize=8)
def _output(source: str, folder: Path) -> str:
    arguments = [*compiler().flags, "-E", "-P", "-w", "-iquote", ".", "-x", "c++", "-"]
    return compiler().call(arguments, folder, source)


def as_compiled(code: Code) -> Code:
    """The same code, read without the branches that are skipped."""
    branches = {each.start for each in code.directives if each.begins_a_branch}
    if not branches or code.skipped:
        return code
    lines = []
    for each in code.directives:
        if each.own_header or each.name not in ("include", "error"):  # the library takes a while
            lines.append(harmless(spelled(each.tokens)))
        if each.begins_a_branch:
            lines.append(f"{_TAKEN}{each.start}")
    try:
        words = set(_output("\n".join(lines), code.solution.path.parent).split())
    except CompileError:
        return code  # the build will say what is wrong
    return replace(code, skipped=frozenset(at for at in branches if f"{_TAKEN}{at}" not in words))
