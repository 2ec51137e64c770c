"""The number and the slug of a pasted problem."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from ..catalog import Problem, problems
from ..system import paths
from ..system.messages import tr
from . import examples, page, starter
from .errors import Misnumbered, Unnumbered
from .page import Heading
from .plugin_files import Paste
from .starter import Starter

_LONGEST_SLUG = 80


def _slug(words: str) -> str:
    """As LeetCode makes one, which drops marks: Pow(x, n) gives powx-n."""
    kept = re.sub(r"[^a-z0-9 -]", "", words.lower()).replace("-", " ")
    return "-".join(kept.split())[:_LONGEST_SLUG].strip("-")


def _slug_of(heading: Heading, code: Starter) -> str:
    interface = code.interface
    name = interface.methods[0].name if interface.owner == "Solution" else interface.owner
    choices = [link.split("/")[-2] for link in heading.links]
    if heading.title.isascii():
        choices.append(heading.title)
    choices.append(re.sub(r"_|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name))
    return next((slug for slug in map(_slug, choices) if re.search("[a-z]", slug)), "problem")


def _of_the_file(file: str) -> Heading:
    """leetcode-editor writes no title but in the name, as in [46]Permutations.cpp."""
    name = Path(file).stem
    return (name.startswith("[") and page.titled(name)) or Heading()


def name(paste: Paste, number: int | None, slug: str | None) -> tuple[Problem, Heading]:
    """The arguments are those that were typed. Raises Unreadable."""
    code = starter.find(paste.text)
    heading = page.read(code.statement, examples.find(code.statement), number).heading
    if not heading.title:
        heading = replace(_of_the_file(paste.file), links=heading.links)
    if number and not slug and heading.number not in (None, number):
        # More likely an earlier paste than a wish to renumber it.
        cause = tr("this is problem {its}, not {number}", its=heading.number, number=number)
        raise Misnumbered(0, cause)
    number = number or heading.number
    if not number:
        cause = tr('it has no title line with a number, such as "53. Maximum Subarray"')
        raise Unnumbered(0, cause)
    if slug:
        sites = ("leetcode.com", "leetcode.cn")
        heading = replace(heading, links=tuple(f"https://{at}/problems/{slug}/" for at in sites))
    else:
        slug, taken = _slug_of(heading, code), {each.slug for each in problems()}
        while slug in taken:
            slug += f"-{number}"
    return Problem(f"{number:04}-{slug}", root=paths.home()), heading
