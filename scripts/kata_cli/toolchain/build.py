"""Builds a problem's referee and its solutions, on demand and at most once."""

from __future__ import annotations

import os
import re
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..catalog import Problem, Solution
from ..source import nodes
from ..source.code import Code
from ..system import paths
from ..system.errors import KataError
from ..system.process import in_parallel
from .cache import cached
from .compiler import DEBUGGABLE, DEBUGGABLE_IN_LLDB, OPTIMISED, CompileError, compiler

# A solution is compiled from a copy of this name, by which messages about it are recognised.
SOLUTION_FILE = "kata_solution.cpp"
_PROBLEMS = paths.ROOT / "problems"
_JUDGE = _PROBLEMS / "judge"
_RUNNER = _JUDGE / "runner"
PRELUDE = _RUNNER / "prelude.h"
NODES = [_PROBLEMS / header for header in nodes.HEADERS.values()]
FALLBACK = _RUNNER / "fallback" / "bits" / "stdc++.h"

# LeetCode refuses a missing return too. The warnings are sifted before anyone sees them.
_WARNINGS = ("-Wall", "-Wextra", "-Wvla", "-Wno-sign-compare", "-Werror=return-type")
# g++ would not look for a missing return in a method that is never called.
_EVERY_METHOD = f'#pragma implementation "{SOLUTION_FILE}"\n#pragma interface\n#line 1\n'

Flags = tuple[str, ...]


@dataclass(frozen=True)
class Program:
    path: Path
    warnings: str


def _compile_ours(arguments: Sequence[str | Path], folder: Path) -> None:
    try:
        compiler().call([*compiler().flags, "-w", *arguments], folder)
    except CompileError as error:
        lines = [line for line in str(error).splitlines() if "error" in line] or [str(error)]
        raise KataError("the judge or the spec does not build:\n" + "\n".join(lines[:5])) from error


def _prelude(flags: Flags) -> Path:
    """The precompiled standard library. It is built from copies, so that it outlives a checkout."""

    def make(folder: Path) -> None:
        (folder / "bits").mkdir(exist_ok=True)
        shutil.copyfile(FALLBACK, folder / "bits" / FALLBACK.name)
        shutil.copyfile(PRELUDE, folder / "prelude.h")
        extra = ["-fpch-instantiate-templates"] if compiler().is_clang else []
        header: list[str | Path] = ["-x", "c++-header", folder / "prelude.h", "-o", "prelude.h.gch"]
        # -Wvla changes a macro, and g++ would then ignore the precompiled header.
        _compile_ours([*flags, *extra, *_WARNINGS, "-idirafter", folder, *header], folder)

    texts = [PRELUDE.read_bytes(), FALLBACK.read_bytes()]
    # Clang records the header's own path in it, so a cache that has moved needs a new one.
    return cached("the standard headers", [flags, _WARNINGS, texts, str(paths.cache())], make)


class Builder:
    def __init__(self, problem: Problem, scratch: Path) -> None:
        self._problem = problem
        self._scratch = scratch
        self._folders = [problem.file("problems"), _PROBLEMS]
        self._includes = [part for folder in self._folders for part in ("-I", str(folder))]

    def prepare(self, flags: Flags) -> None:
        """Builds side by side all that the first solution would otherwise wait for in turn."""
        compiler()
        in_parallel([self.referee, lambda: _prelude(flags), lambda: self._runner(flags)])

    def referee(self) -> Path:
        """A spec that only compares answers is not worth the optimiser's time."""
        spec = Code.of(Solution("spec", self._problem.file("problems", "spec.h"))).bare
        computes = re.search(r"\b(check|oracle|generate|workloads)\b", spec)
        flags = OPTIMISED if computes else ("-O0",)
        return self._judge_part(_JUDGE / "referee" / "referee.cpp", flags, [])

    def program(self, code: Code, source: str, flags: Flags, extra: Flags = ()) -> Program:
        """Joins `source` to the runner. Raises CompileError."""
        solution, prelude, runner = code.solution, _prelude(flags), self._runner(flags)
        text = nodes.implied_includes(code) + _EVERY_METHOD + source

        def make(folder: Path) -> None:
            (folder / SOLUTION_FILE).write_bytes(text.encode(errors="surrogateescape"))
            arguments: list[str | Path] = [*compiler().flags, *flags, *extra, *_WARNINGS]
            # The adapter asks for our headers with <>, so the solution's own may have any name.
            arguments += self._includes
            arguments += ["-iquote", ".", "-iquote", solution.path.parent, "-idirafter", prelude]
            arguments += ["-include", prelude / "prelude.h"]
            arguments += [f'-DKATA_SOLUTION_FILE="{SOLUTION_FILE}"']
            arguments += [runner, _RUNNER / "adapter.cpp", "-o", "program"]
            (folder / "warnings").write_text(compiler().call(arguments, folder), encoding="utf-8")

        if solution.is_variant:
            adapter = [self._texts(file) for file in (_RUNNER / "adapter.cpp", *NODES)]
            recipe = [
                text,
                list(code.own_headers.values()),
                extra,
                adapter,
                prelude.name,
                runner.parent.name,
            ]
            folder = cached(solution.name, recipe, make)
        else:  # other files change often and may include their neighbours, so they are never cached
            folder = Path(tempfile.mkdtemp(dir=self._scratch))
            make(folder)
        return Program(folder / "program", (folder / "warnings").read_text(encoding="utf-8"))

    def _runner(self, flags: Flags) -> Path:
        name = "debuggee.cpp" if flags in (DEBUGGABLE, DEBUGGABLE_IN_LLDB) else "runner.cpp"
        return self._judge_part(_RUNNER / name, flags, ["-c", "-g0"])  # quicker to link

    def _judge_part(self, source: Path, flags: Flags, mode: list[str]) -> Path:
        name = source.stem
        make = partial(_compile_ours, [*flags, *mode, *self._includes, source, "-o", name])
        label = f"the {name} for {self._problem.number}"
        return cached(label, [flags, self._texts(source)], make) / name

    def _texts(self, source: Path) -> list[bytes]:
        """The contents of a file and of every project header that it reaches."""
        files, texts = [source], []
        for file in files:
            texts.append(file.read_bytes())
            for name in re.findall(rb'#\s*include\s*["<](.+?)[">]', texts[-1]):
                places = [folder / os.fsdecode(name) for folder in (file.parent, *self._folders)]
                header = next((place.resolve() for place in places if place.is_file()), None)
                if header and header not in files:
                    files.append(header)
        return texts
