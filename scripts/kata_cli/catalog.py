"""The problems and their solution files, in the checkout and in the practice folder."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path

from .system import markdown, paths
from .system.errors import KataError
from .system.messages import LANGUAGES, language, tr, tr_n
from .system.terminal import harmless, warn_once

_NUMBERED = re.compile(r"^[0-9]+-")  # a problem's folder, or a rung of its ladder
_NEEDED = ("README.md", "starter.cpp", "signature.h", "spec.h", "cases.txt")
_MOST_NAMED = 8


def _printable(name: str) -> str:
    """A name is printed everywhere, and a file's name may hold any character."""
    return re.sub(r"[\t\n]", " ", harmless(name))


def _read(page: Path) -> str:
    return page.read_text("utf-8-sig", "replace")


def _roots() -> list[Path]:
    """Where problems and solutions lie."""
    return [paths.ROOT] if paths.home().resolve() == paths.ROOT else [paths.ROOT, paths.home()]


def _solution_files(root: Path, folder: str) -> list[Path]:
    """The numbered files first."""
    files = filter(Path.is_file, (root / "solutions" / folder).glob("*.cpp"))
    return sorted(files, key=lambda path: (not _NUMBERED.match(path.name), path))


@dataclass(frozen=True)
class Solution:
    name: str
    path: Path
    is_variant: bool = False
    is_kept: bool = False  # a variant in the practice folder, unless it is a rung of the ladder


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
        """In the learner's language. The English page stands in where it has no twin."""
        if language() not in LANGUAGES:
            chosen = os.environ["KATA_LANG"].strip()
            raise KataError(tr("KATA_LANG must be zh or en, not {chosen}", chosen=chosen))
        english = self.file(area, name)
        twin = english.with_suffix(f".{language()}.md")
        return twin if twin.exists() else english

    @property
    def statement(self) -> str:
        return _read(self.page("problems"))

    @property
    def title(self) -> str:
        """The same in every language."""
        heading = _read(self.file("problems", "README.md")).partition("\n")[0].lstrip("# ")
        return _printable(markdown.unescaped(heading) or self.folder)

    @property
    def links(self) -> list[str]:
        """To its pages on LeetCode."""
        return re.findall(r"(?<!\\)\]\((https://leetcode\.[^)\s]*)\)", self.statement)

    def note(self, name: str) -> str:
        """A page of its notes, or "": they are optional."""
        page = self.page("notes", name)
        return _read(page) if page.is_file() else ""

    @property
    def starter(self) -> Path:
        return self.file("problems", "starter.cpp")

    @property
    def limits(self) -> Path:
        """With this file, which is optional, cases are made for it."""
        return self.file("problems", "limits.txt")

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
            raise no_attempt_yet(self.number)
        return self.attempt

    def variants(self) -> list[Solution]:
        """The checkout's, then the kept ones. A file whose name is taken keeps its whole name."""
        named: dict[str, Path] = {}
        for path in (file for root in _roots() for file in _solution_files(root, self.folder)):
            name = _printable(_NUMBERED.sub("", path.stem))
            if name in (*named, "attempt", ""):
                name = _printable(path.name)
            while name in named:
                name += "'"
            named[name] = path
        return [
            Solution(name, path, is_variant=True, is_kept=self._is_kept(path))
            for name, path in named.items()
        ]

    def _is_kept(self, file: Path) -> bool:
        is_a_rung = file.parent == self.file("solutions") and _NUMBERED.match(file.name)
        return file.parent == self.kept_folder and not is_a_rung

    def default_solution(self) -> Solution:
        """The top of the ladder, or else whatever there is. A kept one is the last resort."""
        variants = self.variants()
        unkept = [each for each in variants if not each.is_kept]
        ladder = [each for each in unkept if _NUMBERED.match(each.path.name)] or unkept
        if ladder:
            return ladder[-1]
        if variants and not self.attempt.path.exists():
            return variants[-1]
        return self.begun_attempt()

    def solution(self, name: str) -> Solution:
        """A variant by its name or its file's, any file by its path, or the learner's attempt."""
        path, variants = Path(name).absolute(), self.variants()
        for variant in variants:
            if name == variant.name or path.resolve() == variant.path.resolve():
                return variant
        if path.is_file():
            return Solution(name, path)
        if name == self.attempt.name:
            return self.begun_attempt()
        for variant in variants:
            if name in (variant.path.name, variant.path.stem, f"{variant.name}.cpp"):
                return variant
        raise KataError(
            tr(
                "{name} is neither a file nor a variant of {number}. Known: {names}",
                name=name,
                number=self.number,
                names=", ".join(each.name for each in [*variants, self.attempt]),
            )
        )


def no_attempt_yet(problem: int | str) -> KataError:
    start = paths.command("start", problem)
    return KataError(tr("there is no attempt yet. Begin with: {command}", command=start))


def _folders() -> list[Problem]:
    """The practice folder's first, so that an upgrade never takes a learner's problem away."""
    return [
        Problem(path.name, root)
        for root in reversed(_roots())
        for path in sorted((root / "problems").glob("*"))
        if _NUMBERED.match(path.name) and os.path.isdir(path)
    ]


def _damage(problem: Problem) -> str:
    """Why its folder cannot be used, or ""."""
    folder = problem.file("problems")
    files = (folder / name for name in _NEEDED)
    lacking = [file.name for file in files if not (os.access(file, os.R_OK) and file.is_file())]
    if not lacking:
        return ""
    return tr_n(
        "{folder} is left out, because this file is missing or cannot be read: {files}",
        "{folder} is left out, because these files are missing or cannot be read: {files}",
        len(lacking),
        folder=paths.shown(folder),
        files=", ".join(lacking),
    )


def _survey(folders: list[Problem]) -> tuple[list[Problem], dict[Problem, str]]:
    """One whole problem for each number, and why each of the others is left out."""
    used: dict[int, Problem] = {}
    left_out = {}
    for problem in folders:
        if damage := _damage(problem):
            left_out[problem] = damage
        elif problem.number in used:
            left_out[problem] = tr(
                "{folder} is left out, because {other} has the same number."
                " Move one of them away, or give it another number.",
                folder=paths.shown(problem.file("problems")),
                other=paths.shown(used[problem.number].file("problems")),
            )
        else:
            used[problem.number] = problem
    return [used[number] for number in sorted(used)], left_out


def _usable(folders: list[Problem]) -> list[Problem]:
    used, left_out = _survey(folders)
    for reason in left_out.values():
        warn_once(f"kata: {reason}")
    return used


def problems() -> list[Problem]:
    """By their numbers. Each folder that is left out gets a warning."""
    return _usable(_folders())


def _is_called(problem: Problem, name: str) -> bool:
    if name.lstrip("0") == str(problem.number):
        return True
    return name.lower() in (problem.slug.lower(), problem.folder.lower())


def _unknown(name: str) -> KataError:
    known = problems()
    if len(known) > _MOST_NAMED:
        listing = paths.command("list")
        return KataError(
            tr("there is no problem {name}. To see them all: {command}", name=name, command=listing)
        )
    names = ", ".join(f"{problem.number} ({problem.slug})" for problem in known)
    return KataError(tr("there is no problem {name}. Known: {names}", name=name, names=names))


def find_problem(name: str) -> Problem:
    """Warns only of the folders that share its number."""
    folders = _folders()
    called = [problem for problem in folders if _is_called(problem, name)]
    if not called:
        raise _unknown(name)
    rivals = [problem for problem in folders if problem.number == called[0].number]
    used, left_out = _survey(rivals)
    if not used or used[0] not in called:
        raise KataError(left_out[called[0]])
    return _usable(rivals)[0]
