"""The command line: its arguments, and how a command ends."""

from __future__ import annotations

import argparse
import errno
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from . import VERSION
from .commands import compare, debug, hint, home, log, new, quiz, run, show, start, test, trace
from .commands.list import list_
from .display.strip import MOST_PANELS
from .display.verdict import report
from .judging import judge
from .judging.workbench import DoesNotCompile
from .review import repository
from .system import host, output, paths, process, terminal
from .system.errors import BAD_USAGE, SOLUTION_FAILED, SUCCESS, KataError

_PROBLEM = "a problem's number or slug"
_SOLUTION = "attempt, a variant's name, or the path of a C++ file with a Solution class"


def _within(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= kind(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low:g} to {high:g}")
        return kind(text)

    return number


def _steps(text: str) -> list[int]:
    numbers = text.split(",")
    if len(numbers) > MOST_PANELS or not all(each.strip().isdecimal() for each in numbers):
        raise argparse.ArgumentTypeError(f"must be up to {MOST_PANELS} steps, as in 3,4,9")
    return list(map(int, numbers))


def _parsers() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    parser = argparse.ArgumentParser(
        prog="kata",
        description="Practise, compare and replay LeetCode problems in C++. With no command, it"
        " shows what is due for review.",
        epilog="Exit status: 0 success, 1 the solution failed, 2 bad usage, bad input or a fault of"
        " the machine, 3 undecided.",
    )
    parser.add_argument("--version", action="version", version=f"kata {VERSION}")
    parser.set_defaults(action=home.home)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, action: Callable[..., int], about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(action=action)
        return added

    def input_options(to: argparse.ArgumentParser, without: str, limit: str) -> None:
        about = f"inputs as you would paste them, or - for standard input (default: {without})"
        to.add_argument("--input", dest="file", metavar="FILE", help=about)
        seconds = _within(float, 0.001, 86400)
        to.add_argument("--time-limit", dest="seconds", type=seconds, help=limit)

    each = command("list", list_, "list the problems, or one problem's variants")
    each.add_argument("name", metavar="P", nargs="?", help=_PROBLEM)

    each = command("show", show.show, "print a solution to paste (default: the recommended one)")
    each.add_argument("problem_name", metavar="P", help=_PROBLEM)
    each.add_argument("solution_name", metavar="SOLUTION", nargs="?", help=_SOLUTION)

    each = command("run", run.run, "answer your own inputs (default: the top of the ladder)")
    each.add_argument("problem_name", metavar="P", help=_PROBLEM)
    each.add_argument("solution_name", metavar="SOLUTION", nargs="?", help=_SOLUTION)
    input_options(each, "standard input", "for each input (default: 60)")
    each.set_defaults(file="-", seconds=60)

    each = command("start", start.start, "begin a blank attempt, archiving the previous one")
    each.add_argument("name", metavar="P", help=_PROBLEM)

    each = command("test", test.test, "judge your current attempt, or a named solution")
    each.add_argument("problem_name", metavar="P", nargs="?", help=_PROBLEM)
    each.add_argument("solution_name", metavar="SOLUTION", nargs="?", help=_SOLUTION)
    input_options(
        each, "your own cases and the problem's", f"for each case (default: {judge.SECONDS:g})"
    )
    each.set_defaults(seconds=judge.SECONDS)
    each.add_argument("--watch", action="store_true", help="judge again on each save")
    each.add_argument("--challenge", action="store_true", help="add cases harsher than LeetCode's")
    each.add_argument("--json", dest="as_json", action="store_true", help="print one JSON object")

    each = command("debug", debug.debug, "open gdb or lldb in your method, on the input that fails")
    each.add_argument("problem_name", metavar="P", nargs="?", help=_PROBLEM)
    each.add_argument("solution_name", metavar="SOLUTION", nargs="?", help=_SOLUTION)
    each.add_argument("--input", dest="file", metavar="FILE", help="inputs as you would paste them")
    each.add_argument("--build-only", action="store_true", help="only print the program's path")

    each = command("hint", hint.hint, "show the next hint")
    each.add_argument("name", metavar="P", nargs="?", help=_PROBLEM)

    each = command("log", log.log, "show your progress, or your attempts at one problem")
    each.add_argument("name", metavar="P", nargs="?", help=_PROBLEM)
    each.add_argument("--markdown", action="store_true", help="print a write-up to post or commit")

    each = command("quiz", quiz.quiz, "review with a few cards, from the problems you have passed")
    each.add_argument("name", metavar="P", nargs="?", help=_PROBLEM)

    each = command("compare", compare.compare, "check and time solutions side by side")
    each.add_argument("problem_name", metavar="P", help=_PROBLEM)
    each.add_argument("solution_names", metavar="SOLUTION", nargs="*", default=[], help=_SOLUTION)
    caps = f"{compare.BUILT_IN_SECONDS:g}, or {compare.OWN_INPUT_SECONDS:g} with --input"
    input_options(each, "the built-in workloads", f"for a whole workload (default: {caps})")
    each.add_argument("--json", dest="as_json", action="store_true", help="print one JSON object")
    each.add_argument("--plot", dest="plot_file", metavar="FILE.svg", type=Path, help="draw it too")

    each = command("trace", trace.trace, "replay a solution's calls and values step by step")
    each.add_argument("problem_name", metavar="P", help=_PROBLEM)
    each.add_argument("solution_name", metavar="SOLUTION", nargs="?", help=_SOLUTION)
    input_options(each, "a small example", "for the whole run (default: 10)")
    each.set_defaults(seconds=10)
    shown = f"how many to show (default: {trace.TEXT_STEPS}, or {trace.MOST_STEPS} in a file)"
    each.add_argument("--steps", type=_within(int, 0, trace.MOST_STEPS), help=shown)
    each.add_argument("--helpers", action="store_true", help="also show calls that do not recurse")
    each.add_argument("--html", dest="html_file", metavar="FILE", type=Path, help="write a page")
    each.add_argument(
        "--tree", dest="tree_file", metavar="FILE.svg", type=Path, help="draw the search tree"
    )
    each.add_argument(
        "--strip", dest="strip_file", metavar="FILE.svg", type=Path, help="draw a few steps"
    )
    each.add_argument("--at", dest="panels", metavar="3,4,9", type=_steps, help="which steps")

    each = command("new", new.new, "add a problem, from one paste of its page")
    number = _within(int, 1, 99999)
    each.add_argument("number", metavar="NUMBER", nargs="?", type=number, help="such as 79")
    each.add_argument("slug", metavar="SLUG", nargs="?", help="such as word-search")
    pasted = "LeetCode's statement and C++ starter as you copied them, or - for standard input"
    each.add_argument("--from", dest="file", metavar="FILE", help=pasted)
    each.add_argument("--any-order", action="store_true", help="accept an answer in any order")
    return parser, commands.choices


def _parse(words: list[str]) -> argparse.Namespace:
    parser, commands = _parsers()
    if words and words[0] in commands:  # so that options may also come before a solution's name
        return commands[words[0]].parse_intermixed_args(words[1:])
    return parser.parse_args(words)


def _explained(error: OSError) -> str:
    said = f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)
    if error.errno == errno.EFBIG:
        return f"{said}: there is a limit on the size of a file (ulimit -f)"
    if error.errno == errno.ENOSPC and not error.filename:
        return f"{said}: a disk is full. kata writes in the temporary folder and {paths.cache()}"
    return said


def main() -> int:
    output.set_up()
    try:
        host.set_up()
        process.unwind_when_ended()
        arguments = vars(_parse(sys.argv[1:]))
        repository.guard()
        status: int = arguments.pop("action")(**arguments)
        sys.stdout.flush()
        return status
    except DoesNotCompile as error:
        report(error.verdict)
        return SOLUTION_FAILED
    except KataError as error:
        terminal.warn(f"kata: {error}")
    except output.ReaderLeft:
        return SUCCESS
    except OSError as error:
        terminal.warn(f"kata: {_explained(error)}")
    except MemoryError:
        terminal.warn("kata: the machine's memory ran out, or a limit on it (ulimit -v)")
    except KeyboardInterrupt:
        terminal.progress("")
        return 128 + signal.SIGINT
    return BAD_USAGE
