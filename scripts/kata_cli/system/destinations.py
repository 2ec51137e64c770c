"""Writing files without ever replacing someone's work."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from . import paths
from .errors import KataError
from .messages import tr, translated

_LEARNERS_OWN = (".cpp", ".jsonl", ".md", ".txt")


def require_writable(path: Path | None, opening: str) -> None:
    """Call it before the work. A file is replaced only if it is empty or begins with `opening`."""
    if path is None:
        return
    if path.is_dir():
        raise KataError(tr("cannot write {path}: it is a folder", path=path))
    if not path.parent.is_dir():
        raise KataError(
            tr("cannot write {path}: there is no folder {folder}", path=path, folder=path.parent)
        )
    if path.resolve().is_relative_to(paths.home().resolve()) and path.suffix in _LEARNERS_OWN:
        raise KataError(
            tr("will not write {path}: such files in the practice folder are yours", path=path)
        )
    if path.is_file():
        with open(path, encoding="utf-8", errors="replace") as file:
            start = file.read(len(opening))
        if start not in ("", opening):
            raise KataError(
                tr(
                    "will not write over {path}: this option did not make it. Choose another name.",
                    path=path,
                )
            )


def create(path: Path, text: str) -> bool:
    """False, and nothing is written, if the file exists."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    try:
        path.write_text(text, encoding="utf-8")
    except OSError:
        path.unlink()  # or else half a file would stay for good
        raise
    return True


def append(path: Path, text: str) -> None:
    write_whole(path, (path.read_bytes() if path.exists() else b"") + text.encode())


def write_whole(path: Path, data: bytes) -> None:
    """Afterwards the file holds all of the data, or else is as it was."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        fault = tr(
            "cannot write {path}: {cause}",
            path=paths.shown(path),
            cause=translated(error.strerror or ""),
        )
        raise KataError(fault) from error
    finally:
        with suppress(OSError):
            draft.unlink()
