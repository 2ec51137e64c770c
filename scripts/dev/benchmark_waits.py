"""The workloads of scripts/dev/benchmark --waits: what a learner waits for in a fresh clone.

The checkouts take turns, so that a busy moment of the machine falls on all of them.
"""

from __future__ import annotations

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

ROUNDS = 3
_KATA = Path("scripts", "kata")
_SOLUTIONS = Path(__file__).resolve().parents[2] / "solutions"


def seconds(*command: object, status: int = 0) -> float:
    start = time.perf_counter()
    done = subprocess.run(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    if done.returncode != status:
        sys.exit(f"{command} ended with {done.returncode}:\n{done.stderr.decode()}")
    return time.perf_counter() - start


def _compare(clone: Path) -> list[float]:
    return [seconds(clone / _KATA, "compare", 52) for _ in range(2)]


def _first_verdict(clone: Path, file: Path, number: int, status: int) -> list[float]:
    attempt = shutil.copyfile(file, clone / "mine.cpp")
    return [seconds(clone / _KATA, "test", number, attempt, status=status)]


def _after_start(clone: Path, file: Path, number: int, status: int) -> list[float]:
    screen, terminal = os.openpty()
    start = time.perf_counter()
    with open(screen), open(terminal):
        command = [str(clone / _KATA), "start", str(number)]
        subprocess.run(command, stdout=terminal, stderr=subprocess.DEVNULL, check=True)
    return [time.perf_counter() - start, *_first_verdict(clone, file, number, status)]


def _tests(clone: Path) -> list[float]:
    return [seconds(clone / "scripts" / "run-tests")]


def _in_a_clone(checkout: Path, work: Callable[[Path], list[float]]) -> list[float]:
    with tempfile.TemporaryDirectory() as clone:
        subprocess.run(["git", "clone", "--quiet", str(checkout), clone], check=True)
        return work(Path(clone))


def _report(
    labels: Sequence[str],
    work: Callable[[Path], list[float]],
    checkouts: Sequence[Path],
    rounds: int = ROUNDS,
) -> None:
    """`work` gives a time for each label."""
    taken = [[_in_a_clone(checkout, work) for checkout in checkouts] for _ in range(rounds)]
    for step, label in enumerate(labels):
        medians = [statistics.median(times[step] for times in own) for own in zip(*taken)]
        print(f"{label:48}", *(f"{each:7.1f} s" for each in medians), flush=True)


def _wrong_answer(number: int) -> Path:
    mistakes = sorted(_SOLUTIONS.glob(f"{number:04}-*/mistakes/*.cpp"))
    return [each for each in mistakes if b"Verdict: wrong_answer" in each.read_bytes()][-1]


def main(checkouts: Sequence[Path]) -> None:
    for name in ("KATA_HOME", "KATA_CACHE", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(name, None)
    print(*checkouts, sep=", ")
    _report(["compare 52", "compare 52, again"], _compare, checkouts)
    (plain,) = _SOLUTIONS.glob("0037-*/*-array-flags.cpp")
    attempts = [(_wrong_answer(number), number, 1) for number in (37, 51, 52, 332)]
    for file, number, status in [*attempts, (plain, 37, 0)]:
        work = partial(_first_verdict, file=file, number=number, status=status)
        _report([f"first verdict on {number}, {file.stem}"], work, checkouts)
    for file, number, status in (attempts[-1], (plain, 37, 0)):
        work = partial(_after_start, file=file, number=number, status=status)
        _report([f"start {number}, on a terminal", f"then {file.stem}"], work, checkouts)
    _report(["run-tests"], _tests, checkouts, rounds=1)
