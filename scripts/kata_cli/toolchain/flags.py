"""The sets of flags that solutions are built with."""

from __future__ import annotations

Flags = tuple[str, ...]

# LeetCode refuses a missing return too. The warnings are sifted before anyone sees them.
WARNINGS = ("-Wall", "-Wextra", "-Wvla", "-Wno-sign-compare", "-Werror=return-type")

_SANITIZE = "-fsanitize=address,undefined"
_FOR_THE_SANITIZERS = (
    _SANITIZE,
    "-fno-sanitize-recover=all",
    "-fstack-clash-protection",  # or else a huge array steps over the end of the stack
    "-D_GLIBCXX_SANITIZE_VECTOR",
    "-DKATA_SANITIZED",
)
# These need no library at run time: a fault is an illegal instruction, which the runner reports.
_TRAPS = ("-fsanitize=undefined", "-fno-sanitize=vptr", "-fsanitize-undefined-trap-on-error")

_HARDENING = "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"
# Every object of a checked program gets the same flags: they change the containers' layout.
_CHECKS = (
    *_FOR_THE_SANITIZERS,
    "-D_GLIBCXX_DEBUG",
    _HARDENING,
    "-DKATA_CHECKED",
)
_QUICKER_TO_COMPILE = (
    # These guard every use of a pointer. The other checks find the same faults a moment later.
    "-fno-sanitize=alignment,null,vptr,object-size,pointer-overflow,nonnull-attribute",
    "--param=asan-use-after-return=0",  # g++ makes such a reference null in any case
    "-pipe",
)
_SLOWER_TO_RUN = ("--param=asan-instrumentation-with-call-threshold=0",)  # and quicker to compile
CHECKED = ("-O0", "-g1", *_CHECKS, *_QUICKER_TO_COMPILE, *_SLOWER_TO_RUN)
_WITHOUT_DEBUG_MODE = ("-U_GLIBCXX_DEBUG", "-D_GLIBCXX_ASSERTIONS")  # indices are still checked
# For cases that are slow or large, which the debug mode would make several times slower again.
CHECKED_AND_OPTIMISED = ("-O2", "-g1", *_CHECKS, *_QUICKER_TO_COMPILE, *_WITHOUT_DEBUG_MODE)
# Added for the runner of that build, which then compiles and reads its inputs three times as fast.
# AddressSanitizer stays on in name, because every object must mark a vector's spare room.
UNWATCHED = (
    "-O1",
    "-fno-sanitize=undefined",
    "--param=asan-instrument-reads=0",
    "--param=asan-instrument-writes=0",
    "--param=asan-stack=0",
)
DEBUGGABLE = ("-O0", "-g", *_CHECKS, *_QUICKER_TO_COMPILE, *_SLOWER_TO_RUN)
# lldb shows every container of libstdc++'s debug mode as empty.
DEBUGGABLE_IN_LLDB = (*DEBUGGABLE, *_WITHOUT_DEBUG_MODE)
OPTIMISED = ("-O2",)
# For a referee. g++ takes half as long over it as at -O2, and it runs nearly as fast.
LIGHTLY_OPTIMISED = ("-Og",)
# Without this flag the optimiser may delete an endless loop, and hide the real fault.
KEEP_LOOPS = ("-fno-finite-loops",)


def are_sanitized(flags: Flags) -> bool:
    return _SANITIZE in flags


def for_an_older_libcxx(flags: Flags) -> Flags:
    """Before 18 it checks indices by another switch, which later ones refuse."""
    return tuple("-D_LIBCPP_ENABLE_ASSERTIONS=1" if flag == _HARDENING else flag for flag in flags)


def without_sanitizers(flags: Flags, is_clang: bool) -> Flags:
    """With the checks that remain."""
    if not are_sanitized(flags):
        return flags
    # Older addr2line cannot read clang's DWARF 5, and g++ would not check a class's last array.
    own = "-fdebug-default-version=4" if is_clang else "-fsanitize=bounds-strict"
    kept = (flag for flag in flags if flag not in _FOR_THE_SANITIZERS)
    return (*_TRAPS, own, *kept)
