"""The learner's own inputs, their prints, and advice that can be followed."""

import json
import re
import shlex

from support import COUNT, KataTest, counting

CHATTY = 'for (int i = 0; i < 50; ++i) cout << "at " << n << string(200, \'.\') << i << "\\n";'


class OwnCases(KataTest):
    def begin(self, source):
        self.kata("start", 52)
        self.write(f"home/{COUNT}.cpp", source)
        return self.home / "history.jsonl"

    def follow(self, opening, text, status):
        """Runs the command that the text advises."""
        typed = re.search(rf"(?m)^{opening}.*?: (.*)", text)[1]
        return self.kata(*shlex.split(typed)[1:], status=status)

    def test_given_inputs_show_every_print_and_record_nothing(self):
        history = self.begin(counting(CHATTY + "if (n == 11) return 0;"))
        before = history.read_bytes()
        passed = self.kata("test", "--input", "-", stdin="Input: n = 4\nOutput: 2\n5")
        failed = self.kata("test", "--input", self.write("n.txt", "4\n11\n5"), status=1)
        self.assertRegex(failed, r"line 2 of .*n.txt")
        for text, sizes in ((passed, (4, 5)), (failed, (4, 11))):
            wanted = [f"at {n}{'.' * 200}{i}" for n in sizes for i in range(50)]
            self.assertEqual(re.findall(r"at \d+\.+\d+", text), wanted)
        self.assertEqual(history.read_bytes(), before)

    def test_the_cases_file_comes_first_and_is_watched(self):
        self.begin(counting("if (n == 10) return 0;"))
        child = self.spawn("test", "--watch", "--json")
        self.assertEqual(json.loads(child.stdout.readline())["verdict"], "accepted")
        with open(self.home / f"{COUNT}.txt", "a") as cases:
            cases.write("99\n输入：n = 10\n")
        result = json.loads(child.stdout.readline())
        self.assertEqual((result["case"], result["passed"]), (f"line 3 of home/{COUNT}.txt", 0))
        child.terminate()
        self.assertRegex(child.stderr.read().decode(), rf"{COUNT}.txt, line 2: .*99")

    def test_no_pass_is_recorded_while_a_case_is_left_out(self):
        self.begin(counting("if (n == 10) return 0;"))
        for cases in (
            b"Note:\n10",
            b"Note: n = 10",
            b"Input: 4\nOutput: 2\nExplanation: also try:\n10",
            b"Time Limit Exceeded\nn = 10",
            "n = 10".encode("utf-16"),
            "输入：n = 10".encode("gbk"),
        ):
            with self.subTest(cases):
                self.write(f"home/{COUNT}.txt", cases)
                self.kata("test", status=2)
                self.assertRegex(self.errors, rf"{COUNT}.txt, line \d")
        self.assertEqual(self.events(), ["start"])
        self.write(f"home/{COUNT}.txt", "Runtime\n10\nms\nInput: 4\nNote: for 10 too.\nNote:\n4")
        self.kata("test")
        self.assertEqual(self.events(), ["start", "pass"])

    def test_a_verdict_that_cuts_prints_says_how_to_see_them(self):
        self.begin(counting(CHATTY + "if (n == 3) return 1;"))
        cut = self.kata("test", status=1)
        self.assertNotIn(".49", cut)
        self.assertIn(".49", self.follow("To see all", cut, status=1))

    def test_the_advice_after_a_crash_reproduces_it(self):
        crashes = "static int last;\nif (n == 11 && last == 10) vector<int>().at(0);\nlast = n;"
        self.begin(counting(crashes + "\n// @step(n)\nif (n == 12) abort();"))
        for command, typed, line in (("run", "4 10 11", 6), ("trace", "12", 9)):
            self.kata(command, 52, "attempt", "--input", "-", stdin=typed, status=1)
            verdict = self.follow("To judge it", self.errors, status=1)
            self.assertIn("RUNTIME ERROR", verdict)
            self.assertIn(f"{COUNT}.cpp:{line}", verdict)

    def test_attempt_is_a_name_and_a_pass_points_to_the_recommended_rung(self):
        self.kata("show", 52, "attempt", status=2)
        self.assertIn("no attempt yet", self.errors)
        self.begin(counting())
        passed = self.kata("test", 52, "attempt")
        self.assertIn("Your review is due", passed)
        self.assertNotIn("meet-in-the-middle", passed)
        self.assertEqual(self.follow("To paste", passed, status=0), counting())
        self.assertRegex(passed, "compare 52 attempt bitmask-count")
        output = self.kata("compare", 52, "attempt", "--input", "-", "--json", stdin="4")
        self.assertEqual([each["solution"] for each in json.loads(output)["results"]], ["attempt"])
        self.assertEqual(self.errors, "")  # no progress lines in a pipe

    def test_pictures_replace_only_pictures(self):
        history = self.begin(counting())
        mine = [
            history,
            self.write("mine.cc", "int x;"),
            self.write("index.html", "<!doctype html>"),
        ]
        before = [path.read_bytes() for path in mine]
        for command, option in (("trace", "--html"), ("trace", "--tree"), ("compare", "--plot")):
            for path in (*mine, self.home / "0051-n-queens.cpp"):
                self.kata(command, 52, option, path, status=2)
                self.assertIn(path.name, self.errors)
        self.assertEqual([path.read_bytes() for path in mine], before)
        for _ in range(2):
            self.kata("trace", 52, "--html", "page.html", "--tree", "tree.svg")
        self.kata("trace", 52, "--html", "tree.svg", status=2)
