"""Turns a sanitizer's or a library's report into the learner's terms."""

from __future__ import annotations

import re
import signal
from dataclasses import dataclass
from itertools import groupby, islice

from ..judging.verdict import Find
from ..running.outcome import Failure, Kind
from ..running.runner import MEGABYTE, OUTPUT_BYTES, REPORT_BYTES
from ..source.code import Place
from ..system.messages import tr
from ..toolchain.build import SOLUTION_FILE

_MOST_CALLS = 3
_OWN_LINE = re.escape(SOLUTION_FILE) + r":(\d+)"

# Where the solution's own output ends and a report begins.
_REPORT_OPENINGS = (
    r"AddressSanitizer:DEADLYSIGNAL",
    r"={65}\n==\d+==",
    r"==\d+==ERROR",
    r"terminate called",
    r"libc\+\+abi:",
    r"(?:\.?/|kata_solution)\S{0,300}:\d+(?::\d+)?: (?:runtime error: |.*[Aa]ssertion )",
    r"program: .*Assertion ",
    r"Assertion failed[:!]",
    r"(?:/\S{0,300}|[A-Za-z]:[/\\][^\n:]{0,300}):\d+:(?:\nIn function:|.*: Assertion ')",
)
_REPORT = re.compile("|".join(_REPORT_OPENINGS))

_EMPTY_CONTAINER = tr("an element was taken from an empty container")
_LIBRARY_CHECK = tr("a library check failed: {check}")
_ASSERTION = tr("an assertion failed: {condition}")

# The first pattern that matches names the cause, and its groups fill in the fields.
_CAUSES = {
    r"out-of-bounds\s+index\s+(?P<index>-?\d+),[\sa-z]+holds\s+(?P<size>\d+)": tr(
        "index out of range: the index is {index}, and the size is {size}"
    ),
    r"(?s)\nError: .*\bsingular\b": tr(
        "a dead iterator was used: its element was erased, or its container has changed"
    ),
    r"\nError: [^.]*\bempty\s+container": _EMPTY_CONTAINER,
    r"\nError: attempt\s+to\s+(?:dereference|erase)[^.]*past-the-end": tr(
        "end() was used as an element: the container is empty, or find() found nothing"
    ),
    r"\nError: attempt\s+to\s+(?:increment|decrement|advance|retreat|subscript)": tr(
        "an iterator was moved outside its container"
    ),
    r"\nError: comparison\s+doesn't\s+meet": tr(
        "a comparison must say false for equals: use <, not <="
    ),
    r"\nError: (?P<check>[^.]*)\.": _LIBRARY_CHECK,
    r"Assertion '__(?:n|pos) <=? (?:this->)?size\(\)' failed": tr("index out of range"),
    r"assertion .* failed: .*index out of bounds": tr("index out of range"),
    r"Assertion '!(?:this->)?empty\(\)' failed": _EMPTY_CONTAINER,
    r"assertion .* failed: (?P<check>.*)": _LIBRARY_CHECK,
    r"Assertion [`'](?P<condition>.*)' failed": _ASSERTION,
    r"Assertion failed: \((?P<condition>.*)\), function ": _ASSERTION,  # Apple's
    r"Assertion failed: (?P<condition>.*), file ": _ASSERTION,  # Microsoft's
    r"runtime error: execution reached the end of a value": tr("a function ended without a return"),
    r"runtime error: load of .* for type 'bool'": tr(
        "a bool was read that was never given a value"
    ),
    r"runtime error: signed integer overflow: (?P<sum>.*) cannot be .* type (?P<type>.*)": tr(
        "undefined behaviour: signed integer overflow: {sum} cannot be represented in type {type}"
    ),
    r"runtime error: division by zero": tr("undefined behaviour: division by zero"),
    r"runtime error: index (?P<index>\S+) out of bounds for type (?P<type>.*)": tr(
        "undefined behaviour: index {index} out of bounds for type {type}"
    ),
    r"runtime error: shift exponent (?P<count>\d+) .* (?P<bits>\d+)-bit type (?P<type>.*)": tr(
        "undefined behaviour: shift exponent {count} is too large for {bits}-bit type {type}"
    ),
    r"runtime error: shift exponent (?P<count>\S+) is negative": tr(
        "undefined behaviour: shift exponent {count} is negative"
    ),
    r"runtime error: (?P<report>.*)": tr("undefined behaviour: {report}"),
    r"throwing an instance of '(?P<type>.*)'\n +what\(\): +(?P<what>.*)": tr(
        "uncaught exception {type}: {what}"
    ),
    r"(?:throwing an instance of|uncaught exception of type) (?P<type>.*)": tr(
        "uncaught exception {type}"
    ),
    r"(?s)(?:Sanitizer|Guard): stack-overflow.* #30 ": tr(
        "stack overflow: the recursion is endless, or too deep"
    ),
    r"(?:Sanitizer|Guard): stack-overflow": tr(
        "stack overflow: a local array is too large for the stack. Use a vector"
    ),
    r"Sanitizer: heap-use-after-free": tr(
        "use after free: a reference or iterator outlived its element"
    ),
    r"Sanitizer: stack-use-after-\w+": tr("use of a local variable that no longer exists"),
    r"Sanitizer: heap-buffer-overflow": tr(
        "access outside an array or a vector, or to an element that pop_back() has removed"
    ),
    r"Sanitizer: (?P<report>\w+-buffer-\w+)": tr("access outside an array ({report})"),
    r"Sanitizer: container-overflow": tr(
        "use of an element that is no longer in its container, as after pop_back(). Keep a copy"
        " of it, not a reference"
    ),
    r"Sanitizer: attempting double-free|Guard: double-free": tr(
        "the same memory was deleted twice"
    ),
    r"(?:Sanitizer|Guard): SEGV": tr("access through a null or wild pointer"),
    r"(?:Sanitizer|Guard): ABRT": tr("the program called abort()"),
    r"Guard: FPE": tr("a division by zero"),
    r"Guard: ILL": tr(
        "undefined behaviour, such as an index outside an array, an overflow, a bad shift, a"
        " division by zero, or a bool that was never given a value"
    ),
    r"ERROR: AddressSanitizer: (?P<report>.*?)(?: on |\n)": tr("memory error: {report}"),
}


@dataclass
class Crash:
    cause: str
    printed: str  # by the solution itself
    places: list[Place]  # innermost first


def _cause(failure: Failure, report: str) -> str:
    if failure.kind is not Kind.RUNTIME_ERROR or failure.fault:
        return failure.fault
    for pattern, wording in _CAUSES.items():
        if found := re.search(pattern, report):
            return " ".join(wording.format(**found.groupdict()).split())
    if failure.signal == signal.SIGSEGV:
        return tr("segmentation fault: a bad memory access, or recursion too deep for the stack")
    if failure.signal:
        return tr(
            "the program was ended by a signal: {name}", name=signal.strsignal(failure.signal)
        )
    return tr("the program ended before it answered")


def _calls(lines: list[int]) -> list[Place]:
    places: list[Place] = []
    for line, repeats in islice(groupby(lines), _MOST_CALLS):
        times = len(list(repeats))
        if times == 1:
            what = tr("called from") if places else ""
        elif places:
            what = tr("called from ({times} calls in a row)", times=times)
        else:
            what = tr("({times} calls in a row)", times=times)
        places.append(Place(line, what))
    return places


def diagnose(failure: Failure) -> Crash:
    tail = max(0, len(failure.printed) - REPORT_BYTES)
    start = None if failure.answer is not None else _REPORT.search(failure.printed, tail)
    cut = start.start() if start else len(failure.printed)
    report = failure.printed[cut:]
    first_stack = re.search(r"(?: +#\d+ .*\n)+", report)
    lines = re.findall(_OWN_LINE, first_stack[0]) if first_stack else []
    lines = lines or re.findall(_OWN_LINE + r":\d+: runtime error", report)
    freed = re.search(r"freed by thread .*\n(?: +#.*\n)*? +#.*" + _OWN_LINE, report)
    places = _calls(list(map(int, lines)))
    if freed:
        places.insert(1, Place(int(freed[1]), tr("freed here")))
    return Crash(_cause(failure, report), failure.printed[:cut], places)


def causes(find: Find) -> list[str]:
    kind, limits = find.failure.kind, find.limits
    if kind is Kind.TIME_LIMIT:
        return [tr("no answer within {seconds:g} s", seconds=limits.seconds)]
    if kind is Kind.MEMORY_LIMIT:
        return [
            tr("more than {megabytes} MB of memory was asked for", megabytes=limits.megabytes),
            tr("Look for a huge array, or a container that never stops growing."),
        ]
    if kind is Kind.OUTPUT_LIMIT:
        return [tr("more than {megabytes} MB was printed", megabytes=OUTPUT_BYTES // MEGABYTE)]
    return diagnose(find.failure).cause.splitlines()
