"""The standard library, precompiled where the compiler can do that."""

from __future__ import annotations

import shutil
from pathlib import Path

from ..system import paths
from ..system.messages import tr
from ..system.process import Command
from . import cache
from .compiler import CompileError, Compiler
from .flags import WARNINGS, Flags

_RUNNER = paths.JUDGE / "runner"
PRELUDE = _RUNNER / "prelude.h"
FALLBACK = _RUNNER / "fallback" / "bits" / "stdc++.h"
_PRECOMPILED = "prelude.h.gch"

_made_just_now: set[Path] = set()


def folder_for(maker: Compiler, flags: Flags) -> Path:
    """It holds copies of both headers, so that what is built from them outlives a checkout."""

    def make(folder: Path) -> None:
        (folder / "bits").mkdir(exist_ok=True)
        shutil.copyfile(FALLBACK, folder / "bits" / FALLBACK.name)
        shutil.copyfile(PRELUDE, folder / PRELUDE.name)
        extra = ["-fpch-instantiate-templates"] if maker.is_clang else []
        # With -c, so that a linker's flag in CXX does not start the linker.
        header: Command = ["-c", "-x", "c++-header", folder / PRELUDE.name, "-o", _PRECOMPILED]
        # -Wvla changes a macro, and g++ would then ignore the precompiled header.
        options = [*maker.flags, "-w", *flags, *extra, *WARNINGS]
        try:
            maker.call([*options, "-idirafter", folder, *header], folder)
        except CompileError:  # some builds of MinGW stop at 128 MiB
            (folder / _PRECOMPILED).unlink(missing_ok=True)
        _made_just_now.add(folder)

    texts = [PRELUDE.read_bytes(), FALLBACK.read_bytes()]
    # Clang records the header's own path in it, so a cache that has moved needs a new one.
    recipe = [flags, WARNINGS, texts, str(paths.cache())]
    return cache.cached(maker, tr("the standard headers"), recipe, make)


def blame(folder: Path) -> None:
    """After a build that works only without it. An old one may be stale, but not a new one."""
    if folder in _made_just_now:
        cache.do_without(folder / _PRECOMPILED)
    else:
        cache.distrust(folder)
