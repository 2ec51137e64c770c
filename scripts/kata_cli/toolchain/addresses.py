"""Finds the lines of source behind the bare addresses that the runner reports by itself."""

from __future__ import annotations

import re
import subprocess
from pathlib import Path

from ..system import host, process

_BARE_FRAME = re.compile(r"(?m)^    #\d+ (0x[0-9a-f]+)$")
_SECONDS = 30


def with_lines(program: Path, report: str) -> str:
    """A verdict stands without its line, so a tool that is missing or fails changes nothing."""
    addresses = _BARE_FRAME.findall(report)
    if not addresses:
        return report
    command = [*host.line_finder(program.name), *addresses]
    try:
        _, found = process.finished(command, _SECONDS, program.parent)
    except (OSError, subprocess.TimeoutExpired):
        return report
    places = dict(zip(reversed(addresses), reversed(found.splitlines())))  # warnings come first
    return _BARE_FRAME.sub(lambda frame: f"{frame[0]} {places.get(frame[1], '')}", report)
