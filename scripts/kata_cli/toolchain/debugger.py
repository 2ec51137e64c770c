"""Opens gdb or lldb on a program, stopped in a method of Solution."""

from __future__ import annotations

import shutil
from dataclasses import dataclass
from pathlib import Path

from ..system.errors import KataError
from .compiler import compiler

_LIBRARY = "^(std|__gnu_debug|__gnu_cxx)::"  # stepping stays out of it
GDB_SKIPS_THE_LIBRARY = f"skip -rfunction {_LIBRARY}"
_GDB = (
    "set startup-with-shell off",
    "set debuginfod enabled off",
    GDB_SKIPS_THE_LIBRARY,
    "tbreak Solution::{method}",
    "run",
)
_LLDB = (
    f"settings set target.process.thread.step-avoid-regexp {_LIBRARY}",
    "breakpoint set --one-shot true --name Solution::{method}",
    "process launch",
)


@dataclass(frozen=True)
class Debugger:
    path: str

    def arguments(self, program: Path, method: str) -> list[str]:
        quiet, flag, steps = (
            (["-q"], "-ex", _GDB) if Path(self.path).stem == "gdb" else ([], "-o", _LLDB)
        )
        commands = [part for step in steps for part in (flag, step.format(method=method))]
        return [self.path, *quiet, *commands, str(program)]


def debugger() -> Debugger:
    """The one that goes with the compiler, if both are installed."""
    names = ("lldb", "gdb") if compiler().is_clang else ("gdb", "lldb")
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        raise KataError(
            "no debugger was found: install gdb or lldb (apt install gdb, xcode-select --install)"
        )
    return Debugger(found)
