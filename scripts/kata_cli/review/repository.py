"""The practice folder as a Git repository of its own."""

from __future__ import annotations

import os
import re
from pathlib import Path

from ..system import paths
from ..system.destinations import create, write_whole


def _hide_from_the_checkout(home: Path) -> None:
    """Or else git add there stops at a repository that has no commit. Git shares no such line."""
    git, name = paths.ROOT / ".git", home.relative_to(paths.ROOT).as_posix()
    if git.is_file():  # in a worktree, it names the real one
        git = paths.ROOT / git.read_text("utf-8").removeprefix("gitdir:").strip()
    index, common = git / "index", git / "commondir"
    if name == "practice" or not index.is_file() or f"{name}/".encode() in index.read_bytes():
        return  # it is ignored already, or there is no clone, or the learner tracks its files
    if common.is_file():
        git /= common.read_text("utf-8").strip()
    file = git / "info" / "exclude"
    listed = file.read_bytes() if file.exists() else b""
    line = re.sub(r"[][*?\\]", r"\\\g<0>", f"\n/{name}/\n").encode()
    if line not in listed:
        write_whole(file, listed + line)


def guard() -> None:
    """git clean erases a folder that lies in the checkout, unless that is a repository too.

    These three entries make one, even where only a desktop program has Git.
    """
    home = paths.home().resolve()
    git = home / ".git"
    if paths.ROOT not in home.parents or not home.is_dir() or not os.access(home, os.W_OK):
        return  # what cannot be written cannot be erased either
    head = git / "HEAD"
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
