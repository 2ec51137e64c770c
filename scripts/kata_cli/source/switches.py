"""Clang knows that a switch with a case for each value of its enum takes one. g++ does not."""

from __future__ import annotations

import re
from collections.abc import Collection

from . import scanning
from .code import Code
from .edits import Edit, edited

_DEFAULT = (
    " default: if constexpr (__is_enum(::std::decay_t<decltype({})>)) __builtin_trap(); break;"
)


def with_enums_closed(code: Code, incomplete_lines: Collection[int]) -> str:
    """A copy in which a switch on an enum cannot miss its cases. It is compiled, and never run."""
    if not any("enum" in text for text in (code.bare, *code.own_headers.values())):
        return code.text  # so that a plain missing return costs no second compile
    bare, closers = code.bare, scanning.closers(code.bare)
    defaults = [found.start() for found in re.finditer(r"\bdefault\s*:", bare)]
    edits: list[Edit] = []
    for switch in reversed(list(re.finditer(r"\bswitch\s*\(", bare))):  # an inner one comes first
        end = closers.get(switch.end() - 1, len(bare))
        body = re.compile(r"\)\s*\{").match(bare, end)
        if not body:
            continue
        inside = range(body.end(), closers.get(body.end() - 1, 0))
        has_default = any(at in inside for at in defaults)
        defaults = [at for at in defaults if at not in inside]
        if not has_default and scanning.line_at(bare, switch.start()) not in incomplete_lines:
            tested = scanning.code_only(code.text[switch.end() : end]).rpartition(";")[2]
            edits.append((body.end(), _DEFAULT.format(" ".join(tested.split()))))
    return edited(code.text, edits)
