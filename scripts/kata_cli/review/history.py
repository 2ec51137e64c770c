"""The learner's history: one JSON object a line, only ever appended to."""

from __future__ import annotations

import json
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from enum import Enum
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from ..catalog import Problem
from ..system import paths, terminal
from ..system.errors import KataError
from ..system.messages import tr, translated

FORMAT = 1
_YEARS = range(1971, 9000)  # outside them, time zones and due dates overflow
_OPENING = b'{"format": 1,'  # of each line that append() writes

_Line = tuple[int, bytes]  # with its number


class Act(Enum):
    """The values are those of the file's "event" key."""

    START = "start"
    HINT = "hint"
    PEEK = "peek"
    FAIL = "fail"
    PASS = "pass"


class Details(NamedTuple):
    """The optional keys of an event. The manual says what each holds."""

    archived: str = ""
    hint: int = 0
    verdict: str = ""
    input: str = ""
    cause: str = ""
    too_slow: bool = False
    disproves: bool = False
    code: str = ""
    starts_since: int = 0


_NO_DETAILS = Details()
_ACTS = {act.value: act for act in Act}
_TYPES = {key: type(value) for key, value in _NO_DETAILS._asdict().items()}
_SCHEDULE_KEYS = frozenset(("disproves", "starts_since"))
_ALL_KEYS = frozenset(_TYPES)


class Event(NamedTuple):
    time: datetime  # in the zone where the learner was
    problem: str
    act: Act
    details: Details = _NO_DETAILS


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def _file() -> Path:
    return paths.home() / "history.jsonl"


def size() -> int:
    """It grows with each event that is recorded."""
    return _file().stat().st_size if os.path.isfile(_file()) else 0


def _lines(holding: str = "") -> Iterator[_Line]:
    """Skips lines without that text unparsed, but never one that may be of another format."""
    if not _file().exists():
        return
    wanted = holding.encode()
    with open(_file(), "rb", buffering=1 << 20) as file:
        for number, line in enumerate(file, start=1):
            if wanted in line or not line.startswith(_OPENING):
                yield number, line


def _event(entry: Any, keys: frozenset[str]) -> Event:
    if entry["format"] > FORMAT:
        raise KataError(
            tr(
                "{file} is in format {found}, from a newer kata; this one reads format {known}."
                " Upgrade kata. The file was left untouched.",
                file=_file(),
                found=entry["format"],
                known=FORMAT,
            )
        )
    time = datetime.fromisoformat(str(entry["time"]).replace("Z", "+00:00"))
    if time.year not in _YEARS or not isinstance(entry["problem"], str):
        raise ValueError(entry)
    details = _NO_DETAILS
    if present := keys.intersection(entry):
        details = Details(**{key: entry[key] for key in present if type(entry[key]) is _TYPES[key]})
    zoned = time if time.tzinfo else time.astimezone()
    return Event(zoned, entry["problem"], _ACTS[entry["event"]], details)


def _events(lines: Iterable[_Line], keys: frozenset[str]) -> Iterator[Event]:
    """Of the details, only those keys are kept."""
    for number, line in lines:
        text = line.decode(errors="replace").lstrip("\ufeff")
        try:
            yield _event(json.loads(text), keys)
        except (ValueError, KeyError, TypeError, RecursionError):
            if text.strip():
                fault = tr(
                    "line {line} of {file} cannot be read, and is ignored."
                    " Mend or delete that line.",
                    line=number,
                    file=_file(),
                )
                terminal.warn_once(f"kata: {fault}")


def _by_time(events: Iterable[Event]) -> list[Event]:
    """A merge of two machines' files leaves them out of order.

    An event of the future comes from a wrong clock, and stays behind the one before it.
    """
    placed, place, present = [], 0.0, now().timestamp()
    for event in events:
        if (time := event.time.timestamp()) <= present:
            place = time
        placed.append((place, event))
    placed.sort(key=itemgetter(0))
    return [event for _, event in placed]


def of(problem: Problem) -> list[Event]:
    """Oldest first, with all their details."""
    digits = problem.folder.partition("-")[0]  # JSON may spell the rest in escapes
    events = _events(_lines(holding=f'"{digits}-'), _ALL_KEYS)
    return _by_time(event for event in events if event.problem == problem.folder)


def outlines() -> dict[str, list[Event]]:
    """The same for each problem's folder, with only the details that the schedule needs."""
    grouped = defaultdict(list)
    for event in _events(_lines(), _SCHEDULE_KEYS):
        grouped[event.problem].append(event)
    return {folder: _by_time(events) for folder, events in grouped.items()}


def failures() -> Iterator[Event]:
    """Of all problems, in the order of the file."""
    events = _events(_lines(holding=f'"{Act.FAIL.value}"'), _ALL_KEYS)
    return (event for event in events if event.act is Act.FAIL)


def append(problem: Problem, act: Act, details: Details = _NO_DETAILS) -> bool:
    """Read it first: that refuses a history that this version must not add to.

    False, after a warning, if the file cannot be written: the command's own work still counts.
    """
    entry = {
        "format": FORMAT,
        "time": now().isoformat(),
        "problem": problem.folder,
        "event": act.value,
        **{key: value for key, value in details._asdict().items() if value},
    }
    try:
        paths.home().mkdir(parents=True, exist_ok=True)
        with open(_file(), "a+b") as file:
            file.seek(max(file.tell() - 1, 0))
            line = json.dumps(entry).encode() + b"\n"
            is_cut_short = file.read(1) not in (b"", b"\n")
            file.write(b"\n" + line if is_cut_short else line)
    except OSError as error:
        fault = tr(
            "this is not recorded: {file}: {cause}",
            file=_file(),
            cause=translated(error.strerror or ""),
        )
        terminal.warn(f"kata: {fault}")
        return False
    return True
