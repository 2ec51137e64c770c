"""Local variables declared with no value, and a copy of the code in which a run can choose one."""

from __future__ import annotations

import re
from dataclasses import dataclass

from . import scanning
from .code import Code

SETTING = "KATA_UNSET"  # one digit for each variable, which it then starts as

_NUMBER = r"(?:(?:unsigned|signed|long|short|int|bool|char|double|size_t|u?int\d+_t)\b\s*)+"
_DECLARATION = re.compile(
    rf"(?<=[;{{}}])\s*(?:(?:std::)?array\s*<\s*)*({_NUMBER})(?:,[^;>]*>\s*)*([^;]*);"
)


@dataclass(frozen=True)
class Variable:
    name: str
    type: str  # of its elements
    position: int
    after: int  # the end of its declaration


def _is_set_at_once(name: str, rest: str) -> bool:
    """Its next mention gives the whole of it a value."""
    mention = re.search(rf"(\b(?:memset|memcpy|fill|fill_n|iota)\s*\([^,;]*?)?\b{name}\b", rest)
    if not mention or mention[1]:
        return True
    return bool(re.match(r"\s*=(?!=)|\s*\.\s*fill\b", rest[mention.end() :]))


def variables(code: Code) -> list[Variable]:
    found: dict[int, Variable] = {}
    for function in code.functions:
        for declared in _DECLARATION.finditer(code.bare, function.opening, function.closing):
            for position, text in scanning.listed(code.bare, *declared.span(2)):
                plain = re.fullmatch(r"(\w+)(\s*\[[^]]*\])*", text)
                rest = code.bare[declared.end() : function.closing]
                if plain and not _is_set_at_once(plain[1], rest):
                    found[position] = Variable(
                        plain[1], " ".join(declared[1].split()), position, declared.end()
                    )
    return [found[position] for position in sorted(found)]


def with_chosen_values(code: Code) -> str:
    text = code.text
    for index, each in reversed(list(enumerate(variables(code)))):
        cells = f"({each.type}*)&{each.name}, sizeof {each.name} / sizeof({each.type})"
        value = f"::getenv(\"{SETTING}\")[{index}] - '0'"
        text = f"{text[: each.after]} ::std::fill_n({cells}, {value});{text[each.after :]}"
    return text
