"""Runs a built solution on a batch of inputs, under limits, and has its answers checked."""

from __future__ import annotations

import json
import os
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from ..system import process
from .verdict import Answered, Failure, Kind
from .workbench import Workbench

MEGABYTE = 1 << 20
OUTPUT_BYTES = 4 * MEGABYTE
REPORT_BYTES = 256 * 1024


@dataclass(frozen=True)
class Limits:
    seconds: float
    megabytes: int = 2048


@dataclass
class Outcome:
    failure: Failure | None = None
    answered: list[Answered] = field(default_factory=list)  # only on request
    unchecked: int = 0  # answers on which the spec has no opinion
    printed: str = ""  # the start of all output
    events: list[list[str]] = field(default_factory=list)  # the records of a replay
    steps_at_line: list[int] = field(default_factory=list)
    samples: list[float] = field(default_factory=list)
    peak_bytes: int = 0
    seconds: float = 0  # from start to end

    @property
    def answer(self) -> str | None:
        """The last one, right or wrong, if answers were kept and the run did not end without."""
        return self.failure.answer if self.failure else self.answered[-1].answer


def _sanitizer_settings(limits: Limits, symbolise: bool) -> dict[str, str]:
    shared = f"symbolize={int(symbolise)}:allow_addr2line=1:color=never:print_stacktrace=1"
    return {
        "UBSAN_OPTIONS": shared,
        # A small quarantine keeps freed memory from counting against the limit.
        "ASAN_OPTIONS": f"{shared}:detect_leaks=0:handle_abort=1:handle_sigill=1"
        f":quarantine_size_mb=16:max_allocation_size_mb={2 * limits.megabytes}",
    }


def _records(channel: IO[bytes]) -> Iterator[list[str]]:
    whole = (line[:-1] for line in channel if line.endswith(b"\n"))
    return (line.decode(errors="surrogateescape").split("\t") for line in whole)


def _read_printed(file: IO[bytes], start: int, end: int) -> str:
    """Past the limit, only the end is kept: a crash report may stand there."""
    head = os.pread(file.fileno(), max(0, min(end - start, OUTPUT_BYTES)), start)
    tail_start = max(start + OUTPUT_BYTES, end - REPORT_BYTES)
    tail = os.pread(file.fileno(), max(0, end - tail_start), tail_start)
    return (head + tail).decode(errors="replace")


def run(
    bench: Workbench,
    program: Path,
    inputs: Sequence[str],
    limits: Limits,
    *,
    timed: bool = False,
    events: int = 0,
    symbolise: bool = False,
    keep_answers: bool = False,
    settings: Mapping[str, str] | None = None,
    on_answer: Callable[[str], object] = lambda _: None,
) -> Outcome:
    """Stops at the first failure. For the records, see problems/judge/runner/runner.cpp."""
    batch = bench.scratch / "batch"
    with open(batch, "w", encoding="utf-8", errors="surrogateescape") as file:
        file.writelines(text + "\n" for text in inputs)
    settings = {
        **(settings or {}),
        **_sanitizer_settings(limits, symbolise),
        "KATA_SECONDS": str(limits.seconds),
        "KATA_MEMORY_BYTES": str(limits.megabytes * MEGABYTE),
        "KATA_OUTPUT_BYTES": str(OUTPUT_BYTES),
        "KATA_EVENTS": str(events),
    }
    outcome, started = Outcome(), time.monotonic()
    answered = printed_before = 0
    ending = ""
    arguments: list[str | Path] = [program, "time" if timed else "answer", batch]
    with tempfile.TemporaryFile(dir=bench.scratch) as printed:
        folder = tempfile.mkdtemp(dir=bench.scratch)
        with process.started_with_channel(arguments, settings, printed, folder) as (child, channel):
            records = _records(channel)
            # Checking must not compete for the processor with a solution that is being timed.
            for kind, *fields in list(records) if timed else records:
                if kind == "answer":
                    index, printed_after, answer = int(fields[0]), int(fields[1]), fields[2]
                    on_answer(answer)
                    fault = bench.referee.check(inputs[index], answer)
                    outcome.unchecked += fault is None
                    if fault:
                        said = _read_printed(printed, printed_before, printed_after)
                        outcome.failure = Failure(Kind.WRONG_ANSWER, index, answer, fault, said)
                        return outcome
                    if keep_answers:
                        said = _read_printed(printed, printed_before, printed_after)
                        kept = Answered(inputs[index], answer, said, checked=fault is not None)
                        outcome.answered.append(kept)
                    answered, printed_before = answered + 1, printed_after
                elif kind in ("event", "call", "return", "values"):
                    outcome.events.append([kind, *fields])
                elif kind == "steps":
                    outcome.steps_at_line = json.loads(fields[0])
                elif kind == "timing":
                    outcome.peak_bytes, outcome.samples = int(fields[0]), json.loads(fields[1])
                else:
                    ending = ending or (fields or [kind])[0]
            status = child.wait()
        outcome.seconds = time.monotonic() - started
        size = os.fstat(printed.fileno()).st_size
        outcome.printed = _read_printed(printed, 0, size)
        if ending != "done":
            said = _read_printed(printed, printed_before, size)
            outcome.failure = _stopped(ending, min(answered, len(inputs) - 1), said, status)
    return outcome


def _stopped(ending: str, index: int, printed: str, status: int) -> Failure:
    if ending.endswith("_limit"):
        return Failure(Kind(ending), index, printed=printed)
    refused = (
        "allocation-size-too-big",
        "out-of-memory",
        "'std::bad_alloc'",
        "type std::bad_alloc",
    )
    if any(sign in printed for sign in refused):
        return Failure(Kind.MEMORY_LIMIT, index, printed=printed)
    if ending == "exit":
        fault = "the program called exit() before it answered"
        return Failure(Kind.RUNTIME_ERROR, index, fault=fault, printed=printed)
    return Failure(Kind.RUNTIME_ERROR, index, printed=printed, signal=max(-status, 0))
