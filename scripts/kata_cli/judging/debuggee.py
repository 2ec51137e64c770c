"""Builds a solution as a program to put a debugger on."""

from __future__ import annotations

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from ..source.code import Code
from ..system import paths
from ..toolchain.build import Flags
from ..toolchain.compiler import compiler
from .workbench import Workbench


def _string_literal(data: bytes) -> str:
    plain = (
        chr(byte) if 32 <= byte < 127 and byte not in b'"\\?' else f"\\{byte:03o}" for byte in data
    )
    return '"' + "".join(plain) + '"'


def build(bench: Workbench, code: Code, inputs: Sequence[str], flags: Flags) -> Path:
    """An attempt's program always has the same path, which the editor's settings name."""
    lines = "\n".join(inputs).encode(errors="surrogateescape")
    text = (
        f"#line 1 {_string_literal(os.fsencode(code.solution.path))}\n{code.text}\n\n"
        f"extern const char* const kataJudgeInputs = {_string_literal(lines)};\n"
    )
    # Without this, clang leaves the library's types to debug packages that few have installed.
    whole_types = ("-fstandalone-debug",) if compiler().is_clang else ()
    built = bench.build(code, flags, text, whole_types).path
    is_attempt = code.solution == bench.problem.attempt
    folder = paths.debuggees() / (bench.problem.folder + "-other" * (not is_attempt))
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(built.parent, folder)  # on macOS, the debug information lies beside it
    return folder / built.name
