"""Folders of built things, each named by all that went into it."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from ..system import paths, terminal
from ..system.locks import LOCK, locked
from ..system.messages import tr
from .compiler import Compiler

_DONE = "done"  # lists the folder's files as they were made. Its time is that of the last use.
_SAVED_INPUT = re.compile(r"\d+-[0-9a-f]{8}\.txt")
_HOUR = 3600
_KEPT_FOR = 30 * 24 * _HOUR
_BRIEF, _BRIEFLY_KEPT_FOR = "-brief", 8 * _HOUR
_BUILT = re.compile(rf"[0-9a-f]{{20}}({_BRIEF})?")
_MOST_BYTES = 2 << 30


def _files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file() and file.name != LOCK)


def _listing(folder: Path) -> bytes:
    made = [(file.name, file.stat()) for file in _files(folder) if file.name != _DONE]
    return ascii([(name, it.st_mode, it.st_size, it.st_mtime_ns) for name, it in made]).encode()


def cached(
    maker: Compiler,
    label: str,
    ingredients: Sequence[object],
    make: Callable[[Path], object],
    is_brief: bool = False,
) -> Path:
    """A folder that `make` has filled, now or earlier. One that has changed since is made anew.

    A brief one is for what the next edit outdates, of which thousands would pile up.
    """
    recipe = [maker.command, maker.version, maker.flags, ingredients]
    name = hashlib.sha256(ascii(recipe).encode()).hexdigest()[:20]
    folder = paths.cache() / (name + _BRIEF if is_brief else name)
    folder.mkdir(parents=True, exist_ok=True)
    done = folder / _DONE
    with locked(folder):
        if not done.exists() or done.read_bytes() != _listing(folder):
            terminal.progress(tr("Building {what} (once)", what=label))
            for file in _files(folder):
                file.unlink()
            make(folder)
            done.write_bytes(_listing(folder))
        done.touch()
    return folder


def distrust(folder: Path) -> None:
    """It is made anew when it is next needed."""
    (folder / _DONE).unlink(missing_ok=True)


def do_without(file: Path) -> None:
    """Its folder counts as whole from now on."""
    with locked(file.parent):
        file.unlink(missing_ok=True)
        (file.parent / _DONE).write_bytes(_listing(file.parent))


def _entries() -> list[Path]:
    """Only names of our own making, since KATA_CACHE may name a folder with other things in it."""
    built = [lock.parent for lock in paths.cache().glob(f"*/{LOCK}")]
    return [
        *(folder for folder in built if _BUILT.fullmatch(folder.name)),
        *(file for file in paths.saved_inputs().glob("*") if _SAVED_INPUT.fullmatch(file.name)),
        *paths.scratches().glob("kata-*"),  # of commands that were killed
    ]


def _last_use_and_size(entry: Path) -> tuple[float, int]:
    found = [file.stat() for file in list(entry.glob("*")) or [entry]]
    return max(each.st_mtime for each in found), sum(each.st_size for each in found)


def prune() -> None:
    """Drops what is long unused, or least recently used of too much. Recent work may be running."""
    with suppress(OSError):  # another kata is at work there, and the next command will do it
        total = 0
        for (used, size), entry in sorted(
            ((_last_use_and_size(entry), entry) for entry in _entries()), reverse=True
        ):
            total += size
            kept_for = _BRIEFLY_KEPT_FOR if entry.name.endswith(_BRIEF) else _KEPT_FOR
            if time.time() - used > (_HOUR if total > _MOST_BYTES else kept_for):
                (shutil.rmtree if entry.is_dir() else os.unlink)(entry)
