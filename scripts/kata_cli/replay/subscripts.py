"""Which variables the code indexes, and with which. Pictures go by this, and not by the values."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..source.brackets import Tokens, text_at
from ..source.code import Code
from ..source.tokens import Sort


@dataclass
class Subscripts:
    indices: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    tables: set[str] = field(default_factory=set)  # indexed twice in a row


def _lone_name(tokens: Tokens) -> str:
    """That of i, i + 1 or i++, and "" for anything else."""
    names = [each.text for each in tokens if each.is_word]
    others = [each for each in tokens if not each.is_word and each.sort is not Sort.NUMBER]
    return names[0] if len(names) == 1 and all(each.text in "+-" for each in others) else ""


def _runs(tokens: Tokens) -> Iterator[Tokens]:
    yield tokens
    for token in tokens:
        if token.inside:
            yield from _runs(token.inside)


def of(code: Code) -> Subscripts:
    found, copies = Subscripts(), []
    for statement in code.tree.walk():
        for run in _runs([each for each in statement.head if each.text != "{"]):
            for at, token in enumerate(run):
                if token.is_word and text_at(run, at + 1) == "[":
                    found.indices[token.text].update(filter(None, [_lone_name(run[at + 1].inside)]))
                    if text_at(run, at + 2) == "[":
                        found.tables.add(token.text)
        if text_at(statement.head, 1) == "=":
            copies.append((statement.keyword, _lone_name(statement.head[2:])))
    for indices in found.indices.values():  # as left = middle + 1 makes left one
        indices.update([name for name, source in copies if source in indices])
    return found
