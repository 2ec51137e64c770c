"""What can be tried here of other systems and compilers: their words, flags and line ends."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from support import ROOT, SHIPPED, KataTest, code_of, counting

from kata_cli.explaining import compile_errors, crashes
from kata_cli.review import editor
from kata_cli.running.outcome import Failure, Kind
from kata_cli.system import host
from kata_cli.toolchain import addresses, prelude
from kata_cli.toolchain.compiler import Compiler, compiler


class AMac(unittest.TestCase):
    def test_a_failed_assert_and_the_lines_that_atos_finds(self):
        printed = (
            "mine\nAssertion failed: (n > (0)), function f, file kata_solution.cpp, line 5.\n"
            "==0==ERROR: Guard: ABRT\n    #0 0x1a2\n    #1 0x100003f00\n"
        )
        found = "0x000001a2\nSolution::f(int) (in program) (kata_solution.cpp:5)\n"
        with (
            mock.patch.object(sys, "platform", "darwin"),
            mock.patch.object(addresses.process, "finished", return_value=(0, found)) as tool,
        ):
            printed = addresses.with_lines(Path("program"), printed)
        self.assertEqual(tool.call_args[0][0], ["atos", "-o", "program", "0x1a2", "0x100003f00"])
        crash = crashes.diagnose(Failure(Kind.RUNTIME_ERROR, 0, printed=printed))
        self.assertEqual(crash, crashes.Crash("an assertion failed: n > (0)", "mine\n", [(5, "")]))

    def test_the_editor_debugs_with_codelldb(self):
        with tempfile.TemporaryDirectory() as home:
            with (
                mock.patch.dict("os.environ", KATA_HOME=home),
                mock.patch.object(host, "USUAL_DEBUGGER", "lldb"),
            ):
                editor.set_up()
            launch, extensions = (
                json.loads(Path(home, ".vscode", f"{name}.json").read_text())
                for name in ("launch", "extensions")
            )
        self.assertEqual([each["type"] for each in launch["configurations"]], ["lldb"])
        self.assertIn("vadimcn.vscode-lldb", extensions["recommendations"])

    def test_undefined_symbols(self):
        code = code_of(counting())
        for opening in (
            'Undefined symbols for architecture arm64:\n  "Solution::f(int)", referenced from:',
            "ld: Undefined symbols:\n  Solution::f(int), referenced from:",
        ):
            output = f"{opening}\n      g() in a.o\nclang: error: linker command failed"
            [remark], _ = compile_errors.explain(SHIPPED[2], code, output)
            self.assertEqual(remark.split()[0], "Solution::f(int)")


class OtherCompilers(KataTest):
    def test_a_linker_s_flag_in_cxx_does_not_break_the_precompiled_header(self):
        with mock.patch.dict("os.environ", KATA_CACHE=str(self.folder)):
            with_a_flag = Compiler([*compiler().command, "-Wl,-O1"])
            with mock.patch.object(prelude, "PRELUDE", self.write("short.h", "int f();")):
                self.assertTrue((prelude.folder_for(with_a_flag, ()) / "prelude.h.gch").exists())

    @unittest.skipUnless("libc++" in os.environ.get("CXX", ""), "CXX does not ask for libc++")
    def test_libcxx_checks_an_index_that_addresssanitizer_cannot_see(self):
        source = counting('string row = "Q"; if (row[n + 2] == 1) return 0;')
        self.assertIn("index out of range", self.judge(52, source, "runtime_error")["message"])

    def configure(self, *options):
        command = ["cmake", "-S", ROOT, "-B", self.folder / "build", *options]
        return subprocess.run(command, capture_output=True, text=True)

    def test_msvc_gets_no_flag_of_gcc_and_no_variant_that_needs_it(self):
        as_msvc = self.write("msvc.cmake", "set(MSVC ON)")
        self.assertEqual(self.configure(f"-DCMAKE_PROJECT_kata_INCLUDE={as_msvc}").returncode, 0)
        listed = json.loads((self.folder / "build" / "compile_commands.json").read_text())
        ours = [each["command"] for each in listed if "wrappers" in each["file"]]
        self.assertTrue(all("/utf-8" in each and " -W" not in each for each in ours))
        self.assertIn("03-bitmask-count", " ".join(ours))
        self.assertNotIn("simd-sweep", " ".join(ours))


class Windows(KataTest):
    @unittest.skipUnless((ROOT / ".git").exists(), "this is no clone")
    def test_a_clone_with_autocrlf_keeps_its_line_ends(self):
        names = ["scripts/kata", "scripts/run-tests", "scripts/kata.cmd"]
        writing = ["checkout-index", f"--prefix={self.folder}/", *names]
        subprocess.run(["git", "-c", "core.autocrlf=true", *writing], cwd=ROOT, check=True)
        ends = [b"\r\n" in (self.folder / name).read_bytes() for name in names]
        self.assertEqual(ends, [False, False, True])
