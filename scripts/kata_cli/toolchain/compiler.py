"""The C++ compiler."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

from ..system import host, paths, process
from ..system.errors import KataError, MachineFault
from ..system.messages import tr
from . import reach

_INSTALL = tr("Install g++ 12 or clang 14, or newer ({command}).", command=host.GET_A_COMPILER)
_SECONDS = 300
_UNLESS_AN_OLDER_LIBCXX = """#include <version>
#if !defined(_LIBCPP_VERSION) || _LIBCPP_VERSION >= 180000
#error
#endif
"""

_LOST_ITS_FILES = tr(
    "MinGW cannot find its own files, because its path has letters other than English ones: {path}."
    " Move it to a folder such as C:\\mingw64, and put its bin folder on the path."
)
_FULL_DISK = tr("a disk is full: it writes in {temporary} and {cache}")
_NO_MEMORY = tr("it ran out of memory, or met a limit on it (ulimit -v)")
# What the system tells a compiler that it cannot serve, and the same in the learner's terms.
_SYSTEM_ERRORS = {
    "no space left on device": _FULL_DISK,
    "quota exceeded": _FULL_DISK,
    "size limit exceeded": process.ENDED_BY[host.Outside.FILE_SIZE],
    "file too large": process.ENDED_BY[host.Outside.FILE_SIZE],
    "time limit exceeded": process.ENDED_BY[host.Outside.PROCESSOR_TIME],
    "out of memory": _NO_MEMORY,
    "memory exhausted": _NO_MEMORY,
    "cannot allocate memory": _NO_MEMORY,
    "failed to map segment": _NO_MEMORY,
    "killed signal": _NO_MEMORY,
    "command: killed": _NO_MEMORY,
    "with signal 9": _NO_MEMORY,
}


class CompileError(Exception):
    """Holds the compiler's output."""


def _quotes_code(line: str) -> bool:
    return line[:1].isspace() or any(mark in line for mark in ('"', "//", "#error"))


def _system_error(status: int, output: str) -> str:
    """Quoted code may say anything, so it is not searched."""
    if outside := host.ended_from_outside(status):
        return process.ENDED_BY[outside]
    own = "\n".join(line for line in output.lower().split("\n") if not _quotes_code(line))
    for sign, cause in _SYSTEM_ERRORS.items():
        if sign in own:
            return cause.format(temporary=host.temporary_folder_for_tools(), cache=paths.cache())
    return ""


def _unusable(fault: str) -> KataError:
    return KataError(f"{fault} {_INSTALL}")


def _asked_for() -> list[str]:
    text = os.environ.get("CXX", "")
    try:
        return [text] if os.path.isfile(text) else host.words_of(text)
    except ValueError as error:
        raise KataError(tr("CXX cannot be read: {cause}", cause=error)) from error


def is_chosen() -> bool:
    return bool(_asked_for())


class Compiler:
    def __init__(self, asked: Sequence[str]) -> None:
        """`asked` is a command, or is empty for the machine's usual compiler."""
        names = asked[:1] or ["c++", "g++", "clang++"]
        found = next(filter(None, map(shutil.which, names)), None)
        if not found:
            raise _unusable(tr("no C++ compiler ({names}) was found.", names=", ".join(names)))
        self.command = [os.path.abspath(found), *asked[1:]]
        try:
            self.version = self.call(["--version"]).partition("\n")[0]
        except CompileError as error:
            raise _unusable(tr("{path} does not work as a compiler.", path=found)) from error
        # LeetCode compiles as C++23, so nothing newer is tried.
        for standard in ("-std=c++23", "-std=c++2b", "-std=c++20"):
            # Hidden, so that a global called open does not replace the C library's for all.
            self.flags = [standard, "-pthread", "-fvisibility=hidden", *host.COMPILE_FLAGS]
            if self.accepts(""):
                return
        raise _unusable(tr("{compiler} lacks C++20.", compiler=self.version))

    @property
    def is_clang(self) -> bool:
        return "clang" in self.version

    @cached_property
    def has_an_older_libcxx(self) -> bool:
        return self.is_clang and self.accepts(_UNLESS_AN_OLDER_LIBCXX)

    @cached_property
    def libraries(self) -> list[str]:
        """It answers with the bare name of a file that it lacks."""
        return [
            f"-l{name}"
            for name in host.LIBRARIES_IF_PRESENT
            if os.path.dirname(self.call([f"-print-file-name=lib{name}.a"]))
        ]

    def accepts(
        self, source: str, flags: Sequence[str] = ("-fsyntax-only",), folder: Path | None = None
    ) -> bool:
        try:
            self.call([*self.flags, *flags, "-x", "c++", "-"], folder, source)
        except CompileError:
            return False
        return True

    def call(self, arguments: process.Command, folder: Path | None = None, source: str = "") -> str:
        """A Path among the arguments is named as seen from `folder`. See reach.py."""
        words = [
            reach.name(each, folder) if folder and isinstance(each, Path) else each
            for each in arguments
        ]
        try:
            status, output = process.finished([*self.command, *words], _SECONDS, folder, source)
        except subprocess.TimeoutExpired as error:
            fault = tr("the compiler is still at work after {seconds} s", seconds=_SECONDS)
            raise MachineFault(fault) from error
        if status == 0:
            return output
        if ": cannot find " in output and not host.tools_take(self.command[0]):
            raise MachineFault(_LOST_ITS_FILES.format(path=self.command[0]))
        if cause := _system_error(status, output):
            raise MachineFault(tr("the compiler could not finish: {cause}", cause=cause))
        raise CompileError(output)


@cache
def compiler() -> Compiler:
    return Compiler(_asked_for())
