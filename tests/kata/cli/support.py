"""Runs the real kata, with a practice folder of its own for each test."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
sys.path.insert(0, str(ROOT / "scripts"))
os.environ["KATA_LANG"] = "en"
os.environ["KATA_HOME"] = str(ROOT / "build" / "no practice")  # never the learner's own

from kata_cli.catalog import Problem, Solution, problems  # noqa: E402
from kata_cli.source.code import Code  # noqa: E402

SUDOKU, QUEENS, COUNT, TRIP = (
    "0037-sudoku-solver",
    "0051-n-queens",
    "0052-n-queens-ii",
    "0332-reconstruct-itinerary",
)
# A checkout may also hold a learner's own problems and solutions, which no test may trip over.
SHIPPED = [Problem(folder) for folder in (SUDOKU, QUEENS, COUNT, TRIP)]


def code_of(text):
    return Code(Solution("a.cpp", Path("a.cpp")), text)


def ladder(problem):
    return [code for code in map(Code.of, problem.variants()) if code.carries_our_header]


def counting(body="", before=""):
    """A right solution to 52, the quickest to build, with `body` run first in each call."""
    return f"""{before}
class Solution {{
 public:
  int totalNQueens(int n) {{
    {body}
    return ways((1 << n) - 1, 0, 0, 0);
  }}
  int ways(int all, int columns, int left, int right) {{
    int total = columns == all;
    for (int open = all & ~(columns | left | right); open; open &= open - 1) {{
      int bit = open & -open;
      total += ways(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }}
    return total;
  }}
}};
"""


def pasted_problem(methods, *examples, about="Work it out.", owner="Solution", constraints=""):
    """As copied from LeetCode. `methods` are declarations, apart by semicolons."""
    shown = "".join(
        f"Example {number}:\nInput: {given}\nOutput: {answer}\n\n"
        for number, (given, answer) in enumerate(examples, start=1)
    )
    shown += f"Constraints:\n{constraints}\n\n" if constraints else ""
    bodies = "".join(f"    {each.strip()} {{\n\n    }}\n" for each in methods.split(";"))
    return f"A problem\n{about}\n\n{shown}class {owner} {{\npublic:\n{bodies}}};\n"


class KataTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="kata test ")).resolve()
        self.addCleanup(shutil.rmtree, self.folder)
        self.home = self.folder / "home"
        self.before_start = None  # runs in the child
        # With -S, Python starts sooner, and kata finds nothing but the standard library.
        self.command = [sys.executable, "-S", str(ROOT / "scripts" / "kata")]
        cache = os.environ.get("KATA_CACHE", str(ROOT / "build" / "kata"))
        self.environment = {**os.environ, "KATA_HOME": str(self.home), "KATA_CACHE": cache}
        # Each start is then much quicker, and a copy of the checkout still gains no files.
        self.environment.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=f"{cache}/python")

    def use_a_copy(self):
        """From here on, kata runs from self.copy, which holds only the problems that we ship."""
        self.copy = self.folder / "copy"
        added = shutil.ignore_patterns(*(each.folder for each in problems() if each not in SHIPPED))
        for area in ("problems", "solutions", "tests", "notes", "scripts"):
            shutil.copytree(ROOT / area, self.copy / area, ignore=added)
        shutil.copy(ROOT / "CMakeLists.txt", self.copy)
        self.command[-1] = str(self.copy / "scripts" / "kata")

    def spawn(self, *arguments):
        child = subprocess.Popen(
            [*self.command, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            preexec_fn=self.before_start,
        )
        self.addCleanup(child.__exit__, None, None, None)
        self.addCleanup(child.terminate)
        return child

    def kata(self, *arguments, stdin="", status=0):
        """Returns standard output, and leaves standard error in self.errors.

        `status` may be a tuple of those that will do.
        """
        child = self.spawn(*arguments)
        output, errors = child.communicate(stdin.encode() if isinstance(stdin, str) else stdin, 600)
        self.errors = errors.decode()
        self.assertNotIn("Traceback", self.errors)
        if fault := re.search(r"/\S*kata-fault-\S+", self.errors):
            self.fail(Path(fault[0]).read_text(encoding="utf-8")[-5000:])
        allowed = status if isinstance(status, tuple) else (status,)
        self.assertIn(child.returncode, allowed, output.decode() + self.errors)
        return output.decode()

    def assert_suite(self, number, results):
        """Runs the copy's suite for that problem. `results` has ctest's word for each test."""
        ran = subprocess.run(
            [self.copy / "scripts/run-tests", str(number)],
            capture_output=True,
            text=True,
            env=self.environment,
        )
        found = re.findall(r"Test +#\d+: \S+?\.(\w+(?:/\S+)?).*(Passed|Failed|Skipped)", ran.stdout)
        self.assertEqual(dict(found), results, ran.stdout + ran.stderr)

    def write(self, name, text):
        path = self.folder / name
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def with_events(self, *events):
        """Each is (time, problem, what happened), and then perhaps a dict of further keys."""
        entries = (
            {"format": 1, "time": str(time), "problem": problem, "event": act, **dict(*more)}
            for time, problem, act, *more in events
        )
        self.home.mkdir(exist_ok=True)
        self.write("home/history.jsonl", "".join(json.dumps(each) + "\n" for each in entries))

    def events(self):
        lines = (self.home / "history.jsonl").read_text().splitlines()
        return [json.loads(line)["event"] for line in lines]

    def judge(self, problem, source, verdict, *options):
        path = source if isinstance(source, Path) else self.write("my try.cpp", source)
        status = {"accepted": 0, "undecided": 3}.get(verdict, 1)
        result = json.loads(self.kata("test", problem, path, "--json", *options, status=status))
        self.assertEqual(result["verdict"], verdict, result)
        return result
