"""The command line: its arguments, and how a command ends."""

from __future__ import annotations

import argparse
import errno
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from . import VERSION
from .review import history, repository
from .running.outcome import DoesNotCompile
from .system import defaults, host, output, paths, process, terminal
from .system.errors import BAD_USAGE, SOLUTION_FAILED, SUCCESS, KataError
from .system.messages import tr, translated

_PROBLEM = tr("a problem's number or slug")
_SOLUTION = tr("attempt, a variant's name, or the path of a C++ file with a Solution class")
_JSON = tr("print one JSON object")


def _within(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        with suppress(ValueError):
            if low <= kind(text) <= high:
                return kind(text)
        raise argparse.ArgumentTypeError(
            tr("{text} is not a number from {low:g} to {high:g}", text=text, low=low, high=high)
        )

    return number


def _steps(text: str) -> list[int]:
    numbers = text.split(",")
    if len(numbers) > defaults.MOST_PANELS or not all(each.strip().isdecimal() for each in numbers):
        raise argparse.ArgumentTypeError(
            tr("give up to {most} steps, as in 3,4,9", most=defaults.MOST_PANELS)
        )
    return list(map(int, numbers))


def _day(text: str) -> date:
    with suppress(ValueError):
        return date.today() if text in ("today", "今天") else date.fromisoformat(text)
    raise argparse.ArgumentTypeError(tr("give today, or a date such as 2026-01-31"))


class _Help(argparse.HelpFormatter):
    """argparse would count a Chinese character as one column, and break lines only at spaces."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        return terminal.wrap(text, width)

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return "\n".join(indent + line for line in terminal.wrap(text, width))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.startswith("argument "):  # older Pythons leave that word in English
            name, _, cause = message.removeprefix("argument ").partition(": ")
            message = tr("argument {name}: {cause}", name=name, cause=cause)
        super().error(message)


def _parsers() -> tuple[_Parser, dict[str, _Parser]]:
    parser = _Parser(
        prog="kata",
        formatter_class=_Help,
        description=tr(
            "Practise, compare and replay LeetCode problems in C++. With no command, it"
            " shows what is due for review."
        ),
        epilog=tr(
            "Exit status: 0 success, 1 the solution failed, 2 bad usage, bad input or a fault of"
            " the machine, 3 undecided."
        ),
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"kata {VERSION}",
        help=tr("show the version and exit"),
    )
    parser.set_defaults(command="home")
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about, formatter_class=_Help)
        added.set_defaults(command=name)
        return added

    def input_options(to: argparse.ArgumentParser, without: str, limit: str) -> None:
        about = tr("Inputs as you would paste them, or - for standard input.")
        to.add_argument("--input", dest="file", metavar="FILE", help=f"{about} {without}")
        seconds = _within(float, 0.001, 86400)
        to.add_argument("--time-limit", dest="seconds", type=seconds, help=limit)

    def against_option(to: argparse.ArgumentParser) -> None:
        about = tr("a solution that you trust, to compare answers with (default: a kept one)")
        to.add_argument("--against", metavar="SOLUTION", help=about)

    each = command("list", tr("list the problems, or one problem's variants"))
    each.add_argument("name", metavar="P", nargs="?", help=_PROBLEM)

    each = command("show", tr("print a solution to paste (default: the recommended one)"))
    each.add_argument("problem_name", metavar="P", help=_PROBLEM)
    each.add_argument("solution_name", metavar="SOLUTION", nargs="?", help=_SOLUTION)

    each = command("run", tr("answer your own inputs (default: the top of the ladder)"))
    each.add_argument("problem_name", metavar="P", help=_PROBLEM)
    each.add_argument("solution_name", metavar="SOLUTION", nargs="?", help=_SOLUTION)
    input_options(each, tr("The default is standard input."), tr("for each input (default: 60)"))
    each.set_defaults(file="-", seconds=60)

    each = command("start", tr("begin a blank attempt, archiving the previous one"))
    each.add_argument("name", metavar="P", help=_PROBLEM)

    each = command("test", tr("judge your current attempt, or a named solution"))
    each.add_argument("problem_name", metavar="P", nargs="?", help=_PROBLEM)
    each.add_argument("solution_name", metavar="SOLUTION", nargs="?", help=_SOLUTION)
    input_options(
        each,
        tr("The default is your own cases and the problem's."),
        tr("for each case (default: {seconds:g})", seconds=defaults.SECONDS),
    )
    each.set_defaults(seconds=defaults.SECONDS)
    against_option(each)
    about = tr("answer the last undecided verdict with right, wrong or illegal, and judge again")
    each.add_argument("--settle", metavar="WORD", choices=("right", "wrong", "illegal"), help=about)
    each.add_argument("--watch", action="store_true", help=tr("judge again on each save"))
    each.add_argument(
        "--challenge", action="store_true", help=tr("add cases harsher than LeetCode's")
    )
    each.add_argument("--json", dest="as_json", action="store_true", help=_JSON)

    each = command("keep", tr("judge a solution, and keep it as a named alternative"))
    each.add_argument("problem_name", metavar="P", help=_PROBLEM)
    each.add_argument("name", metavar="NAME", help=tr("what to call it, such as two-pointers"))
    each.add_argument("solution_name", metavar="SOLUTION", nargs="?", help=_SOLUTION)

    each = command("debug", tr("open gdb or lldb in your method, on the input that fails"))
    each.add_argument("problem_name", metavar="P", nargs="?", help=_PROBLEM)
    each.add_argument("solution_name", metavar="SOLUTION", nargs="?", help=_SOLUTION)
    each.add_argument(
        "--input", dest="file", metavar="FILE", help=tr("inputs as you would paste them")
    )
    against_option(each)
    each.add_argument("--build-only", action="store_true", help=tr("only print the program's path"))

    each = command("hint", tr("show the next hint"))
    each.add_argument("name", metavar="P", nargs="?", help=_PROBLEM)

    each = command("log", tr("show your progress, or your attempts at some problems"))
    each.add_argument("names", metavar="P", nargs="*", default=[], help=_PROBLEM)
    about = tr("the problems worked on that day: today, or a date such as 2026-01-31")
    each.add_argument("--day", metavar="DATE", type=_day, help=about)
    each.add_argument(
        "--markdown", action="store_true", help=tr("print a write-up to post or commit")
    )

    each = command("quiz", tr("review with a few cards, from the problems you have passed"))
    each.add_argument("name", metavar="P", nargs="?", help=_PROBLEM)

    each = command("compare", tr("check and time solutions side by side"))
    each.add_argument("problem_name", metavar="P", help=_PROBLEM)
    each.add_argument("solution_names", metavar="SOLUTION", nargs="*", default=[], help=_SOLUTION)
    limit = tr(
        "for a whole workload (default: {usual:g}, or {given:g} with --input)",
        usual=defaults.BUILT_IN_SECONDS,
        given=defaults.OWN_INPUT_SECONDS,
    )
    input_options(each, tr("The default is the built-in workloads."), limit)
    each.add_argument("--json", dest="as_json", action="store_true", help=_JSON)
    each.add_argument(
        "--plot", dest="plot_file", metavar="FILE.svg", type=Path, help=tr("draw it too")
    )

    each = command("trace", tr("replay a solution's run, with its values"))
    each.add_argument("problem_name", metavar="P", help=_PROBLEM)
    each.add_argument("solution_name", metavar="SOLUTION", nargs="?", help=_SOLUTION)
    input_options(
        each,
        tr("The default is the one that failed, or a small example."),
        tr("for the whole run (default: 10)"),
    )
    each.set_defaults(seconds=10)
    shown = tr(
        "how many to show (default: {text}, or {file} in a file)",
        text=defaults.TEXT_STEPS,
        file=defaults.MOST_STEPS,
    )
    each.add_argument("--steps", type=_within(int, 0, defaults.MOST_STEPS), help=shown)
    view = each.add_mutually_exclusive_group()
    about = tr("show every statement (default: if the code has no recursion)")
    view.add_argument("--lines", action="store_const", const=True, help=about)
    about = tr("show only the calls")
    view.add_argument("--calls", dest="lines", action="store_const", const=False, help=about)
    each.add_argument("--json", dest="as_json", action="store_true", help=_JSON)
    each.add_argument(
        "--helpers", action="store_true", help=tr("also show calls that do not recurse")
    )
    each.add_argument(
        "--html", dest="html_file", metavar="FILE", type=Path, help=tr("write a page")
    )
    each.add_argument(
        "--open", dest="opens", action="store_true", help=tr("show the page in a browser")
    )
    each.add_argument(
        "--tree", dest="tree_file", metavar="FILE.svg", type=Path, help=tr("draw the search tree")
    )
    each.add_argument(
        "--strip", dest="strip_file", metavar="FILE.svg", type=Path, help=tr("draw a few steps")
    )
    each.add_argument("--at", dest="panels", metavar="3,4,9", type=_steps, help=tr("which steps"))

    each = command("new", tr("add a problem, from one paste of its page"))
    number = _within(int, 1, 99999)
    each.add_argument(
        "number",
        metavar="NUMBER",
        nargs="?",
        type=number,
        help=tr("such as 79 (default: the one in the paste)"),
    )
    each.add_argument("slug", metavar="SLUG", nargs="?", help=tr("such as word-search"))
    pasted = tr(
        "LeetCode's statement and C++ starter as you copied them, an editor plugin's file,"
        " or - for standard input"
    )
    each.add_argument("--from", dest="file", metavar="FILE", help=pasted)
    each.add_argument("--any-order", action="store_true", help=tr("accept an answer in any order"))
    return parser, commands.choices


def _parse(words: list[str]) -> argparse.Namespace:
    parser, commands = _parsers()
    if words and words[0] in commands:  # so that options may also come before a solution's name
        chosen = commands[words[0]]
        # Or else older Pythons cut off as many letters as the English "usage: " has.
        chosen.usage = "".join(chosen.format_usage().partition(chosen.prog)[1:])
        return chosen.parse_intermixed_args(words[1:])
    return parser.parse_args(words)


def _action(name: str) -> Callable[..., int]:
    """Only that command is loaded: all of them would take longer than most take to run."""
    module = import_module(f".commands.{name}", __package__)
    action: Callable[..., int] = getattr(module, f"{name}_" if name == "list" else name)
    return action


def _explained(error: OSError) -> str:
    cause = translated(error.strerror or str(error))
    said = f"{error.filename}: {cause}" if error.filename else cause
    if error.errno == errno.EFBIG:
        return tr("{error}: there is a limit on the size of a file (ulimit -f)", error=said)
    if error.errno == errno.ENOSPC and not error.filename:
        return tr(
            "{error}: a disk is full. kata writes in the temporary folder and {cache}",
            error=said,
            cache=paths.cache(),
        )
    return said


def _report(error: DoesNotCompile) -> None:
    from .display.verdict import report  # not above: these load the whole judge
    from .explaining.wording import of_a_refusal

    report(of_a_refusal(error))


def _own_up(has_recorded: bool) -> None:
    """For the exception that is being handled, which nobody foresaw."""
    terminal.warn("kata: " + tr("this is a fault of kata itself, and not of your code."))
    if has_recorded:
        terminal.warn(tr("What was recorded before it is kept."))
    else:
        terminal.warn(tr("Nothing was recorded."))
    details = f"kata {VERSION}, Python {sys.version}\n{sys.argv}\n{traceback.format_exc()}"
    try:
        descriptor, name = tempfile.mkstemp(".txt", "kata-fault-")
        with open(descriptor, "w", encoding="utf-8", errors="replace") as file:
            file.write(details)
        terminal.warn(tr("The details are in {file}", file=name))
    except OSError as error:
        terminal.warn(_explained(error))


def main() -> int:
    output.set_up()
    recorded = history.size()
    try:
        host.set_up()
        arguments = vars(_parse(sys.argv[1:]))
        action = _action(arguments.pop("command"))
        process.unwind_when_ended()  # not before the imports: see launch()
        repository.guard()
        try:
            status = action(**arguments)
        except DoesNotCompile as error:
            _report(error)
            status = SOLUTION_FAILED
        finally:
            repository.guard()  # the command may have made the folder
        sys.stdout.flush()
        return status
    except KataError as error:
        terminal.warn(f"kata: {error}")
    except output.ReaderLeft:
        return SUCCESS
    except OSError as error:
        terminal.warn(f"kata: {_explained(error)}")
    except MemoryError:
        terminal.warn("kata: " + tr("the machine's memory ran out, or a limit on it (ulimit -v)"))
    except KeyboardInterrupt:
        terminal.progress("")
        return 128 + signal.SIGINT
    except Exception:
        _own_up(has_recorded=history.size() > recorded)
    return BAD_USAGE
