"""What a command needs to work on one problem: a scratch folder, a builder and the referee."""

from __future__ import annotations

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from ..catalog import Problem
from ..source import switches
from ..source.code import Code
from ..system import paths, terminal
from ..system.messages import tr
from ..toolchain import gaps
from ..toolchain.build import Builder, Program
from ..toolchain.compiler import CompileError, compiler
from ..toolchain.flags import Flags
from ..toolchain.preprocessor import as_compiled
from .outcome import DoesNotCompile
from .referee import Referee, serving

_NO_RETURN = "[-Werror=return-type]"  # as g++ writes it
_CASE_LEFT_OUT = re.compile(r":(\d+):\d+: warning: enumeration value .* not handled in switch")


@dataclass
class Workbench:
    problem: Problem
    scratch: Path
    referee: Referee
    _builder: Builder
    # For code that the usual build refuses wrongly: another builder, or further flags.
    _detours: dict[Code, tuple[Builder, Flags]] = field(default_factory=dict)

    def prepare(self, *builds: Flags) -> None:
        self._builder.prepare(*builds)

    def build(
        self, code: Code, flags: Flags, text: str | None = None, extra: Flags = ()
    ) -> Program:
        """`text` is built in place of the code's own, and must keep its line numbers."""
        code = as_compiled(code)
        detour = self._detours.get(code)  # read once: another thread may be building it too
        builder, further = detour or (self._builder, ())
        try:
            return builder.program(code, text or code.text, flags, (*extra, *further))
        except CompileError as error:
            output = str(error)
        if detour:
            raise DoesNotCompile(self.problem, code, output)
        self._detours[code] = self._detour(code, flags, output)
        return self.build(code, flags, text, extra)

    def _detour(self, code: Code, flags: Flags, output: str) -> tuple[Builder, Flags]:
        """A way to build what LeetCode's clang would take. Raises DoesNotCompile."""
        if gap := gaps.behind(code, output):
            clang = gaps.stand_in(gap)
            terminal.warn_once(
                tr(
                    "This code needs {feature}. Building {name} with {compiler}.",
                    feature=gap.what,
                    name=code.solution.name,
                    compiler=clang.version,
                )
            )
            return Builder(self.problem, self.scratch, clang), ()
        if _NO_RETURN in output:
            closed = switches.with_enums_closed(code, set(map(int, _CASE_LEFT_OUT.findall(output))))
            try:
                if closed != code.text:
                    self._builder.program(code, closed, flags)
                    return self._builder, ("-Wno-error=return-type",)
            except CompileError as error:  # it names only the returns that are really missing
                output = str(error) if _NO_RETURN in str(error) else output
        raise DoesNotCompile(self.problem, code, output)


@contextmanager
def workbench(problem: Problem, *builds: Flags) -> Iterator[Workbench]:
    paths.scratches().mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix="kata-", dir=paths.scratches()))
    try:
        builder = Builder(problem, scratch, compiler())
        builder.prepare(*builds)
        terminal.progress("")
        with serving(builder.referee(), problem, scratch) as referee:
            yield Workbench(problem, scratch, referee, builder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)  # a virus scanner may still hold a program
