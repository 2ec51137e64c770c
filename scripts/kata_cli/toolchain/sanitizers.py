"""Whether this machine can use the sanitizers, and what a build gets if it cannot."""

from __future__ import annotations

import time
from enum import Enum, auto
from functools import cache
from pathlib import Path

from ..system import host
from ..system.messages import tr
from .cache import cached, distrust
from .compiler import CompileError, Compiler, compiler
from .flags import CHECKED, Flags, are_sanitized, for_an_older_libcxx, without_sanitizers

_HANG_IS_REMEMBERED_FOR = 24 * 3600  # since each one costs a wait


class Obstacle(Enum):
    """Why AddressSanitizer cannot be used."""

    MINGW = auto()
    NO_LIBRARY = auto()
    HANGS = auto()
    MEMORY_LIMIT = auto()
    DOES_NOT_START = auto()


_given_up: list[Obstacle] = []


def _proof() -> Path:
    """A folder that shows that this compiler can link them. Raises CompileError."""

    def link(folder: Path) -> None:
        compiler().call([*CHECKED, "-x", "c++", "-", "-o", "empty"], folder, "int main() {}")

    return cached(compiler(), tr("a test of the sanitizers"), [CHECKED], link)


def _hang_record() -> Path:
    return _proof().with_suffix(".hung")


@cache
def _known_obstacle() -> Obstacle | None:
    if not host.HAS_SANITIZERS:
        return Obstacle.MINGW
    try:
        record = _hang_record()
    except CompileError:
        return Obstacle.NO_LIBRARY
    is_recent = record.exists() and time.time() - record.stat().st_mtime < _HANG_IS_REMEMBERED_FOR
    return Obstacle.HANGS if is_recent else None


def obstacle() -> Obstacle | None:
    return _known_obstacle() or next(iter(_given_up), None)


def give_up(hung: bool) -> None:
    """After a program that has them did not start."""
    if hung:
        _hang_record().touch()
        _given_up.append(Obstacle.HANGS)
    elif host.memory_cap():
        _given_up.append(Obstacle.MEMORY_LIMIT)
    else:
        _given_up.append(Obstacle.DOES_NOT_START)


def doubt() -> None:
    """After a build that has them failed of itself: their library may have been removed."""
    distrust(_proof())
    _known_obstacle.cache_clear()


def usable(flags: Flags, maker: Compiler) -> Flags:
    if maker.has_an_older_libcxx:
        flags = for_an_older_libcxx(flags)
    if are_sanitized(flags) and obstacle():
        return without_sanitizers(flags, maker.is_clang)
    return flags
