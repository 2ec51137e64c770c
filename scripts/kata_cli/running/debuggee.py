"""Builds a solution as a program to put a debugger on."""

from __future__ import annotations

import shutil
import uuid
from collections.abc import Sequence
from pathlib import Path

from ..catalog import Problem
from ..source.code import Code
from ..source.edits import string_literal
from ..source.signature import interface_of
from ..system import host, paths
from ..system.errors import KataError
from ..system.messages import tr
from ..toolchain.debugger import Entrance
from ..toolchain.flags import Flags
from .workbench import Workbench


def entrances(problem: Problem, code: Code) -> list[Entrance]:
    interface = interface_of(problem)
    called = {each.name for each in (*interface.constructors, *interface.methods)}
    found = []
    for file in (code, *code.own_headers):
        for each in file.functions:
            assert each.statement.parent
            owner = each.qualifier or each.statement.parent.class_name
            if owner == interface.owner and each.name in called:
                first = min((it.start for it in each.statement.children), default=each.closing)
                name = f"{owner}::{each.name}"
                found.append(Entrance(name, file.solution.path.name, file.line_at(first)))
    return found


def _for_the_debugger(source: Path) -> Path:
    """The file itself, or else a copy that the editor's settings lead back from."""
    if host.tools_take(source):
        return source
    name = source.name if host.tools_take(source.name) else "solution.cpp"
    paths.debugged_copies().mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(source, paths.debugged_copies() / name)


def _clear_away(program: Path) -> None:
    """Windows cannot delete a program that is running, but it can rename one."""
    shutil.rmtree(program.parent, ignore_errors=True)
    try:
        if program.exists():
            program.rename(program.with_stem(uuid.uuid4().hex))
    except PermissionError as error:
        fault = tr("a debugger still holds {file}: stop it first (q, or Shift+F5)", file=program)
        raise KataError(fault) from error


def build(bench: Workbench, code: Code, inputs: Sequence[str], flags: Flags) -> Path:
    """An attempt's program always has the same path, which the editor's settings name."""
    source = string_literal(str(_for_the_debugger(code.solution.path)))
    lines = string_literal("\n".join(inputs))
    text = f"#line 1 {source}\n{code.text}\n\nextern const char* const kataJudgeInputs = {lines};\n"
    built = bench.build(code, flags, text).path
    is_attempt = code.solution == bench.problem.attempt
    name = bench.problem.folder if is_attempt else f"{bench.problem.folder}-other"
    program = paths.debuggees() / name / built.name
    _clear_away(program)
    # On macOS, the debug information lies beside it.
    shutil.copytree(built.parent, program.parent, dirs_exist_ok=True)
    return program
