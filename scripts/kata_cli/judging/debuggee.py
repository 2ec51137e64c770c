"""Builds a solution as a program to put a debugger on."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from pathlib import Path

from ..source.code import Code
from ..source.edits import string_literal
from ..system import paths
from ..toolchain.flags import Flags
from .workbench import Workbench


def build(bench: Workbench, code: Code, inputs: Sequence[str], flags: Flags) -> Path:
    """An attempt's program always has the same path, which the editor's settings name."""
    lines = string_literal("\n".join(inputs))
    text = (
        f"#line 1 {string_literal(str(code.solution.path))}\n{code.text}\n\n"
        f"extern const char* const kataJudgeInputs = {lines};\n"
    )
    built = bench.build(code, flags, text).path
    is_attempt = code.solution == bench.problem.attempt
    name = bench.problem.folder if is_attempt else f"{bench.problem.folder}-other"
    folder = paths.debuggees() / name
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(built.parent, folder)  # on macOS, the debug information lies beside it
    return folder / built.name
