"""kata trace, and the markers that it stands on."""

import unittest

from support import KataTest, counting

from kata_cli.catalog import problems
from kata_cli.judging import runner
from kata_cli.judging.workbench import workbench
from kata_cli.source import markers
from kata_cli.source.code import Code
from kata_cli.system.errors import KataError
from kata_cli.toolchain.compiler import OPTIMISED


class Events(unittest.TestCase):
    def test_each_marked_variant_s_events_lead_to_its_answer(self):
        for problem in problems():
            with workbench(problem, OPTIMISED) as bench:
                cases = [case.input for case in bench.referee.cases()[:7]]
                for code in map(Code.of, problem.variants()):
                    if markers.names_by_line(code.text):
                        with self.subTest(code.solution.path):
                            self.follow(bench, code, cases)

    def follow(self, bench, code, cases):
        program = bench.build(code, OPTIMISED, markers.with_calls(code.text)).path
        for text in cases:
            answers = []
            limits = runner.Limits(60)
            ran = runner.run(bench, program, [text], limits, events=10**6, on_answer=answers.append)
            self.assertIsNone(ran.failure)
            self.assertEqual(len(ran.events), sum(ran.steps_at_line))
            replay = bench.referee.replay(text, [event for _, event in ran.events])
            self.assertEqual([replay.answer], answers)
            self.assertEqual([each for each in replay.frames if "@" in each["caption"]], [])

    def test_a_misplaced_marker_is_refused(self):
        for source in ("return 1;  // @solution()", "if (done)\n  // @solution()\n  return 1;"):
            with self.assertRaisesRegex(KataError, r"line \d: the marker @solution"):
                markers.with_calls(source)

    def test_other_comments_are_no_markers(self):
        self.assertEqual(markers.names_by_line("// @lc code=start\n// // @place(0, 0)"), {})


class Trace(KataTest):
    def test_every_problem_has_a_default_replay(self):
        for number in (37, 51, 52, 332):
            self.assertRegex(self.kata("trace", number), r"\n\d+ steps: [^.]*\.\n\Z")

    def test_a_long_trace_is_cut_and_still_counted(self):
        text = self.kata("trace", 52, "--input", "-", "--steps", 2, stdin="n = 8")
        self.assertIn("4,204 steps: 2,056 place, 2,056 remove, 92 solution. Cut after", text)
        self.assertNotIn("3. (line", text)

    def test_a_learner_s_wrong_file_is_replayed_and_flagged(self):
        marked = counting("\n// @place(0, 1)\n// @place(1, 99)\n// @mine(n)\nreturn 0;")
        text = self.kata("trace", 52, self.write("mine.cpp", marked), status=1)
        for caption in ("row 0, column 1", "@place(1, 99) cannot be drawn", "@mine(4)", "3 steps"):
            self.assertIn(caption, text)
        self.assertIn("WRONG ANSWER", self.errors)

    def test_an_unmarked_file_has_no_markers(self):
        self.kata("trace", 52, "meet-in-the-middle", status=2)
        self.assertIn("no markers", self.errors)
