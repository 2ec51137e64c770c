"""The problems and their solution files, found by their folders."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from .system import language, markdown, paths
from .system.errors import KataError
from .system.terminal import harmless

_RUNG = re.compile(r"^\d+-")


def _printable(name: str) -> str:
    """A variant's name is printed everywhere, and a file's name may hold any character."""
    return re.sub(r"[\t\n]", " ", harmless(name))


def _roots() -> list[Path]:
    """Where problems and solutions lie."""
    return [paths.ROOT] if paths.home().resolve() == paths.ROOT else [paths.ROOT, paths.home()]


def _ladder(root: Path, folder: str) -> list[Path]:
    """The numbered files first."""
    files = filter(Path.is_file, (root / "solutions" / folder).glob("*.cpp"))
    return sorted(files, key=lambda path: (not _RUNG.match(path.name), path))


@dataclass(frozen=True)
class Solution:
    name: str
    path: Path
    is_variant: bool = False
    is_kept: bool = False  # a variant in the practice folder


@dataclass(frozen=True)
class Problem:
    folder: str
    root: Path = paths.ROOT  # or the practice folder

    @property
    def number(self) -> int:
        return int(self.folder.partition("-")[0])

    @property
    def slug(self) -> str:
        return self.folder.partition("-")[2]

    def file(self, area: str, name: str = "") -> Path:
        return self.root / area / self.folder / name

    def page(self, area: str, name: str = "README.md") -> Path:
        """In the learner's language."""
        return language.edition(self.file(area, name))

    @property
    def statement(self) -> str:
        return self.page("problems").read_text(encoding="utf-8-sig")

    @property
    def title(self) -> str:
        """The same in every language."""
        english = self.file("problems", "README.md").read_text(encoding="utf-8-sig")
        return markdown.unescaped(english.partition("\n")[0].lstrip("# "))

    @property
    def links(self) -> list[str]:
        """To its pages on LeetCode."""
        return re.findall(r"(?<!\\)\]\((https://leetcode\.[^)\s]*)\)", self.statement)

    def note(self, name: str) -> str:
        """A page of its notes, or "": they are optional."""
        page = self.page("notes", name)
        return page.read_text(encoding="utf-8-sig") if page.exists() else ""

    @property
    def starter(self) -> Path:
        return self.file("problems", "starter.cpp")

    @property
    def attempt(self) -> Solution:
        return Solution("attempt", paths.home() / f"{self.folder}.cpp")

    @property
    def own_cases(self) -> Path:
        return self.attempt.path.with_suffix(".txt")

    @property
    def own_notes(self) -> Path:
        return self.attempt.path.with_suffix(".md")

    @property
    def kept_folder(self) -> Path:
        return paths.home() / "solutions" / self.folder

    def begun_attempt(self) -> Solution:
        if not self.attempt.path.exists():
            start = paths.command("start", self.number)
            raise KataError(f"there is no attempt yet. Begin with: {start}")
        return self.attempt

    def variants(self) -> list[Solution]:
        """The checkout's, then the kept ones. A file whose name is taken keeps its whole name."""
        named: dict[str, Path] = {}
        for path in (file for root in _roots() for file in _ladder(root, self.folder)):
            name = _printable(_RUNG.sub("", path.stem))
            if name in (*named, "attempt", ""):
                name = _printable(path.name)
            while name in named:
                name += "'"
            named[name] = path
        return [
            Solution(name, path, is_variant=True, is_kept=path.parent == self.kept_folder)
            for name, path in named.items()
        ]

    def default_solution(self) -> Solution:
        """The top of the ladder, or else whatever there is."""
        variants = self.variants()
        ladder = [each for each in variants if _RUNG.match(each.path.name)] or variants
        return ladder[-1] if ladder else self.begun_attempt()

    def solution(self, name: str) -> Solution:
        """A variant by its name or its file's, any file by its path, or the learner's attempt."""
        path = Path(name).absolute()
        for variant in self.variants():
            if name == variant.name or path.resolve() == variant.path:
                return variant
        if path.is_file():
            return Solution(name, path)
        if name == self.attempt.name:
            return self.begun_attempt()
        for variant in self.variants():
            if name in (variant.path.name, variant.path.stem, f"{variant.name}.cpp"):
                return variant
        known = ", ".join(variant.name for variant in self.variants()) or "none"
        raise KataError(f"{name} is neither a file nor a variant of {self.number}. Known: {known}")


def problems() -> list[Problem]:
    found = [
        Problem(path.name, root)
        for root in _roots()
        for path in (root / "problems").glob("*")
        if re.match(r"\d+-", path.name) and path.is_dir()
    ]
    return sorted(found, key=lambda problem: problem.number)


def find_problem(name: str) -> Problem:
    for problem in problems():
        if name.lower() in (problem.slug, problem.folder) or name.lstrip("0") == str(
            problem.number
        ):
            return problem
    known = ", ".join(f"{problem.number} ({problem.slug})" for problem in problems())
    raise KataError(f"there is no problem {name}. Known: {known}")
