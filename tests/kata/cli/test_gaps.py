"""What LeetCode's clang takes and g++ 12 lacks is built by a clang, and is never a verdict."""

# Slow: it builds the judge with a second compiler.

import json
import os
import shutil
import subprocess
import unittest
from unittest import mock

from added import add, summing
from support import COUNT, KataTest, counting

from kata_cli.system.errors import MachineFault
from kata_cli.toolchain import gaps
from kata_cli.toolchain.compiler import Compiler

THIS_AUTO = "auto f = [](this auto&& self, int k) -> int { return k ? self(k - 1) : 0; }; f(1);"
ARRAYS = (
    "int seen[n][n]; [&] { seen[0][0] = 1; }();",
    "int seen[n]; [&](auto value) { seen[0] = value; }(1);",
)
IS_OLD_GCC = not Compiler([]).is_clang and not Compiler([]).accepts(gaps._EXPLICIT_THIS.sample)
needs_old_gcc = unittest.skipUnless(IS_OLD_GCC, "the usual compiler is no g++ before 14")


@needs_old_gcc
@unittest.skipUnless(shutil.which("clang++-19") or os.environ.get("CI"), "clang 19 is missing")
class WithAClang(KataTest):
    def setUp(self):
        super().setUp()
        self.environment.pop("CXX", None)

    def test_an_array_in_a_lambda_is_accepted(self):
        for body in ARRAYS:
            self.judge(52, counting(body), "accepted")
            self.assertRegex(self.errors, "Building .* with .*clang")

    def test_wrong_code_still_fails_at_its_line(self):
        for slip, verdict in (
            ("int* p = new int; delete p; n += *p;", "runtime_error"),
            ("undeclared = 1;", "compile_error"),
        ):
            self.assertEqual(self.judge(52, counting(f"{THIS_AUTO}\n{slip}"), verdict)["line"], 6)

    def test_every_command_takes_explicit_this(self):
        path, given = self.write("a.cpp", counting(THIS_AUTO)), self.write("n", "6")
        self.assertEqual(self.kata("run", 52, path, "--input", given), "4\n")
        compared = json.loads(self.kata("compare", 52, path, "--input", given, "--json"))
        self.assertEqual([each["verdict"] for each in compared["results"]], ["accepted"])
        self.assertIn("f(k=0) returns 0", self.kata("trace", 52, path))
        program = self.kata("debug", 52, path, "--input", given, "--build-only").strip()
        self.assertEqual(subprocess.check_output([program], text=True), "=> 4\n")

    def test_a_kept_file_that_needs_clang_does_not_stop_the_suite(self):
        self.use_a_copy()
        add(self.home)
        for name, body in (("plain", ""), ("modern", THIS_AUTO)):
            self.kata("keep", 9001, name, self.write("a.cpp", summing(body)))
        results = {"Cases": "Passed", "Kept/plain": "Passed", "Kept/modern": "Skipped"}
        self.assert_suite(9001, results)

    def test_an_ordinary_error_does_not_wait_for_clang(self):
        self.judge(52, counting("int seen[n][n]; undeclared = 1;"), "compile_error")
        self.assertNotIn("clang", self.errors)


@needs_old_gcc
class WithoutOne(KataTest):
    def test_a_compiler_that_was_chosen_is_not_replaced_and_nothing_is_recorded(self):
        self.environment["CXX"] = Compiler([]).command[0]
        self.with_events(("2026-01-01T10:00:00+00:00", COUNT, "start"))
        for body in (THIS_AUTO, ARRAYS[0]):
            self.write(f"home/{COUNT}.cpp", counting(body))
            self.assertEqual(self.kata("test", 52, status=2), "")
            self.assertIn("Set CXX to clang", self.errors)
        self.assertEqual(self.events(), ["start"])

    def test_a_clang_that_is_broken_or_too_old_is_passed_over(self):
        gaps.compiler()  # while it is still on the path
        self.write("clang++-99", "#!/bin/sh\nexit 1\n").chmod(0o755)
        (self.folder / "clang++").symlink_to(shutil.which("c++"))
        machine = mock.patch.dict(os.environ, CXX="", PATH=str(self.folder))
        with machine, self.assertRaisesRegex(MachineFault, "Install clang 18 or newer"):
            gaps.stand_in(gaps._EXPLICIT_THIS)
