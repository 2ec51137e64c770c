"""The real kata on Windows Python, under wine. KATA_WINDOWS_PYTHON names the folder of that."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "scripts"))

import wine_tools
from support import COUNT, ROOT, KataTest, counting, pasted_problem
from wine_tools import to_windows

from kata_cli.judging import wording
from kata_cli.toolchain.sanitizers import Obstacle

SHARED = tempfile.TemporaryDirectory(prefix="kata 共用 ")


def setUpModule():
    wine_tools.serve(Path(SHARED.name))


class UnderWine(KataTest):
    def setUp(self):
        super().setUp()
        python = Path(os.environ["KATA_WINDOWS_PYTHON"])
        self.home = self.folder / "我的练习"
        self.command = ["wine", str(python / "python.exe"), to_windows(ROOT / "scripts" / "kata")]
        self.environment.pop("CXX", None)
        self.environment.update(
            LC_ALL="C.UTF-8",  # for wine to read file names by
            WINEDEBUG="-all",
            WINEPATH=";".join(map(to_windows, [python, SHARED.name])),
            HAND_OVER_FOLDER=to_windows(SHARED.name),
            PYTHONPYCACHEPREFIX=to_windows(Path(SHARED.name, "python")),
            KATA_HOME=to_windows(self.home),
            KATA_CACHE=to_windows(Path(SHARED.name, "缓存")),
        )

    def spawn(self, *arguments):
        words = (to_windows(each) if isinstance(each, Path) else each for each in arguments)
        return super().spawn(*words)

    def spinning(self):
        """An endless solution that first names its scratch folder: other tests run too."""
        self.named = self.folder / "scratch"
        scratch = "filesystem::current_path().parent_path().filename().string()"
        return counting(f'ofstream("Z:{self.named}") << {scratch}; for (volatile int i;;) i = 0;')

    def solutions_running(self):
        listed = subprocess.check_output(["ps", "-eo", "args"], text=True, errors="replace")
        scratch = self.named.read_text()
        self.assertRegex(scratch, "^kata-")
        return [line for line in listed.splitlines() if "program.exe" in line and scratch in line]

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
        self.command = ["wine", "cmd", "/c", to_windows(ROOT / "scripts" / "kata.cmd")]
        self.kata("start", 52)
        self.assertIn("N 皇后 II", self.errors)
        attempt = self.home / f"{COUNT}.cpp"
        attempt.write_text(counting("if (n == 6) return 0;"))
        self.assertIn('WRONG ANSWER on "n = 6"', self.kata("test", status=1))
        self.assertIn("Hint 1", self.kata("hint"))
        program = self.kata("debug", "--build-only").strip()
        launch = json.loads((self.home / ".vscode" / "launch.json").read_text())
        named = launch["configurations"][0]["program"]
        self.assertEqual(named.replace("${fileBasenameNoExtension}", COUNT), program)
        ran = subprocess.check_output(["wine", program], env=self.environment)
        self.assertEqual(ran.split(), [b"=>", b"0"])
        attempt.write_text(counting())
        self.kata("test")
        self.assertEqual(self.events(), ["start", "fail", "hint", "pass"])
        self.kata("start", 52)
        self.assertIn("n = 6", self.kata("log", 52))
        self.assertIn("Card 1", self.kata("quiz", 52))
        self.assertIn("In progress", self.kata())
        self.assertIn("bitmask-count", self.kata("list", 52))
        self.assertIn("class Solution", self.kata("show", 52, "bitmask-count"))

    def test_run_compare_and_trace(self):
        self.assertEqual(self.kata("run", 52, stdin="输入：n = 8\r\n12"), "92\n14200\n")
        output = self.kata("compare", 52, "bitmask-count", "--input", "-", "--json", stdin="4")
        [cell] = json.loads(output)["results"]
        self.assertEqual((cell["verdict"], cell["steps"]), ("accepted", 34))
        self.assertGreater(cell["peak_bytes"], 0)
        self.kata("trace", 52, self.write("我的.cpp", counting()), "--html", "回放.html")
        self.assertIn(json.dumps("我的.cpp")[1:], (self.folder / "回放.html").read_text())

    def test_a_pasted_problem(self):
        python = self.command[:2]
        self.use_a_copy()
        self.command = [*python, to_windows(self.copy / "scripts" / "kata")]
        paste = pasted_problem("string twice(string s)", ('s = "回"', '"回回"'), about="重复。")
        self.kata("new", 9001, "twice", "--from", self.write("题目.txt", paste))
        source = "class Solution { public: string twice(string s) { return s + s; } };"
        self.judge(9001, source, "accepted")

    def test_a_killed_kata_leaves_nothing_running(self):
        spin = self.write("spin.cpp", self.spinning())
        child = self.spawn("run", 52, spin, "--time-limit", 600)
        child.stdin.write(b"4")
        child.stdin.close()
        self.wait_until(lambda: self.named.exists() and self.named.stat().st_size)
        self.assertEqual(len(self.solutions_running()), 1)
        child.kill()
        self.wait_until(lambda: not self.solutions_running())
