"""What scripts/run-tests does, on every system."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts"))

from kata_cli.adding.supplying import supply_limits  # noqa: E402
from kata_cli.catalog import find_problem  # noqa: E402
from kata_cli.system import host, paths  # noqa: E402
from kata_cli.system.errors import BAD_USAGE, KataError  # noqa: E402
from kata_cli.system.messages import tr  # noqa: E402
from kata_cli.toolchain.compiler import compiler  # noqa: E402

AREAS = ("problems", "solutions", "tests", "scripts")
_EVERYDAY = r"^([0-9]+-|notes\.|scripts\.test_smoke$)"


def copy_for_the_tools(origin: Path) -> Path:
    """The folder itself, unless MinGW cannot spell it. Files keep their times, and their builds."""
    copy = paths.for_tools(origin)
    if copy != origin:
        copy.mkdir(exist_ok=True)
        for area in AREAS:
            shutil.rmtree(copy / area, ignore_errors=True)
            if (origin / area).is_dir():
                shutil.copytree(origin / area, copy / area)
        if origin == ROOT:
            shutil.copy2(ROOT / "CMakeLists.txt", copy)
    return copy


def steps(words: list[str]) -> list[tuple[Path, list[str]]]:
    """Each command, with the folder that it runs in."""
    if not shutil.which("cmake"):
        raise KataError(
            tr(
                "cmake was not found: install CMake 3.22 or newer ({command})",
                command=host.GET_CMAKE,
            )
        )
    compiler()
    target, only, own_problem = "all", [], ""
    if not words:
        target, only = "everyday", ["-R", _EVERYDAY]
    elif not words[0].startswith("-"):
        problem, words = find_problem(words[0]), words[1:]
        supply_limits(problem)
        target, only = f"test-{problem.folder}", ["-R", rf"^{problem.folder}\."]
        if problem.root != ROOT:
            own_problem = problem.folder
    words = [word for word in words if word != "--all"]  # ctest takes all unless told otherwise
    parallel = ["--parallel", str(host.cores())]
    strictly = ["--output-on-failure", "--no-tests=error"]
    root = copy_for_the_tools(ROOT)
    options = ["-DBUILD_TESTING=ON", f"-DKATA_OWN_PROBLEM={own_problem}"]
    return [
        (root, ["cmake", "-B", "build", *options]),
        (root, ["cmake", "--build", "build", *parallel, "--target", target]),
        (root / "build", ["ctest", "-C", "Scripts", *parallel, *strictly, *only, *words]),
    ]


def main() -> int:
    os.environ.setdefault("CMAKE_GENERATOR", host.CMAKE_GENERATOR)
    try:
        commands = steps(sys.argv[1:])
        os.environ["KATA_HOME"] = str(copy_for_the_tools(paths.home()))
        os.environ["TMP"] = str(host.temporary_folder_for_tools())
        for folder, command in commands:
            if status := subprocess.call(command, cwd=folder):
                return status
    except KataError as error:
        print(f"run-tests: {error}", file=sys.stderr)
        return BAD_USAGE
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
