"""ListNode and TreeNode, which LeetCode implies, and which a file may also define itself."""

from __future__ import annotations

from ..system.messages import tr
from .code import Code, Place

HEADERS = {"ListNode": "judge/runner/list_node.h", "TreeNode": "judge/runner/tree_node.h"}


def implied_includes(code: Code) -> str:
    """For those that the file uses, and that neither it nor a header of its own defines."""
    files = [code, *code.own_headers]
    return "".join(
        f"#include <{header}>\n"
        for name, header in HEADERS.items()
        if any(name in file.words for file in files)
        and not any(name in file.classes for file in files)
    )


def definitions(code: Code) -> list[Place]:
    return [
        code.place(
            code.classes[name].start,
            tr("LeetCode defines {name} itself: do not paste this definition.", name=name),
        )
        for name in HEADERS
        if name in code.classes
    ]
