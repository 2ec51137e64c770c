"""Checks a file that a command is asked to write, before the work and not after it."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from .errors import KataError


def require_writable(path: Path | None, keep: Iterable[str | Path | None]) -> None:
    if path is None:
        return
    if path.is_dir():
        raise KataError(f"cannot write {path}: it is a folder")
    if not path.parent.is_dir():
        raise KataError(f"cannot write {path}: there is no folder {path.parent}")
    is_input = any(other and Path(other).resolve() == path.resolve() for other in keep)
    if is_input or (path.suffix == ".cpp" and path.exists()):
        raise KataError(f"will not write over {path}: it is an input or a solution")
