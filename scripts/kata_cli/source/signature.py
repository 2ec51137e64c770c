"""The methods that LeetCode calls: as the starter declares them, and as a solution does."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from ..catalog import Problem
from ..system.messages import tr
from .code import Code, Place
from .functions import Function, functions
from .tokens import scan
from .tree import Form, Statement, parse

_OF_NO_ACCOUNT = ("const", "std", "::", "&", "&&")  # in a type that is passed or returned


@dataclass(frozen=True)
class Interface:
    owner: str  # the class
    methods: list[Function]  # one, unless it is a design class
    constructors: list[Function]


def _public_functions(owner: Statement) -> list[Function]:
    public, is_public = set(), owner.keyword != "class"
    for member in owner.children:
        if member.form is Form.LABEL:
            is_public = member.keyword == "public"
        elif is_public:
            public.add(member)
    return [each for each in functions(owner) if each.statement in public and not each.operator]


def interface_in(starter: str) -> Interface | None:
    """The public functions of the last class that has some."""
    outermost = parse(scan(starter).code).walk(past=(Form.CLASS, Form.FUNCTION))
    for owner in reversed([each for each in outermost if each.form is Form.CLASS]):
        name, public = owner.class_name, _public_functions(owner)
        if methods := [each for each in public if each.returns]:
            return Interface(name, methods, [each for each in public if each.name == name])
    return None


@cache
def interface_of(problem: Problem) -> Interface:
    """A problem is judged even if its starter shows no method. It then has none here."""
    text = problem.starter.read_text("utf-8-sig", "replace") if problem.starter.exists() else ""
    return interface_in(text) or Interface("Solution", [], [])


def _definitions(method: Function, code: Code) -> list[Function]:
    return [each for each in code.functions if each.name == method.name]


def _differ(one: str, other: str) -> bool:
    def essence(type_name: str) -> list[str]:
        return [each.text for each in scan(type_name).code if each.text not in _OF_NO_ACCOUNT]

    return essence(one) != essence(other)


def _difference(wanted: Function, theirs: Function, code: Code) -> Place | None:
    if len(theirs.parameters) != len(wanted.parameters):
        what = tr(
            "the number of parameters is {yours} here, but LeetCode passes {wanted}",
            yours=len(theirs.parameters),
            wanted=len(wanted.parameters),
        )
        return code.place(theirs.start, what)
    for given, passed in zip(theirs.parameters, wanted.parameters):
        if _differ(given.type, passed.type):
            what = tr(
                "{name} is a {yours}, but LeetCode passes a {wanted}",
                name=given.name or passed.name,
                yours=given.type,
                wanted=passed.type,
            )
            return code.place(given.position, what)
    if _differ(theirs.returns, wanted.returns):
        what = tr(
            "it returns {yours}, but LeetCode expects {wanted}",
            yours=theirs.returns,
            wanted=wanted.returns,
        )
        return code.place(theirs.start, what)
    return None


def misfit(interface: Interface, code: Code) -> tuple[str, list[Place]]:
    """Where LeetCode's calls do not compile: the declaration that it needs, and what differs."""
    wanted = [*interface.constructors, *interface.methods]
    for method in wanted:
        found = [_difference(method, each, code) for each in _definitions(method, code)]
        if found and found[0] and all(found):
            return method.declaration, [found[0]]
    theirs = _definitions(wanted[0], code)[:1] if len(wanted) == 1 else []
    what = tr("LeetCode's call does not fit this method")
    declarations = "; ".join(each.declaration for each in wanted)
    return declarations, [code.place(each.start, what) for each in theirs]


def copied_in_place(method: Function, code: Code) -> list[Place]:
    """Arguments that must come back changed, but that the solution takes as copies."""
    if method.returns != "void":
        return []
    what = tr("the & is missing, so {name} is a copy. LeetCode's signature has {wanted}")
    return [
        code.place(given.position, what.format(name=given.name, wanted=passed.type))
        for theirs in _definitions(method, code)[:1]
        for given, passed in zip(theirs.parameters, method.parameters)
        if given.is_copy and not passed.is_copy
    ]
