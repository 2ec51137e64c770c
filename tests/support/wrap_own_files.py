"""Writes a learner's own files of solutions/P/ as the judge would build them, for CMake to compile.

Usage: wrap_own_files.py OwnFile|Kept FROM TO [the variants that CMake builds by itself...]
"""

import re
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))

from kata_cli.catalog import Solution  # noqa: E402
from kata_cli.source import nodes  # noqa: E402
from kata_cli.source.code import Code  # noqa: E402
from kata_cli.source.edits import string_literal  # noqa: E402
from kata_cli.system import output  # noqa: E402
from kata_cli.system.terminal import harmless  # noqa: E402
from kata_cli.toolchain.gaps import uses_explicit_this  # noqa: E402
from kata_cli.toolchain.preprocessor import as_compiled  # noqa: E402

# The judge turns to a clang for such a file. A suite has one compiler, and must still build.
# Clang had the feature before it had the macro. own_files.cmake looks for these words.
_IF_THE_COMPILER_CAN = """\
#if defined(__cpp_explicit_this_parameter) || __clang_major__ >= 18
{wrapped}#else
#include <cstdio>
#define KATA_WHY "skipped: this auto&& needs g++ 14 or clang 18"
#pragma message(KATA_WHY)
static const int kataJudgeSkipped = std::puts(KATA_WHY);
#endif
"""
_ONE_TEST = (
    "note: {name} lacks the header of a variant, so it gets only one test, on the judge's cases."
    " See notes/extending.md#add-a-variant"
)


def wrapper(code: Code, is_kept: bool) -> str:
    """A kept file must do what the judge asked of it and no more, whatever its header."""
    is_strict = "true" if code.carries_our_header and not is_kept else "false"
    path = string_literal(code.solution.path.as_posix())
    compiled = as_compiled(code)
    wrapped = (
        f"#include <judge/adapter.h>\n{nodes.implied_includes(compiled)}"
        "#include <judge/runner/prelude.h>\n#define main kataJudgeUnusedMain\n"
        f"#line 1 {path}\n{code.text}\n\n"
        "static const kata_judge::Adapter<KATA_SUBJECT> kataJudgeAdapter("
        f"{path}, {is_strict});\n"
    )
    return _IF_THE_COMPILER_CAN.format(wrapped=wrapped) if uses_explicit_this(compiled) else wrapped


def main(is_kept: bool, own: Path, folder: Path, ladder: set[Path]) -> None:
    wanted: dict[Path, bytes] = {}
    for file in sorted(own.glob("*.cpp")):
        if file in ladder or not file.is_file():
            continue
        name = re.sub(r"[^\w.+-]", "_", file.stem)  # what CMake and make can spell
        path = folder / f"{name}.cpp"
        while path in wanted:
            path = path.with_stem(path.stem + "_")
        code = Code.of(Solution(file.stem, file))
        is_meant_as_a_variant = not is_kept or file.name[0].isdigit()
        if is_meant_as_a_variant and not code.carries_our_header:
            print(_ONE_TEST.format(name=harmless(file.name)))
        wanted[path] = wrapper(code, is_kept).encode(errors="surrogateescape")
    folder.mkdir(parents=True, exist_ok=True)
    for stale in set(folder.glob("*.cpp")) - set(wanted):
        stale.unlink()
    for path, text in wanted.items():
        if not path.exists() or path.read_bytes() != text:  # or else it would be built again
            path.write_bytes(text)


if __name__ == "__main__":
    output.set_up()
    kind, own, folder, *ladder = sys.argv[1:]
    main(kind == "Kept", Path(own), Path(folder), set(map(Path, ladder)))
