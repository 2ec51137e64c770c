"""Child processes that never outlive the command, nor do their own children."""

from __future__ import annotations

import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from . import host
from .messages import tr

Result = TypeVar("Result")
Command = Sequence["str | Path"]

ENDED_BY = {
    host.Outside.CTRL_C: tr("it was ended by Ctrl-C"),
    host.Outside.SIGKILL: tr("it was ended by SIGKILL, as when the machine runs out of memory"),
    host.Outside.SIGTERM: tr("it was ended by SIGTERM"),
    host.Outside.PROCESSOR_TIME: tr("it met the limit on processor time (ulimit -t)"),
    host.Outside.FILE_SIZE: tr("it met the limit on the size of a file (ulimit -f)"),
}

_running: dict[int, host.Family] = {}
_stopping = threading.Event()


def end_family(child: subprocess.Popen[bytes]) -> None:
    if family := _running.get(child.pid):
        family.end()


def _stop_all() -> None:
    """For good: it ends the children of every thread, and any that they still try to start."""
    _stopping.set()
    for family in list(_running.values()):
        family.end()


@contextmanager
def started(
    arguments: Command, settings: dict[str, str] | None = None, **options: Any
) -> Iterator[subprocess.Popen[bytes]]:
    """`settings` are added to its environment, and `options` are those of Popen."""
    environment = host.childs_environment(settings or {})
    try:
        child = subprocess.Popen(arguments, env=environment, **host.Family.OPTIONS, **options)
    except OSError as error:
        error.filename = error.filename or str(arguments[0])  # Windows does not name it
        raise
    with child:
        try:
            _running[child.pid] = host.Family(child.pid)
            if _stopping.is_set():
                raise KeyboardInterrupt
            yield child
        finally:
            end_family(child)
            _running.pop(child.pid, None)


def finished(
    arguments: Command, seconds: float, folder: Path | None = None, given: str = ""
) -> tuple[int, str]:
    """A tool's status, and all that it printed. Raises TimeoutExpired."""
    pipe = subprocess.PIPE
    settings = {
        "LC_ALL": "C",  # its messages are read by pattern
        "TMP": str(host.temporary_folder_for_tools()),
    }
    with started(
        arguments, settings, cwd=folder, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
    ) as child:
        output = child.communicate(given.encode(), seconds)[0]
    return child.returncode, output.decode(errors="replace").replace("\r\n", "\n")


def in_parallel(jobs: Sequence[Callable[[], Result]]) -> list[Result]:
    """A job's error is raised once all have ended, and harms no other child of ours."""
    with ThreadPoolExecutor(host.cores()) as pool:
        try:
            futures = [pool.submit(job) for job in jobs]
            wait(futures)
        except (KeyboardInterrupt, SystemExit):
            _stop_all()  # or else the pool would wait for its compilers
            raise
    return [future.result() for future in futures]


def unwind_when_ended() -> None:
    """A kill or a closed terminal then acts as Ctrl-C does, and ends every child."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for ending in host.ENDINGS:
        signal.signal(ending, lambda number, _: sys.exit(128 + number))


def become(arguments: Sequence[str]) -> NoReturn:
    """Hands the terminal, and Ctrl-C with it, to another program for good."""
    sys.stdout.flush()
    sys.stderr.flush()
    host.become(arguments)
