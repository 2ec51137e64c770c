"""Problems that live in the practice folder."""

import json
import os
import re
import shutil
from datetime import date, timedelta
from pathlib import Path

from added import TOTAL, add, summing
from support import COUNT, KataTest

AREAS = ("problems", "solutions", "notes", "tests")


def numbers_on(screen):
    return [int(number) for number in re.findall(r"(?m)^ *(\d+)\. ", screen)]


def suggested(screen):
    return screen.split()[-2:]


class InThePracticeFolder(KataTest):
    def setUp(self):
        super().setUp()
        self.use_a_copy()

    def test_its_reviews_follow_the_folder_to_a_fresh_clone(self):
        add(self.home)
        Path(self.kata("start", "running-total").strip()).write_text(summing())
        self.kata("test")
        self.kata("keep", 9001, "mine")
        self.environment["KATA_HOME"] = str(self.home.rename(self.folder / "我的 练习"))
        self.command[-1] = str(self.copy.rename(self.folder / "clone") / "scripts" / "kata")
        self.assertRegex(self.kata(), rf"9001\..*{date.today() + timedelta(1)}")
        self.assertEqual(self.errors, "")
        self.assertEqual(self.kata("run", 9001, "mine", stdin="[1,2]"), "3\n")

    def test_one_that_is_moved_from_a_checkout_keeps_its_ladder_hints_and_history(self):
        add(self.copy, areas=AREAS)
        self.write(f"copy/notes/{TOTAL}/hints.md", "## One\n\nAdd them.\n")
        Path(self.kata("start", 9001).strip()).write_text(summing())
        self.kata("test")
        before = [self.kata(*words) for words in ([], ["log", 9001], ["show", 9001])]
        for area in AREAS:
            (self.home / area).mkdir()
            (self.copy / area / TOTAL).rename(self.home / area / TOTAL)
        self.assertEqual([self.kata(*w) for w in ([], ["log", 9001], ["show", 9001])], before)
        self.assertIn("Add them.", self.kata("hint", 9001))

    def test_hints_are_asked_for_beside_it(self):
        add(self.home)
        self.assertIn(f"home/notes/{TOTAL}/hints.md", self.kata("hint", 9001))

    def test_home_suggests_what_was_added_before_ours(self):
        add(self.home)
        add(self.copy, "9002-in-the-checkout")
        screen = self.kata()
        self.assertEqual(numbers_on(screen), [9001, 9002, 51, 52, 37, 332])
        self.assertEqual(suggested(screen), ["start", "9001"])
        self.with_events((date.today(), TOTAL, "pass"))
        self.assertEqual(suggested(self.kata()), ["start", "9002"])

    def test_hundreds_of_them_fit_on_a_screen(self):
        folders = [add(self.home, f"{number}-sum-{number}").name for number in range(1000, 1300)]
        self.with_events(
            *(("2020-01-01", folder, "pass") for folder in folders[200:]),
            *((date.today(), folder, "pass") for folder in folders[100:200]),
        )
        screen = self.kata()
        self.assertLess(len(screen.splitlines()), 36)
        more = sum(map(int, re.findall(r"(?m)^  \D+ (\d+) .* log$", screen)))
        self.assertEqual(len(numbers_on(screen)) + more, 304)
        self.assertEqual(suggested(screen), ["start", "1200"])
        self.assertEqual(len(numbers_on(self.kata("log"))), 304)
        self.kata("start", 7, status=2)
        self.assertLess(len(self.errors), 200)

    def test_history_of_a_problem_that_is_gone_is_reported(self):
        self.with_events(("2020-01-01", TOTAL, "pass"), ("2020-01-01", COUNT, "pass"))
        screen = self.kata()
        self.assertIn(TOTAL, screen)
        self.assertNotIn(COUNT, screen)
        add(self.home)
        self.assertNotIn(TOTAL, self.kata())

    def test_with_a_number_in_both_the_learners_is_used_and_the_other_is_named(self):
        ours = add(self.copy, areas=AREAS)
        (ours / "cases.txt").write_text("name: other\ninput: [1]\nanswer: 7\n")
        add(self.home)
        for words in ([], ["list"], ["log"], ["test", 9001, "plain"]):
            self.kata(*words)
            self.assertEqual(self.errors.count(f"copy/problems/{TOTAL}"), 1, words)
        self.assertEqual(numbers_on(self.kata("list")).count(9001), 1)
        self.kata("list", 52)
        self.assertEqual(self.errors, "")

    def test_the_slug_of_a_problem_that_is_left_out_never_opens_the_other(self):
        add(self.home, "0052-mine")
        self.kata("start", "n-queens-ii", status=2)
        self.assertIn("home/problems/0052-mine", self.errors)
        self.assertEqual(Path(self.kata("start", 52).strip()).name, "0052-mine.cpp")

    def test_a_damaged_folder_is_named_and_stops_nothing_else(self):
        add(self.home, "9002-whole")
        for name in ("README.md", "starter.cpp", "signature.h", "spec.h", "cases.txt"):
            file = add(self.home) / name
            file.unlink()
            file.mkdir()
            for words in ([], ["list"]):
                self.assertEqual(max(numbers_on(self.kata(*words))), 9002)
                self.assertRegex(self.errors, rf"{TOTAL}.*: {name}\n$")
            self.kata("start", 9001, status=2)
            self.assertIn(name, self.errors)
            shutil.rmtree(file.parent)

    def test_a_half_made_folder_does_not_hide_ours(self):
        (self.home / "problems" / COUNT).mkdir(parents=True)
        self.assertIn("bitmask-count", self.kata("list", 52))
        self.assertIn(f"home/problems/{COUNT}", self.errors)

    def test_a_statement_that_is_empty_or_not_utf8_still_gives_a_title(self):
        (add(self.home) / "README.md").write_bytes("# 9001. 和\x1b\n".encode("gbk"))
        (add(self.home, "9002-empty") / "README.md").write_bytes(b"")
        for words in ([], ["list"], ["log"]):
            screen = self.kata(*words)
            self.assertIn(9001, numbers_on(screen))
            self.assertIn("9002-empty", screen)
            self.assertNotIn("\x1b", screen)

    def test_problems_whose_names_json_escapes_or_whose_numbers_appear_in_code_keep_apart(self):
        add(self.home, "9001-求和")
        self.with_events(
            ("2020-01-01", "9001-求和", "pass"),
            ("2021-01-01", "9001-another", "pass"),
            ("2022-01-01", COUNT, "pass", {"code": '"9001-求和"'}),
        )
        self.assertEqual(re.findall(r"(?m)^\d+(?=-)", self.kata("log", 9001)), ["2020"])

    def test_a_pass_of_another_problem_with_that_number_does_not_count(self):
        add(self.home)
        self.with_events(("2020-01-01", "9001-another", "pass"))
        self.assertNotIn("2020", self.kata("log", 9001))

    def test_without_a_name_the_problem_last_saved_is_taken_and_named(self):
        add(self.home)
        for number in (9001, 52):
            self.kata("start", number)
        for file in self.home.glob("*.*"):
            os.utime(file, (1, 1))
        self.write(f"home/{TOTAL}.cpp", summing())
        self.assertEqual(json.loads(self.kata("test", "--json"))["problem"], 9001)
        for command in ("test", "hint"):
            self.assertEqual(numbers_on(self.kata(command).partition("\n")[0]), [9001])
        self.write(f"home/{COUNT}.txt", "4")
        self.assertEqual(numbers_on(self.kata("hint").partition("\n")[0]), [52])
