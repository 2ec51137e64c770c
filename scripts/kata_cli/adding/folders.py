"""Puts a new problem in its place, whole or not at all, even if the command is killed."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..catalog import Problem, problems
from ..running.workbench import workbench
from ..system import paths
from ..system.errors import KataError
from ..system.locks import locked
from ..system.messages import tr

AREAS = ("problems", "solutions", "notes", "tests")
_Files = dict[str, str]  # texts by their names


def _write(folder: Path, texts: _Files) -> None:
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())


def _is_left_from_an_earlier_try(folder: Path, texts: _Files) -> bool:
    held = {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}
    return held == {name: text.encode() for name, text in texts.items()}


def require_free(problem: Problem) -> None:
    for other in problems():
        if problem.number == other.number or problem.slug == other.slug:
            raise _taken(other.file("problems"))


def _taken(folder: Path) -> KataError:
    return KataError(tr("{folder} already exists; nothing was changed", folder=paths.shown(folder)))


def _publish(folder: Path, texts: _Files) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".new-", dir=folder.parent) as hidden:
        draft = Path(hidden, folder.name)
        draft.mkdir()
        _write(draft, texts)
        if folder.exists():
            folder.rmdir()
        draft.rename(folder)


def publish(problem: Problem, areas: dict[str, _Files]) -> None:
    """Each folder appears whole, and the one that makes it a problem comes last."""
    paths.cache().mkdir(parents=True, exist_ok=True)
    with locked(paths.cache()):  # there, a lock's file is in nobody's repository
        require_free(problem)
        taken = [area for area in areas if any(problem.file(area).glob("*"))]
        for area in taken:
            if not _is_left_from_an_earlier_try(problem.file(area), areas[area]):
                raise _taken(problem.file(area))
        for area in reversed(AREAS):
            if area in areas and area not in taken:
                _publish(problem.file(area), areas[area])


def try_out(problem: Problem, texts: _Files) -> Sequence[str]:
    """Returns the examples' inputs, on which the referee has the last word. Raises BadCase."""
    with tempfile.TemporaryDirectory(prefix="kata-") as place:
        on_trial = Problem(problem.folder, root=Path(place))
        on_trial.file("problems").mkdir(parents=True)
        if problem.file("problems").is_dir():
            shutil.copytree(problem.file("problems"), on_trial.file("problems"), dirs_exist_ok=True)
        _write(on_trial.file("problems"), texts)
        with workbench(on_trial) as bench:
            return bench.referee.outline().examples
