"""What one command costs."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
KATA = ROOT / "scripts" / "kata"


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process, which may be the compiler


def cost(*command: object, status: int = 0) -> Cost:
    start = time.perf_counter()
    words = list(map(str, command))
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as child:
        assert child.stderr
        errors = child.stderr.read()
        _, ending, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(ending) != status:
        sys.exit(f"{command} did not end with status {status}:\n{errors.decode()}")
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return Cost(time.perf_counter() - start, usage.ru_maxrss / unit)


def after_an_edit(kata: Path, problem: int, file: Path, status: int = 0) -> Cost:
    """A verdict on a file that must be compiled."""
    with open(file, "a", encoding="utf-8") as edited:
        print(f"// {time.time_ns()}", file=edited)
    return cost(kata, "test", problem, file, status=status)


def report(label: str, *columns: Sequence[Cost]) -> None:
    """The medians of each column."""
    medians = (map(statistics.median, zip(*costs)) for costs in columns)
    cells = (f"{seconds:8.2f} s {megabytes:5.0f} MB" for seconds, megabytes in medians)
    print(f"{label:44}", *cells, flush=True)
