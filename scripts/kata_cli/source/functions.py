"""The functions and lambdas that a file defines."""

from __future__ import annotations

from dataclasses import dataclass

from .brackets import Tokens, index_of, spelled, split, text_at
from .declarations import SPECIFIERS, Variable, parameter
from .tokens import Token
from .tree import Form, Statement, parameters_at

_WITH_BRACKETS = ("template", "__attribute__")  # they are no part of a result's type


@dataclass(frozen=True, eq=False)
class Function:
    name: str  # a functor goes by its class's, and a lambda by its variable's or by ""
    returns: str  # "" for a constructor or a destructor
    parameters: tuple[Variable, ...]
    statement: Statement
    braces: Token
    qualifier: str = ""  # the class that it names, if it is defined outside it
    operator: str = ""  # such as "<" or "()", if it is one

    @property
    def is_lambda(self) -> bool:
        return self.statement.form is Form.LAMBDA

    @property
    def start(self) -> int:
        return self.statement.start

    @property
    def opening(self) -> int:
        return self.braces.start

    @property
    def closing(self) -> int:
        return self.braces.end - 1

    @property
    def declaration(self) -> str:
        """Without a constructor's initialisers."""
        head = self.statement.head
        return spelled(head[: index_of(head, ":")])

    def has(self, *specifiers: str) -> bool:
        return any(each.text in specifiers for each in self.statement.head)


def _parameters(brackets: Token) -> tuple[Variable, ...]:
    listed = [] if spelled(brackets.inside) == "void" else split(brackets.inside, ",")
    return tuple(map(parameter, listed))


def _after_the_arrow(head: Tokens) -> str:
    arrow = index_of(head, "->")
    return spelled(head[arrow + 1 : index_of(head, "override", "final", "requires", start=arrow)])


def _result(before_the_name: Tokens) -> str:
    kept = [
        token
        for at, token in enumerate(before_the_name)
        if token.text not in SPECIFIERS + _WITH_BRACKETS
        and text_at(before_the_name, at - 1) not in _WITH_BRACKETS
    ]
    return spelled(kept)


def _lambda(statement: Statement, braces: Token) -> Function:
    head = statement.head
    name = head[0].text if head[0].is_word else ""
    at = index_of(head, "(", "->")
    parameters = _parameters(head[at]) if text_at(head, at) == "(" else ()
    return Function(name, _after_the_arrow(head) or "auto", parameters, statement, braces)


def _function(statement: Statement, braces: Token) -> Function:
    head = statement.head
    at = parameters_at(head)
    assert at and statement.parent
    first = min(index_of(head, "operator", "~"), at - 2 if head[at - 1].closer else at - 1)
    first = max(first, 0)
    name, operator = head[first].text, ""
    if name == "~":
        name = spelled(head[first:at])
    elif name == "operator":
        operator = spelled(head[first + 1 : at]).replace(" ", "")
        name = statement.parent.class_name if operator == "()" else name + operator
    qualifier = ""
    while first > 1 and head[first - 1].text == "::":
        first -= 3 if first > 2 and head[first - 2].closer else 2
        qualifier = qualifier or head[first].text
    returns = _result(head[:first])
    if returns == "auto":
        returns = _after_the_arrow(head) or returns
    return Function(name, returns, _parameters(head[at]), statement, braces, qualifier, operator)


def functions(scope: Statement) -> list[Function]:
    """At any depth, in the order of the text."""
    readers = {Form.FUNCTION: _function, Form.LAMBDA: _lambda}
    return [
        readers[each.form](each, each.braces)
        for each in scope.walk()
        if each.form in readers and each.braces and each.braces.closer
    ]
