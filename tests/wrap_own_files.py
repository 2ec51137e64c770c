"""Writes a learner's own files of solutions/P/ as the judge would build them, for CMake to compile.

Usage: wrap_own_files.py P FOLDER [the variants that CMake builds by itself...]
"""

import re
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "scripts"))

from kata_cli.catalog import find_problem  # noqa: E402
from kata_cli.source import nodes  # noqa: E402
from kata_cli.source.code import Code  # noqa: E402
from kata_cli.source.edits import string_literal  # noqa: E402
from kata_cli.toolchain.preprocessor import as_compiled  # noqa: E402


def wrapper(code: Code) -> str:
    path = string_literal(code.solution.path.as_posix())
    return (
        f"#include <judge/adapter.h>\n{nodes.implied_includes(as_compiled(code))}"
        "#include <judge/runner/prelude.h>\n#define main kataJudgeUnusedMain\n"
        f"#line 1 {path}\n{code.text}\n\n"
        "static const kata_judge::Adapter<KATA_SUBJECT> kataJudgeAdapter("
        f"{path}, {str(code.carries_our_header).lower()});\n"
    )


def main(problem: str, folder: Path, ladder: set[str]) -> None:
    wanted: dict[Path, bytes] = {}
    for variant in find_problem(problem).variants():
        if variant.path.name in ladder:
            continue
        name = re.sub(r"[^\w.+-]", "_", variant.path.stem)  # what CMake and make can spell
        path = folder / f"{name}.cpp"
        while path in wanted:
            path = path.with_stem(path.stem + "_")
        wanted[path] = wrapper(Code.of(variant)).encode(errors="surrogateescape")
    folder.mkdir(parents=True, exist_ok=True)
    for stale in set(folder.glob("*.cpp")) - set(wanted):
        stale.unlink()
    for path, text in wanted.items():
        if not path.exists() or path.read_bytes() != text:  # or else it would be built again
            path.write_bytes(text)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), {Path(each).name for each in sys.argv[3:]})
