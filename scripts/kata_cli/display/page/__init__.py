"""A replay as one page that works offline."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from string import Template

from ...judging.referee import Frame
from ...system.terminal import harmless

# By this, a page from any release is known as ours.
OPENING = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Replay</title>"""


def _asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def render(
    title: str, summary: str, source: str, frames: Sequence[Frame], lines: Sequence[int]
) -> str:
    shown = [{**frame, "line": line} for frame, line in zip(frames, lines)]
    data = {"title": title, "summary": summary, "source": harmless(source), "frames": shown}
    # With no "<" in it, no text in the data can close its script element.
    embedded = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    parts = {"style": _asset("replay.css"), "script": _asset("replay.js"), "data": embedded}
    return Template(_asset("replay.html")).substitute(parts)
