"""Which edition of a page the learner reads."""

from __future__ import annotations

import os
from pathlib import Path

from .errors import KataError
from .messages import language, tr


def edition(page: Path) -> Path:
    """The English page stands in where there is no Chinese twin."""
    chosen = os.environ.get("KATA_LANG", "").strip()
    if chosen and language() not in ("zh", "en"):
        raise KataError(tr("KATA_LANG must be zh or en, not {chosen}", chosen=chosen))
    twin = page.with_suffix(".zh.md")
    return twin if language() == "zh" and twin.exists() else page
