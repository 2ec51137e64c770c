"""A file as a tree of statements. It knows no types or macros, and takes any text.

What it does not understand is a SIMPLE statement, which runs to the next semicolon.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from .brackets import DEEPEST, Tokens, index_of, paired, text_at, too_deep
from .tokens import Token

_CONTROLS = ("if", "for", "while", "switch", "do", "try")
_FURTHER_CLAUSE = {"if": "else", "try": "catch"}
_CLASSES = ("class", "struct", "union")
_BEFORE_A_LAMBDA = ("", "=", ",", "?", ":", "+", "!", "return")
# Their round brackets hold no parameters, and they are no macros.
_WITH_AN_OPERAND = ("decltype", "alignas", "__attribute__", "requires", "return", "new", "throw")


class Form(Enum):
    NAMESPACE = auto()  # or the file
    CLASS = auto()
    FUNCTION = auto()
    LAMBDA = auto()
    BLOCK = auto()
    CONTROL = auto()  # such as if, else, for, or a macro like rep(i, n)
    LABEL = auto()  # such as public: or case 1:
    SIMPLE = auto()  # a declaration, an expression, or a jump


@dataclass(eq=False)
class Statement:
    """A CONTROL's children are its body, and then each else or catch. Lambdas come before those."""

    form: Form
    parent: Statement | None
    start: int
    end: int = 0
    head: Tokens = ()  # all before its body or its semicolon; a lambda's may begin with name =
    braces: Token | None = None  # around its children
    tail: Tokens = ()  # after a class's braces, or a do's body
    children: list[Statement] = field(default_factory=list)

    @property
    def keyword(self) -> str:
        return text_at(self.head, 0)

    @property
    def class_name(self) -> str:
        """Its own, or else the one that follows its braces."""
        names = self.head[index_of(self.head, *_CLASSES) + 1 : index_of(self.head, ":", "final")]
        words = [each.text for each in names if each.is_word] or [text_at(self.tail, 0)]
        return words[-1] if self.form is Form.CLASS else ""

    @cached_property
    def has_labels(self) -> bool:
        return any(each.form is Form.LABEL for each in self.children)

    def enclosing(self) -> Iterator[Statement]:
        """The innermost first."""
        outer = self.parent
        while outer:
            yield outer
            outer = outer.parent

    def walk(self, past: tuple[Form, ...] = ()) -> Iterator[Statement]:
        """All that it holds in the order of the text, but nothing from inside the forms `past`."""
        pending = self.children[::-1]
        while pending:
            statement = pending.pop()
            yield statement
            if statement.form not in past:
                pending += statement.children[::-1]


def _is_attribute(token: Token) -> bool:
    return token.text == "[" and text_at(token.inside, 0) == "["


def parameters_at(head: Tokens) -> int | None:
    """Where a function's parameters stand, if this can be the head of one."""
    operator = index_of(head, "operator")
    if operator < len(head):  # the first brackets of operator() are its name
        at = index_of(head, "(", start=operator + 2)
        return at if at < len(head) else None
    for at in range(1, index_of(head, "=")):
        if head[at].text == "(" and head[at - 1].text not in _WITH_AN_OPERAND:
            return at
    return None


def _is_a_class(head: Tokens) -> bool:
    """As against enum class A {, or struct A a{."""
    keyword = index_of(head, *_CLASSES)
    names = head[keyword + 1 : index_of(head, ":", "final")]
    has_two_names = any(one.is_word and other.is_word for one, other in zip(names, names[1:]))
    if keyword == len(head) or text_at(head, keyword - 1) == "enum" or has_two_names:
        return False
    return parameters_at(head) is None and index_of(head, "=") == len(head)


class _Reader:
    """Reads the statements of one pair of braces."""

    def __init__(self, tokens: Tokens) -> None:
        self._tokens = [each for each in tokens if not _is_attribute(each)]
        self._at = 0

    def read_all(self, parent: Statement) -> None:
        while self._ahead():
            self._statement(parent)

    def _ahead(self, count: int = 0) -> str:
        return text_at(self._tokens, self._at + count)

    def _take_until(self, end: int) -> Tokens:
        start, self._at = self._at, min(end, len(self._tokens))
        return self._tokens[start : self._at]

    def _take_through(self, mark: str) -> Tokens:
        """The mark is passed, and not returned."""
        taken = self._take_until(index_of(self._tokens, mark, start=self._at))
        self._take_until(self._at + 1)
        return taken

    def _statement(self, parent: Statement, is_a_clause: bool = False) -> None:
        it = Statement(Form.SIMPLE, parent, self._tokens[self._at].start)
        parent.children.append(it)
        is_in_a_function = parent.form not in (Form.NAMESPACE, Form.CLASS)
        if self._ahead() == "{":
            self._braces(it, Form.BLOCK)
        elif is_a_clause or (is_in_a_function and (self._ahead() in _CONTROLS or self._is_macro())):
            self._control(it, is_a_clause)
        elif self._ahead() == "case" or self._ahead(1) == ":" and self._ahead() not in _CLASSES:
            it.form, it.head = Form.LABEL, self._take_through(":")
        else:
            self._declaration_or_expression(it, is_in_a_function)
        it.end = self._tokens[self._at - 1].end

    def _is_macro(self) -> bool:
        """Nothing else has a name and its arguments straight before a statement."""
        if self._ahead(1) != "(" or self._ahead() in (*_WITH_AN_OPERAND, "case"):
            return False
        after = self._ahead(2)
        return after == "{" or (after.isidentifier() and after not in ("and", "or"))

    def _braces(self, it: Statement, form: Form) -> None:
        [braces] = self._take_until(self._at + 1)
        _fill(it, form, braces)

    def _control(self, it: Statement, is_a_clause: bool) -> None:
        if sum(each.form is Form.CONTROL for each in it.enclosing()) > DEEPEST:
            raise too_deep()
        length = 2 if (self._ahead(), self._ahead(1)) == ("else", "if") else 1
        if self._ahead(length - 1) not in ("else", "do", "try"):
            length += 2 if self._ahead(length) == "constexpr" else 1
        it.form, it.head = Form.CONTROL, self._take_until(self._at + length)
        _add_lambdas(it, it.head)
        if self._ahead():
            self._statement(it)
        if it.keyword == "do" and self._ahead() == "while":
            it.tail = self._take_through(";")
        while not is_a_clause and self._ahead() == _FURTHER_CLAUSE.get(it.keyword):
            self._statement(it, is_a_clause=True)
            if len(it.children[-1].head) == 1:
                break  # a plain else, so that the next one belongs to an outer if

    def _declaration_or_expression(self, it: Statement, is_in_a_function: bool) -> None:
        start = self._at
        it.head = self._take_until(index_of(self._tokens, "{", ";", start=start))
        has_braces = self._ahead() == "{"
        if has_braces and _is_a_class(it.head):
            self._braces(it, Form.CLASS)
            it.tail = self._take_through(";")
        elif has_braces and index_of(it.head, "namespace") < len(it.head):
            self._braces(it, Form.NAMESPACE)
        elif has_braces and not is_in_a_function and parameters_at(it.head):
            has_initialisers = index_of(it.head, ":") < len(it.head)
            while has_initialisers and self._ahead() and self._ahead(-1) not in ("(", "{"):
                self._at = index_of(self._tokens, "{", start=self._at + 1)  # past size{1}
            if self._ahead():
                self._braces(it, Form.FUNCTION)
                it.head = self._tokens[start : self._at - 1]
        else:
            self._at = start
            it.head = self._take_through(";")
            _add_lambdas(it, it.head)


def _fill(it: Statement, form: Form, braces: Token) -> None:
    it.form, it.braces, it.end = form, braces, braces.end
    _Reader(braces.inside).read_all(it)


def _add_lambdas(parent: Statement, tokens: Tokens) -> None:
    at = 0
    while at < len(tokens):
        if tokens[at].text == "[" and text_at(tokens, at - 1) in _BEFORE_A_LAMBDA:
            body = index_of(tokens, "{", "[", "=", ";", start=at + 1)
            if text_at(tokens, body) == "{":
                first = at - 2 if at > 1 and tokens[at - 1].text == "=" else at
                it = Statement(Form.LAMBDA, parent, tokens[first].start, head=tokens[first:body])
                parent.children.append(it)
                _fill(it, Form.LAMBDA, tokens[body])
                at = body + 1
                continue
        if tokens[at].text != "<":
            _add_lambdas(parent, tokens[at].inside)
        at += 1


def parse(tokens: Tokens) -> Statement:
    """The whole file, from the code of tokens.scan()."""
    file = Statement(Form.NAMESPACE, None, 0)
    _Reader(paired(tokens)).read_all(file)
    return file
