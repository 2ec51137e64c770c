"""All that differs between Windows and other systems. The rest of kata does not know which."""

from __future__ import annotations

import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from typing import IO, Any, NoReturn

STACK_BYTES = 8 << 20  # Linux's, which solutions written for LeetCode count on


class Outside(Enum):
    """What may end a child through no doing of its own."""

    CTRL_C = auto()
    SIGKILL = auto()
    SIGTERM = auto()
    PROCESSOR_TIME = auto()
    FILE_SIZE = auto()


if sys.platform == "win32":
    import ctypes
    import errno
    import locale
    import msvcrt
    from ctypes.wintypes import DWORD, HANDLE

    PROGRAM_SUFFIX = ".exe"
    HAS_SANITIZERS = False
    COMPILE_FLAGS: tuple[str, ...] = ("-Wa,-mbig-obj",)
    LINK_FLAGS: tuple[str, ...] = (
        "-static",  # a wrong libstdc++ is often first on the path
        f"-Wl,--stack,{STACK_BYTES}",
        "-Wl,--disable-dynamicbase",  # so that addr2line knows the addresses
        "-Wl,--allow-multiple-definition",  # a solution may have a global called Sleep
    )
    CTRL_D_ENDS_INPUT = False
    LIBRARIES_IF_PRESENT: tuple[str, ...] = ("stdc++exp",)  # std::println needs it
    # GCC misaligns wide vectors on the stack. The macro tells code that this is now harmless.
    FLAGS_FOR_WIDE_VECTORS: tuple[str, ...] = (
        "-Wa,-muse-unaligned-vector-move",
        "-DUNALIGNED_MOVES",
    )
    # Or else it lands under the user's name, which the linker may be unable to spell.
    GET_A_COMPILER = r"winget install BrechtSanders.WinLibs.POSIX.UCRT --location C:\winlibs"
    GET_A_DEBUGGER = GET_A_COMPILER  # which comes with gdb
    USUAL_DEBUGGER = "gdb"
    CLANGD_FLAGS: tuple[str, ...] = ("--target=x86_64-w64-mingw32",)  # or else it looks for MSVC
    GET_CMAKE = "winget install Kitware.CMake"
    CMAKE_GENERATOR = "MinGW Makefiles"
    ENDINGS = (signal.SIGTERM, signal.SIGBREAK)

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE
    _ALL_ACCESS = 0x1FFFFF
    _EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, 0x2000
    _SUSPENDED = 4
    _COLOUR_CODES = 4
    _NO_DIALOGS = 0x8003
    _CTRL_C_EXIT = 0xC000013A

    class Family:
        """A child and its descendants, as a job: Windows ends them even if kata is killed."""

        OPTIONS: dict[str, Any] = {"creationflags": _SUSPENDED}  # until it is in the job

        def __init__(self, leader: int) -> None:
            self._job = HANDLE(_kernel.CreateJobObjectW(None, None))
            limits = (DWORD * 36)()  # a JOBOBJECT_EXTENDED_LIMIT_INFORMATION
            limits[4] = _KILL_ON_CLOSE
            _kernel.SetInformationJobObject(
                self._job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits)
            )
            process = HANDLE(_kernel.OpenProcess(_ALL_ACCESS, False, leader))
            _kernel.AssignProcessToJobObject(self._job, process)
            ctypes.WinDLL("ntdll").NtResumeProcess(process)
            _kernel.CloseHandle(process)

        def end(self) -> None:
            _kernel.TerminateJobObject(self._job, 1)

        def __del__(self) -> None:
            _kernel.CloseHandle(self._job)

    def set_up() -> None:
        _kernel.SetErrorMode(_NO_DIALOGS)  # children inherit it, so a crash waits for no click
        console, mode = HANDLE(msvcrt.get_osfhandle(sys.stdout.fileno())), DWORD()
        if _kernel.GetConsoleMode(console, ctypes.byref(mode)):
            _kernel.SetConsoleMode(console, mode.value | _COLOUR_CODES)

    def lock(file: IO[str]) -> None:
        while True:  # each try gives up after ten seconds
            try:
                return msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
            except OSError as error:
                if error.errno != errno.EDEADLOCK:
                    raise

    def passed_on(descriptor: int) -> tuple[int, dict[str, Any]]:
        """The number by which a child knows it, and the options for Popen."""
        handle = msvcrt.get_osfhandle(descriptor)
        os.set_handle_inheritable(handle, True)
        inherited = subprocess.STARTUPINFO(lpAttributeList={"handle_list": [handle]})
        return handle, {"startupinfo": inherited}

    def is_closed_pipe(error: OSError) -> bool:
        return error.errno in (errno.EPIPE, errno.EINVAL)

    def ended_from_outside(status: int) -> Outside | None:
        return Outside.CTRL_C if status == _CTRL_C_EXIT else None

    def _own_locale() -> str:
        return locale.windows_locale.get(_kernel.GetUserDefaultUILanguage(), "")

    def memory_cap() -> int | None:
        return None

    def stack_cap() -> int | None:
        return None

    @contextmanager
    def more_stack() -> Iterator[None]:
        yield  # here the linker has set it

    def become(arguments: Sequence[str]) -> NoReturn:
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the other program
        sys.exit(subprocess.call(arguments))

    def tools_take(path: str | Path) -> bool:
        """MinGW's tools lose the letters outside the code page, and its linker more than those."""
        return str(path).isascii()

    def temporary_folder_for_tools() -> Path:
        """Every user may make files in Windows' own, and no other user can read those."""
        usual = Path(tempfile.gettempdir())
        return usual if tools_take(usual) else Path(os.environ["SYSTEMROOT"], "Temp")

    def words_of(command: str) -> list[str]:
        return shlex.split(command.replace("\\", "\\\\"))

    def _quoted(word: str) -> str:
        if re.fullmatch(r"[\w.:/\\+-]+", word):
            return word
        # Double quotes suit cmd and PowerShell alike, unless they hold what one of them expands.
        if not re.search('[$`%!"\u201c-\u201e]', word):
            return f'"{word}"'
        return "'" + re.sub("(['\u2018-\u201b])", r"\1\1", word) + "'"

    def typed(words: Sequence[str]) -> str:
        """For PowerShell, which takes a quoted first word for a mere string, unless & calls it."""
        call = [] if _quoted(words[0]) == words[0] else ["&"]
        return " ".join([*call, *map(_quoted, words)])

else:
    import fcntl
    import resource

    _IS_A_MAC = sys.platform == "darwin"
    PROGRAM_SUFFIX = ""
    HAS_SANITIZERS = True
    COMPILE_FLAGS: tuple[str, ...] = ()
    LINK_FLAGS: tuple[str, ...] = ()
    LIBRARIES_IF_PRESENT: tuple[str, ...] = ()
    FLAGS_FOR_WIDE_VECTORS: tuple[str, ...] = ()
    CTRL_D_ENDS_INPUT = True
    GET_A_COMPILER = "xcode-select --install" if _IS_A_MAC else "apt install g++"
    GET_A_DEBUGGER = "xcode-select --install" if _IS_A_MAC else "apt install gdb"
    USUAL_DEBUGGER = "lldb" if _IS_A_MAC else "gdb"
    CLANGD_FLAGS: tuple[str, ...] = ()
    GET_CMAKE = "brew install cmake" if _IS_A_MAC else "apt install cmake"
    CMAKE_GENERATOR = "Unix Makefiles"
    ENDINGS = (signal.SIGTERM, signal.SIGHUP)

    _FROM_OUTSIDE: dict[int, Outside] = {
        signal.SIGKILL: Outside.SIGKILL,
        signal.SIGTERM: Outside.SIGTERM,
        signal.SIGXCPU: Outside.PROCESSOR_TIME,
        signal.SIGXFSZ: Outside.FILE_SIZE,
    }

    class Family:
        """A child and its descendants, as a process group."""

        OPTIONS: dict[str, Any] = {"start_new_session": True}

        def __init__(self, leader: int) -> None:
            self._leader = leader

        def end(self) -> None:
            with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of zombies
                os.killpg(self._leader, signal.SIGKILL)

    def _cap(kind: int) -> int | None:
        soft = resource.getrlimit(kind)[0]
        return None if soft == resource.RLIM_INFINITY else soft

    def set_up() -> None:
        """Children inherit these limits."""
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if stack_cap():
            hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
            most = STACK_BYTES if hard == resource.RLIM_INFINITY else min(hard, STACK_BYTES)
            resource.setrlimit(resource.RLIMIT_STACK, (most, hard))

    def lock(file: IO[str]) -> None:
        fcntl.flock(file, fcntl.LOCK_EX)

    def passed_on(descriptor: int) -> tuple[int, dict[str, Any]]:
        """The number by which a child knows it, and the options for Popen."""
        return descriptor, {"pass_fds": [descriptor]}

    def is_closed_pipe(error: OSError) -> bool:
        return isinstance(error, BrokenPipeError)

    def ended_from_outside(status: int) -> Outside | None:
        return _FROM_OUTSIDE.get(-status)

    def _own_locale() -> str:
        return ""  # the environment says it all

    def memory_cap() -> int | None:
        caps = map(_cap, (resource.RLIMIT_AS, resource.RLIMIT_DATA))
        return min(filter(None, caps), default=None)

    def stack_cap() -> int | None:
        """Only one that is well under the usual. A Mac's own is a page short of it."""
        cap = _cap(resource.RLIMIT_STACK)
        return cap if cap and cap < 0.9 * STACK_BYTES else None

    @contextmanager
    def more_stack() -> Iterator[None]:
        """For the children that start meanwhile. A Mac allows a little under 64 MB."""
        before = resource.getrlimit(resource.RLIMIT_STACK)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_STACK, (7 * STACK_BYTES, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_STACK, before)

    def become(arguments: Sequence[str]) -> NoReturn:
        os.execvp(arguments[0], list(arguments))

    def tools_take(path: str | Path) -> bool:
        return True

    def temporary_folder_for_tools() -> Path:
        return Path(tempfile.gettempdir())

    def words_of(command: str) -> list[str]:
        return shlex.split(command)

    def typed(words: Sequence[str]) -> str:
        return shlex.join(words)


def users_locales() -> list[str]:
    """Such as zh_CN.UTF-8, the most wanted first, as gettext has it. They need not be installed."""
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        return []
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    usual = next(filter(None, named), None) or _own_locale()
    return [*os.environ.get("LANGUAGE", "").split(":"), usual]


def cores() -> int:
    """Those that we may use. taskset and containers allow fewer than the machine has."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def line_finder(program: str) -> list[str]:
    """A command that prints a line of source for each address that is added to it."""
    return ["atos", "-o", program] if sys.platform == "darwin" else ["addr2line", "-e", program]


def childs_environment(settings: dict[str, str]) -> dict[str, str]:
    """A preloaded library stops a sanitizer from starting, or prints among a solution's words."""
    preloads = ("LD_PRELOAD", "DYLD_INSERT_LIBRARIES")
    return {
        **{name: value for name, value in os.environ.items() if name not in preloads},
        "MallocNanoZone": "0",  # or else macOS warns whenever AddressSanitizer starts
        "DEBUGINFOD_URLS": "",  # or else a symbolizer waits for the network
        **settings,
    }
