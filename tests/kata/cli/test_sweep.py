"""Every command, on every variant and every mistake that we ship, in both languages."""

# Slow: it builds each of those files for the judge, for a run and for a replay.

import json
import re
from itertools import cycle
from xml.etree import ElementTree

from support import SHIPPED, KataTest, ladder

from kata_cli.catalog import Solution
from kata_cli.running.workbench import workbench
from kata_cli.source.code import Code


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

    def assert_replays(self, number, path, view, status):
        self.assertRegex(self.in_turn("trace", number, path, view, status=status), r"\b1\. ?[(（]")
        files = ["--html", "page.html", "--tree", "tree.svg", "--strip", "strip.svg"]
        if "dancing-links" in path.name:  # each step holds its thousands of links
            files += ["--steps", 50]
        said = json.loads(
            self.in_turn("trace", number, path, view, "--json", *files, status=status)
        )
        self.assertEqual(said["verdict"] == "accepted", status == 0)
        page = (self.folder / "page.html").read_text(encoding="utf-8")
        data = json.loads(re.search(r"(?s)<script.*?>(.*?)</script>", page)[1])
        self.assertEqual(f"--{data['view']}", view)
        for name, shown in data["views"].items():
            self.assertGreater(len(shown["steps"]), 1, name)  # the ending is always there
        for name in ("tree.svg", "strip.svg"):
            self.assertTrue(ElementTree.parse(self.folder / name).findall(".//{*}text"), name)

    def sweep(self, number, path, verdict, example, fails_alone):
        judged = self.in_turn("test", number, path, "--json", status=int(verdict != "accepted"))
        self.assertEqual(json.loads(judged)["verdict"], verdict)
        self.assertIn("class Solution", self.in_turn("show", number, path))
        given = json.loads(judged)["input"] if fails_alone else example
        # A run has no sanitizers, so there undefined behaviour may happen to work.
        status = (0, 1) if verdict == "runtime_error" else int(fails_alone)
        self.assertTrue(
            self.in_turn("run", number, path, stdin=given, status=status) or self.errors
        )
        for view in ("--calls", "--lines"):
            self.assert_replays(number, path, view, int(fails_alone))

    def test_each_variant_and_mistake(self):
        for problem in SHIPPED:
            with workbench(problem) as bench:
                example = bench.referee.example()
            for code in [*ladder(problem), *mistakes(problem)]:
                is_exponential = "blow-up" in code.slow_families
                verdict = code.header.get("Verdict", "time_limit" if is_exponential else "accepted")
                keeps_state = "state is kept" in code.header.get("Says", "")
                fails_alone = "Verdict" in code.header and not keeps_state
                with self.subTest(code.solution.path):
                    self.sweep(problem.number, code.solution.path, verdict, example, fails_alone)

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
