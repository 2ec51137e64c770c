"""What is built once, and what is built again."""

# Slow: it builds a cache of its own.

import os
import shlex
import subprocess
from unittest import mock

from added import add, summing
from support import SHIPPED, KataTest, counting, pasted_problem

from kata_cli.catalog import Solution
from kata_cli.running.workbench import workbench
from kata_cli.source.code import Code
from kata_cli.toolchain import cache, prelude
from kata_cli.toolchain.build import Builder
from kata_cli.toolchain.compiler import CompileError, compiler
from kata_cli.toolchain.flags import CHECKED, OPTIMISED


class Builds(KataTest):
    def test_the_standard_library_comes_precompiled(self):
        path = self.write("mine.cpp", counting())
        with workbench(SHIPPED[2], CHECKED) as bench:
            built = bench.build(Code.of(Solution("mine", path)), CHECKED, extra=("-H", "-v"))
        # As g++ and clang say that they took it. Neither lists the headers that it stands for.
        self.assertRegex(built.warnings, r"(?m)(^! |-include-pch ).*prelude\.h\.gch")

    def spy_on_the_compiler(self):
        """With nothing built. Returns the file that lists its calls."""
        calls = self.folder / "calls"
        real = shlex.join(compiler().command)
        spy = self.write("spy", f'#!/bin/sh\necho "$@" >> "$CALLS"\nexec {real} "$@"\n')
        spy.chmod(0o755)
        self.environment.update(
            CXX=str(spy), CALLS=str(calls), KATA_CACHE=str(self.folder / "cache")
        )
        return calls

    def start_on_a_terminal(self):
        screen, terminal = os.openpty()
        with open(screen), open(terminal):
            return subprocess.run(
                [*self.command, "start", "52"],
                env=self.environment,
                stdout=terminal,
                stderr=subprocess.PIPE,
                check=True,
            )

    def test_a_first_verdict_after_start_on_a_terminal_compiles_only_the_solution(self):
        calls = self.spy_on_the_compiler()
        self.kata("start", 52)
        self.assertFalse(calls.exists())  # a program waits for the path
        self.start_on_a_terminal()
        calls.unlink()
        slow = "\n#ifndef __OPTIMIZE__\nwhile (n == 1) {}\n#endif\n"
        self.judge(52, counting(slow), "accepted")
        built = [call for call in calls.read_text().splitlines() if " -o " in call]
        self.assertEqual(["adapter.cpp" in call for call in built], [True] * 3)

    def test_start_needs_no_compiler(self):
        self.environment["CXX"] = "no-such-compiler"
        self.assertNotIn(b"compiler", self.start_on_a_terminal().stderr)
        self.assertEqual(self.events(), ["start"])

    def test_new_builds_only_the_referee_and_a_first_verdict_reuses_it(self):
        calls = self.spy_on_the_compiler()
        paste = pasted_problem("int solve(vector<int>& nums)", ("nums = [1,2]", "3"))
        self.kata("new", 9001, "sum", "--from", "-", stdin=paste)
        self.assertNotIn("runner.cpp", calls.read_text())
        calls.unlink()
        self.judge(9001, summing(), "accepted")
        self.assertIn("adapter.cpp", calls.read_text())
        self.assertNotIn("referee.cpp", calls.read_text())

    def test_a_precompiled_header_that_fails_is_tried_once_and_then_done_without(self):
        def call(arguments, *more):
            makes = "c++-header" in arguments
            uses = any(os.path.exists(f"{each}.gch") for each in arguments)
            calls.append("made" if makes else "used" if uses else "other")
            if calls[-1] == fault:
                raise CompileError("")  # as MinGW does, with no word of why
            return real(arguments, *more)

        code, maker = Code.of(Solution("mine", self.write("mine.cpp", counting()))), compiler()
        real = maker.call
        for fault in ("made", "used"):
            calls, header = [], self.write("prelude.h", f"// {self.folder} {fault}")
            with (
                self.subTest(fault),
                mock.patch.object(prelude, "PRELUDE", header),
                mock.patch.object(maker, "call", call),
                mock.patch.object(cache, "distrust"),  # other tests are using the runner
            ):
                builder = Builder(SHIPPED[2], self.folder, maker)
                builder.program(code, code.text, OPTIMISED)
                self.assertIn(fault, calls)
                calls.clear()
                builder.program(code, code.text + "// edited", OPTIMISED)
                self.assertEqual(set(calls), {"other"})

    def test_a_file_is_built_again_only_if_something_that_it_reads_has_changed(self):
        inner = self.folder / "inner"
        inner.mkdir()
        with workbench(SHIPPED[2], CHECKED) as bench:
            for before, header in (
                ('#ifdef KATA_CHECKED\n#include "mine.h"\n#endif', "mine.h"),
                ('#define MINE "mine.h"\n#include MINE', "mine.h"),
                ("#include <mine.h>", "inner/mine.h"),
            ):
                source = counting("n += MORE;", before)
                code = Code(Solution("mine", self.folder / "mine.cpp", is_variant=True), source)
                programs = []
                for more in (0, 0, 1):
                    self.write(header, f"#define MORE {more}")
                    programs.append(bench.build(code, CHECKED, extra=(f"-isystem{inner}",)).path)
                self.assertEqual([each == programs[0] for each in programs], [True, True, False])

    def test_an_edit_to_a_header_of_the_spec_reaches_the_referee(self):
        folder = add(self.home)
        spec = (folder / "spec.h").read_text().replace('"nums"', "NAME")
        (folder / "spec.h").write_text('#include "name.h"\n' + spec)
        for name in ("first", "second"):
            (folder / "name.h").write_text(f'#define NAME "{name}"\n')
            said = self.kata("test", 9001, self.write("wrong.cpp", summing("return 0;")), status=1)
            self.assertRegex(said, rf"{name} +\[5\]")

    def test_another_compiler_or_a_build_that_was_cut_short_is_not_reused(self):
        def make(folder):
            made.append(folder)
            (folder / "built").touch()
            if len(made) == 1:
                raise KeyboardInterrupt

        made, maker = [], compiler()
        with mock.patch.dict(os.environ, KATA_CACHE=str(self.folder)):
            self.assertRaises(KeyboardInterrupt, cache.cached, maker, "", [], make)
            for _ in range(2):
                cache.cached(maker, "", [], make)
            self.assertEqual(len(made), 2)
            for part in ("command", "version", "flags"):
                with mock.patch.object(maker, part, "another"):
                    cache.cached(maker, "", [], make)
        self.assertEqual(len(made), 5)
