"""The real kata on Windows Python, under wine. KATA_WINDOWS_PYTHON names the folder of that."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "cli"))

import wine_tools
from support import COUNT, ROOT, KataTest, counting, pasted_problem
from wine_tools import to_linux, to_windows

from kata_cli.explaining import wording
from kata_cli.toolchain.sanitizers import Obstacle

TOOLS = tempfile.TemporaryDirectory(prefix="kata tools ")
SHARED = tempfile.TemporaryDirectory(prefix="kata 共用 ")
CHECKOUT = Path(SHARED.name, "仓库")
TEMPORARY = "C:\\临时"


def setUpModule():
    wine_tools.serve(Path(TOOLS.name))
    for area in ("problems", "solutions", "notes", "scripts", "tests"):
        shutil.copytree(ROOT / area, CHECKOUT / area)
    shutil.copy(ROOT / "CMakeLists.txt", CHECKOUT)
    Path(to_linux(TEMPORARY)).mkdir(exist_ok=True)
    for name in ("TMP", "TEMP"):  # wine takes them from its registry alone
        setting = ["wine", "reg", "add", r"HKCU\Environment", "/f", "/v", name, "/d", TEMPORARY]
        subprocess.check_output(setting, env={**os.environ, "LC_ALL": "C.UTF-8"})


class UnderWine(KataTest):
    """The checkout, the practice folder, the cache and the temporary folder have Chinese names."""

    def setUp(self):
        super().setUp()
        python = Path(os.environ["KATA_WINDOWS_PYTHON"])
        self.home = self.folder / "我的练习"
        self.python = ["wine", str(python / "python.exe")]
        self.command = [*self.python, to_windows(CHECKOUT / "scripts" / "kata")]
        self.environment.pop("CXX", None)
        self.environment.update(
            LC_ALL="C.UTF-8",  # for wine to read file names by
            WINEDEBUG="-all",
            WINEPATH=";".join(map(to_windows, [python, TOOLS.name])),
            HAND_OVER_FOLDER=to_windows(TOOLS.name),
            PYTHONPYCACHEPREFIX=to_windows(Path(SHARED.name, "python")),
            KATA_HOME=to_windows(self.home),
            KATA_CACHE=to_windows(Path(SHARED.name, "缓存")),
        )

    def printed_by(self, source):
        """Of Python code that imports kata's own, as JSON."""
        folders = [to_windows(CHECKOUT / area) for area in ("scripts", "tests/support")]
        script = self.write("script.py", f"import json, sys; sys.path += {folders!r}\n{source}")
        with mock.patch.object(self, "command", self.python):
            return json.loads(self.kata(script))

    def spawn(self, *arguments):
        words = (to_windows(each) if isinstance(each, Path) else each for each in arguments)
        return super().spawn(*words)

    def spinning(self):
        """An endless solution that first makes a file. Its name tells it from other tests' own."""
        self.named = self.folder / "begun"
        return counting(f'ofstream("Z:{self.named}") << 1; for (volatile int i;;) i = 0;')

    def solutions_running(self):
        listed = subprocess.check_output(["ps", "-eo", "args"], text=True, errors="replace")
        sources = Path(to_linux(self.environment["KATA_CACHE"])).glob("*/kata_solution.cpp")
        built = [
            each.parent.name for each in sources if str(self.named).encode() in each.read_bytes()
        ]
        self.assertTrue(built)
        return [line for line in listed.splitlines() if any(name in line for name in built)]

    def wait_until(self, condition):
        deadline = time.monotonic() + 90
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)


class Verdicts(UnderWine):
    def test_accepted_with_globals_of_any_name_and_threads(self):
        before = "int open, small, near, Sleep; // 全局变量"
        source = counting("thread([] { open = 1; }).join();", before).replace("\n", "\r\n")
        remarks = self.judge(52, source, "accepted")["message"]
        self.assertIn(wording.without_sanitizer(Obstacle.MINGW), remarks)

    def test_a_wrong_answer_keeps_chinese_prints_and_tells_of_long(self):
        body = 'long big = 1L << 30; cout << "皇后\\n二\\n"; if (big * 1.0 > 0) return 7;'
        result = self.judge(52, counting(body), "wrong_answer")
        self.assertEqual(result["printed"], "皇后\n二")
        self.assertIn("long has 32 bits here", result["message"])

    def test_each_crash_has_its_cause_and_its_line(self):
        crashes = (
            ("vector<int> v(2); v[n] = 1;", "index out of range"),
            ("int a[2] = {}; a[n] = 1;", "undefined behaviour"),
            ("int* none = nullptr; *none = 1;", "null or wild pointer"),
            ("struct A { static int f() { return f() + 1; } }; A::f();", "recursion is endless"),
            ("vector<int>().at(1);", "uncaught exception std::out_of_range"),
            ("assert(n < 0);", "an assertion failed: n < 0"),
            ("exit(0);", "called exit()"),
        )
        body = "\n".join(f"if (n == {n}) {{ {code} }}" for n, (code, _) in enumerate(crashes, 2))
        source = self.write("crash.cpp", counting(f'printf("hello");\n{body}'))
        for n, (_, cause) in enumerate(crashes, 2):
            with self.subTest(cause):
                given = self.write("n.txt", str(n))
                result = self.judge(52, source, "runtime_error", "--input", given)
                self.assertIn(cause, result["message"])
                self.assertEqual((result["line"], result["printed"]), (4 + n, "hello"))

    def test_deleted_memory_is_spoiled(self):
        freed = "int* kept = new int[1]{n}; delete[] kept;"
        result = self.judge(52, counting(f"{freed} if (*kept != n) return *kept;"), "wrong_answer")
        self.assertEqual(result["input"], "1")
        result = self.judge(52, counting(f"{freed}\ndelete[] kept;"), "runtime_error")
        self.assertIn("deleted twice", result["message"])
        self.assertEqual(result["line"], 6)

    def test_println_with_a_compiler_that_has_it(self):
        self.environment["CXX"] = "g++-15"
        result = self.judge(52, counting('println("n = {}", n); return 7;'), "wrong_answer")
        self.assertEqual(result["printed"], "n = 1")

    def test_a_header_beside_a_solution_in_a_chinese_folder(self):
        (self.folder / "题解" / "day1").mkdir(parents=True)
        self.write("题解/seven.h", "int seven = 7;")
        source = counting("return seven;", '#include "../seven.h"')
        self.judge(52, self.write("题解/day1/皇后.cpp", source), "wrong_answer")

    def test_an_endless_loop_is_located_and_ended(self):
        result = self.judge(52, self.spinning(), "time_limit", "--time-limit", 0.5)
        self.assertEqual(result["line"], 5)
        self.assertEqual(self.solutions_running(), [])

    def test_memory_and_output(self):
        hoard = "vector<string> kept; for (;;) kept.emplace_back(1 << 20, 'x');"
        self.judge(52, counting(hoard), "memory_limit")
        self.judge(52, counting("for (;;) cout << string(999, 'x');"), "output_limit")

    def test_a_compile_error_has_its_line(self):
        for body in ("undeclared = 1;", "int 个数 = 1；"):
            self.assertEqual(self.judge(52, counting(body), "compile_error")["line"], 5)
        self.judge(52, counting(before="int none() { }"), "compile_error")


class Commands(UnderWine):
    def test_a_sitting_through_the_batch_file(self):
        self.command = ["wine", "cmd", "/c", to_windows(CHECKOUT / "scripts" / "kata.cmd")]
        self.kata("start", 52)
        self.assertIn("N 皇后 II", self.errors)
        attempt = self.home / f"{COUNT}.cpp"
        attempt.write_text(counting("if (n == 6) return 0;"))
        self.assertIn('WRONG ANSWER on "n = 6"', self.kata("test", status=1))
        self.assertIn("Hint 1", self.kata("hint"))
        attempt.write_text(counting())
        self.kata("test")
        self.assertEqual(self.events(), ["start", "fail", "hint", "pass"])
        self.kata("start", 52)
        self.assertIn("n = 6", self.kata("log", 52))
        self.assertIn("Card 1", self.kata("quiz", 52))
        self.assertIn("In progress", self.kata())
        self.assertIn("bitmask-count", self.kata("list", 52))
        self.assertIn("class Solution", self.kata("show", 52, "bitmask-count"))

    def test_the_batch_file_turns_to_the_launcher(self):
        python = to_windows(self.python[1])
        self.write("py.cmd", f'@if "%1"=="-3" "{python}" %2 %3 %4\r\n')
        self.command = ["wine", "cmd", "/c", to_windows(CHECKOUT / "scripts" / "kata.cmd")]
        self.environment["WINEPATH"] = to_windows(self.folder)
        self.assertIn("bitmask-count", self.kata("list", 52))
        (self.folder / "py.cmd").unlink()
        self.kata("list", 52, status=2)
        self.assertIn("Python 3.9", self.errors)

    def test_what_the_editor_debugs_has_a_plain_path_and_may_still_be_running(self):
        self.kata("start", 52)
        attempt = self.home / f"{COUNT}.cpp"
        attempt.write_text(counting("if (n == 6) { cin.get(); return 0; }"))
        program = self.kata("debug", "--build-only").strip()
        [launch] = json.loads((self.home / ".vscode/launch.json").read_text())["configurations"]
        self.assertEqual(launch["program"].replace("${fileBasenameNoExtension}", COUNT), program)
        self.assertNotIn("\\u", json.dumps(launch))
        [copies] = launch["sourceFileMap"]
        self.assertEqual(Path(to_linux(copies), attempt.name).read_text(), attempt.read_text())
        self.assertIn(attempt.name.encode(), Path(to_linux(program)).read_bytes())
        self.assertNotIn(f"{self.home.name}\\".encode(), Path(to_linux(program)).read_bytes())

        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(["wine", program], env=self.environment, **pipes) as earlier:
            attempt.write_text(counting("if (n == 6) return 7;"))
            self.assertEqual(self.kata("debug", "--build-only").strip(), program)
            self.assertEqual(earlier.communicate()[0].split(), [b"=>", b"0"])
        ran = subprocess.check_output(["wine", program], env=self.environment)
        self.assertEqual(ran.split(), [b"=>", b"7"])

    def test_a_compiler_in_a_chinese_folder_is_named_as_the_cause(self):
        (self.folder / "编译器").mkdir()
        compiler = to_windows(shutil.copy(Path(TOOLS.name, "g++.exe"), self.folder / "编译器"))
        self.environment["CXX"] = compiler
        self.kata("test", 52, "bitmask-count", status=2)
        self.assertIn(compiler, self.errors)
        self.assertNotIn("disk", self.errors)

    def test_clangd_is_told_of_mingw(self):
        self.kata("start", 52)
        flags = (self.home / "compile_flags.txt").read_text().split()
        self.assertIn("--target=x86_64-w64-mingw32", flags)

    def test_a_printed_command_runs_in_powershell(self):
        words = [str(self.folder / "张 三's $kata"), "a b", "it's $1", "0052"]
        self.write(words[0], '#!/bin/sh\nprintf "%s\\n" "$@"\n').chmod(0o755)
        typed = self.printed_by(
            f"from kata_cli.system import host; print(json.dumps(host.typed({words!r})))"
        )
        command = [os.environ["KATA_POWERSHELL"], "-NoProfile", "-Command", typed]
        self.assertEqual(subprocess.check_output(command, text=True).splitlines(), words[1:])

    def test_run_tests_builds_from_plain_paths(self):
        self.kata("start", 52)
        copy = self.printed_by(
            "import run_tests; print(json.dumps(str(run_tests.copy_for_the_tools(run_tests.ROOT))))"
        )
        self.assertTrue(copy.isascii())
        for name in ("CMakeLists.txt", f"tests/{COUNT}/suite.cpp"):
            self.assertEqual(Path(to_linux(copy), name).read_text(), (ROOT / name).read_text())

    def test_run_compare_and_trace(self):
        self.assertEqual(self.kata("run", 52, stdin="输入：n = 8\r\n12"), "92\n14200\n")
        output = self.kata("compare", 52, "bitmask-count", "--input", "-", "--json", stdin="4")
        [cell] = json.loads(output)["results"]
        self.assertEqual((cell["verdict"], cell["steps"]), ("accepted", 34))
        self.assertGreater(cell["peak_bytes"], 0)
        self.kata("trace", 52, self.write("我的.cpp", counting()), "--html", "回放.html")
        self.assertIn("我的.cpp", (self.folder / "回放.html").read_text(encoding="utf-8"))

    def test_code_that_asks_for_unaligned_moves_gets_them(self):
        body = """
        #ifndef UNALIGNED_MOVES
        return -1;
        #endif
        alignas(16) static char bytes[64];
        asm volatile("vmovdqa %%ymm0, 1(%0)" : : "r"(bytes) : "memory");
        """
        self.judge(52, counting(body), "accepted")
        self.assertEqual(self.kata("run", 52, "meet-in-the-middle", stdin="12"), "14200\n")

    def test_a_pasted_problem(self):
        paste = pasted_problem("string twice(string s)", ('s = "回"', '"回回"'), about="重复。")
        self.kata("new", 9001, "twice", "--from", self.write("题目.txt", paste))
        source = "class Solution { public: string twice(string s) { return s + s; } };"
        self.judge(9001, source, "accepted")

    def test_code_that_waits_is_stopped_and_a_short_wait_costs_nothing(self):
        for wait, status in (("700ms", 0), ("1h", 1)):
            path = self.write("waits.cpp", counting(f"this_thread::sleep_for({wait});"))
            self.kata("run", 52, path, "--time-limit", 0.5, stdin="4", status=status)
        self.assertIn("TIME LIMIT", self.errors)

    def test_a_killed_kata_leaves_nothing_running(self):
        spin = self.write("spin.cpp", self.spinning())
        child = self.spawn("run", 52, spin, "--time-limit", 600)
        child.stdin.write(b"4")
        child.stdin.close()
        self.wait_until(lambda: self.named.exists() and self.named.stat().st_size)
        self.assertEqual(len(self.solutions_running()), 1)
        child.kill()
        self.wait_until(lambda: not self.solutions_running())


class OldMingw(UnderWine):
    """A compiler that really runs on Windows. It is too old for the judge, but as bad at paths."""

    BUILD = """
import subprocess, tempfile
from kata_cli.system import paths
from kata_cli.toolchain import reach
from kata_cli.toolchain.compiler import Compiler

maker = Compiler.__new__(Compiler)
maker.command = [{compiler!r}]
earlier, folder = paths.cache() / "earlier", paths.scratches() / "now"
sources = [paths.home() / name for name in ("seven.cpp", "main.cpp", "seven.h")]
for each in (earlier, folder):
    each.mkdir(parents=True, exist_ok=True)
    reach.bring(sources, each)
maker.call(["-c", sources[0], "-o", "seven.o"], earlier)
arguments = ["-I", paths.home(), sources[1], earlier / "seven.o", "-static"]
maker.call(arguments, folder)
ours = subprocess.call([folder / "a.exe"])
plainly = subprocess.run([*maker.command, *arguments], cwd=folder, capture_output=True)
print(json.dumps([tempfile.gettempdir(), ours, plainly.returncode != 0]))
"""

    def test_it_builds_by_our_names_and_fails_on_whole_paths(self):
        self.home.mkdir()
        self.write("我的练习/seven.h", "int seven();")
        self.write("我的练习/seven.cpp", "int seven() { return 7; }")
        self.write("我的练习/main.cpp", "#include <seven.h>\nint main() { return seven(); }")
        tools = Path(os.environ["KATA_OLD_MINGW"], "bin")
        self.environment["WINEPATH"] += ";" + to_windows(tools)
        source = self.BUILD.format(compiler=to_windows(tools / "g++.exe"))
        self.assertEqual(self.printed_by(source), [TEMPORARY, 7, True])
