"""Where earlier attempts are kept."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import chain, count
from pathlib import Path

from ..catalog import Problem
from ..system import paths
from ..system.destinations import write_whole
from .history import Act, Event
from .record import Attempt


def _folder(problem: Problem) -> Path:
    return paths.home() / "archive" / problem.folder


def keep(problem: Problem, attempt: Attempt) -> Path:
    """Copies the current file, named for its pass, its last verdict, or else its last save."""
    file = problem.attempt.path
    verdicts = attempt.until_its_pass.all(Act.PASS, Act.FAIL)
    time = verdicts[-1].time if verdicts else datetime.fromtimestamp(file.stat().st_mtime)
    stem = f"{time:%Y-%m-%d-%H%M%S}-{'passed' if attempt.passed else 'unfinished'}"
    serials = chain([""], (f"-{serial}" for serial in count(2)))
    names = (_folder(problem) / f"{stem}{serial}.cpp" for serial in serials)
    path = next(name for name in names if not name.exists())
    write_whole(path, file.read_bytes())
    return path


def _named_for(start: Event, problem: Problem) -> list[Path]:
    """The first release named an entry for the moment just before the start that ended it."""
    moments = (start.time - timedelta(seconds=earlier) for earlier in (2, 1, 0))
    patterns = (f"{moment:%Y-%m-%d-%H%M%S}-[0-9]*.cpp" for moment in moments)
    return [path for pattern in patterns for path in sorted(_folder(problem).glob(pattern))]


def files_of(problem: Problem, attempts: Sequence[Attempt]) -> list[Path | None]:
    """One for each attempt, or None where its file is gone."""
    found: list[Path | None] = []
    for start in (following.events[0] for following in attempts[1:]):
        named = start.details.archived
        places = [_folder(problem) / Path(named).name] if named else _named_for(start, problem)
        found.append(next((path for path in places if path.is_file() and path not in found), None))
    return [*found, problem.attempt.path if problem.attempt.path.exists() else None]


def passing_codes(problem: Problem, attempts: Sequence[Attempt]) -> list[tuple[Attempt, str]]:
    """Where the history holds no code, the file stands in, unless it has failed since."""
    found = []
    for attempt, file in zip(attempts, files_of(problem, attempts)):
        if attempt.passing_code:
            found.append((attempt, attempt.passing_code))
        elif file and attempt.passed and attempt.all(Act.PASS, Act.FAIL)[-1].act is Act.PASS:
            found.append((attempt, file.read_text("utf-8-sig", "surrogateescape")))
    return found
