"""Where things are, for a checkout and for an installed copy."""

from __future__ import annotations

import hashlib
import os
import shutil
import sys
from pathlib import Path

from . import host

ROOT = Path(__file__).resolve().parents[3]
JUDGE = ROOT / "scripts" / "judge"
TEMPLATE = ROOT / "scripts" / "template"
INSTALLED = not (ROOT / "CMakeLists.txt").exists()


def _from_environment(name: str, default: Path) -> Path:
    return Path(os.path.expanduser(os.environ.get(name) or default)).absolute()


def home() -> Path:
    """The learner's attempts, archive and history."""
    return _from_environment("KATA_HOME", Path("~/kata") if INSTALLED else ROOT / "practice")


def cache() -> Path:
    """Builds, all of which can be made again."""
    user_cache = _from_environment("XDG_CACHE_HOME", Path("~/.cache")) / "kata"
    return _from_environment("KATA_CACHE", user_cache if INSTALLED else ROOT / "build" / "kata")


def scratches() -> Path:
    """Holds a folder for each command that is running."""
    return cache() / "scratch"


def for_tools(folder: Path) -> Path:
    """The folder, or else a temporary stand-in, for tools that insist on whole paths."""
    if host.tools_take(folder):
        return folder
    mark = hashlib.sha256(os.fsencode(folder)).hexdigest()[:8]
    return host.temporary_folder_for_tools() / f"kata-{mark}"


def debuggees() -> Path:
    """Holds a folder for each problem, with the program that kata debug built last."""
    return for_tools(cache() / "debug")


def debugged_copies() -> Path:
    """Holds copies of the solutions whose own paths a debugger cannot open."""
    return debuggees() / "sources"


def page_of_the_replay() -> Path:
    return cache() / "replay.html"


def saved_inputs() -> Path:
    """Holds the files that the commands in our advice read."""
    return cache() / "inputs"


def shown(path: Path) -> str:
    """Relative if the path lies below the current folder."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def command(*arguments: object) -> str:
    """A command for the learner to type, with kata spelled as they called it."""
    called, on_the_path = Path(sys.argv[0]), shutil.which("kata")
    is_on_the_path = on_the_path and Path(on_the_path).with_suffix("") == called
    program = shown(called) if called.is_absolute() and called.parent != Path.cwd() else sys.argv[0]
    return host.typed(["kata" if is_on_the_path else program, *map(str, arguments)])
