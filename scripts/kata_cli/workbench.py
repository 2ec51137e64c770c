"""What a command needs to work on one problem: a scratch folder, a builder and the referee."""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from . import process, terminal
from .build import Builder, Flags
from .catalog import Problem
from .errors import KataError


@dataclass
class Workbench:
    problem: Problem
    scratch: Path
    builder: Builder
    _requests: int
    _replies: IO[bytes]

    def ask(self, *fields: str) -> dict[str, Any]:
        """One request to the referee. problems/judge/referee.cpp lists them."""
        with suppress(BrokenPipeError):  # the missing reply reports it
            os.write(self._requests, "\t".join(fields).encode(errors="surrogateescape") + b"\n")
        line = self._replies.readline()
        if not line:
            raise KataError(f"the spec of {self.problem.folder} crashed on '{fields[0]}'")
        reply: dict[str, Any] = json.loads(line.decode(errors="surrogateescape"))
        if "error" in reply:
            raise KataError(reply["error"])
        return reply


@contextmanager
def workbench(problem: Problem, flags: Flags) -> Iterator[Workbench]:
    with tempfile.TemporaryDirectory(prefix="kata-") as folder:
        scratch = Path(folder).absolute()
        builder = Builder(problem, scratch)
        builder.prepare(flags)
        terminal.progress("")
        with process.started(
            [builder.referee(), problem.file("problems", "cases.txt")],
            cwd=scratch,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as referee:
            assert referee.stdin and referee.stdout
            yield Workbench(problem, scratch, builder, referee.stdin.fileno(), referee.stdout)
