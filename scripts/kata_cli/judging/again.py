"""Commands that make a failure happen again."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Sequence

from ..catalog import Problem, Solution
from ..system import paths
from ..system.messages import tr
from ..toolchain.build import Program
from . import runner
from .judge import SECONDS
from .runner import Limits, Outcome
from .verdict import Kind
from .workbench import Workbench


def command(
    verb: str, problem: Problem, solution: Solution, inputs: Sequence[str], *more: object
) -> str:
    """The inputs go into a file: they may have come from a pipe, or from shrinking."""
    text = "".join(each + "\n" for each in inputs).encode(errors="surrogateescape")
    file = paths.saved_inputs() / f"{problem.number}-{hashlib.sha256(text).hexdigest()[:8]}.txt"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(text)
    return paths.command(verb, problem.number, solution.name, "--input", paths.shown(file), *more)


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
