"""A solution as it was when it was read, so that a save meanwhile cannot confuse a verdict."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ..catalog import Solution
from . import header


@dataclass(frozen=True)
class Code:
    solution: Solution
    text: str

    @classmethod
    def of(cls, solution: Solution) -> Code:
        """Bytes that are not UTF-8, as in a GBK comment, survive on their way to the compiler."""
        return cls(solution, solution.path.read_text("utf-8-sig", "surrogateescape"))

    @cached_property
    def header(self) -> dict[str, str]:
        return header.fields(self.text)
