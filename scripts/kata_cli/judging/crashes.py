"""Turns a sanitizer's or a library's report into the learner's terms."""

from __future__ import annotations

import re
import signal
from dataclasses import dataclass
from itertools import groupby

from ..toolchain.build import SOLUTION_FILE
from .runner import REPORT_BYTES
from .verdict import Failure, Kind

_OWN_LINE = re.escape(SOLUTION_FILE) + r":(\d+)"

# Where the solution's own output ends and a report begins.
_REPORT = re.compile(
    r"AddressSanitizer:DEADLYSIGNAL|={65}\n==\d+==|==\d+==ERROR|terminate called|libc\+\+abi:"
    r"|(?:\.?/|kata_solution)\S{0,300}:\d+(?::\d+)?: (?:runtime error: |.*[Aa]ssertion )"
    r"|program: .*Assertion |Assertion failed[:!]|(?:/\S{0,300}|[A-Za-z]:[/\\][^\n:]{0,300})"
    r":\d+:(?:\nIn function:|.*: Assertion ')"
)

# The first pattern that matches names the cause.
_CAUSES = (
    (
        r"out-of-bounds\s+index\s+(-?\d+),\s+but\s+container\s+only\s+holds\s+(\d+)",
        r"index out of range: the index is \1, and the size is \2",
    ),
    (
        r"(?s)\nError: .*\bsingular\b",
        "a dead iterator was used: its element was erased, or its container has changed",
    ),
    (r"\nError: [^.]*\bempty\s+container", "an element was taken from an empty container"),
    (
        r"\nError: attempt\s+to\s+(?:dereference|erase)[^.]*past-the-end",
        "end() was used as an element: the container is empty, or find() found nothing",
    ),
    (
        r"\nError: attempt\s+to\s+(?:increment|decrement|advance|retreat|subscript)",
        "an iterator was moved outside its container",
    ),
    (
        r"\nError: comparison\s+doesn't\s+meet",
        "a comparison must say false for equals: use <, not <=",
    ),
    (r"\nError: ([^.]*)\.", r"a library check failed: \1"),
    (r"Assertion '__(?:n|pos) <=? (?:this->)?size\(\)' failed", "index out of range"),
    (r"assertion .* failed: .*index out of bounds", "index out of range"),
    (r"Assertion '!(?:this->)?empty\(\)' failed", "an element was taken from an empty container"),
    (r"assertion .* failed: (.*)", r"a library check failed: \1"),
    (r"Assertion [`'](.*)' failed", r"an assertion failed: \1"),
    (r"Assertion failed: \((.*)\), function ", r"an assertion failed: \1"),  # Apple's
    (r"Assertion failed: (.*), file ", r"an assertion failed: \1"),  # Microsoft's
    (r"runtime error: execution reached the end of a value", "a function ended without a return"),
    (r"runtime error: load of .* for type 'bool'", "a bool was read that was never given a value"),
    (r"runtime error: (.*)", r"undefined behaviour: \1"),
    (r"throwing an instance of '(.*)'\n +what\(\): +(.*)", r"uncaught exception \1: \2"),
    (r"(?:throwing an instance of|uncaught exception of type) (.*)", r"uncaught exception \1"),
    (
        r"(?s)(?:Sanitizer|Guard): stack-overflow.* #30 ",
        "stack overflow: the recursion is endless, or too deep",
    ),
    (
        r"(?:Sanitizer|Guard): stack-overflow",
        "stack overflow: a local array is too large for the stack. Use a vector",
    ),
    (
        r"Sanitizer: heap-use-after-free",
        "use after free: a reference or iterator outlived its element",
    ),
    (r"Sanitizer: stack-use-after-\w+", "use of a local variable that no longer exists"),
    (
        r"Sanitizer: heap-buffer-overflow",
        "access outside an array or a vector, or to an element that pop_back() has removed",
    ),
    (r"Sanitizer: (\w+-buffer-\w+)", r"access outside an array (\1)"),
    (
        r"Sanitizer: container-overflow",
        "use of an element that is no longer in its container, as after pop_back(). Keep a copy"
        " of it, not a reference",
    ),
    (r"(?:Sanitizer|Guard): SEGV", "access through a null or wild pointer"),
    (r"(?:Sanitizer|Guard): ABRT", "the program called abort()"),
    (r"Guard: FPE", "a division by zero"),
    (
        r"Guard: ILL",
        "undefined behaviour, such as an index outside an array, an overflow, a bad shift, a"
        " division by zero, or a bool that was never given a value",
    ),
    (r"ERROR: AddressSanitizer: (.*?)(?: on |\n)", r"memory error: \1"),
)


@dataclass
class Crash:
    cause: str
    printed: str  # by the solution itself
    calls: list[tuple[int, int]]  # (line, times in a row), innermost first
    freed_at: int | None


def _cause(failure: Failure, report: str) -> str:
    if failure.kind is not Kind.RUNTIME_ERROR or failure.fault:
        return failure.fault
    for pattern, wording in _CAUSES:
        if found := re.search(pattern, report):
            return " ".join(found.expand(wording).split())
    if failure.signal == signal.SIGSEGV:
        return "segmentation fault: a bad memory access, or recursion too deep for the stack"
    if failure.signal:
        return f"the program was ended by a signal: {signal.strsignal(failure.signal)}"
    return "the program ended before it answered"


def diagnose(failure: Failure) -> Crash:
    tail = max(0, len(failure.printed) - REPORT_BYTES)
    start = None if failure.kind is Kind.WRONG_ANSWER else _REPORT.search(failure.printed, tail)
    cut = start.start() if start else len(failure.printed)
    report = failure.printed[cut:]
    first_stack = re.search(r"(?: +#\d+ .*\n)+", report)
    lines = re.findall(_OWN_LINE, first_stack[0]) if first_stack else []
    lines = lines or re.findall(_OWN_LINE + r":\d+: runtime error", report)
    freed = re.search(r"freed by thread .*\n(?: +#.*\n)*? +#.*" + _OWN_LINE, report)
    return Crash(
        _cause(failure, report),
        failure.printed[:cut],
        [(int(line), len(list(repeats))) for line, repeats in groupby(lines)],
        int(freed[1]) if freed else None,
    )
