"""Runs a built solution on a batch of inputs, under limits, and has its answers checked."""

from __future__ import annotations

import json
import os
import re
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import groupby
from pathlib import Path
from typing import IO

from ..system import channel, host, process
from ..system.errors import MachineFault
from ..system.messages import tr
from ..toolchain import addresses, sanitizers
from ..toolchain.build import Program
from .outcome import Answered, Failure, Kind
from .referee import Objection
from .workbench import Workbench

MEGABYTE = 1 << 20
OUTPUT_BYTES = 4 * MEGABYTE
REPORT_BYTES = 1024 * 1024  # 250 calls through std::function have very long names
_SANITIZERS_START_WITHIN = 5  # seconds
_SPARE_SECONDS = 30  # for all that the runner does off its own clock, such as a crash's report
_OF_A_REPLAY = ("event", "at", "call", "ran", "return", "back", "thinned", "cut")
_MEMORY_REFUSED = re.compile(r"allocation-size-too-big|out-of-memory|('|type )std::bad_alloc")

# As Referee.check().
Check = Callable[[Sequence[tuple[str, str]]], Mapping[int, Objection]]


def without_checking(answers: Sequence[tuple[str, str]]) -> Mapping[int, Objection]:
    return dict.fromkeys(range(len(answers)), Objection(False, ""))


class _Ending(Enum):
    """What a runner says of its own end."""

    DONE = "done"
    EXIT = "exit"
    CRASH = "crash"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"


_LIMITS_MET = {
    _Ending.TIME_LIMIT: Kind.TIME_LIMIT,
    _Ending.MEMORY_LIMIT: Kind.MEMORY_LIMIT,
    _Ending.OUTPUT_LIMIT: Kind.OUTPUT_LIMIT,
}


@dataclass(frozen=True)
class Limits:
    seconds: float  # of processor time, for each input
    megabytes: int = 2048


@dataclass
class Outcome:
    failure: Failure | None = None
    answered: list[Answered] = field(default_factory=list)  # only on request
    unchecked: int = 0  # answers that are known neither as right nor as wrong
    doubt: str = ""  # why the first undecided one is so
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


def _settings(limits: Limits, events: int, symbolise: bool, budget: float) -> dict[str, str]:
    shared = (
        f"symbolize={int(symbolise)}:allow_addr2line=1:color=never:print_stacktrace=1"
        ":abort_on_error=0"  # on macOS it is on, and leaves a crash log each time
    )
    return {
        "UBSAN_OPTIONS": shared,
        # A small quarantine keeps freed memory from counting against the limit.
        "ASAN_OPTIONS": f"{shared}:detect_leaks=0:handle_abort=1:handle_sigill=1"
        f":verify_asan_link_order=0:quarantine_size_mb=16"
        f":max_allocation_size_mb={2 * limits.megabytes}",
        "KATA_SECONDS": str(limits.seconds),
        "KATA_BUDGET_SECONDS": str(budget),
        "KATA_MEMORY_BYTES": str(limits.megabytes * MEGABYTE),
        "KATA_OUTPUT_BYTES": str(OUTPUT_BYTES),
        "KATA_EVENTS": str(events),
    }


@dataclass
class _Listener:
    """Takes in one process's records. See scripts/judge/runner/runner.cpp."""

    check: Check
    inputs: Sequence[str]
    printed: IO[bytes]
    keep_answers: bool
    on_answers: Callable[[list[str]], object]
    outcome: Outcome = field(default_factory=Outcome)
    has_started: bool = False
    ending: _Ending | None = None  # the first that it names
    answered: int = 0
    first_print: int = 0  # what came before is the system's
    prints_from: int = 0  # of the input at hand

    def said(self, start: int, end: int | None = None) -> str:
        """Past the limit, only the end is kept: a crash report may stand there."""
        end = os.fstat(self.printed.fileno()).st_size if end is None else end
        tail = max(start + OUTPUT_BYTES, end - REPORT_BYTES)
        data = b""
        for first, last in ((start, min(end, start + OUTPUT_BYTES)), (tail, end)):
            if first < last:
                self.printed.seek(first)
                data += self.printed.read(last - first)
        return data.decode(errors="replace").replace("\r\n", "\n")

    def take(self, lines: Iterable[str]) -> None:
        for kind, group in groupby((line.split("\t") for line in lines), key=lambda each: each[0]):
            if self.outcome.failure:
                return
            if kind == "answer":
                self._take_answers(list(group))
            else:
                for record in group:
                    self._take_other(*record)

    def _take_answers(self, records: list[list[str]]) -> None:
        pairs = [(self.inputs[int(index)], answer) for _, index, _, answer in records]
        objections = self.check(pairs)
        wrong = next((at for at, each in objections.items() if each.is_wrong), len(pairs))
        self.on_answers([answer for _, answer in pairs[: wrong + 1]])
        for at, (_, index, prints_end, answer) in enumerate(records):
            objection = objections.get(at)
            why = objection.why if objection else ""
            is_kept = at == wrong or self.keep_answers
            said = self.said(self.prints_from, int(prints_end)) if is_kept else ""
            if at == wrong:
                self.outcome.failure = Failure(Kind.WRONG_ANSWER, int(index), answer, why, said)
                return
            if self.keep_answers:
                literal = pairs[at][0]
                self.outcome.answered.append(Answered(literal, answer, said, not objection, why))
            if objection:
                self.outcome.unchecked += 1
            self.outcome.doubt = self.outcome.doubt or why
            self.answered, self.prints_from = self.answered + 1, int(prints_end)

    def _take_other(self, kind: str, *fields: str) -> None:
        if kind in _OF_A_REPLAY:
            self.outcome.events.append([kind, *fields])
        elif kind == "steps":
            self.outcome.steps_at_line = json.loads(fields[0])
        elif kind == "timing":
            self.outcome.peak_bytes, self.outcome.samples = int(fields[0]), json.loads(fields[1])
        elif kind == "started":
            self.has_started = True
            self.first_print = self.prints_from = int(fields[0])
        elif kind == "stopped":
            self.ending = self.ending or _Ending(fields[0])
        elif kind == "done":
            self.ending = self.ending or _Ending.DONE


def run(
    bench: Workbench,
    program: Program,
    inputs: Sequence[str],
    limits: Limits,
    *,
    timed: bool = False,
    events: int = 0,
    symbolise: bool = False,
    keep_answers: bool = False,
    settings: Mapping[str, str] | None = None,
    on_answers: Callable[[list[str]], object] = lambda _: None,
    check: Check | None = None,
    budget: float = 0,
) -> Outcome:
    """Stops at the first failure. With a `budget`, it begins no input after that many seconds.

    A program whose sanitizers do not start is built without them.
    """
    check = check or bench.referee.check
    # Runs may go side by side, so each has its own file, and its own place in a FileLines.
    batch, inputs = f"batch-{threading.get_ident()}", copy(inputs)
    with open(bench.scratch / batch, "wb") as file:
        file.writelines(text.encode(errors="surrogateescape") + b"\n" for text in inputs)
    settings = {**(settings or {}), **_settings(limits, events, symbolise, budget)}
    patience = _SPARE_SECONDS + 10 * limits.seconds
    while True:
        began, folder = time.monotonic(), Path(tempfile.mkdtemp(dir=bench.scratch))
        arguments = [str(program.path), "time" if timed else "answer", f"../{batch}"]
        log = folder.with_suffix(".printed")
        with open(log, "wb") as sink, open(log, "rb", buffering=0) as printed:
            heard = _Listener(check, inputs, printed, keep_answers, on_answers)
            at_first = _SANITIZERS_START_WITHIN if program.again else patience
            with channel.opened(arguments, settings, sink, folder, at_first) as child:
                held: list[str] = []  # checking must not compete with a solution that is timed
                for lines in child.lines():
                    child.patience = patience
                    if timed:
                        held += lines
                    else:
                        heard.take(lines)
                    if heard.outcome.failure:
                        return heard.outcome
                status = child.status()
            heard.take(held)
            heard.outcome.seconds = time.monotonic() - began
            if heard.has_started:
                return _ended(heard, status, child.gave_up, program.path if symbolise else None)
            if not program.again:
                raise _does_not_start(heard.said(0), status)
        sanitizers.give_up(hung=child.gave_up)
        program.path, program.again = program.again().path, None


def _does_not_start(printed: str, status: int) -> MachineFault:
    cause = printed.strip().partition("\n")[0] or tr("its status is {status}", status=status)
    return MachineFault(tr("a program that was just built does not start: {cause}", cause=cause))


def _ended(heard: _Listener, status: int, was_silent: bool, to_locate: Path | None) -> Outcome:
    outcome = heard.outcome
    outcome.printed = heard.said(heard.first_print)
    if heard.ending is _Ending.DONE or outcome.failure:
        return outcome
    ending = heard.ending
    if not ending and was_silent:
        ending = _Ending.TIME_LIMIT
    if not ending and (outside := host.ended_from_outside(status)):
        cause = process.ENDED_BY[outside]
        raise MachineFault(tr("the solution could not finish: {cause}", cause=cause))
    printed = heard.said(heard.prints_from)
    failure = Failure(
        Kind.RUNTIME_ERROR,
        min(heard.answered, len(heard.inputs) - 1),
        printed=addresses.with_lines(to_locate, printed) if to_locate else printed,
    )
    outcome.failure = _classified(failure, ending, status)
    return outcome


def _classified(failure: Failure, ending: _Ending | None, status: int) -> Failure:
    if ending in _LIMITS_MET:
        return replace(failure, kind=_LIMITS_MET[ending])
    if _MEMORY_REFUSED.search(failure.printed):
        if (cap := host.memory_cap()) and cap < 2 * Limits.megabytes * MEGABYTE:
            raise MachineFault(
                tr("memory ran out under a limit of {size} MB (ulimit -v)", size=cap // MEGABYTE)
            )
        return replace(failure, kind=Kind.MEMORY_LIMIT)
    if (cap := host.stack_cap()) and ": stack-overflow" in failure.printed:
        raise MachineFault(
            tr("the stack ran out under a limit of {size} kB (ulimit -s)", size=cap // 1024)
        )
    if ending is _Ending.EXIT:
        return replace(failure, fault=tr("the program called exit() before it answered"))
    return replace(failure, signal=max(-status, 0))
