"""Waits for an editor to save a file."""

from __future__ import annotations

import time
from pathlib import Path


def version(path: Path) -> tuple[int, int, int] | None:
    """Looks by name, since some editors save by renaming a new file over the old one."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def wait_for_save(path: Path, judged: object) -> None:
    """Returns once the file has changed and then held still."""
    last = judged
    while True:
        time.sleep(0.05)
        now = version(path)
        if now is not None and now != judged and now == last:
            return
        last = now
