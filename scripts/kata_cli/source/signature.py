"""The method that LeetCode calls: as a problem's starter declares it, and as a solution does."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..catalog import Problem, Solution
from ..system import paths
from ..system.errors import KataError
from .code import Code, Place
from .functions import Function


@dataclass(frozen=True)
class Method:
    shape: Function
    declaration: str

    @property
    def name(self) -> str:
        return self.shape.name

    def definitions(self, code: Code) -> list[Function]:
        return [each for each in code.functions if each.name == self.name]


def method_of(problem: Problem) -> Method:
    starter = Code.of(Solution("starter", problem.starter))
    public = starter.bare.find("public:")
    for each in starter.functions:
        if each.start > public and each.returns:
            return Method(each, " ".join(starter.bare[each.start : each.opening].split()))
    raise KataError(f"{paths.shown(problem.starter)} defines no public method")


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
