"""Folders of built things, each named by all that went into it."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path

from ..system import paths, terminal
from ..system.locks import locked
from .compiler import compiler


def cached(label: str, ingredients: Sequence[object], make: Callable[[Path], object]) -> Path:
    """A folder that `make` has filled, now or earlier."""
    recipe = [compiler().command, compiler().version, compiler().flags, ingredients]
    folder = paths.cache() / hashlib.sha256(ascii(recipe).encode()).hexdigest()[:20]
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder):
        if not (folder / "done").exists():
            terminal.progress(f"Building {label} (once)")
            make(folder)
            (folder / "done").touch()
    return folder
