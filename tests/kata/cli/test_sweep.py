"""Every command, on every variant and every mistake that we ship, in both languages."""

# Slow: it builds each of those files for the judge, for a run and for a replay.

import json
from itertools import cycle
from xml.etree import ElementTree

from browser import HAS_A_BROWSER, Browser
from support import COUNT, QUEENS, SHIPPED, SUDOKU, TRIP, KataTest, ladder

from kata_cli.catalog import Solution
from kata_cli.running.workbench import workbench
from kata_cli.source import markers
from kata_cli.source.code import Code

RULES = {SUDOKU: "sudoku", QUEENS: "queens", COUNT: "queens", TRIP: "trip"}
# The picture follows the markers, so it differs from a value that the mistake itself spoils.
SPOILED = {
    "copied-board": ["board"],
    "copied-counts": ["trip", "unusedTickets"],
    "erase-by-value": ["unusedTickets"],
    "set-drops-duplicates": ["unusedTickets"],
}
VERDICTS = {
    "accepted": "The answer is right|答案正确",
    "wrong_answer": "WRONG ANSWER|解答错误",
    "runtime_error": "RUNTIME ERROR|执行出错",
    "time_limit": "TIME LIMIT|超出时间限制",
}


def mistakes(problem):
    files = sorted(problem.file("solutions", "mistakes").glob("*.cpp"))
    return [Code.of(Solution(path.stem, path)) for path in files]


class Sweep(KataTest):
    def setUp(self):
        super().setUp()
        self.languages = cycle(["en", "zh"])

    def in_turn(self, *arguments, **options):
        """Each file gets an odd number of commands, so each command meets both languages."""
        self.environment["KATA_LANG"] = next(self.languages)
        return self.kata(*arguments, **options)

    def assert_page(self, problem, code, verdict):
        page = self.folder / "page.html"
        if code.solution.is_variant:
            self.assertLess(page.stat().st_size, 2_000_000)
        if not self.browser:
            return
        for width in (390, 1280):
            self.browser.open(page, width, 800)
            self.assertEqual(self.browser.value("view"), "calls")
            self.assertEqual(self.browser.faults("layoutFaults(12)"), [])
            for view in ("calls", "lines"):
                caption = f"goToIn('{view}', Infinity); [current, byId('caption').textContent]"
                last, said = self.browser.value(caption)
                self.assertGreater(last, 1)
                self.assertRegex(said, VERDICTS[verdict])
            self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        if markers.names_by_line(code.text):
            differing, compared = self.browser.faults(f"disagreements('{RULES[problem.folder]}')")
            self.assertEqual(differing, SPOILED.get(code.solution.name, []))
            if code.solution.is_variant:  # a mistake may end before its first marker
                self.assertGreater(compared, 10)

    def assert_replays(self, problem, code, status):
        """One page holds both views."""
        trace = ("trace", problem.number, code.solution.path)
        for view, files in (("--lines", []), ("--calls", ["--html", "page.html"])):
            self.assertRegex(self.in_turn(*trace, view, status=status), r"\b1\. ?[(（]")
            files += ["--tree", "tree.svg", "--strip", "strip.svg"]
            said = json.loads(self.in_turn(*trace, view, "--json", *files, status=status))
            self.assertEqual(said["verdict"] == "accepted", status == 0)
            for name, part in (("tree.svg", "{*}g/{*}g"), ("strip.svg", "{*}text")):
                self.assertTrue(ElementTree.parse(self.folder / name).findall(part), name)
        self.assert_page(problem, code, said["verdict"])

    def sweep(self, problem, code, verdict, example, fails_alone):
        number, path = problem.number, code.solution.path
        judged = self.in_turn("test", number, path, "--json", status=int(verdict != "accepted"))
        self.assertEqual(json.loads(judged)["verdict"], verdict)
        self.assertIn("class Solution", self.in_turn("show", number, path))
        given = json.loads(judged)["input"] if fails_alone else example
        # A run has no sanitizers, so there undefined behaviour may happen to work.
        status = (0, 1) if verdict == "runtime_error" else int(fails_alone)
        self.assertTrue(
            self.in_turn("run", number, path, stdin=given, status=status) or self.errors
        )
        self.assert_replays(problem, code, int(fails_alone))

    def test_each_variant_and_mistake(self):
        self.browser = Browser(self.folder / "profile") if HAS_A_BROWSER else None
        if self.browser:
            self.addCleanup(self.browser.close)
        for problem in SHIPPED:
            with workbench(problem) as bench:
                example = bench.referee.example()
            for code in [*ladder(problem), *mistakes(problem)]:
                is_exponential = "blow-up" in code.slow_families
                verdict = code.header.get("Verdict", "time_limit" if is_exponential else "accepted")
                keeps_state = "state is kept" in code.header.get("Says", "")
                fails_alone = "Verdict" in code.header and not keeps_state
                with self.subTest(code.solution.path):
                    self.sweep(problem, code, verdict, example, fails_alone)

    def test_compare_times_each_variant_and_no_mistake(self):
        for problem in SHIPPED:
            right, wrong = (
                [str(code.solution.path) for code in codes]
                for codes in (ladder(problem), mistakes(problem))
            )
            with self.subTest(problem.folder):
                options = ["--json", "--plot", "plot.svg", "--time-limit", 0.3]
                said = self.in_turn("compare", problem.number, *right, *wrong, *options)
                timed = {it["solution"] for it in json.loads(said)["results"] if it["seconds"]}
                self.assertEqual(timed, {code.solution.name for code in ladder(problem)})
                self.assertTrue(ElementTree.parse(self.folder / "plot.svg").findall(".//{*}text"))

    def test_quiz_deals_a_hand_in_each_language(self):
        for problem in SHIPPED:
            for heading in ("Card 5 of 5", "卡片 5（共 5 张）"):
                with self.subTest(problem.folder, heading=heading):
                    self.assertIn(heading, self.in_turn("quiz", problem.number, stdin="1\n" * 5))
