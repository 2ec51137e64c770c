"""Puts a new problem in the checkout, whole or not at all, even if the command is killed."""

from __future__ import annotations

import tempfile
from pathlib import Path

from ..catalog import Problem
from ..judging.referee import BadCase
from ..judging.workbench import workbench
from ..system.errors import KataError
from ..system.messages import tr
from ..toolchain.flags import CHECKED
from .errors import NeedsOwnSpec
from .files import Draft

AREAS = ("problems", "solutions", "notes", "tests")
_Files = dict[str, str]  # texts by their names


def _write(folder: Path, texts: _Files) -> None:
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())


def _is_left_from_an_earlier_try(folder: Path, texts: _Files) -> bool:
    held = {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}
    return held == {name: text.encode() for name, text in texts.items()}


def publish(problem: Problem, areas: dict[str, _Files]) -> None:
    """Each folder appears whole, and the one that makes it a problem comes last."""
    taken = [area for area in AREAS if any(problem.file(area).glob("*"))]
    for area in taken:
        if area not in areas or not _is_left_from_an_earlier_try(problem.file(area), areas[area]):
            raise KataError(f"{area}/{problem.folder} already exists; nothing was changed")
    for area in (area for area in reversed(AREAS) if area in areas and area not in taken):
        folder = problem.file(area)
        with tempfile.TemporaryDirectory(prefix=".new-", dir=folder.parent) as hidden:
            draft = Path(hidden, folder.name)
            draft.mkdir()
            _write(draft, areas[area])
            if folder.exists():
                folder.rmdir()
            draft.rename(folder)


def try_out(problem: Problem, draft: Draft) -> None:
    """The referee has the last word on the examples."""
    with tempfile.TemporaryDirectory(prefix="kata-") as place:
        on_trial = Problem(problem.folder, root=Path(place))
        on_trial.file("problems").mkdir(parents=True)
        _write(on_trial.file("problems"), draft.files)
        try:
            with workbench(on_trial, CHECKED) as bench:
                bench.referee.cases()
        except BadCase as error:
            cause = tr("this example does not fit the starter: {cause}", cause=error.cause)
            raise NeedsOwnSpec(draft.example_lines[error.line], cause) from error
