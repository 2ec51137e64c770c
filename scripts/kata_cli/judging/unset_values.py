"""Finds out whether a result depends on a variable that was never given a value."""

from __future__ import annotations

from collections.abc import Sequence

from ..running import runner
from ..running.outcome import DoesNotCompile, Kind
from ..running.runner import Limits
from ..running.workbench import Workbench
from ..source import unset
from ..source.code import Code
from ..toolchain.flags import CHECKED
from ..toolchain.preprocessor import as_compiled

_MOST_TRIED = 6


def find(bench: Workbench, code: Code, inputs: Sequence[str], limits: Limits) -> list[unset.Unset]:
    """Runs the inputs with those variables starting as 0 and as 1, and compares what happens."""
    code = as_compiled(code)
    variables = unset.find(code)
    if not variables:
        return []
    try:
        program = bench.build(code, CHECKED, unset.with_chosen_values(code))
    except DoesNotCompile:
        return []  # what looked like a variable was none

    def result(ones: Sequence[unset.Unset]) -> tuple[Kind, int, str | None]:
        settings = {unset.SETTING: "".join(str(int(each in ones)) for each in variables)}
        failure = runner.run(bench, program, inputs, limits, settings=settings).failure
        return (failure.kind, failure.index, failure.answer) if failure else (Kind.ACCEPTED, 0, "")

    def matter(ones: Sequence[unset.Unset]) -> bool:
        with_ones = result(ones)
        return with_ones != with_zeros and Kind.TIME_LIMIT not in (with_ones[0], with_zeros[0])

    with_zeros = result([])
    if not matter(variables):
        return []
    return [each for each in variables[:_MOST_TRIED] if matter([each])] or variables
