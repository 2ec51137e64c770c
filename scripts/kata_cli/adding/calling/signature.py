"""What is known of a call once it is worked out, and the text of signature.h."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field


@dataclass
class Calling:
    names: list[str]
    types: list[str]  # of Input's parts
    signature: str  # the text of signature.h
    cases: list[tuple[int, str, str]]  # the line of the paste, the input and the answer
    list_levels: int  # in an answer, whose order may not count
    in_place: str = ""  # the argument that holds the answer, if one does
    settings: list[str] = field(default_factory=list)  # lines of makeSpec()
    has_an_oracle: bool = False  # then nothing need be guessed about which answers are right
    # Each example's literals, by argument. A design class has none.
    inputs: Sequence[Sequence[str]] = ()


def function(parameters: Sequence[str], statements: Sequence[str]) -> str:
    body = "".join(f"  {line}\n" for line in statements)
    return f"Answer call({', '.join(parameters)}) {{\n{body}}}\n"


def text(headers: Iterable[str], code: str, macros: str = "") -> str:
    """`headers` are of scripts/judge. Only those that are needed, since each takes time."""
    library = "".join(f"#include <{name}>\n" for name in ("cstdint", "string", "tuple", "vector"))
    ours = "".join(f"#include <judge/{name}>\n" for name in sorted(set(headers)) if name)
    parts = [
        "// How LeetCode calls a solution.\n#pragma once\n",
        library,
        ours,
        macros,
        f"namespace kata_judge {{\n\n{code}\n}}  // namespace kata_judge\n",
    ]
    return "\n".join(part for part in parts if part)
