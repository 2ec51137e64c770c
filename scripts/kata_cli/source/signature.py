"""The method that LeetCode calls, as a problem's starter declares it."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..catalog import Problem
from ..system import paths
from ..system.errors import KataError


@dataclass(frozen=True)
class Method:
    name: str
    declaration: str


def method_of(problem: Problem) -> Method:
    starter = problem.starter.read_text(encoding="utf-8")
    found = re.search(r"public:\s*([^(){};]*?(\w+)\([^)]*\))", starter)
    if not found:
        raise KataError(f"{paths.shown(problem.starter)} declares no public method")
    return Method(found[2], " ".join(found[1].split()))
