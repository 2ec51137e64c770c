"""Opens gdb or lldb on a program, stopped where the solution is first called."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..system import host
from ..system.errors import KataError
from ..system.messages import tr
from .compiler import compiler
from .flags import DEBUGGABLE, DEBUGGABLE_IN_LLDB, Flags

_LIBRARY = "^(std|__gnu_debug|__gnu_cxx)::"  # stepping stays out of it
GDB_SKIPS_THE_LIBRARY = f"skip -rfunction {_LIBRARY}"
_GDB_STEPS = (
    "set startup-with-shell off",
    "set debuginfod enabled off",
    GDB_SKIPS_THE_LIBRARY,
    "tbreak {}",
    "run",
)
_LLDB_STEPS = (
    f"settings set target.process.thread.step-avoid-regexp {_LIBRARY}",
    "breakpoint set --one-shot true --name {}",
    "process launch",
)


@dataclass(frozen=True)
class Debugger:
    name: str
    flags: Flags  # of a build that it can show
    opening: tuple[str, ...]
    option: str  # that gives it a command
    steps: tuple[str, ...]

    def arguments(self, program: Path, functions: Sequence[str]) -> list[str]:
        """A step with {} is taken for each of the functions."""
        options = []
        for step in self.steps:
            commands = [step.format(each) for each in functions] if "{}" in step else [step]
            for command in commands:
                options += [self.option, command]
        return [self.name, *self.opening, *options, str(program)]


GDB = Debugger("gdb", DEBUGGABLE, ("-q",), "-ex", _GDB_STEPS)
LLDB = Debugger("lldb", DEBUGGABLE_IN_LLDB, (), "-o", _LLDB_STEPS)


def installed() -> Debugger:
    """The one that goes with the compiler, if there are both."""
    for each in (LLDB, GDB) if compiler().is_clang else (GDB, LLDB):
        if shutil.which(each.name):
            return each
    raise KataError(
        tr("no debugger was found: install gdb or lldb ({command})", command=host.GET_A_DEBUGGER)
    )
