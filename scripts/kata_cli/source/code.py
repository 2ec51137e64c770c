"""A solution as it was when it was read, so that a save meanwhile cannot confuse a verdict."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..catalog import Solution
from ..system import paths, terminal
from ..system.errors import KataError, not_utf8
from . import header, scanning, submission
from .functions import Function, functions

MOST_BYTES = 200_000
UNDECODED = "[\udc80-\udcff]"  # the bytes that are not UTF-8
OWN_INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\0\n]+)"')


def line_not_in_utf8(text: str) -> int | None:
    found = re.search(UNDECODED, text)
    return scanning.line_at(text, found.start()) if found else None


class Place(NamedTuple):
    line: int
    what: str  # happened there, or is wrong there


@dataclass(frozen=True)
class Code:
    solution: Solution
    saved: str

    @classmethod
    def of(cls, solution: Solution) -> Code:
        """Bytes that are not UTF-8, as in a GBK comment, survive on their way to the compiler."""
        name = paths.shown(solution.path)
        if solution.path.stat().st_size > MOST_BYTES:
            raise KataError(f"{name} is larger than the limit of {MOST_BYTES // 1000} kB")
        code = cls(solution, solution.path.read_text("utf-8-sig", "surrogateescape"))
        if line := line_not_in_utf8(code.saved):
            terminal.warn_once(f"kata: {not_utf8(name, line)}")
        return code

    @cached_property
    def header(self) -> dict[str, str]:
        return header.fields(self.saved)

    @property
    def carries_our_header(self) -> bool:
        return list(self.header)[:4] == ["Title", "Idea", "Time", "Space"]

    @property
    def is_recommended(self) -> bool:
        """A learner's copy of that variant has its header too."""
        return self.solution.is_variant and "Pick" in self.header

    @cached_property
    def own_headers(self) -> dict[Path, str]:
        """The files near it that it includes, directly or not."""
        found: dict[Path, str] = {}
        pending = [(self.solution.path, self.text)]
        for file, text in pending:
            for name in OWN_INCLUDE.findall(scanning.code_only(text)):
                path = (file.parent / name).resolve()
                if os.path.isfile(path) and path not in found:
                    found[path] = path.read_text("utf-8-sig", "surrogateescape")
                    pending.append((path, found[path]))
        return found

    @cached_property
    def text(self) -> str:
        """What is judged. Its lines have the numbers that they have in the file."""
        return submission.without_main(submission.submitted(self.saved))

    @cached_property
    def bare(self) -> str:
        return scanning.bare(self.text)

    @cached_property
    def functions(self) -> list[Function]:
        return functions(self.bare)

    def is_alike(self, other: Code) -> bool:
        """Apart from comments and spacing."""
        mine, theirs = ("".join(scanning.code_only(each.text).split()) for each in (self, other))
        return mine == theirs

    def place(self, position: int, what: str) -> Place:
        """`position` is in the judged text."""
        return Place(scanning.line_at(self.text, position), what)

    def line(self, number: int) -> str:
        return "".join(self.saved.split("\n")[number - 1 : number])
