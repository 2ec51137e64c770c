"""Writes each file of solutions/ as the judge would build it, for CMake to compile.

FOLDER/P/ladder/ gets the variants that carry our header, and FOLDER/P/own/ all other files.
"""

import re
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "scripts"))

from kata_cli.catalog import Problem, problems  # noqa: E402
from kata_cli.source import nodes, signature  # noqa: E402
from kata_cli.source.code import Code  # noqa: E402
from kata_cli.source.scanning import string_literal  # noqa: E402


def wrapper(problem: Problem, code: Code, name: str) -> str:
    path = string_literal(code.solution.path.as_posix())
    owner = signature.interface_of(problem).owner
    # Classes of one name would share their methods at link time.
    opening = f"#define {owner} {owner}{re.sub(r'[^0-9A-Za-z]', '', name)}\n"
    if not code.carries_our_header:
        opening = "#include <judge/runner/prelude.h>\n#define main kataJudgeUnusedMain\n"
    return (
        f"#include <judge/adapter.h>\n{nodes.implied_includes(code)}{opening}#line 1 {path}\n"
        f"{code.text}\n\nstatic const kata_judge::Adapter<KATA_SUBJECT> kataJudgeAdapter("
        f"{path}, {str(code.carries_our_header).lower()});\n"
    )


def main(folder: Path) -> None:
    wanted: dict[Path, bytes] = {}
    for problem in problems():
        for code in map(Code.of, problem.variants()):
            kind = "ladder" if code.carries_our_header else "own"
            name = re.sub(r"[^\w.+-]", "_", code.solution.path.stem)
            path = folder / problem.folder / kind / f"{name}.cpp"
            while path in wanted:
                path = path.with_stem(path.stem + "_")
            wanted[path] = wrapper(problem, code, path.stem).encode(errors="surrogateescape")
    for stale in set(folder.glob("*/*/*.cpp")) - set(wanted):
        stale.unlink()
    for path, text in wanted.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists() or path.read_bytes() != text:  # or else it would be built again
            path.write_bytes(text)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
