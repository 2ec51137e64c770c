"""Writes the made cases that a problem's suite runs: write_made_cases.py ROOT PROBLEM FILE.

The first line is empty, or says why there are none. Each further one has a family and an input.
"""

from __future__ import annotations

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))

from kata_cli.catalog import Problem  # noqa: E402
from kata_cli.judging import cases  # noqa: E402
from kata_cli.judging.made import MadeCases  # noqa: E402
from kata_cli.making.limits import ANSWER_FITS, Unusable  # noqa: E402
from kata_cli.making.maker import LARGEST, TINY  # noqa: E402
from kata_cli.running.workbench import workbench  # noqa: E402
from kata_cli.system.errors import KataError  # noqa: E402


def lines(problem: Problem) -> list[str]:
    """A test cannot be undecided, so it gets only the inputs that are not in doubt."""
    with workbench(problem) as bench:
        made = MadeCases(bench, cases.usual(bench, challenge=False).cases)
        if made.limits.unclear:
            raise Unusable(f"this is not understood: {made.limits.unclear[0].text}")
        sure = [case for case in made.cases() if not case.broken]
    if ANSWER_FITS in made.limits.settings:
        sure = [case for case in sure if case.family == TINY]
    # The other shapes may fill the stack, which the judge excuses, and a test cannot survive.
    later_shapes = [case for case in sure if case.family == LARGEST][1:]
    return ["", *(f"{case.family}\t{case.input}" for case in sure if case not in later_shapes)]


def main(root: str, folder: str, file: str) -> None:
    try:
        written = lines(Problem(folder, root=Path(root)))
    except (Unusable, KataError) as error:
        written = [f"no made cases: {' '.join(str(error).split())}"]
    Path(file).write_bytes("".join(f"{line}\n" for line in written).encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
