"""The variables that a statement or a parameter declares."""

from __future__ import annotations

from dataclasses import dataclass

from .brackets import Tokens, index_of, spelled, split, text_at
from .tokens import Token
from .tree import Form, Statement

SPECIFIERS = ("static", "inline", "constexpr", "consteval", "virtual", "friend", "explicit")
SPECIFIERS_OF_DATA = (*SPECIFIERS, "mutable", "thread_local", "extern", "register")
NUMBERS = ("unsigned", "signed", "long", "short", "int", "char", "double", "float", "bool")
_QUALIFIERS = ("const", "volatile", "this", "typename", "struct")
_BEFORE_A_NAME = ("*", "&", "&&", "...", "const", "__restrict")
_NO_TYPES = ("return", "using", "typedef", "delete", "goto", "throw", "template", "namespace")
_NO_TYPES_EITHER = ("enum", "class", "union", "new", "operator", "not", "sizeof")


@dataclass(frozen=True)
class Variable:
    name: str  # "" for a parameter that has none
    position: int
    base: Tokens  # what the names of one declaration share, such as static const int
    own: Tokens  # the rest of its type, such as & or [9]
    value: Tokens  # from its = or its bracket on

    @property
    def type(self) -> str:
        return spelled([*self.base, *self.own])

    def has(self, *texts: str) -> bool:
        """In its type, outside any brackets."""
        return any(each.text in texts for each in (*self.base, *self.own))

    @property
    def is_copy(self) -> bool:
        return not self.has("&", "&&", "*", "[", "(", "span")

    @property
    def sizes(self) -> list[Token]:
        """The brackets of an array."""
        return [each for each in self.own if each.text == "["]


def _end_of_the_base(tokens: Tokens) -> int | None:
    at = 0
    while text_at(tokens, at) in SPECIFIERS_OF_DATA + _QUALIFIERS:
        at += 1
    if text_at(tokens, at) in NUMBERS:
        while text_at(tokens, at) in (*NUMBERS, "__int128"):
            at += 1
        return at
    if text_at(tokens, at) == "::":
        at += 1
    while (
        text_at(tokens, at).isidentifier() and tokens[at].text not in _NO_TYPES + _NO_TYPES_EITHER
    ):
        at += 2 if tokens[at].text == "decltype" else 1
        if text_at(tokens, at) == "<" and tokens[at].closer:
            at += 1
        if text_at(tokens, at) != "::":
            return at
        at += 1
    return None


def _declarator(base: Tokens, tokens: Tokens) -> Variable | None:
    at = 0
    while text_at(tokens, at) in _BEFORE_A_NAME:
        at += 1
    if not text_at(tokens, at).isidentifier() or tokens[at].text == "operator":
        return None
    name, end = tokens[at], at + 1
    while text_at(tokens, end) == "[":
        end += 1
    if text_at(tokens, end) not in ("", "=", "(", "{"):
        return None
    return Variable(
        name.text, name.start, base, [*tokens[:at], *tokens[at + 1 : end]], tokens[end:]
    )


def declared_in(head: Tokens) -> list[Variable]:
    end = _end_of_the_base(head)
    if not end:
        return []
    base = head[:end]
    return list(filter(None, (_declarator(base, each) for each in split(head[end:], ","))))


def bound_names(head: Tokens) -> list[str]:
    """Those of auto [first, second]."""
    at = index_of(head, "[")
    before = [each.text for each in head[:at]]
    if at == len(head) or "auto" not in before or set(before) - {"auto", *_QUALIFIERS, "&", "&&"}:
        return []
    return [each.text for each in head[at].inside if each.is_word]


def variables(statement: Statement) -> list[Variable]:
    """Outside a function, one whose value is in round brackets may be a function."""
    return declared_in(statement.head) if statement.form is Form.SIMPLE else []


def variables_in(scope: Statement) -> list[Variable]:
    """Without those of the scopes inside it."""
    return [each for statement in scope.children for each in variables(statement)]


def parameter(tokens: Tokens) -> Variable:
    end = _end_of_the_base(tokens) or 0
    base, rest = tokens[:end], tokens[end:]
    is_in_brackets = text_at(rest, 0) == "("  # as in int (&board)[9][9]
    found = _declarator(base, [*rest[0].inside, *rest[1:]] if is_in_brackets else rest)
    return found or Variable("", tokens[0].start, base, rest[: index_of(rest, "=")], ())
