"""A replay as one page that works offline."""

from __future__ import annotations

import html
import json
from collections.abc import Sequence
from pathlib import Path
from string import Template

from ...replay.nodes import NO_NODE
from ...replay.views import Views
from ...source.code import Code
from ...system.terminal import harmless
from .. import tree
from .data import Data, lines_governed
from .words import WORDS

# By this, a page from any release is known as ours.
OPENING = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Replay</title>"""


def _asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def render(title: str, notes: Sequence[str], code: Code, views: Views, by_line: bool) -> str:
    data = {
        "title": title,
        "notes": notes,
        "source": harmless(code.saved),
        "governed": lines_governed(code),
        "view": "lines" if by_line else "calls",
        "words": WORDS,
        "noNode": NO_NODE,
        **Data(views).whole(),
    }
    # With no "<" in it, no text in the data can close its script element.
    embedded = json.dumps(data, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")
    embedded = embedded.encode(errors="backslashreplace").decode()  # for bytes that were no text
    script = "".join(map(_asset, ("pictures.js", "values.js", "source.js", "replay.js")))
    parts = {"style": _asset("replay.css"), "script": script, "data": embedded}
    words = {name: html.escape(text) for name, text in WORDS.items()}
    return Template(_asset("replay.html")).substitute(
        words, **parts, drawn=tree.render(views.calls)
    )
