"""Waits for an editor to save a file."""

from __future__ import annotations

import time
from collections.abc import Sequence
from pathlib import Path


def _version(path: Path) -> tuple[int, int, int] | None:
    """Looks by name, since some editors save by renaming a new file over the old one."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def versions(files: Sequence[Path]) -> list[object]:
    return [_version(file) for file in files]


def wait_for_save(files: Sequence[Path], judged: list[object]) -> None:
    """Returns once a file has changed and then held still, and the first one exists."""
    last = judged
    while True:
        time.sleep(0.05)
        now = versions(files)
        if now == last and now[0] and any(new and new != old for new, old in zip(now, judged)):
            return
        last = now
