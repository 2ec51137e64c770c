"""The learner's history: one JSON object a line, only ever appended to."""

from __future__ import annotations

import json
from dataclasses import dataclass
from datetime import date, datetime
from enum import Enum
from pathlib import Path

from ..catalog import Problem
from ..system import paths, terminal
from ..system.errors import KataError

FORMAT = 1


class Act(Enum):
    """The values are those of the file's "event" key."""

    START = "start"
    HINT = "hint"
    PEEK = "peek"
    FAIL = "fail"
    PASS = "pass"


@dataclass(frozen=True)
class Event:
    day: date  # where the learner was at the time
    problem: str
    act: Act


def _file() -> Path:
    return paths.home() / "history.jsonl"


def read() -> list[Event]:
    if not _file().exists():
        return []
    events = []
    text = _file().read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.split("\n"), start=1):
        try:
            entry = json.loads(line)
            if entry["format"] > FORMAT:
                raise KataError(
                    f"{_file()} is in format {entry['format']}, from a newer kata; this one reads"
                    f" format {FORMAT}. Upgrade kata. The file was left untouched."
                )
            day = date.fromisoformat(entry["time"][:10])
            events.append(Event(day, entry["problem"], Act(entry["event"])))
        except (ValueError, KeyError, TypeError):
            cut_short = line.startswith("{") and not line.rstrip().endswith("}")
            if line.strip() and not cut_short:
                terminal.warn(f"kata: line {number} of {_file()} cannot be read, and is ignored")
    return events


def append(problem: Problem, act: Act) -> None:
    """Call read() first: it refuses a history that this version must not add to."""
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    entry = {"format": FORMAT, "time": now, "problem": problem.folder, "event": act.value}
    paths.home().mkdir(parents=True, exist_ok=True)
    with open(_file(), "a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        after_cut = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * after_cut + json.dumps(entry).encode() + b"\n")
