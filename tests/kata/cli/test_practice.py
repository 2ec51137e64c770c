"""Attempts, hints, the archive and the history."""

import errno
import json
import os
import re
import shutil
import subprocess
import time
from datetime import date, datetime, timedelta
from pathlib import Path
from unittest import mock

from stored import RecordTest, in_days
from support import COUNT, QUEENS, SHIPPED, SUDOKU, TRIP, counting

from kata_cli.review.agenda import Stage
from kata_cli.review.hints import hints_of
from kata_cli.system.destinations import create, write_whole
from kata_cli.system.errors import KataError

# Every later release must open this file, so it is never edited.
FORMAT_1 = Path(__file__).with_name("history-format-1.jsonl").read_bytes()


def git(*words, folder):
    return subprocess.run(["git", *words], cwd=folder, check=True, capture_output=True)


class Practice(RecordTest):
    def with_history(self, content):
        self.home.mkdir()
        return self.write("home/history.jsonl", content)

    def lines_reported(self):
        return list(map(int, re.findall(r"(?m)^kata: \D*(\d+) .*history\.jsonl", self.errors)))

    def hints_given(self):
        entries = map(json.loads, (self.home / "history.jsonl").read_text().splitlines())
        return [entry["hint"] for entry in entries if entry["event"] == "hint"]

    def home_screen(self, *events):
        """Each event is (days ago, problem, what happened). Titles are cut to their numbers."""
        self.with_events(
            *((f"{date.today() - timedelta(ago)}T09:00", *rest) for ago, *rest in events)
        )
        screen = re.sub(r"(?m)^  (\d+)\. .*?\) *", r"\1 ", self.kata())
        return [line.strip() for line in screen.splitlines() if not line.startswith("  ")]

    def test_new_problems_come_in_study_order(self):
        self.use_a_copy()
        screen = self.home_screen()
        self.assertEqual(screen[1:5], ["51", "52", "37", "332"])
        self.assertEqual(self.suggested(), "start 51")

    def test_the_home_screen_puts_the_most_pressing_first(self):
        self.use_a_copy()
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
        self.assertEqual(self.place(52), (Stage.DUE, date(2020, 3, 5)))
        attempt = Path(self.kata("start", 52).strip())
        self.assertEqual(attempt, self.home / f"{COUNT}.cpp")
        self.assertEqual(self.kata("test", status=1).split()[-2:], ["hint", "52"])
        attempt.write_text(counting())
        self.assertIn(str(in_days(7)), self.kata("test"))
        self.kata("show", 52, "bitmask-count")
        self.assertEqual(self.place(52), (Stage.LATER, in_days(7)))
        self.assertTrue(history.read_bytes().startswith(FORMAT_1))

    def test_looking_at_a_solution_too_soon_goes_back_to_the_first_step(self):
        history = self.with_history(FORMAT_1)
        attempt = self.kata("start", 52).strip()
        self.kata("show", 52, attempt)
        self.assertNotIn(b"peek", history.read_bytes()[len(FORMAT_1) :])
        self.kata("show", 52, "bitmask-count")
        Path(attempt).write_text(counting())
        self.assertIn(str(in_days(1)), self.kata("test", 52))

    def test_start_archives_every_attempt_byte_for_byte(self):
        drafts = [b"\xef\xbb\xbf// one\r\n\xff", b"", b"three"]
        for draft in drafts:
            Path(self.kata("start", 52).strip()).write_bytes(draft)
        self.kata("start", 52)
        kept = [path.read_bytes() for path in (self.home / "archive" / COUNT).iterdir()]
        self.assertCountEqual(kept, drafts)

    def test_hints_come_one_at_a_time_and_begin_again_with_an_attempt(self):
        for problem in SHIPPED:
            hints = hints_of(problem)
            self.assertGreaterEqual(len(hints), 3)
            self.kata("start", problem.number)
            for hint in hints:
                self.assertEqual(self.kata("hint").split("\n", 2)[2].strip(), hint.text)
            self.assertIn("hints.md", self.kata("hint"))
            self.assertEqual(self.hints_given()[-1], len(hints))
        self.kata("start", 52)
        self.kata("hint", 52)
        self.assertEqual(self.hints_given()[-1], 1)

    def test_hints_begin_where_right_but_slow_code_stands(self):
        attempt = Path(self.kata("start", 52).strip())
        attempt.write_text(counting("while (n == 9) {}"))
        self.kata("test", status=1)
        self.kata("hint")
        attempt.write_text(counting("return 0;"))
        self.kata("test", status=1)
        self.kata("hint")
        self.kata("hint")
        self.assertEqual(self.hints_given(), [2, 1, 3])
        for problem in SHIPPED:
            first = [each.number for each in hints_of(problem) if each.is_for_right_code]
            self.assertEqual([number > 1 for number in first], [True], problem.folder)

    def test_a_problem_given_up_on_makes_way_for_the_next(self):
        self.use_a_copy()
        self.kata("start", 51)
        self.kata("show", 51, "bitmask")
        self.assertEqual(self.place(51), (Stage.LATER, in_days(1)))
        self.assertIn("(left unfinished)", self.kata())
        self.assertEqual(self.suggested(), "start 52")

    def test_a_starter_and_a_compile_error_are_no_failures(self):
        attempt = Path(self.kata("start", 52).strip())
        for text in ("// 先想一想\r\n" + attempt.read_text(), "class Solution {"):
            attempt.write_text(text)
            self.kata("test", status=1)
        self.assertEqual(self.events(), ["start"])

    def test_replaying_a_variant_is_a_look(self):
        self.kata("start", 52)
        self.kata("trace", 52, "attempt", status=1)
        self.kata("trace", 52, "--steps", 0)
        self.assertEqual(self.events(), ["start"])
        self.kata("trace", 52)
        self.assertEqual(self.events(), ["start", "peek"])

    def test_a_verdict_belongs_to_the_attempt_that_it_judged(self):
        running, go_on = self.folder / "running", self.folder / "go on"
        wait = f'ofstream("{running}"); while (!ifstream("{go_on}")) usleep(1000);'
        # The judge tries again after each time-out, which leaves several seconds.
        Path(self.kata("start", 52).strip()).write_text(counting(wait, "#include <unistd.h>"))
        judging = self.spawn("test")
        while not running.exists() and judging.poll() is None:
            time.sleep(0.01)
        self.kata("start", 52)
        go_on.touch()
        judging.communicate()
        self.assertEqual(judging.returncode, 0)
        self.assertEqual(self.suggested(), "test 52")
        self.assertEqual([each.passed for each in self.item(52).attempts], [True, False])

    def test_an_archive_entry_is_named_for_its_work(self):
        self.with_history(FORMAT_1)
        self.write(f"home/{COUNT}.cpp", "passed")
        attempt = Path(self.kata("start", 52).strip())
        os.utime(attempt, (0, datetime(2021, 5, 6, 7, 8, 9).timestamp()))
        self.kata("start", 52)
        self.assertEqual(
            sorted(path.name for path in (self.home / "archive" / COUNT).iterdir()),
            ["2020-03-02-071000-passed.cpp", "2021-05-06-070809-unfinished.cpp"],
        )

    def test_a_full_disk_leaves_no_half_of_a_file(self):
        with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "full")):
            self.assertRaises(KataError, write_whole, self.write("kept", "old"), b"new")
        with mock.patch.object(Path, "write_text", side_effect=OSError(errno.ENOSPC, "full")):
            self.assertRaises(OSError, create, self.folder / "new", "text")
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["old"])

    def test_a_verdict_that_cannot_be_recorded_is_still_printed(self):
        self.home.mkdir()
        self.write(f"home/{COUNT}.cpp", counting())
        (self.home / "history.jsonl").symlink_to("no such folder/history.jsonl")
        self.assertEqual(
            json.loads(self.kata("test", 52, "--json", status=2))["verdict"], "accepted"
        )
        self.assertIn("history.jsonl", self.errors)
        self.assertIn(hints_of(SHIPPED[2])[0].text, self.kata("hint"))

    def test_strange_lines_are_reported_once_and_ignored(self):
        good = {"format": 1, "time": "2020-03-03T09:00:00Z", "problem": COUNT, "event": "pass"}
        strange = [{**good, "time": each} for each in ("9999-12-31", "0001-01-01", 5, "today")]
        strange += [{**good, key: [1]} for key in good] + [[], "text", None]
        odd_details = {**good, "event": "fail", "input": 5, "starts_since": 99, "code": None}
        lines = "".join(json.dumps(each) + "\n" for each in [*strange, odd_details])
        self.with_history(FORMAT_1 + lines.encode())
        self.assertIn("2020-03-05", self.kata())
        first = FORMAT_1.count(b"\n") + 1
        for command in ([], ["log"], ["quiz"]):
            self.kata(*command)
            self.assertEqual(self.lines_reported(), list(range(first, first + len(strange))))
        for command in (["log", 52], ["start", 52]):  # these skip the lines of other problems
            self.kata(*command)
            self.assertEqual(len(self.lines_reported()), len(strange) - 1, command)

    def test_ctrl_c_during_start_up_is_quiet(self):
        self.write("argparse.py", "import signal; signal.raise_signal(signal.SIGINT)")
        self.environment["PYTHONPATH"] = str(self.folder)
        self.kata(status=130)

    def test_two_machines_events_are_read_by_their_time(self):
        sittings = [(day, act) for day in (19, 18, 4, 15) for act in ("start", "pass")]
        self.home_screen(*((day, COUNT, act) for day, act in sittings))
        self.assertEqual(self.place(52), (Stage.LATER, in_days(10)))
        self.assertIn(str(in_days(10)), self.kata("log", 52))

    def test_an_event_of_the_future_does_not_hide_todays_attempt(self):
        self.with_events(*(("8000-01-01T09:00", COUNT, act) for act in ("start", "pass")))
        self.kata("start", 52)
        self.assertEqual(self.suggested(), "test 52")

    def use_a_clone(self):
        self.use_a_copy()
        git("init", folder=self.copy)
        git("add", ".", folder=self.copy)

    def test_a_guard_that_a_full_disk_left_empty_is_mended(self):
        self.use_a_clone()
        del self.environment["KATA_HOME"]
        attempt = Path(self.kata("start", 52).strip())
        (attempt.parent / ".git" / "HEAD").write_text("")
        self.kata()
        git("clean", "-xdf", folder=self.copy)
        self.assertTrue(attempt.exists())

    def test_a_practice_folder_of_another_name_stays_out_of_the_checkouts_commits(self):
        self.use_a_clone()
        for name in ("kata", "我的/work [1]"):
            self.environment["KATA_HOME"] = str(self.copy / name)
            attempt = Path(self.kata("start", 52).strip())
            self.kata()
            self.assertEqual(git("add", "-A", "--verbose", folder=self.copy).stdout, b"")
            git("clean", "-xdf", folder=self.copy)
            self.assertTrue(attempt.exists())
        self.assertEqual((self.copy / ".git/info/exclude").read_text().count("\n/"), 2)

    def test_git_clean_spares_the_practice_folder(self):
        self.use_a_clone()
        del self.environment["KATA_HOME"]
        attempt = Path(self.kata("start", 52).strip())
        git("clean", "-xdf", folder=self.copy)
        self.assertTrue(attempt.exists())

        shutil.rmtree(attempt.parent / ".git")  # as an earlier release left it
        self.kata()
        git("clean", "-xdf", folder=self.copy)
        added = git("add", "--verbose", ".", folder=attempt.parent).stdout.decode()
        self.assertIn("history.jsonl", added)
        self.assertNotIn(".vscode", added)

    def test_a_folder_outside_the_checkout_is_not_made_a_repository(self):
        self.kata("start", 52)
        self.assertFalse((self.home / ".git").exists())

    def test_a_history_cut_short_opens_and_grows(self):
        self.with_history(FORMAT_1 + b'{"format": 1, "ti')
        self.assertIn("2020-03-05", self.kata())
        self.kata("start", 51)
        self.assertEqual(self.suggested(), "test 51")
        self.assertEqual(self.lines_reported(), [FORMAT_1.count(b"\n") + 1])

    def test_a_newer_history_is_refused_and_untouched(self):
        newer = FORMAT_1 + b'{"format": 2}\n'
        history = self.with_history(newer)
        attempt = self.write(f"home/{COUNT}.cpp", "my work")
        for command in ([], ["start", 52], ["hint", 52], ["test", 52]):
            self.kata(*command, status=2)
            self.assertRegex(self.errors, r"history\.jsonl\D*2\D*1\D*$")
        self.assertEqual((history.read_bytes(), attempt.read_text()), (newer, "my work"))

    def test_with_no_attempt_it_says_how_to_begin(self):
        for command in (["test"], ["test", 52], ["hint"]):
            self.kata(*command, status=2)
            self.assertIn("start", self.errors)
