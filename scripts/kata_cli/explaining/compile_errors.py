"""Turns a compiler's output into a few errors in the learner's own file."""

from __future__ import annotations

import re

from ..catalog import Problem
from ..source import characters, submission
from ..source.code import Code, Place
from ..source.signature import interface_of, misfit
from ..source.tokens import line_at
from ..system.messages import tr, tr_n
from ..toolchain.build import SOLUTION_FILE
from ..toolchain.compiler import compiler

_OWN_LINE = re.compile(re.escape(SOLUTION_FILE) + r":(\d+)")
# Parts of C++23's library, each with the macro that says whether it is there.
_FEATURES = {
    "print": "__cpp_lib_print",
    "println": "__cpp_lib_print",
    "enumerate": "__cpp_lib_ranges_enumerate",
    "zip": "__cpp_lib_ranges_zip",
    "pairwise": "__cpp_lib_ranges_zip",
    "fold_left": "__cpp_lib_ranges_fold",
    "to": "__cpp_lib_ranges_to_container",
}
_NAME_CLASH = r"reference to '(\w+)' is ambiguous|(\w+)[][\d ]*' (?:redeclared )?as different kind"
_CALLERS = r"(?:signature|judge.(?:design|linking))\.h"
_UNDEFINED = (
    r"undefined reference to [`'](.*)'",
    r"undefined symbol: (.*)",  # lld's
    r'(?m)^ +"?(.*?)"?, referenced from:',  # Apple's
)
_GCC_LACKS = "sorry, unimplemented: "
_MOST_SHOWN = 3


def _plain(message: str) -> str:
    if "return-type]" in message and re.search("non-void|return a value", message):
        return tr("a return is missing: this function can end without a value")
    if taken := re.search(_NAME_CLASH, message):
        return tr(
            "the name {name} is already taken, perhaps by the standard library: rename yours",
            name=taken[1] or taken[2],
        )
    return re.sub(r"\b(__debug|__cxx11|__cxx1998|__1)::", "", message)


def _own_errors(output: str) -> list[Place]:
    """An error inside a library template is charged to the line that used the template."""
    lines = output.replace(_GCC_LACKS, "error: ").splitlines()
    found: dict[int, str] = {}
    for index, line in enumerate(lines):
        place, is_error, message = line.partition("error: ")
        if not is_error or not re.match(r"\S.*:\d+:(\d+:)? (fatal )?$", place):
            continue
        if re.search(rf"({_CALLERS}|adapter\.(h|cpp)):", place):
            continue
        before = [each for each in reversed(lines[:index]) if "required from here" in each]
        after = [each for each in lines[index:] if "requested here" in each]
        own = next(filter(None, map(_OWN_LINE.search, [place, *before, *after])), None)
        if own:
            found.setdefault(int(own[1]), _plain(message))
        if len(found) == _MOST_SHOWN:
            break
    return [Place(*each) for each in found.items()]


def _missing_method(problem: Problem, code: Code) -> list[str]:
    owner, methods = interface_of(problem).owner, interface_of(problem).methods
    if missing := next((each for each in methods if each.name not in code.words), None):
        said = tr("The method is missing. Class {owner} needs: {method}")
        return [said.format(owner=owner, method=missing.declaration)]
    if not methods or owner in code.words:
        return []
    declared = "; ".join(each.declaration for each in methods)
    return [tr("There is no class {owner}. It must hold: {methods}", owner=owner, methods=declared)]


def _odd_characters(code: Code, output: str) -> list[Place]:
    """Clang takes odd spaces, and says so in a warning. They are then not the cause."""
    tolerated = set(re.findall(r":(\d+):\d+: warning: treating Unicode character as white", output))
    strays = [each for each in characters.strays(code) if str(each.line) not in tolerated]
    return sorted(strays + characters.swallowing_comments(code))


def _lacking_from_the_library(errors: list[Place]) -> list[str]:
    for _, message in errors:
        named = re.search(r"'(\w+)'.*'std\b", message)
        macro = _FEATURES.get(named[1]) if named else None
        if named and macro and not compiler().accepts(f"#include <version>\nlong is = {macro};"):
            return [
                tr("{name} is a part of C++23's library that this compiler lacks.", name=named[1])
            ]
    return []


def _cause_outside_the_file(problem: Problem, code: Code, output: str) -> tuple[str, list[Place]]:
    if found := next(filter(None, (re.search(each, output) for each in _UNDEFINED)), None):
        return tr("{name} is declared and used, but never defined.", name=found[1]), []
    if re.search(r"error: .*(expected '[};]'|at end of input|invalid declarator)", output):
        return tr(
            "The file ends too early: a closing brace or the class's semicolon is missing."
        ), []
    if re.search(r"error: .*\bprivate\b", output):
        return tr("The method is private. Write public: above it."), []
    if re.search(rf"{_CALLERS}:\d+:\d+: error", output):
        wanted, places = misfit(interface_of(problem), code)
        return tr("The method does not match LeetCode's signature: {method}", method=wanted), places
    if re.search(r"adapter\.(cpp|h):\d+:\d+: error", output):
        remark = tr(
            "{owner} must be a complete class at the top level of the file, and no template.",
            owner=interface_of(problem).owner,
        )
        return remark, []
    return next((line for line in output.splitlines() if "error" in line), output.strip()), []


def _cause(problem: Problem, code: Code, output: str) -> tuple[list[str], list[Place]]:
    if "\0" in code.saved:
        return [tr("The file is not UTF-8 text. Save it as UTF-8.")], []
    if odd := _odd_characters(code, output):
        if len(odd) <= _MOST_SHOWN:
            return [], odd
        more = tr_n(
            "{count:,} line must be mended; these are the first.",
            "{count:,} lines must be mended; these are the first.",
            len(odd),
        )
        return [more], odd[:_MOST_SHOWN]
    errors = _own_errors(output)
    if _GCC_LACKS in output:
        remark = tr("g++ lacks something that this code needs. Set CXX to clang to try that.")
        return [remark], errors[:1]
    remarks = _missing_method(problem, code) or _lacking_from_the_library(errors)
    if remarks or errors:
        return remarks, errors
    remark, places = _cause_outside_the_file(problem, code, output)
    return remark.splitlines(), places


def explain(problem: Problem, code: Code, output: str) -> tuple[list[str], list[Place]]:
    """Some plain remarks, if there are any to make, and the first errors."""
    remarks, errors = _cause(problem, code, output)
    if region := submission.region(code.saved):
        remarks.append(
            tr(
                "Only lines {first} to {last} are judged: your editor submits no others.",
                first=line_at(code.saved, region[0]),
                last=line_at(code.saved, region[1] - 1),
            )
        )
    return remarks, errors
