"""The value that stands for each of LeetCode's types in a case, and the way to and from nodes."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from ...system.messages import tr
from ..errors import NeedsOwnSpec
from ..starter import Starter

_NUMBER = r"(?:(?:unsigned|long|short|int) ?)+|u?int\d+_t|size_t|double|float"
_LONGEST_TYPE = 200


@dataclass(frozen=True)
class Held:
    given: str  # the C++ type, in an input
    answered: str  # and in an answer
    header: str = ""
    to_nodes: str = ""  # C++ around {}, or "" for a plain value
    from_nodes: str = "{}"

    @property
    def list_levels(self) -> int:
        return self.answered.count("std::vector")

    @property
    def is_one_structure(self) -> bool:
        return bool(self.to_nodes) and not self.list_levels


def plain(name: str) -> Held:
    return Held(name, name)


LIST = Held("List", "List", "linking.h", "linked({})", "unlinked({})")
TREE = Held("Tree", "Tree", "linking.h", "linked({})", "unlinked({})")
INT = plain("int")


def _shaped(name: str) -> Held:
    return Held(name, name, "shapes.h", "nodesOf({}.sketch)", name + "::of({})")


# Each problem means another class by Node, and its links tell which.
_NODES = {
    ("neighbors",): _shaped("Graph"),
    ("next", "random"): _shaped("RandomList"),
    ("children",): _shaped("NaryTree"),
    ("left", "right", "next"): Held(
        "Tree", "Levels", "shapes.h", "nodesOf(withNext({}))", "Levels::of({})"
    ),
}
_VECTORS_OF_LINKS = ("neighbors", "children")
_MEMBERS_OF_NODE = re.compile(r"\b(?:class|struct) Node\s*\{([^(}]*)")


def _links(starter: Starter) -> tuple[str, ...]:
    """Those of the Node that the paste shows, if it is one of ours."""
    for members in _MEMBERS_OF_NODE.findall("\n".join([*starter.definitions, starter.statement])):
        names = set(re.findall(r"(\w+) *[;,]", members))
        for links in _NODES:
            if names == {"val", *links}:
                return links
    return ()


def node_macro(starter: Starter) -> str:
    """The class Node, with every constructor that LeetCode gives it."""
    members, parameters, initialisers = ["int val;"], ["int value = 0"], ["val(value)"]
    for link in _links(starter):
        declared = "std::vector<Node*>" if link in _VECTORS_OF_LINKS else "Node*"
        members.append(f"{declared} {link};")
        parameters.append(f"{declared} to{link.title()} = {{}}")
        initialisers.append(f"{link}(to{link.title()})")
    lines = [
        "#define KATA_NODE",
        "  class Node {",
        "   public:",
        *(f"    {member}" for member in members),
        f"    Node({', '.join(parameters)})",
        f"        : {', '.join(initialisers)} {{}}",
        "  };",
    ]
    return "// For a solution that does not define it.\n" + " \\\n".join(lines) + "\n"


def _bare(declared: str) -> str:
    name = re.sub(r"\bconst\b|std::|&", "", declared).strip()
    return re.sub(r" *([<>*]) *", r"\1", name)


def _not_known(name: str, starter: Starter) -> NeedsOwnSpec:
    if name == "Node*":
        cause = tr(
            "Node is a type of this problem's own, and the paste does not define it as the node of"
            " a graph, a list with random pointers, an n-ary tree or a tree with next pointers"
        )
    else:
        cause = tr("{name} is a type of this problem's own", name=name.rstrip("*"))
    return NeedsOwnSpec(starter.line, cause)


def of(declared: str, starter: Starter) -> Held:
    if len(declared) > _LONGEST_TYPE:
        cause = tr("a type is longer than the limit of {limit} characters", limit=_LONGEST_TYPE)
        raise NeedsOwnSpec(starter.line, cause)
    name = _bare(declared)
    if name == "vector<Node*>":
        raise _not_known(name, starter)
    if name.startswith("vector<") and name.endswith(">"):
        item = of(name[len("vector<") : -1], starter)
        listed = f"std::vector<{item.given}>"
        return replace(item, given=listed, answered=listed)
    if name == "ListNode*":
        return LIST
    if name == "TreeNode*":
        return TREE
    if name == "Node*" and _links(starter):
        return _NODES[_links(starter)]
    if re.fullmatch(rf"{_NUMBER}|bool|char|string", name):
        return plain(f"std::{name}" if name == "string" or name.endswith("_t") else name)
    raise _not_known(name, starter)


def is_own_node(held: Held) -> bool:
    return held in _NODES.values()
