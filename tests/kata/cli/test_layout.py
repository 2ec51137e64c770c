"""Each part of the package imports only from the parts below it."""

import ast
import re
import unittest
from importlib.util import resolve_name

from support import ROOT

PACKAGE = ROOT / "scripts" / "kata_cli"
TOP_DOWN = [
    "main",
    "commands",
    "adding",
    "display",
    "review",
    "replay",
    "comparing",
    "explaining",
    "judging",
    "running",
    "making",
    "pasting",
    "toolchain",
    "source",
    "catalog",
    "system",
]
MODULES = [path for path in PACKAGE.rglob("*.py") if path != PACKAGE / "__init__.py"]


def imported_by(path):
    """Each name that it imports from the package, as its dotted parts."""
    package = ".".join(path.parent.relative_to(PACKAGE.parent).parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            origin = "." * getattr(node, "level", 0) + (getattr(node, "module", "") or "")
            for alias in node.names:
                parts = [*resolve_name(origin, package).split("."), *alias.name.split(".")]
                top, *rest = filter(None, parts)
                if top == PACKAGE.name and rest != ["VERSION"]:
                    yield rest


def part_of(path):
    return path.relative_to(PACKAGE).with_suffix("").parts[0]


class Layout(unittest.TestCase):
    def test_imports_only_go_down(self):
        self.assertEqual({part_of(path) for path in MODULES}, set(TOP_DOWN))
        edges = [(path, name[0]) for path in MODULES for name in imported_by(path)]
        self.assertIn((PACKAGE / "catalog.py", "system"), edges)
        for path, part in edges:
            self.assertIn(part, TOP_DOWN[TOP_DOWN.index(part_of(path)) :], path)

    def test_no_command_imports_another(self):
        for path in (PACKAGE / "commands").glob("*.py"):
            self.assertNotIn("commands", [name[0] for name in imported_by(path)], path)

    def test_the_picture_shows_the_same_order(self):
        page = (ROOT / "notes" / "extending.md").read_text(encoding="utf-8")
        picture = page.split("scripts/kata_cli/\n")[1].split("scripts/judge/")[0]
        self.assertEqual(re.findall(r"(?m)^  (\w+)", picture), TOP_DOWN)

    def test_the_runner_and_the_referee_share_only_the_common_headers(self):
        for folder, other in (("runner", "referee"), ("referee", "runner")):
            for path in (ROOT / "scripts" / "judge" / folder).glob("*.*"):
                self.assertNotIn(f"judge/{other}/", path.read_text(encoding="utf-8"), path)
