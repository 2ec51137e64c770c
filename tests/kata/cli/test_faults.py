"""A fault of kata's own, and of one job among several."""

import re
import signal
import subprocess
import sys
import unittest
from pathlib import Path

from support import COUNT, KataTest, counting

from kata_cli.system import process
from kata_cli.system.errors import KataError

BROKEN = """
import sys
sys.path.insert(0, {scripts!r})
from kata_cli.display import {module}
{module}.{function} = lambda *_, **__: 1 / 0
from kata_cli import launch
sys.exit(launch())
"""


class Unforeseen(KataTest):
    def judged_with_a_broken(self, module, function):
        self.kata("start", 52)
        self.write(f"home/{COUNT}.cpp", counting())
        scripts = str(Path(self.command[-1]).parent)
        broken = BROKEN.format(scripts=scripts, module=module, function=function)
        self.command[-1] = self.write("broken.py", broken)
        self.environment["TMPDIR"] = str(self.folder)
        child = self.spawn("test", 52)
        whose, record, details = child.communicate()[1].decode().splitlines()
        self.assertEqual(child.returncode, 2)
        self.assertIn("a fault of kata itself", whose)
        self.assertIn("ZeroDivisionError", Path(re.search("/.*", details)[0]).read_text())
        return record

    def test_it_gets_three_lines_and_records_nothing(self):
        self.assertEqual(self.judged_with_a_broken("verdict", "render"), "Nothing was recorded.")
        self.assertEqual(self.events(), ["start"])

    def test_after_a_pass_it_does_not_deny_the_record(self):
        self.assertIn("is kept", self.judged_with_a_broken("advice", "after_a_pass"))
        self.assertEqual(self.events(), ["start", "pass"])


class JobsSideBySide(unittest.TestCase):
    def test_one_that_fails_ends_no_other_child_and_stops_no_later_one(self):
        def fail():
            raise KataError

        def answer():
            return process.finished([sys.executable, "-c", "print(7)"], 60)

        with process.started(["cat"], stdin=subprocess.PIPE) as bystander:
            with self.assertRaises(KataError):
                process.in_parallel([answer, lambda: process.in_parallel([fail]), answer])
            bystander.stdin.close()
            self.assertNotEqual(bystander.wait(), -signal.SIGKILL)
        self.assertEqual(answer(), (0, "7\n"))
