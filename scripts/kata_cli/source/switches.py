"""Clang knows that a switch with a case for each value of its enum takes one. g++ does not."""

from __future__ import annotations

from collections.abc import Collection

from .brackets import spelled, split
from .code import Code
from .edits import Edit, edited

_DEFAULT = (
    " default: if constexpr (__is_enum(::std::decay_t<decltype({})>)) __builtin_trap(); break;"
)


def with_enums_closed(code: Code, incomplete_lines: Collection[int]) -> str:
    """A copy in which a switch on an enum cannot miss its cases. It is compiled, and never run."""
    if not any("enum" in file.words for file in (code, *code.own_headers)):
        return code.text  # so that a plain missing return costs no second compile
    edits = []
    for switch in code.tree.walk():
        if switch.keyword != "switch" or not switch.children:
            continue
        body, tested = switch.children[-1], split(switch.head[-1].inside, ";")
        has_default = any(each.keyword == "default" for each in body.children)
        is_incomplete = code.line_at(switch.start) in incomplete_lines
        if body.braces and tested and not has_default and not is_incomplete:
            edits.append(Edit(body.start + 1, _DEFAULT.format(spelled(tested[-1]))))
    return edited(code.text, edits)
