"""The method that LeetCode calls: as a problem's starter declares it, and as a solution does."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..catalog import Problem
from ..system import paths
from ..system.errors import KataError
from . import scanning
from .code import Code, Place
from .functions import Function, functions


@dataclass(frozen=True)
class Method:
    name: str
    declaration: str

    @property
    def shape(self) -> Function:
        return functions(scanning.bare(self.declaration + " {}"))[0]

    def definitions(self, code: Code) -> list[Function]:
        return [each for each in code.functions if each.name == self.name]


def method_of(problem: Problem) -> Method:
    starter = problem.starter.read_text(encoding="utf-8")
    found = re.search(r"public:\s*([^(){};]*?(\w+)\([^)]*\))", starter)
    if not found:
        raise KataError(f"{paths.shown(problem.starter)} declares no public method")
    return Method(found[2], " ".join(found[1].split()))


def _essence(type_name: str) -> str:
    return re.sub(r"\b(const|static|inline|virtual)\b|std::|\w+::$|[\s&]", "", type_name)


def difference(method: Method, code: Code) -> Place | None:
    """For a method that LeetCode's call does not fit: its line, and what is different."""
    wanted = method.shape
    for theirs in method.definitions(code)[:1]:
        if len(theirs.parameters) != len(wanted.parameters):
            counts = f"{len(theirs.parameters)} here, but LeetCode passes {len(wanted.parameters)}"
            return code.place(theirs.start, f"the number of parameters is {counts}")
        for given, passed in zip(theirs.parameters, wanted.parameters):
            if _essence(given.type) != _essence(passed.type):
                what = f"{given.name} is a {given.type}, but LeetCode passes a {passed.type}"
                return code.place(given.position, what.strip())
        if _essence(theirs.returns) != _essence(wanted.returns):
            what = f"it returns {theirs.returns}, but LeetCode expects {wanted.returns}"
            return code.place(theirs.start, what)
        return code.place(theirs.start, "LeetCode's call does not fit this method")
    return None
