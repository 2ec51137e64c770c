"""Which edition of a page the learner reads. kata's own messages stay English."""

from __future__ import annotations

import os
import re
from pathlib import Path

from . import host
from .errors import KataError


def _reads_chinese() -> bool:
    chosen = os.environ.get("KATA_LANG", "").strip()
    if chosen and not re.match(r"(?i)(zh|en)([-_.]|$)", chosen):
        raise KataError(f"KATA_LANG must be zh or en, not {chosen}")
    return (chosen or host.users_locale()).lower().startswith("zh")


def edition(page: Path) -> Path:
    """The English page stands in where there is no Chinese twin."""
    twin = page.with_suffix(".zh.md")
    return twin if _reads_chinese() and twin.exists() else page
