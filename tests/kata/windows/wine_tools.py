"""Serves hand_over.cpp: runs each of its commands with the cross tool of that name."""

import os
import re
import shutil
import subprocess
import threading
import time
from pathlib import Path, PureWindowsPath

COMPILER = "x86_64-w64-mingw32-g++-posix"
TOOLS = {
    "g++": COMPILER,
    "g++-15": os.environ.get("KATA_NEWEST_MINGW"),
    "addr2line": "x86_64-w64-mingw32-addr2line",
}


def to_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def to_linux(word):
    if not re.match(r"\w:[\\/]", word):
        return word.replace("\\", "/")
    drive = Path(os.environ["WINEPREFIX"], "dosdevices", word[:2].lower()).resolve()
    return str(drive / word[3:].replace("\\", "/").replace("windows/Temp", "windows/temp"))


def _run(folder, temporary, tool, *words_and_input):
    *words, given = words_and_input
    # As the real tools do. OldMingw shows that with one of them.
    if lost := [word for word in (temporary, tool, *words) if not word.isascii()]:
        return 1, f"ld.exe: cannot find {lost[0]}: No space left on device".encode()
    done = subprocess.run(
        [TOOLS[PureWindowsPath(tool).stem], *map(to_linux, words)],
        cwd=to_linux(folder),
        input=given.encode(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    # The library's headers get a drive's letter, as a real compiler's have.
    return done.returncode, done.stdout.replace(b"/usr/", b"C:/usr/")


def _answer(request):
    status, output = _run(*request.read_bytes().decode().split("\0"))
    request.write_bytes(bytes([status]) + output)
    request.rename(request.with_suffix(".reply"))


def serve(folder):
    """Puts the tools into the folder, and serves them for as long as this process lives."""
    source, built = Path(__file__).with_name("hand_over.cpp"), folder / "hand_over.exe"
    flags = ["-std=c++20", "-municode", "-static", "-s"]
    subprocess.run([COMPILER, *flags, source, "-o", built], check=True)
    for name in TOOLS:
        shutil.copy(built, folder / f"{name}.exe")

    def watch():
        while True:
            for request in folder.glob("*.request"):
                taken = request.rename(request.with_suffix(".taken"))
                threading.Thread(target=_answer, args=[taken], daemon=True).start()
            time.sleep(0.01)

    threading.Thread(target=watch, daemon=True).start()
