"""A child that reports on a pipe of its own, and is ended if it stays silent for too long."""

from __future__ import annotations

import os
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from . import host, process

_TICK = 0.1
_BLOCK = 1 << 20


class Channel:
    def __init__(self, child: subprocess.Popen[bytes], pipe: int, patience: float) -> None:
        self.patience = patience  # seconds
        self.gave_up = False
        self._child = child
        self._pipe = pipe
        self._waits = 0  # begun and ended, so it is odd while we listen

    def lines(self) -> Iterator[list[str]]:
        """The whole lines, as many at a time as have arrived."""
        unfinished: list[bytes] = []
        while block := self._read():
            whole, ends, rest = block.rpartition(b"\n")
            if ends:
                yield b"".join([*unfinished, whole]).decode(errors="surrogateescape").split("\n")
                unfinished = []
            unfinished.append(rest)

    def status(self) -> int:
        self._waits += 1
        return self._child.wait()

    def watch(self) -> None:
        """It counts ticks and not the clock's time, so that Ctrl-Z or a closed lid costs one."""
        silence = 0.0
        while self._child.returncode is None and not self.gave_up:
            before = self._waits
            time.sleep(_TICK)
            silence = silence + _TICK if self._waits == before and before % 2 else 0
            if silence > self.patience:
                self.gave_up = True
                process.end_family(self._child)

    def end_its_children(self) -> None:
        """One of them could hold the pipe open for ever."""
        self._child.wait()
        process.end_family(self._child)

    def _read(self) -> bytes:
        self._waits += 1
        block = os.read(self._pipe, _BLOCK)
        self._waits += 1
        return block


@contextmanager
def opened(
    arguments: process.Command,
    settings: dict[str, str],
    printed: IO[bytes],
    folder: Path,
    patience: float,
) -> Iterator[Channel]:
    """KATA_CHANNEL names the pipe for the child."""
    reading, writing = os.pipe()
    number, options = host.passed_on(writing)
    starting = process.started(
        arguments,
        {**settings, "KATA_CHANNEL": str(number)},
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=printed,
        stderr=printed,
        **options,
    )
    with open(reading, "rb"), starting as child:
        os.close(writing)
        channel = Channel(child, reading, patience)
        for duty in (channel.watch, channel.end_its_children):
            threading.Thread(target=duty, daemon=True).start()
        yield channel
