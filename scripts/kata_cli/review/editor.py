"""The files that make an editor agree with the judge about the practice folder."""

from __future__ import annotations

import json
import os
import sys

from ..system import host, paths
from ..system.destinations import create
from ..toolchain import debugger
from ..toolchain.build import NODES, PROGRAM
from ..toolchain.prelude import FALLBACK, PRELUDE

_INCLUDES = ".vscode/include"
_PROBLEM = "${fileBasenameNoExtension}"  # an attempt and its cases are named after the problem
_BUILD = "kata: build for debugging"

_FLAGS = f"""-xc++
-std=c++2b
-Werror=return-type
-idirafter
{_INCLUDES}
-include
{_INCLUDES}/prelude.h
"""
# A checkout's own lint rules lie in a folder above, and are not for attempts.
_CLANGD = """Diagnostics:
  UnusedIncludes: None
  Suppress: [vla-cxx-extension]
  ClangTidy:
    Remove: '*'
"""
_CLANG_TIDY = "Checks: '-*'\n"
_SETTINGS = {
    "C_Cpp.default.cppStandard": "gnu++23",
    "C_Cpp.default.forcedInclude": [f"${{workspaceFolder}}/{_INCLUDES}/prelude.h"],
    "C_Cpp.default.includePath": [f"${{workspaceFolder}}/{_INCLUDES}"],
}


def _task(label: str, *arguments: str) -> dict[str, object]:
    """A process and not a shell command, so that no path needs quoting."""
    environment = {"KATA_HOME": "${workspaceFolder}", "KATA_CACHE": str(paths.cache())}
    if "CXX" in os.environ:
        environment["CXX"] = os.environ["CXX"]
    return {
        "label": label,
        "type": "process",
        "command": sys.executable,
        "args": [os.path.abspath(sys.argv[0]), *arguments],
        "options": {"env": environment},
        "presentation": {"clear": True},
        "problemMatcher": [],
    }


def _tasks() -> dict[str, object]:
    judge = {
        **_task("kata: judge", "test", _PROBLEM),
        "group": {"kind": "build", "isDefault": True},
    }
    replay = _task("kata: replay", "trace", _PROBLEM, "attempt", "--open")
    build = _task(_BUILD, "debug", _PROBLEM, "--build-only")
    return {"version": "2.0.0", "tasks": [judge, replay, build]}


def _for_gdb() -> dict[str, object]:
    commands = ("-enable-pretty-printing", debugger.GDB_SKIPS_THE_LIBRARY)
    settings: dict[str, object] = {
        "type": "cppdbg",
        "MIMode": "gdb",
        "setupCommands": [{"text": each} for each in commands],
    }
    if not host.tools_take(paths.home()):
        way_back = {"editorPath": "${workspaceFolder}", "useForBreakpoints": False}
        settings["sourceFileMap"] = {str(paths.debugged_copies()): way_back}
    return settings


def _for_lldb() -> dict[str, object]:
    """For CodeLLDB. The C/C++ extension drives lldb through lldb-mi, which freezes."""
    return {"type": "lldb", "initCommands": [debugger.LLDB_SKIPS_THE_LIBRARY]}


def _launch(with_lldb: bool) -> dict[str, object]:
    debug = {
        "name": "kata: debug",
        **(_for_lldb() if with_lldb else _for_gdb()),
        "request": "launch",
        "preLaunchTask": _BUILD,
        "program": str(paths.debuggees() / _PROBLEM / PROGRAM),
        "cwd": str(paths.debuggees()),
    }
    return {"version": "0.2.0", "configurations": [debug]}


def set_up() -> bool:
    """Writes only the files that are absent. True if there were any."""
    with_lldb = debugger.of_the_editor() is debugger.LLDB
    extensions = ["ms-vscode.cpptools", *(["vadimcn.vscode-lldb"] if with_lldb else [])]
    documents = {
        "settings": _SETTINGS,
        "tasks": _tasks(),
        "launch": _launch(with_lldb),
        "extensions": {"recommendations": extensions},
    }
    texts = {
        "compile_flags.txt": _FLAGS + "".join(f"{flag}\n" for flag in host.CLANGD_FLAGS),
        ".clangd": _CLANGD,
        ".clang-tidy": _CLANG_TIDY,
        f"{_INCLUDES}/prelude.h": "".join(each.read_text("utf-8") for each in (PRELUDE, *NODES)),
        f"{_INCLUDES}/bits/{FALLBACK.name}": FALLBACK.read_text(encoding="utf-8"),
        **{
            f".vscode/{name}.json": json.dumps(each, indent=2) + "\n"
            for name, each in documents.items()
        },
    }
    created = [name for name, text in texts.items() if create(paths.home() / name, text)]
    return bool(created)
