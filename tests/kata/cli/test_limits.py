"""Limits on time, memory and output, and that nothing is left running."""

# Slow: it waits for real limits.

import fcntl
import json
import os
import signal
import subprocess
import sys
import time
import unittest

from support import ROOT, SUDOKU, TRIP, KataTest, counting

from kata_cli.explaining import wording


class Limits(KataTest):
    def spinning_with_a_child(self):
        """A solution that forks and loops. The lock file is free only once both have ended."""
        self.lock = self.folder / "lock"
        body = f'flock(open("{self.lock}", O_CREAT | O_RDWR, 0600), LOCK_SH); fork(); for (;;) {{}}'
        return counting(body, "#include <fcntl.h>\n#include <sys/file.h>\n#include <unistd.h>")

    def wait_until(self, condition):
        deadline = time.monotonic() + 300
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def all_ended(self):
        with open(self.lock) as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
        return True

    def test_an_endless_loop_is_stopped_and_located(self):
        result = self.judge(52, self.spinning_with_a_child(), "time_limit")
        self.assertEqual((result["input"], result["line"]), ("1", 7))
        self.assertIn(wording.FEW_FINISHED, result["message"])
        self.wait_until(self.all_ended)

    def test_ctrl_c_leaves_nothing_running(self):
        # A shell makes background jobs ignore Ctrl-C, and kata would inherit that from us.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        child = self.spawn("test", 52, self.write("spin.cpp", self.spinning_with_a_child()))
        self.wait_until(self.lock.exists)
        child.send_signal(signal.SIGINT)
        self.assertNotIn(b"Traceback", child.communicate(timeout=60)[1])
        self.assertEqual(child.returncode, 130)
        self.wait_until(self.all_ended)

    def test_backtracking_is_correct_but_too_slow(self):
        result = self.judge(332, ROOT / "solutions" / TRIP / "01-backtracking.cpp", "time_limit")
        self.assertIn(f"too slow: the {result['passed']} cases", result["message"])
        self.assertIn(f"notes/{TRIP}", result["message"].replace("\n", ""))

    def test_the_harsh_tier_counts_only_on_request(self):
        plain = ROOT / "solutions" / SUDOKU / "01-board-scan.cpp"
        self.judge(37, plain, "accepted")
        self.assertIn("anti", self.judge(37, plain, "time_limit", "--challenge")["case"])

    @unittest.skipUnless(sys.platform == "linux", "it pins processes to one core")
    def test_a_busy_machine_fails_no_code(self):
        """The solution needs half of its limit, and gets a sixth of a core."""
        work = "for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 5;) {}"
        options = [self.write("a.cpp", counting(work)), "--time-limit", 0.4]
        self.kata("run", 52, *options, stdin="4")  # builds
        core = [min(os.sched_getaffinity(0))]
        self.before_start = lambda: os.sched_setaffinity(0, core)
        for _ in range(5):
            hog = subprocess.Popen(
                ["yes"],
                stdout=subprocess.DEVNULL,
                start_new_session=True,
                preexec_fn=self.before_start,
            )
            self.addCleanup(hog.wait)
            self.addCleanup(hog.kill)
        self.assertEqual(self.kata("run", 52, *options, stdin="4"), "2\n")

    def test_code_that_waits_for_ever_is_stopped_too(self):
        self.write("a.cpp", counting("this_thread::sleep_for(1h);"))
        self.kata("run", 52, "a.cpp", "--time-limit", 1, stdin="4", status=1)
        self.assertIn("TIME LIMIT", self.errors)

    def test_only_the_optimised_build_decides_a_time_limit(self):
        self.judge(52, counting("\n#ifndef __OPTIMIZE__\nwhile (n == 9) {}\n#endif\n"), "accepted")

    def test_memory(self):
        hoard = "vector<string> kept; for (;;) kept.emplace_back(1 << 20, 'x');"
        self.judge(52, counting(hoard), "memory_limit")
        self.judge(52, counting("vector<int> huge(1ull << 40);"), "memory_limit")

    def test_output(self):
        result = self.judge(52, counting("for (;;) cout << string(999, 'x');"), "output_limit")
        self.assertLess(len(result["printed"]), 1000)

    def test_watch_follows_an_editor_that_saves_by_renaming(self):
        path = self.write("watched.cpp", counting("return 0;"))
        child = self.spawn("test", 52, path, "--watch", "--json")
        self.assertEqual(json.loads(child.stdout.readline())["verdict"], "wrong_answer")
        self.write("new.tmp", counting()).replace(path)
        self.assertEqual(json.loads(child.stdout.readline())["verdict"], "accepted")
