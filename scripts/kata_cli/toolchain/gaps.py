"""What LeetCode's clang takes and the compiler may lack, and a clang that can stand in for it."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..source.code import Code
from ..system import host
from ..system.errors import KataError, MachineFault
from ..system.messages import tr
from . import sanitizers
from .cache import cached
from .compiler import CompileError, Compiler, compiler, is_chosen
from .flags import CHECKED


@dataclass(frozen=True)
class Gap:
    what: str
    sample: str  # code that needs it
    clang: str  # one that has it
    instead: str


_EXPLICIT_THIS = Gap(
    tr("C++23's explicit object parameter (this auto&&)"),
    "auto f = [](this auto&&) {};",
    tr("clang 18 or newer"),
    tr("Or else declare the lambda as [&](auto&& self, ...) and call self(self, ...)."),
)
_ARRAY_IN_A_LAMBDA = Gap(
    tr("an array of variable size in a lambda"),
    "void f(int n) { int a[n][n]; [&] { a[0][0] = 1; }(); }",
    "clang",
    tr("Or else use a vector."),
)
# The second is what g++ says of such an array in a lambda with an auto parameter.
_SIGNS_OF_THE_ARRAY = r"sorry, unimplemented: .*variably-modified|error: use of deleted .*~<lambda>"
_ONLY_WITH_GNU_HEADERS = "#ifndef __GNUC__\n#error\n#endif\n"  # a clang for MSVC has none


def uses_explicit_this(code: Code) -> bool:
    return any(each.has("this") for function in code.functions for each in function.parameters)


def behind(code: Code, output: str) -> Gap | None:
    """What the compiler lacks, if that is why it refused the code with this output."""
    if uses_explicit_this(code) and not compiler().accepts(_EXPLICIT_THIS.sample):
        return _EXPLICIT_THIS
    return _ARRAY_IN_A_LAMBDA if re.search(_SIGNS_OF_THE_ARRAY, output) else None


def _clangs() -> list[str]:
    """Their names on the path, the highest number first."""
    pattern = re.compile(rf"clang\+\+(?:-(\d+))?{re.escape(host.PROGRAM_SUFFIX)}")
    files = [file for folder in os.get_exec_path() for file in Path(folder).glob("clang++*")]
    named = filter(None, (pattern.fullmatch(file.name) for file in files))
    numbers = {each[0]: int(each[1] or 0) for each in named}
    return sorted(numbers, key=lambda name: -numbers[name])


def _able(name: str, gap: Gap) -> Compiler:
    """It must have the sanitizers too, or else wrong code could pass. Raises CompileError."""
    clang = Compiler([name])
    flags = (*clang.flags, *sanitizers.usable(CHECKED, clang))
    source = _ONLY_WITH_GNU_HEADERS + gap.sample + "int main() {}"

    def link(folder: Path) -> None:
        clang.call([*flags, "-x", "c++", "-", "-o", "sample"], folder, source)

    cached(clang, name, [flags, source], link)
    return clang


@cache
def stand_in(gap: Gap) -> Compiler:
    for name in [] if is_chosen() else _clangs():
        try:
            return _able(name, gap)
        except MachineFault:
            raise
        except (CompileError, KataError):
            continue
    cause = tr(
        "this code needs {feature}. LeetCode's clang has that, but {compiler} does not.",
        feature=gap.what,
        compiler=compiler().version,
    )
    if is_chosen():
        cure = tr("Set CXX to {clang}, or unset it so that kata looks for one.", clang=gap.clang)
    else:
        cure = tr(
            "Install {clang} on the path, with its sanitizers (apt install clang-19, or brew"
            " install llvm).",
            clang=gap.clang,
        )
    raise MachineFault(f"{cause}\n{cure} {gap.instead}")
