"""No text makes a reader hang. Each is given long runs of what its patterns look for."""

import random
import signal
import unittest
from contextlib import suppress

from support import SHIPPED, KataTest, code_of, pasted_problem

from kata_cli.adding import files
from kata_cli.adding.errors import Unreadable
from kata_cli.catalog import Problem
from kata_cli.display import statement
from kata_cli.explaining import remarks
from kata_cli.pasting import pastes
from kata_cli.replay import instrumenting, subscripts
from kata_cli.source import characters, markers, nodes, signature, switches, unset
from kata_cli.source.code import MOST_BYTES
from kata_cli.system.errors import KataError

# At this length a linear reader needs a few hundredths of a second, and a quadratic one minutes.
LENGTH = 60_000
GIVE_UP_AFTER = 5  # seconds of this process's own work, so a busy machine does not count
# A quadratic reader needs a 25th of its time for a fifth of the text. Most are cleared by that.
SHORTER_BY = 5

MARKS = [*"[](){}<>\"'\\ \na1,;:=*#，", "//", "/*", "*/"]
PROSE = [*MARKS, "[\n", "],", "\\'", "![", "//  \n", "Input:", "Output:\n", "Note:", "return any "]
CODE = [*MARKS, 'R"(', "#if 0\n", "a(", "a[", "int ", "int main(){}", "vector<int> a", "return "]
CODE += ["for(auto a:b)", "auto a=b[0];", "// @lc code=start\n", "// @a(b)\n", "class A{};"]
CODE += ["a<", "a<b>", "if(a)", "else ", "a{},", "[](){},", "A():a{},", "case ", "int a;", "a::"]
INTERFACE = signature.interface_of(SHIPPED[0])
CALLS_F = signature.interface_in("struct Solution { void f() {} };")


def read_a_paste(text):
    list(pastes.pieces([text]))


def read_a_statement(text):
    statement.render(files.draft(Problem("9001-a"), text, False).files["README.md"])


def read_code(text):
    code = code_of(text)
    nodes.implied_includes(code)
    remarks.refusals(code, "")
    remarks.slips(code, "")
    characters.strays(code)
    unset.with_chosen_values(code)
    signature.copied_in_place(INTERFACE.methods[0], code)
    signature.misfit(INTERFACE, code)
    switches.with_enums_closed(code, [])
    markers.with_calls(code.text)
    list(instrumenting.Spying(code, CALLS_F, helpers=True).edits(thorough=True))
    subscripts.of(code)


def give_up(*_):
    raise TimeoutError


def ends(read, text, seconds):
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        with suppress(KataError, Unreadable):
            read(text)
    except TimeoutError:
        return False
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return True


class Readers(unittest.TestCase):
    def assert_ends(self, read, units, frames):
        """In a frame, @ stands for the long run."""
        self.addCleanup(signal.signal, signal.SIGVTALRM, signal.signal(signal.SIGVTALRM, give_up))
        chooser = random.Random(1)
        for unit in [*units, *("".join(chooser.choices(units, k=2)) for _ in range(20))]:
            frame = chooser.choice(frames)
            short, long = (
                frame.replace("@", unit * (length // len(unit)))
                for length in (LENGTH // SHORTER_BY, LENGTH)
            )
            with self.subTest(unit=unit, frame=frame):
                self.assertTrue(
                    ends(read, short, GIVE_UP_AFTER / SHORTER_BY**2)
                    or ends(read, long, GIVE_UP_AFTER)
                )

    def test_pastes(self):
        for frame in ("Input: 1\nOutput:\n@", "Note: @"):
            self.assert_ends(read_a_paste, PROSE, [frame])

    def test_statements(self):
        method = "vector<int> f(vector<int>& a)"
        frames = [
            pasted_problem(method, ("a = [1]", "[1]"), about="@"),
            pasted_problem(method, ("a = @", "[1]")),
            pasted_problem(method, ("a = [1]", "@")),
        ]
        self.assert_ends(read_a_statement, PROSE, frames)
        constraints = pasted_problem(method, ("a = [1]", "[1]"), constraints="@")
        self.assert_ends(
            read_a_statement, [*PROSE, "1 <= ", "a ", "1*", "a[i]", "不是"], [constraints]
        )
        above_the_class = pasted_problem(method, ("a = [1]", "[1]\n@\nprose"))
        self.assert_ends(read_a_statement, PROSE + CODE, [above_the_class])

    def test_code(self):
        self.assert_ends(read_code, CODE, ["@", "void f(vector<int> a) { @; }", "int f(@) {}"])


class Limits(KataTest):
    def test_too_large_a_source_is_refused(self):
        self.kata("test", 52, self.write("a.cpp", " " * (MOST_BYTES + 1)), status=2)
        self.assertIn("limit of 200 kB", self.errors)
