"""Builds a problem's referee and its solutions, on demand and at most once."""

from __future__ import annotations

import hashlib
import os
import re
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..catalog import Problem, Solution
from ..source import nodes
from ..source.code import Code
from ..system import host, paths
from ..system.errors import KataError, MachineFault
from ..system.messages import tr
from ..system.process import Command, in_parallel
from . import cache, prelude, reach, sanitizers
from .cache import cached
from .compiler import CompileError, Compiler
from .flags import (
    CHECKED_AND_OPTIMISED,
    DEBUGGABLE,
    DEBUGGABLE_IN_LLDB,
    LIGHTLY_OPTIMISED,
    UNWATCHED,
    WARNINGS,
    Flags,
    are_sanitized,
)
from .prelude import FALLBACK, PRELUDE

# A solution is compiled from a copy of this name, by which messages about it are recognised.
SOLUTION_FILE = "kata_solution.cpp"
_RUNNER = paths.JUDGE / "runner"
_ADAPTER = _RUNNER / "adapter.cpp"
NODES = [paths.JUDGE.parent / header for header in nodes.HEADERS.values()]

# g++ would not look for a missing return in a method that is never called.
_EVERY_METHOD = f'#pragma implementation "{SOLUTION_FILE}"\n#pragma interface\n#line 1\n'

PROGRAM = "program" + host.PROGRAM_SUFFIX
_BLAMES_THE_SOLUTION = re.compile(re.escape(SOLUTION_FILE) + r":\d+:\d+: (error|sorry)")
_COMPILER_CRASHED = re.compile(
    r"internal compiler error|PLEASE submit a bug report|fatal error: .*(PCH|precompiled|AST file)"
)


@dataclass
class Program:
    path: Path
    warnings: str
    again: Callable[[], Program] | None  # builds it anew; only if it has the sanitizers
    maker: Compiler


class _CompilerFault(Exception):
    """A build failed, and not because of the solution."""


def _first_errors(error: CompileError) -> str:
    lines = str(error).splitlines()
    return "\n".join(([line for line in lines if "error" in line] or lines)[:5])


def _call(maker: Compiler, flags: Flags, header: Path, inputs: Command, folder: Path) -> str:
    reach.bring([header, FALLBACK], folder)
    implied: Command = ["-idirafter", FALLBACK.parents[1], "-include", header]
    return maker.call([*maker.flags, *flags, *WARNINGS, *implied, *inputs], folder)


def _link(maker: Compiler, flags: Flags, header: Path, inputs: Command, folder: Path) -> str:
    """Returns the compiler's warnings."""
    linking = ["-o", PROGRAM, *host.LINK_FLAGS, *maker.libraries]
    return _call(maker, flags, header, [*inputs, *linking], folder)


class Builder:
    def __init__(self, problem: Problem, scratch: Path, maker: Compiler) -> None:
        self._maker = maker
        self._problem = problem
        self._scratch = scratch
        areas = dict.fromkeys(root / "problems" for root in (paths.ROOT, problem.root))
        self._folders = [problem.file("problems"), paths.JUDGE.parent, *areas]
        self._includes: Command = [part for folder in self._folders for part in ("-I", folder)]

    def prepare(self, *builds: Flags) -> None:
        """Builds side by side all that the first solution would otherwise wait for in turn."""
        preludes = [partial(self._prelude, flags) for flags in builds]
        runners = [partial(self._runner, flags) for flags in builds]
        jobs: list[Callable[[], Path]] = [self.referee, *preludes, *runners]
        in_parallel(jobs)
        cache.prune()

    def referee(self) -> Path:
        """A spec that makes no inputs of its own is not worth the optimiser's time."""
        spec = Code.of(Solution("spec", self._problem.file("problems", "spec.h")))
        makes_inputs = spec.words & {"generate", "workloads"}
        flags: Command = [*(LIGHTLY_OPTIMISED if makes_inputs else ["-O0"]), *host.LINK_FLAGS]
        return self._judge_part(paths.JUDGE / "referee" / "referee.cpp", flags, host.PROGRAM_SUFFIX)

    def program(self, code: Code, source: str, flags: Flags, extra: Flags = ()) -> Program:
        """Joins `source` to the runner. Raises CompileError, but only if the source is at fault."""
        solution, usable = code.solution, self._usable(flags)
        text = nodes.implied_includes(code) + _EVERY_METHOD + source
        # The adapter asks for our headers with <>, so the solution's own may have any name.
        inputs: list[str | Path] = [*extra, *self._includes, "-iquote", "."]
        inputs += ["-iquote", solution.path.parent, f'-DKATA_SOLUTION_FILE="{SOLUTION_FILE}"']
        if self._maker.is_clang and "-g" in flags:
            # Or else clang leaves the library's types to debug packages that few have installed.
            inputs.append("-fstandalone-debug")
        if any(each.operator.startswith(("new", "delete")) for each in code.functions):
            inputs.append("-DKATA_OWN_ALLOCATOR")
        ours = self._reached(_ADAPTER, *NODES)

        def lay_out(folder: Path) -> None:
            (folder / SOLUTION_FILE).write_bytes(text.encode(errors="surrogateescape"))
            near = Code(solution, code.saved).own_headers  # in any branch
            reach.bring([*ours, *(each.solution.path for each in near)], folder)

        def make(folder: Path) -> None:
            lay_out(folder)
            wide = host.FLAGS_FOR_WIDE_VECTORS
            assembling = (*wide, "-c", "-o", "empty.o")  # an old assembler refuses them
            if wide and "UNALIGNED_MOVES" in source and self._maker.accepts("", assembling, folder):
                inputs.extend(wide)
            warnings = self._join(flags, [*inputs, _ADAPTER], folder)
            (folder / "warnings").write_text(warnings, encoding="utf-8")

        parts = [self._prelude(flags).name, self._runner(flags).parent.name]
        recipe: list[object] = [text, extra, list(ours.values()), parts]
        if not code.includes_only_the_library:
            as_saved = [each.saved for each in code.own_headers]  # a debugger shows their lines
            recipe += [as_saved, self._all_that_it_reads(usable, inputs, lay_out)]
        folder = cached(self._maker, solution.name, recipe, make, is_brief=not solution.is_variant)
        again = partial(self.program, code, source, flags, extra) if are_sanitized(usable) else None
        warnings = (folder / "warnings").read_text(encoding="utf-8")
        return Program(folder / PROGRAM, warnings, again, self._maker)

    def _all_that_it_reads(
        self, flags: Flags, inputs: Command, lay_out: Callable[[Path], None]
    ) -> bytes:
        """Only the compiler knows which files those are, so it is asked to join them."""
        folder = Path(tempfile.mkdtemp(dir=self._scratch))
        lay_out(folder)
        try:
            joining: Command = [*inputs, _ADAPTER, "-E", "-P", "-o", "all"]
            _call(self._maker, flags, PRELUDE, joining, folder)
        except CompileError:
            return os.fsencode(folder)  # like no earlier build, and this one will say what is wrong
        return hashlib.sha256((folder / "all").read_bytes()).digest()

    def _usable(self, flags: Flags) -> Flags:
        return sanitizers.usable(flags, self._maker)

    def _prelude(self, flags: Flags) -> Path:
        return prelude.folder_for(self._maker, self._usable(flags))

    def _join(self, flags: Flags, inputs: Command, folder: Path) -> str:
        """A failure that is not the solution's gets a second try, with nothing from the cache."""
        precompiled, at_first = self._prelude(flags), self._usable(flags)
        with suppress(_CompilerFault):
            return self._try(flags, precompiled / PRELUDE.name, inputs, folder)
        try:
            warnings = self._try(flags, PRELUDE, inputs, folder)
        except _CompilerFault as fault:
            said = tr("the compiler does not work:\n{errors}", errors=fault)
            raise MachineFault(said) from fault
        if self._usable(flags) == at_first:  # or else the sanitizers were at fault
            prelude.blame(precompiled)
        return warnings

    def _try(self, flags: Flags, header: Path, inputs: Command, folder: Path) -> str:
        usable, runner = self._usable(flags), self._runner(flags)
        link = partial(_link, self._maker, usable, header)
        try:
            return link([runner, *inputs], folder)
        except CompileError as error:
            fault = self._not_the_solutions(error, link, runner)
            if not fault:
                raise
        cache.distrust(runner.parent)
        if are_sanitized(usable):
            sanitizers.doubt()
        raise _CompilerFault(_first_errors(fault))

    def _not_the_solutions(
        self, error: CompileError, link: Callable[[Command, Path], str], runner: Path
    ) -> CompileError | None:
        """In doubt, the same build is tried with no solution in it."""
        if _COMPILER_CRASHED.search(str(error)):
            return error
        if _BLAMES_THE_SOLUTION.search(str(error)):
            return None
        folder = Path(tempfile.mkdtemp(dir=self._scratch))
        (folder / "empty.cpp").touch()
        try:
            link([runner, "empty.cpp"], folder)
        except CompileError as same:
            return same
        return None

    def _runner(self, flags: Flags) -> Path:
        name = "debuggee.cpp" if flags in (DEBUGGABLE, DEBUGGABLE_IN_LLDB) else "runner.cpp"
        usable = (*self._usable(flags), "-c", "-g0")  # quicker to link
        if flags == CHECKED_AND_OPTIMISED:
            usable = (*usable, *UNWATCHED)
        return self._judge_part(_RUNNER / name, usable, ".o")

    def _judge_part(self, source: Path, flags: Command, suffix: str) -> Path:
        name, reached = source.stem + suffix, self._reached(source)

        def make(folder: Path) -> None:
            reach.bring(reached, folder)
            options: Command = [*self._maker.flags, "-w", *flags, *self._includes]
            try:
                self._maker.call([*options, source, "-o", name, *self._maker.libraries], folder)
            except CompileError as error:
                errors = _first_errors(error)
                fault = tr("the judge or the spec does not build:\n{errors}", errors=errors)
                raise KataError(fault) from error

        label = tr("the judge of problem {number}", number=self._problem.number)
        return cached(self._maker, label, [flags, list(reached.values())], make) / name

    def _reached(self, *sources: Path) -> dict[Path, bytes]:
        """The contents of some files and of every project header that they reach."""
        files, texts = list(sources), {}
        for file in files:
            texts[file] = file.read_bytes()
            for name in re.findall(rb'#\s*include\s*["<](.+?)[">]', texts[file]):
                places = [folder / os.fsdecode(name) for folder in (file.parent, *self._folders)]
                header = next((place.resolve() for place in places if place.is_file()), None)
                if header and header not in files:
                    files.append(header)
        return texts
