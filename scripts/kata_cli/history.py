"""The learner's history: one JSON object a line, only ever appended to."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from . import paths, terminal
from .catalog import Problem
from .errors import KataError

FORMAT = 1


@dataclass(frozen=True)
class Event:
    day: date  # where the learner was at the time
    problem: str
    kind: str  # start, hint, peek, fail or pass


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
            events.append(Event(day, entry["problem"], entry["event"]))
        except (ValueError, KeyError, TypeError):
            cut_short = line.startswith("{") and not line.rstrip().endswith("}")
            if line.strip() and not cut_short:
                terminal.warn(f"kata: line {number} of {_file()} cannot be read, and is ignored")
    return events


def append(problem: Problem, kind: str) -> None:
    """Call read() first: it refuses a history that this version must not add to."""
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    entry = {"format": FORMAT, "time": now, "problem": problem.folder, "event": kind}
    paths.home().mkdir(parents=True, exist_ok=True)
    with open(_file(), "a+b") as file:
        size = file.tell()
        after_cut = size > 0 and os.pread(file.fileno(), 1, size - 1) != b"\n"
        file.write(b"\n" * after_cut + json.dumps(entry).encode() + b"\n")
