"""scripts/dev/benchmark --waits: what a learner waits for in a fresh clone.

The checkouts take turns, so that a busy moment of the machine falls on all of them.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from cost import ROOT, Cost, after_an_edit, cost, report

_KATA = Path("scripts", "kata")
_SOLUTIONS = ROOT / "solutions"

Work = Callable[[Path], list[Cost]]  # in a clone


def _compare(clone: Path) -> list[Cost]:
    return [cost(clone / _KATA, "compare", 52) for _ in range(2)]


def _two_verdicts(clone: Path, file: str, number: int, status: int) -> list[Cost]:
    (original,) = _SOLUTIONS.glob(f"{number:04}-*/{file}.cpp")
    attempt = shutil.copyfile(original, clone / "mine.cpp")
    return [after_an_edit(clone / _KATA, number, attempt, status) for _ in range(2)]


def _tests(clone: Path) -> list[Cost]:
    return [cost(clone / "scripts" / "run-tests")]


def _in_a_clone(checkout: Path, work: Work) -> list[Cost]:
    with tempfile.TemporaryDirectory() as clone:
        subprocess.run(["git", "clone", "--quiet", str(checkout), clone], check=True)
        return work(Path(clone))


def _in_turns(labels: Sequence[str], work: Work, checkouts: Sequence[Path], rounds: int) -> None:
    """`work` gives a cost for each label."""
    taken = [[_in_a_clone(checkout, work) for checkout in checkouts] for _ in range(rounds)]
    for step, label in enumerate(labels):
        report(label, *([costs[step] for costs in own] for own in zip(*taken)))


def main(checkouts: Sequence[Path]) -> None:
    print(*checkouts, sep=", ")
    os.environ.pop("KATA_HOME")
    os.environ.pop("KATA_CACHE")
    _in_turns(["compare 52", "  again"], _compare, checkouts, rounds=3)
    for file, number, status in (("mistakes/greedy", 332, 1), ("*-array-flags", 37, 0)):
        work = partial(_two_verdicts, file=file, number=number, status=status)
        _in_turns([f"test {number} {file}", "  after an edit"], work, checkouts, rounds=3)
    _in_turns(["run-tests"], _tests, checkouts, rounds=1)
