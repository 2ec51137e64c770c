"""Constraints that are formulas already. They only need one spelling; making/ reads them."""

from __future__ import annotations

import re

from ...pasting.plain_text import STRING, plain_letters
from ..phrases import any_in
from . import vocabulary
from .parameters import Parameters

_LONGEST = 600
_SPELLINGS = (
    (r"^(?:[-*•+]|\d+[.)]) +|`|\*\*|\$", ""),
    (r"≤|⩽|< =", "<="),
    (r"≥|⩾", ">="),
    (r"≠", "!="),
    (r"–", "-"),
    (r"×|(?<=\d) ?x ?(?=10)", " * "),
    (r"(?<![<>=!])=(?!=)", "=="),
    (r"(?<![\[\d,])(\d{1,3}),(000|999)(?:,(000))?\b", r"\1\2\3"),
    (r"\b(\d)e(\d{1,2})\b", r"\1 * 10^\2"),
    (r"(?<![\w.])(\d)([mnk])\b", r"\1 * \2"),
    (r"^([\w.]+) is (?:divisible by|a multiple of) (\w+)\.?$", r"\1 % \2 == 0"),
    (r"(?a)^([\w.]+) ?(?:是|能被|可以被) ?(\w+) ?(?:的倍数|整除)\.?$", r"\1 % \2 == 0"),
    (r"\bfloor(?=\()", ""),
    (r"\.(?:size|length|len)\b(?:\(\))?", ".length"),
    (r"\blen\(([\w\[\]]+)\)", r"\1.length"),
    (r"(?i)\b(?:list|tree)?node\.val(?:ue)?\b", "Node.val"),
    (r"\s+", " "),
)
_NAMING = re.compile(r"\w+ == [\w\[\]]+, ")  # as in a == q[i][0], b == q[i][1]
_FLATTENED = re.compile(r"<= 2 ?[*^] ?[a-z] ?- ?1$")
_FIXED_ITEM = re.compile(r"\w\[[1-9]\]")
_RISING = re.compile(r"(\w+)\[i\] ?(<=?) ?\1\[i ?\+ ?1\]")
_TUPLE = re.compile(
    r"([A-Za-z_]\w*(?:\[[a-z]\])?) ?== ?\[ ?([A-Za-z_]\w*(?: ?, ?[A-Za-z_]\w*)+) ?\]"
)


def tidy(line: str) -> str:
    if len(line) > _LONGEST:  # no rule is so long, and the added word keeps it from becoming one
        line = f"{line[:_LONGEST]} (cut short)"
    parts = re.split(STRING, plain_letters(line).strip())
    for pattern, spelling in _SPELLINGS:
        parts[::2] = (re.sub(pattern, spelling, part) for part in parts[::2])
    return "".join(parts).strip(" .;,")


def is_one(line: str) -> bool:
    """It compares, and no two words follow each other."""
    bare = re.sub(STRING, "0", line)
    return bare.isascii() and bool(re.search("[<>=]", bare)) and not re.search(r"[\w\])] \w", bare)


def is_ambiguous(formula: str, statement: str) -> bool:
    """A copy flattens 2^(n - 1), and a[1] is the first item where the statement counts from 1."""
    counts_from_one = any_in(vocabulary.ONE_BASED, statement)
    return bool(_FLATTENED.search(formula) or (counts_from_one and _FIXED_ITEM.search(formula)))


def names_in(formula: str) -> set[str]:
    return set(re.findall(r"(?<![\w.\[])[A-Za-z_]\w*", re.sub(STRING, "", formula)))


def rules(formula: str, parameters: Parameters) -> list[str]:
    if rising := _RISING.search(formula):
        bounds, name = _RISING.sub(r"\1[i]", formula), rising[1]
        order = [f"{name} is sorted", *[f"{name} is unique"] * (rising[2] == "<")]
        return [bounds, *order] if is_one(bounds) else order
    if "Node.val" not in formula or not parameters.nodes:
        return re.split(r"(?<=\]), (?=\w+ ==)", formula) if _NAMING.match(formula) else [formula]
    return [formula.replace("Node.val", f"{each.name}.val") for each in parameters.nodes]


def tuples(text: str, parameters: Parameters) -> list[str]:
    """Each "edges[i] = [from, to]" of the text."""
    found = _TUPLE.findall(" ".join(map(tidy, text.splitlines())))
    return [f"{place} == [{names}]" for place, names in found if parameters.named(place)]
