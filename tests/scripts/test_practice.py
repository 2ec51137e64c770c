"""Attempts, hints, the history and the review schedule."""

import json
import re
import unittest
from datetime import date, timedelta
from pathlib import Path

from support import COUNT, QUEENS, SUDOKU, TRIP, KataTest, counting

from kata_cli.catalog import problems
from kata_cli.review.hints import hints_of
from kata_cli.review.history import Act, Event
from kata_cli.review.schedule import standing

# Every later release must open this file, so it is never edited.
FORMAT_1 = Path(__file__).with_name("history-format-1.jsonl").read_bytes()


class Schedule(unittest.TestCase):
    def days_to_review(self, *days):
        """Each argument is one day's events. Counts from the last of those days."""
        dated = [(date(2020, 1, 1) + timedelta(index), day) for index, day in enumerate(days)]
        events = [Event(when, "p", Act(kind)) for when, day in dated for kind in day.split()]
        due = standing(events, "p").due
        return due and (due - dated[-1][0]).days

    def test_a_problem_that_was_never_passed_is_never_due(self):
        for day in ("start", "start hint fail", "start fail start", "start peek"):
            self.assertIsNone(self.days_to_review(day), day)

    def test_clean_passes_climb_the_steps(self):
        climbed = [self.days_to_review(*["start fail pass"] * days) for days in range(1, 7)]
        self.assertEqual(climbed, [1, 3, 7, 14, 30, 30])

    def test_what_each_kind_of_day_does_to_the_third_step(self):
        for day, expected in {
            "start hint pass": 7,
            "start pass peek hint": 14,
            "start pass start pass": 14,
            "start start pass": 14,
            "start pass fail start": 14,
            "start peek": 1,
            "start peek pass": 1,
            "start fail start pass": 1,
            "pass": 6,  # yesterday's file, judged again
        }.items():
            with self.subTest(day):
                self.assertEqual(self.days_to_review(*["start pass"] * 3, day), expected)

    def test_a_peek_spoils_a_pass_on_a_later_day_too(self):
        self.assertEqual(self.days_to_review("start pass", "start peek", "pass"), 1)


class Practice(KataTest):
    def with_history(self, content):
        self.home.mkdir()
        return self.write("home/history.jsonl", content)

    def home_screen(self, *events):
        """Each event is (days ago, problem, what happened). Titles are cut to their numbers."""
        lines = (
            {
                "format": 1,
                "time": f"{date.today() - timedelta(ago)}T09:00",
                "problem": p,
                "event": e,
            }
            for ago, p, e in events
        )
        self.home.mkdir(exist_ok=True)
        self.write("home/history.jsonl", "".join(json.dumps(line) + "\n" for line in lines))
        screen = re.sub(r"(?m)^  (\d+)\. .*?\) *", r"\1 ", self.kata())
        return [line.strip() for line in screen.splitlines() if not line.startswith("  ")]

    def test_new_problems_come_in_study_order(self):
        screen = self.home_screen()
        self.assertEqual(screen[:5], ["New", "51", "52", "37", "332"])
        self.assertRegex(screen[-1], "^Next: .* start 51$")

    def test_the_home_screen_puts_the_most_pressing_first(self):
        passes = [(1, QUEENS, "pass"), (5, TRIP, "pass"), (0, COUNT, "pass")]
        screen = self.home_screen(*passes)
        overdue, tomorrow = date.today() - timedelta(4), date.today() + timedelta(1)
        self.assertEqual(
            screen[:-1],
            [
                *("Due for review", f"332 due since {overdue}", "51 due today"),
                *("New", "37"),
                *("Later", f"52 due in 1 day, on {tomorrow}"),
            ],
        )
        self.assertRegex(screen[-1], "^Next: .* start 332$")
        self.write(f"home/{SUDOKU}.cpp", "")
        screen = self.home_screen(*passes, (0, SUDOKU, "start"))
        self.assertEqual(screen[:3], ["In progress", f"37 home/{SUDOKU}.cpp", "Due for review"])
        self.assertRegex(screen[-1], "^Next: .* test 37$")

    def test_a_review_from_start_to_pass(self):
        history = self.with_history(FORMAT_1)
        self.assertRegex(self.kata(), r"Due for review\n  52\..*due since 2020-03-05")
        attempt = Path(self.kata("start", 52).strip())
        self.assertEqual(attempt, self.home / f"{COUNT}.cpp")
        self.assertIn("Stuck?", self.kata("test", status=1))
        attempt.write_text(counting())
        self.assertIn("due in 7 days", self.kata("test"))
        self.kata("show", 52, "bitmask-count")
        self.assertRegex(self.kata(), r"Later\n  52\..*due in 7 days")
        self.assertTrue(history.read_bytes().startswith(FORMAT_1))

    def test_looking_at_a_solution_too_soon_goes_back_to_the_first_step(self):
        history = self.with_history(FORMAT_1)
        attempt = self.kata("start", 52).strip()
        self.kata("show", 52, attempt)
        self.assertNotIn(b"peek", history.read_bytes()[len(FORMAT_1) :])
        self.kata("show", 52, "bitmask-count")
        Path(attempt).write_text(counting())
        self.assertIn("due in 1 day", self.kata("test", 52))

    def test_start_archives_every_attempt_byte_for_byte(self):
        drafts = [b"\xef\xbb\xbf// one\r\n\xff", b"", b"three"]
        for draft in drafts:
            Path(self.kata("start", 52).strip()).write_bytes(draft)
        self.kata("start", 52)
        kept = [path.read_bytes() for path in (self.home / "archive" / COUNT).iterdir()]
        self.assertCountEqual(kept, drafts)

    def test_hints_come_one_at_a_time_and_begin_again_with_an_attempt(self):
        for problem in problems():
            hints = hints_of(problem)
            self.assertGreaterEqual(len(hints), 3)
            self.kata("start", problem.number)
            for hint in hints:
                self.assertEqual(self.kata("hint").partition("\n")[2].strip(), hint)
            self.assertIn("no more hints", self.kata("hint"))
        self.kata("start", 52)
        self.assertIn("Hint 1 of", self.kata("hint", 52))

    def test_a_history_cut_short_opens_and_grows(self):
        self.with_history(FORMAT_1 + b'{"format": 1, "ti')
        self.assertIn("due since 2020-03-05", self.kata())
        self.kata("start", 51)
        self.assertRegex(self.kata(), r"In progress\n  51\.")
        self.assertEqual(self.errors, "")

    def test_a_newer_history_is_refused_and_untouched(self):
        newer = FORMAT_1 + b'{"format": 2}\n'
        history = self.with_history(newer)
        attempt = self.write(f"home/{COUNT}.cpp", "my work")
        for command in ([], ["start", 52], ["hint", 52], ["test", 52]):
            self.kata(*command, status=2)
            self.assertIn("newer kata", self.errors)
        self.assertEqual((history.read_bytes(), attempt.read_text()), (newer, "my work"))

    def test_with_no_attempt_it_says_how_to_begin(self):
        for command in (["test"], ["test", 52], ["hint"]):
            self.kata(*command, status=2)
            self.assertIn("start", self.errors)
