"""kata run, and the way in that compare and trace share with it."""

import json
import re

from support import QUEENS, ROOT, KataTest, counting

PUZZLE = "...264.7.27693.8.4.39...26.38.7.6.9.16..2.7.89.7.581..7.3592.81...6.7...65......7"


class Run(KataTest):
    def lines_named(self):
        return sorted({int(number) for number in re.findall(r"line (\d+)", self.errors)})

    def test_inputs_as_people_paste_and_save_them(self):
        self.assertEqual(
            self.kata("run", 52, stdin="\ufeffn = 8\r\n输入：n = 4\r6, 1"), "92\n2\n4\n1\n"
        )
        example = """Input: tickets = [\n  ['JFK', 'BOS'],\n]\nOutput: ["JFK","BOS"]\n"""
        self.assertEqual(
            self.kata("run", 332, "--input", self.write("t.txt", example)), '["JFK","BOS"]\n'
        )

    def test_options_may_come_before_the_solution(self):
        path = self.write("n.txt", "1")
        self.assertEqual(self.kata("run", 52, "--input", path, "bitmask-count"), "1\n")

    def test_good_inputs_are_answered_and_bad_ones_reported_by_line(self):
        self.assertEqual(
            self.kata("run", 52, stdin="4\n0\n-1\n4.5\n4294967300\n5", status=2), "2\n10\n"
        )
        self.assertEqual(self.lines_named(), [2, 3, 4, 5])

    def test_a_sudoku_with_no_solution_is_refused_and_one_with_several_warned_of(self):
        text = "\n".join([PUZZLE, "55" + "." * 79, "." * 81])
        boards = [json.loads(line) for line in self.kata("run", 37, stdin=text, status=2).split()]
        self.assertEqual(["".join(boards[0][0]), len(boards)], ["518264379", 2])
        self.assertIn("line 2: error: two 5s in row 1", self.errors)
        self.assertIn("line 3: warning: the board has several solutions", self.errors)

    def test_lines_keep_their_numbers_far_into_a_long_file(self):
        text = f"{PUZZLE}\n" * 30_000 + "55" + "." * 79 + f"\n{PUZZLE}"
        self.assertEqual(self.kata("run", 37, stdin=text, status=2).count("\n"), 30_001)
        self.assertEqual(self.lines_named(), [30_001])
        path = self.write("late.cpp", counting("if (n == 5) return 0;"))
        self.kata("run", 52, path, stdin="1\n" * 150_000 + "5\n1", status=1)
        self.assertEqual(self.lines_named(), [150_001])

    def test_unusable_files_get_their_cause(self):
        for text, cause in (
            (b"", "no input was found"),
            ("4".encode("utf-16"), "UTF-8"),
            (b"[" * 1_000_000, "line 1: error"),
            (b"4\n" * 1_000_001, "1000000"),
        ):
            self.kata("run", 52, stdin=text, status=2)
            self.assertIn(cause, self.errors)
        self.kata("run", 52, "--input", "absent.txt", status=2)
        self.assertIn("absent.txt", self.errors)

    def test_a_wrong_answer_is_printed_and_flagged(self):
        mistake = ROOT / "solutions" / QUEENS / "mistakes" / "small-boards-have-none.cpp"
        self.assertEqual(self.kata("run", 51, mistake, stdin="2\n1", status=1), "[]\n[]\n")
        self.assertEqual(self.lines_named(), [2])

    def test_what_a_solution_prints_stays_out_of_the_answers(self):
        path = self.write("noisy.cpp", counting('cout << "thinking";'))
        self.assertEqual(self.kata("run", 52, path, stdin="4"), "2\n")
        self.assertIn("thinking", self.errors)
        self.assertEqual(self.kata("run", 52, path, stdin="4\n" * 999), "2\n" * 999)
        self.assertIn("To see all that it printed", self.errors)

    def test_piping_into_head_ends_quietly(self):
        child = self.spawn("run", 52, "--input", self.write("many.txt", "4\n" * 200_000))
        self.assertEqual(child.stdout.readline(), b"2\n")
        child.stdout.close()
        self.assertNotIn(b"pipe", child.stderr.read().lower())
        self.assertEqual(child.wait(), 0)
