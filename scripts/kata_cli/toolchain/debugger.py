"""Opens gdb or lldb on a program, stopped where the solution is first called."""

from __future__ import annotations

import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..system import host
from ..system.errors import KataError
from ..system.messages import tr
from .compiler import compiler
from .flags import DEBUGGABLE, DEBUGGABLE_IN_LLDB, Flags

_LIBRARY = "^(std|__gnu_debug|__gnu_cxx)::"  # stepping stays out of it
GDB_SKIPS_THE_LIBRARY = f"skip -rfunction {_LIBRARY}"
LLDB_SKIPS_THE_LIBRARY = f"settings set target.process.thread.step-avoid-regexp {_LIBRARY}"

# For gdb's own Python. A gdb that has none says so in one line, and goes on to the next command.
_ONLY_THEIR_FRAMES = """
import os

def is_theirs(frame):
    beside = gdb.lookup_global_symbol("kataJudgeInputs").symtab  # kata adds it to their file
    file = frame.find_sal().symtab
    return file and os.path.dirname(file.fullname()) == os.path.dirname(beside.fullname())

def their_newest():
    frame = gdb.newest_frame()
    while frame and not is_theirs(frame):
        frame = frame.older()
    return frame

class TheirFrames:
    name, priority, enabled = "kata", 0, True

    def filter(self, frames):
        shows_all = not their_newest()
        for each in frames:
            if shows_all or is_theirs(each.inferior_frame()):
                each.function = each.inferior_frame().name  # without the parameters' long types
                yield each

def go_to_their_line(stop):
    frame = their_newest() if isinstance(stop, gdb.SignalEvent) else None
    if frame and frame != gdb.newest_frame():
        frame.select()
        gdb.execute("frame")

gdb.frame_filters[TheirFrames.name] = TheirFrames()
gdb.events.stop.connect(go_to_their_line)
"""


class Entrance(NamedTuple):
    """A method that the judge calls, and its first statement."""

    function: str
    file: str
    line: int


def _for_gdb(entrances: Sequence[Entrance]) -> list[str]:
    """By name, since gdb has no way to quote every name of a file."""
    settings = ["set startup-with-shell off", "set debuginfod enabled off", GDB_SKIPS_THE_LIBRARY]
    stops = dict.fromkeys(f"tbreak {each.function}" for each in entrances)
    return [*settings, f"python exec({_ONLY_THEIR_FRAMES!r})", *stops, "run"]


def _for_lldb(entrances: Sequence[Entrance]) -> list[str]:
    """By line, since lldb does not find a name that carries libstdc++'s [abi:cxx11]."""
    commands = [LLDB_SKIPS_THE_LIBRARY]
    for each in entrances:
        file = re.sub(r'["\\]', r"\\\g<0>", each.file)
        commands.append(f'breakpoint set --one-shot true --file "{file}" --line {each.line}')
    return [*commands, "process launch"]


@dataclass(frozen=True)
class Debugger:
    name: str
    flags: Flags  # of a build that it can show
    opening: tuple[str, ...]
    option: str  # that gives it a command
    commands: Callable[[Sequence[Entrance]], list[str]]

    def arguments(self, program: Path, entrances: Sequence[Entrance]) -> list[str]:
        options = [word for each in self.commands(entrances) for word in (self.option, each)]
        return [self.name, *self.opening, *options, str(program)]


GDB = Debugger("gdb", DEBUGGABLE, ("-q",), "-ex", _for_gdb)
LLDB = Debugger("lldb", DEBUGGABLE_IN_LLDB, (), "-o", _for_lldb)


def of_the_editor() -> Debugger:
    return LLDB if host.USUAL_DEBUGGER == "lldb" else GDB


def installed() -> Debugger:
    """The one that goes with the compiler, if there are both."""
    for each in (LLDB, GDB) if compiler().is_clang else (GDB, LLDB):
        if shutil.which(each.name):
            return each
    raise KataError(
        tr("no debugger was found: install gdb or lldb ({command})", command=host.GET_A_DEBUGGER)
    )
