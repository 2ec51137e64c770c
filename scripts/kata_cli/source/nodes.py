"""The types of nodes, which LeetCode implies, and which a file may also define itself."""

from __future__ import annotations

from ..catalog import Problem
from ..system.messages import tr
from .code import Code, Place

HEADERS = {
    "ListNode": "judge/runner/list_node.h",
    "TreeNode": "judge/runner/tree_node.h",
    "Node": "judge/runner/node.h",  # which is empty unless the problem gives one
}


def implied_includes(code: Code) -> str:
    """For those that the file uses, and that neither it nor a header of its own defines."""
    files = [code, *code.own_headers]
    return "".join(
        f"#include <{header}>\n"
        for name, header in HEADERS.items()
        if any(name in file.words for file in files)
        and not any(name in file.classes for file in files)
    )


def _gives_a_node(problem: Problem) -> bool:
    return b"KATA_NODE" in problem.file("problems", "signature.h").read_bytes()


def definitions(code: Code, problem: Problem | None) -> list[Place]:
    """In most problems, a class Node is the solution's own."""
    names = [name for name in HEADERS if name in code.classes]
    if "Node" in names and not (problem and _gives_a_node(problem)):
        names.remove("Node")
    return [
        code.place(
            code.classes[name].start,
            tr("LeetCode defines {name} itself: do not paste this definition.", name=name),
        )
        for name in names
    ]
