"""What a command needs to work on one problem: a scratch folder, a builder and the referee."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ..catalog import Problem
from ..source.code import Code
from ..system import terminal
from ..toolchain.build import Builder, Program
from ..toolchain.compiler import CompileError
from ..toolchain.flags import Flags
from . import compile_errors
from .referee import Referee, serving
from .verdict import Verdict


class DoesNotCompile(Exception):
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


@dataclass
class Workbench:
    problem: Problem
    scratch: Path
    referee: Referee
    _builder: Builder

    def build(
        self, code: Code, flags: Flags, text: str | None = None, extra: Flags = ()
    ) -> Program:
        """`text` is built in place of the code's own, and must keep its line numbers."""
        try:
            return self._builder.program(code, text or code.text, flags, extra)
        except CompileError as error:
            raise DoesNotCompile(compile_errors.explain(self.problem, code, str(error))) from error


@contextmanager
def workbench(problem: Problem, flags: Flags) -> Iterator[Workbench]:
    scratch = Path(tempfile.mkdtemp(prefix="kata-")).absolute()
    try:
        builder = Builder(problem, scratch)
        builder.prepare(flags)
        terminal.progress("")
        with serving(builder.referee(), problem, scratch) as referee:
            yield Workbench(problem, scratch, referee, builder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)  # a virus scanner may still hold a program
