"""Which variables the code indexes, and with which. Pictures go by this, and not by the values."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..source.brackets import Tokens, spelled, text_at
from ..source.code import Code
from ..source.tree import Form, Statement

_NAME_AND_OFFSET = re.compile(r"([A-Za-z_]\w*)(?: ?([+-]) ?(\d{1,9}))?")


class Index(NamedTuple):
    """Such as the i - 1 of text[i - 1]."""

    variable: str
    offset: int
    line: int


@dataclass
class Subscripts:
    arrays: set[str] = field(default_factory=set)
    tables: set[str] = field(default_factory=set)  # indexed twice in a row
    # By function and array.
    indices: dict[tuple[Statement, str], list[Index]] = field(
        default_factory=lambda: defaultdict(list)
    )


def _each_in(tokens: Tokens) -> Iterator[tuple[str, Tokens, bool]]:
    """The array, what stands in its brackets, and whether more brackets follow."""
    for at, token in enumerate(tokens):
        if token.is_word and text_at(tokens, at + 1) == "[":
            yield token.text, tokens[at + 1].inside, text_at(tokens, at + 2) == "["
        yield from _each_in(token.inside)


def of(code: Code) -> Subscripts:
    found = Subscripts()
    for it in code.tree.walk():
        owners = (each for each in it.enclosing() if each.form in (Form.FUNCTION, Form.LAMBDA))
        function = next(owners, code.tree)
        tokens = [each for each in (*it.head, *it.tail) if each.text != "{"]
        for name, inside, is_twice in _each_in(tokens):
            found.arrays.add(name)
            if is_twice:
                found.tables.add(name)
            if plain := _NAME_AND_OFFSET.fullmatch(spelled(inside)):
                offset = int(plain[2] + plain[3]) if plain[2] else 0
                index = Index(plain[1], offset, code.line_at(inside[0].start))
                found.indices[function, name].append(index)
    return found
