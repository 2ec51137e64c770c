"""Turns a compiler's output into a few errors in the learner's own file."""

from __future__ import annotations

import re

from ..catalog import Problem, problems
from ..source.code import Code
from ..source.signature import method_of
from ..system import paths
from ..toolchain.build import SOLUTION_FILE
from ..toolchain.compiler import compiler
from .verdict import Kind, Place, Verdict

_OWN_LINE = re.compile(re.escape(SOLUTION_FILE) + r":(\d+)")
_EXPLICIT_THIS = "auto f = [](this auto&&) {};"
_LIBRARY_OF_CPP23 = r"'(println|print|enumerate|zip|pairwise|fold_left|to)'.*'std\b"
_MOST_SHOWN = 3


def _own_errors(output: str) -> list[Place]:
    """An error inside a library template is charged to the line that used the template."""
    lines = output.splitlines()
    found: dict[int, str] = {}
    for index, line in enumerate(lines):
        place, is_error, message = line.partition("error: ")
        if not is_error or not re.match(r"\S.*:\d+:(\d+:)? (fatal )?$", place):
            continue
        if re.search(r"(signature\.h|adapter\.(h|cpp)):", place):
            continue
        before = [each for each in reversed(lines[:index]) if "required from here" in each]
        after = [each for each in lines[index:] if "requested here" in each]
        own = next(filter(None, map(_OWN_LINE.search, [place, *before, *after])), None)
        if own:
            found.setdefault(int(own[1]), message)
        if len(found) == _MOST_SHOWN:
            break
    return [Place(*each) for each in found.items()]


def _missing_method(problem: Problem, code: str) -> str:
    name, declaration = method_of(problem).name, method_of(problem).declaration
    if re.search(rf"\b{name}\b", code):
        has_class = re.search(r"\b(class|struct)\s+Solution\b", code)
        return "" if has_class else f"There is no class Solution. It must hold: {declaration}"
    for other in problems():
        theirs = method_of(other).name
        if re.search(rf"\b{theirs}\s*\(", code):
            return (
                f"This file solves another problem: {theirs} belongs to {other.number}."
                f"\nProblem {problem.number} needs the method: {declaration}"
            )
    return f"The method is missing. Class Solution needs: {declaration}"


def _cause_outside_the_file(problem: Problem, output: str) -> str:
    if re.search(r"cannot find .*san|libclang_rt", output):
        return (
            "The compiler's sanitizers are missing: install libasan and libubsan, or libclang-rt."
        )
    if "precompiled header" in output:
        return f"The system's headers have changed. Delete {paths.cache()} and try again."
    if found := re.search(r"undefined reference to [`'](.*)'", output):
        return f"{found[1]} is declared and used, but never defined."
    if re.search(r"error: .*(expected '[};]'|at end of input|invalid declarator)", output):
        return "The file ends too early: a closing brace or the class's semicolon is missing."
    if re.search(r"error: .*\bprivate\b", output):
        return "The method is private. Write public: above it."
    if re.search(r"signature\.h:\d+:\d+: error", output):
        return f"The method does not match LeetCode's signature: {method_of(problem).declaration}"
    if re.search(r"adapter\.cpp:\d+:\d+: error", output):
        return "Solution must be a complete class at the top level of the file, and no template."
    return next((line for line in output.splitlines() if "error" in line), output.strip())


def _cause(problem: Problem, source: str, output: str) -> tuple[str, list[Place]]:
    """A plain remark, which may be empty, and the first errors as (line, message)."""
    if "\0" in source:
        return "The file is not UTF-8 text. Save it as UTF-8.", []
    code = re.sub(r"//.*|/\*[\s\S]*?\*/", "", source)
    errors = _own_errors(output)
    uses_explicit_this = re.search(r"\(\s*this\s+\w", code)
    if uses_explicit_this and not compiler().accepts(_EXPLICIT_THIS):
        return (
            "This code needs C++23's explicit object parameter (this auto&&). LeetCode has it, but"
            " this compiler lacks it.\nSet CXX to g++ 14 or clang 18, or newer; or declare the"
            " lambda as [&](auto&& self, ...) and call self(self, ...).",
            errors[:1],
        )
    remark = _missing_method(problem, code)
    if not remark and any(re.search(_LIBRARY_OF_CPP23, message) for _, message in errors):
        remark = "This code seems to need a part of C++23's library that this compiler lacks."
    return remark or ("" if errors else _cause_outside_the_file(problem, output)), errors


def explain(problem: Problem, code: Code, output: str) -> Verdict:
    remark, errors = _cause(problem, code.text, output)
    return Verdict(Kind.COMPILE_ERROR, code, remarks=remark.splitlines(), places=errors)
