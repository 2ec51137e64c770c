"""Child processes that never outlive the command, nor do their own children."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, NoReturn, TypeVar

Result = TypeVar("Result")

_running: set[int] = set()
_stopping = threading.Event()


def _kill_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of zombies
        os.killpg(leader, signal.SIGKILL)


def _stop_all() -> None:
    """Ends the children of every thread, and any that they still try to start."""
    _stopping.set()
    for leader in list(_running):
        _kill_group(leader)


@contextmanager
def started(arguments: Sequence[str | Path], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(arguments, start_new_session=True, **options) as child:
        try:
            _running.add(child.pid)
            if _stopping.is_set():
                raise KeyboardInterrupt
            yield child
        finally:
            _kill_group(child.pid)
            _running.discard(child.pid)


@contextmanager
def started_with_channel(
    arguments: Sequence[str | Path], settings: dict[str, str], printed: IO[bytes], folder: str
) -> Iterator[tuple[subprocess.Popen[bytes], IO[bytes]]]:
    """A child that reports on a pipe of its own, which KATA_CHANNEL names."""
    reading, writing = os.pipe()
    starting = started(
        arguments,
        cwd=folder,
        env={**os.environ, **settings, "KATA_CHANNEL": str(writing)},
        pass_fds=[writing],
        stdin=subprocess.DEVNULL,
        stdout=printed,
        stderr=printed,
    )
    with open(reading, "rb") as channel, starting as child:
        os.close(writing)

        def end_its_children() -> None:  # one of them could hold the channel open for ever
            child.wait()
            _kill_group(child.pid)

        threading.Thread(target=end_its_children, daemon=True).start()
        yield child, channel


def in_parallel(jobs: Sequence[Callable[[], Result]]) -> list[Result]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        try:
            return list(pool.map(lambda job: job(), jobs))
        except BaseException:
            _stop_all()  # or else the pool would wait for its compilers
            raise


def unwind_when_ended() -> None:
    """A kill or a closed terminal then acts as Ctrl-C does, and ends every child."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda number, _: sys.exit(128 + number))


def become(arguments: Sequence[str]) -> NoReturn:
    """Hands the terminal, and Ctrl-C with it, to another program for good."""
    sys.stdout.flush()
    sys.stderr.flush()
    os.execvp(arguments[0], list(arguments))
