"""Only a closed pipe of our own may end a command in silence."""

import json

from support import KataTest

# As Windows fails to start a program that it has blocked, and as kata tells a closed pipe there.
BLOCKED = """
import errno, subprocess, sys
sys.path.insert(0, {scripts})
from kata_cli.system import host
host.is_closed_pipe = lambda error: error.errno in (errno.EPIPE, errno.EINVAL)

def start(self, arguments, real=subprocess.Popen.__init__, **options):
    if "answer" in arguments:
        self._child_created = False
        raise OSError(errno.EINVAL, "the file contains a virus")
    real(self, arguments, **options)

subprocess.Popen.__init__ = start
"""


class Output(KataTest):
    def test_a_blocked_program_is_no_success(self):
        scripts = json.dumps(self.command[-1].removesuffix("kata"))
        self.write("sitecustomize.py", BLOCKED.format(scripts=scripts))
        self.command.remove("-S")  # which would leave that file out
        self.environment["PYTHONPATH"] = str(self.folder)
        self.assertEqual(self.kata("test", 52, "bitmask-count", status=2), "")
        self.assertRegex(self.errors, "program: the file contains a virus")

    def test_a_reader_that_has_left_ends_the_command_quietly(self):
        child = self.spawn("list", 52)
        child.stdout.close()
        self.assertEqual((child.stderr.read(), child.wait()), (b"", 0))
