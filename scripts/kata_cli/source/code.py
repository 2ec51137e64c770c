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
from ..system.messages import tr
from . import header, submission
from .brackets import spelled
from .functions import Function, functions
from .tokens import Directive, Token, line_at, scan
from .tree import Form, Statement, parse

MOST_BYTES = 200_000
UNDECODED = "[\udc80-\udcff]"  # the bytes that are not UTF-8
_INCLUDING = ("include", "include_next", "import", "embed")
_LIBRARY_HEADER = re.compile(r"<([a-z_]+|bits/stdc\+\+\.h|[a-z]+intrin\.h|sched\.h)>$")


def line_not_in_utf8(text: str) -> int | None:
    found = re.search(UNDECODED, text)
    return line_at(text, found.start()) if found else None


def _meaning(text: str) -> list[str]:
    """Its tokens. A space counts in a directive, and between the halves of ++ or --."""
    code, _, directives = scan(text)
    parts = [(each.start, spelled(each.tokens)) for each in directives]
    for each in code:
        is_doubled = each.text in "+-" and text.startswith(each.text, each.end)
        parts.append((each.start, 2 * each.text if is_doubled else each.text))
    return [part for _, part in sorted(parts)]


class Place(NamedTuple):
    line: int
    what: str  # happened there, or is wrong there


@dataclass(frozen=True)
class Code:
    solution: Solution
    saved: str
    skipped: frozenset[int] = frozenset()  # branches of #if, once the compiler has been asked

    @classmethod
    def of(cls, solution: Solution) -> Code:
        """Bytes that are not UTF-8, as in a GBK comment, survive on their way to the compiler."""
        name = paths.shown(solution.path)
        if solution.path.stat().st_size > MOST_BYTES:
            raise KataError(
                tr(
                    "{file} is larger than the limit of {limit} kB",
                    file=name,
                    limit=MOST_BYTES // 1000,
                )
            )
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

    @property
    def slow_families(self) -> list[str]:
        """The field reads "Slow: family, family (reason)"."""
        return re.findall(r"[^ ,]+", self.header.get("Slow", "").partition("(")[0])

    @cached_property
    def text(self) -> str:
        """What is judged. Its lines have the numbers that they have in the file."""
        return submission.without_main(submission.submitted(self.saved))

    @property
    def tokens(self) -> list[Token]:
        return scan(self.text, self.skipped).code

    @property
    def comments(self) -> list[Token]:
        return scan(self.text, self.skipped).comments

    @property
    def directives(self) -> list[Directive]:
        return scan(self.text, self.skipped).directives

    @cached_property
    def words(self) -> set[str]:
        return {each.text for each in self.tokens if each.is_word}

    @cached_property
    def tree(self) -> Statement:
        return parse(self.tokens)

    @cached_property
    def functions(self) -> list[Function]:
        return functions(self.tree)

    @cached_property
    def classes(self) -> dict[str, Statement]:
        """Those at the top level, by their names."""
        return {each.class_name: each for each in self.tree.children if each.form is Form.CLASS}

    @property
    def includes_only_the_library(self) -> bool:
        """In any branch. A name such as <debug.h> may be a learner's own file."""
        including = (each for each in scan(self.text).directives if each.name in _INCLUDING)
        return all(_LIBRARY_HEADER.search(spelled(each.tokens)) for each in including)

    @property
    def own_includes(self) -> dict[Path, Directive]:
        """Of files that lie near it."""
        folder = self.solution.path.parent
        named = {folder / each.own_header: each for each in self.directives if each.own_header}
        return {path.resolve(): each for path, each in named.items() if os.path.isfile(path)}

    @cached_property
    def own_headers(self) -> list[Code]:
        """The files near it that it includes, directly or not."""
        files, seen = [self], set()
        for file in files:
            for path in file.own_includes:
                if path not in seen:
                    seen.add(path)
                    text = path.read_text("utf-8-sig", "surrogateescape")
                    files.append(Code(Solution(path.name, path), text))
        return files[1:]

    def is_alike(self, other: Code) -> bool:
        """Apart from comments, and from spacing that means nothing."""
        return _meaning(self.text) == _meaning(other.text)

    def line_at(self, position: int) -> int:
        """`position` is in the judged text."""
        return line_at(self.text, position)

    def place(self, position: int, what: str) -> Place:
        return Place(self.line_at(position), what)

    def line(self, number: int) -> str:
        return "".join(self.saved.split("\n")[number - 1 : number])
