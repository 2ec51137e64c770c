"""Names by which the compiler can reach a file, whatever letters its path has.

MinGW's tools cannot open a path with Chinese in it. But they can work in such a folder, and open
what lies there by a relative name. Every build works in a folder of the cache.
"""

from __future__ import annotations

import hashlib
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from ..system import host, paths


def _place(path: Path, folder: Path) -> Path:
    """Where a tool that works in `folder` finds it. Copies keep their places beside each other."""
    cache = paths.cache()
    if host.tools_take(path.relative_to(cache) if path.is_relative_to(cache) else path):
        return path
    path = path.resolve()
    for each in (path, *path.parents):
        if not host.tools_take(each.name):
            mark = hashlib.sha256(os.fsencode(each)).hexdigest()[:8]
            return folder / mark / path.relative_to(each)
    return path


def name(path: Path, folder: Path) -> str:
    place = _place(path, folder)
    if place != path and path.is_dir():
        place.mkdir(parents=True, exist_ok=True)  # an #include may pass through it with ..
    return str(place) if host.tools_take(place) else os.path.relpath(place, folder)


def bring(files: Iterable[Path], folder: Path) -> None:
    """Copies those that need it, so that the names of the files and of their folders hold."""
    for file in files:
        place = _place(file.parent, folder)
        if place.is_relative_to(folder):
            place.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, place / file.name)
