"""The practice folder as a Git repository of its own."""

from __future__ import annotations

import re
import shutil
from contextlib import suppress
from pathlib import Path

from ..system import paths, process
from ..system.destinations import create, write_whole

_SECONDS = 30


def _in_the_checkout(*arguments: str) -> str:
    return process.finished(["git", "--literal-pathspecs", *arguments], _SECONDS, paths.ROOT)[1]


def _hide_from_the_checkout(home: Path) -> None:
    """Or else git add there stops at a repository that has no commit."""
    name = home.relative_to(paths.ROOT).as_posix()
    if name == "practice" or not (paths.ROOT / ".git").exists() or not shutil.which("git"):
        return  # our .gitignore has that name
    untracked = ["ls-files", "-z", "--others", "--directory", "--exclude-standard"]
    if _in_the_checkout(*untracked, "--", f"{name}/") == f"{name}/\0":
        file = paths.ROOT / _in_the_checkout("rev-parse", "--git-path", "info/exclude").strip()
        file.parent.mkdir(exist_ok=True)
        with open(file, "ab") as excluded:
            excluded.write(re.sub(r"[][*?\\]", r"\\\g<0>", f"\n/{name}/\n").encode())


def guard() -> None:
    """git clean erases a folder that lies in the checkout, unless that is a repository too.

    These three entries make one, even where only a desktop program has Git.
    """
    home = paths.home().resolve()
    git, head = home / ".git", home / ".git" / "HEAD"
    if paths.ROOT not in home.parents or not home.is_dir():
        return
    with suppress(PermissionError):  # then nothing can erase it either
        if not git.is_file() and not (head.exists() and head.stat().st_size):
            for folder in ("objects", "refs"):
                (git / folder).mkdir(parents=True, exist_ok=True)
            write_whole(head, b"ref: refs/heads/main\n")
            set_up()
        _hide_from_the_checkout(home)


def set_up() -> None:
    """What lets two machines share the folder. Only the files that are absent are written."""
    create(paths.home() / ".gitignore", "# It names the paths of one machine.\n.vscode/\n")
    create(paths.home() / ".gitattributes", "history.jsonl merge=union\n")
