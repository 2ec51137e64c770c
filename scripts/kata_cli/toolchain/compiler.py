"""The C++ compiler, and the sets of flags that solutions are built with."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ..system import process
from ..system.errors import KataError

_INSTALL = "install g++ 12 or clang 14, or newer (apt install g++, or xcode-select --install)"
_SECONDS = 300

# Every object of a checked program gets the same flags: they change the containers' layout.
_CHECKS = (
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-fstack-clash-protection",  # or else a huge array steps over the end of the stack
    "-D_GLIBCXX_DEBUG",
    "-D_GLIBCXX_SANITIZE_VECTOR",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    "-DKATA_CHECKED",
)
_QUICKER_TO_COMPILE = (
    # These guard every use of a pointer. The other checks find the same faults a moment later.
    "-fno-sanitize=alignment,null,vptr,object-size,pointer-overflow,nonnull-attribute",
    "--param=asan-instrumentation-with-call-threshold=0",
    "--param=asan-use-after-return=0",  # g++ makes such a reference null in any case
    "-pipe",
)
CHECKED = ("-O0", "-g1", *_CHECKS, *_QUICKER_TO_COMPILE)
CHECKED_AND_OPTIMISED = ("-O2", "-g1", *_CHECKS)
DEBUGGABLE = ("-O0", "-g", *_CHECKS, *_QUICKER_TO_COMPILE)
# lldb shows every container of libstdc++'s debug mode as empty.
DEBUGGABLE_IN_LLDB = (*DEBUGGABLE, "-U_GLIBCXX_DEBUG", "-D_GLIBCXX_ASSERTIONS")
OPTIMISED = ("-O2",)
# Without this flag the optimiser may delete an endless loop, and hide the real fault.
KEEP_LOOPS = ("-fno-finite-loops",)


class CompileError(Exception):
    """Holds the compiler's output."""


class Compiler:
    def __init__(self) -> None:
        try:
            asked = shlex.split(os.environ.get("CXX", ""))
        except ValueError as error:
            raise KataError(f"CXX cannot be read: {error}") from error
        names = asked[:1] or ["c++", "g++", "clang++"]
        found = next(filter(None, map(shutil.which, names)), None)
        if not found:
            raise KataError(f"no C++ compiler ({', '.join(names)}) was found: {_INSTALL}")
        self.command = [os.path.abspath(found), *asked[1:]]
        try:
            self.version = self.call(["--version"]).partition("\n")[0]
        except CompileError as error:
            raise KataError(f"{found} does not work as a compiler: {_INSTALL}") from error
        # LeetCode compiles as C++23, so nothing newer is tried.
        for standard in ("-std=c++23", "-std=c++2b", "-std=c++20"):
            # Hidden, so that a global called open does not replace the C library's for all.
            self.flags = [standard, "-pthread", "-fvisibility=hidden"]
            if self.accepts(""):
                return
        raise KataError(f"{self.version} lacks C++20: {_INSTALL}")

    @property
    def is_clang(self) -> bool:
        return "clang" in self.version

    def accepts(self, source: str) -> bool:
        try:
            self.call([*self.flags, "-fsyntax-only", "-x", "c++", "-"], source=source)
        except CompileError:
            return False
        return True

    def call(
        self, arguments: Sequence[str | Path], folder: Path | None = None, source: str = ""
    ) -> str:
        with process.started(
            [*self.command, *arguments],
            cwd=folder,
            env={**os.environ, "LC_ALL": "C"},  # its messages are read by pattern
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as child:
            try:
                output = child.communicate(source.encode(), _SECONDS)[0].decode(errors="replace")
            except subprocess.TimeoutExpired as error:
                raise CompileError(f"error: still compiling after {_SECONDS} s") from error
        if child.returncode != 0:
            raise CompileError(output)
        return output


@cache
def compiler() -> Compiler:
    return Compiler()
