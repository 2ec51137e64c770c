"""Lets one process at a time work in a folder."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import host

LOCK = "lock"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    with open(folder / LOCK, "a") as file:
        host.lock(file)
        yield
