"""Child processes that never outlive the command, nor do their own children."""

from __future__ import annotations

import os
import signal
import subprocess
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

_running: set[int] = set()
_stopping = threading.Event()


def kill_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of zombies
        os.killpg(leader, signal.SIGKILL)


def stop_all() -> None:
    """Ends the children of every thread, and any that they still try to start."""
    _stopping.set()
    for leader in list(_running):
        kill_group(leader)


@contextmanager
def started(arguments: Sequence[str | Path], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(arguments, start_new_session=True, **options) as child:
        try:
            _running.add(child.pid)
            if _stopping.is_set():
                raise KeyboardInterrupt
            yield child
        finally:
            kill_group(child.pid)
            _running.discard(child.pid)
