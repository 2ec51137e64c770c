"""Commands that make a failure happen again."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Sequence
from pathlib import Path

from ..catalog import Problem, Solution
from ..judging.verdict import NotCompiled, OnAnInput, TooSlow, Verdict
from ..running import runner
from ..running.outcome import Kind
from ..running.runner import Limits, Outcome
from ..running.workbench import Workbench
from ..system import paths
from ..system.defaults import SECONDS
from ..system.messages import tr
from ..toolchain.build import Program

_LONGEST_TO_REPLAY = 500  # characters


def _saved(problem: Problem, key: bytes) -> Path:
    return paths.saved_inputs() / f"{problem.number}-{hashlib.sha256(key).hexdigest()[:8]}.txt"


def _write(file: Path, text: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(text)


def _as_pasted(inputs: Sequence[str], expected: str) -> bytes:
    text = "".join(each + "\n" for each in inputs) + (f"Expected: {expected}\n" if expected else "")
    return text.encode(errors="surrogateescape")


def command(
    verb: str,
    problem: Problem,
    solution: Solution,
    inputs: Sequence[str],
    *more: object,
    expected: str = "",
) -> str:
    """The inputs go into a file: they may have come from a pipe, or from shrinking."""
    text = _as_pasted(inputs, expected)
    file = _saved(problem, text)
    _write(file, text)
    return paths.command(verb, problem.number, solution.name, "--input", paths.shown(file), *more)


def _of_the_last_failure(problem: Problem, solution: Solution) -> Path:
    return _saved(problem, ascii([paths.home().resolve(), solution.path.resolve()]).encode())


def is_worth_a_replay(verdict: OnAnInput) -> bool:
    is_small = 0 < len(verdict.find.literal) <= _LONGEST_TO_REPLAY
    return is_small and not isinstance(verdict, TooSlow) and not verdict.find.earlier


def remember(verdict: Verdict) -> None:
    """For kata trace. Code that does not compile has not mended anything."""
    file = _of_the_last_failure(verdict.problem, verdict.code.solution)
    if isinstance(verdict, OnAnInput) and is_worth_a_replay(verdict):
        _write(file, _as_pasted([verdict.find.literal], verdict.find.right_answer))
    elif not isinstance(verdict, NotCompiled):
        file.unlink(missing_ok=True)


def last_failure(problem: Problem, solution: Solution) -> str:
    file = _of_the_last_failure(problem, solution)
    return file.read_text("utf-8", "surrogateescape") if file.exists() else ""


def advice(
    bench: Workbench, solution: Solution, program: Program, inputs: Sequence[str], outcome: Outcome
) -> list[str]:
    """After a crash outside the judge."""
    failure = outcome.failure
    if not failure or failure.kind is not Kind.RUNTIME_ERROR:
        return []
    needed = inputs[failure.index : failure.index + 1]
    seconds = math.ceil(2 * outcome.seconds)
    if failure.index and not runner.run(bench, program, needed, Limits(seconds)).failure:
        needed = inputs[: failure.index + 1]  # it takes what the earlier calls left behind
    longer = ["--time-limit", seconds] if seconds > SECONDS else []
    typed = command("test", bench.problem, solution, needed, *longer)
    return [tr("To judge it with all the checks: {command}", command=typed)]
