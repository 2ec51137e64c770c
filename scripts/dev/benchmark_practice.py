"""The workloads of scripts/dev/benchmark --practice: added problems, and years of history.

They run on a copy of the checkout, since earlier releases add problems there.
"""

from __future__ import annotations

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import NamedTuple

PROBLEMS = 300
EVENTS = 100_000
ROUNDS = 5
_FIRST = 7001  # beyond LeetCode's numbers, and short of those that the tests use

_STATEMENT = """{number}. Best Run {number}
Return the largest sum of a run of neighbours in nums.

Example 1:
Input: nums = [2,-1,3,-9]
Output: 4

Example 2:
Input: nums = [-5]
Output: -5

Constraints:
1 <= nums.length <= 100000
-100 <= nums[i] <= 100

class Solution {{
public:
    long long bestRun{number}(vector<int>& nums) {{

    }}
}};
"""
_SOLUTION = """// {number}. Best Run {number}
// https://leetcode.com/problems/best-run-{number}/
// https://leetcode.cn/problems/best-run-{number}/

class Solution {{
public:
    long long bestRun{number}(vector<int>& nums) {{
        // 动态规划: the best run that ends here either extends the last one, or begins anew.
        vector<long long> endingAt(nums.size());
        endingAt[0] = nums[0];
        long long best = nums[0];
        for (int i = 1; i < nums.size(); ++i) {{
            if (endingAt[i - 1] > 0) {{
                endingAt[i] = endingAt[i - 1] + nums[i];
            }} else {{
                endingAt[i] = nums[i];
            }}
            best = max(best, endingAt[i]);
        }}
        return best;
    }}
}};
"""
_QUADRATIC = """class Solution {{
public:
    long long bestRun{number}(vector<int>& nums) {{
        long long best = nums[0];
        for (int first = 0; first < nums.size(); ++first) {{
            long long sum = 0;
            for (int last = first; last < nums.size(); ++last) best = max(best, sum += nums[last]);
        }}
        return best;
    }}
}};
"""


class Cost(NamedTuple):
    seconds: float
    user_seconds: float
    megabytes: float  # of the largest process, which may be the compiler


def _cost(*command: object, fails: bool = False) -> Cost:
    start = time.perf_counter()
    words = [sys.executable, *map(str, command)]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as child:
        assert child.stderr
        errors = child.stderr.read()
        _, status, usage = os.wait4(child.pid, 0)
    if bool(status) != fails:
        sys.exit(f"{words} failed:\n{errors.decode()}")
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return Cost(time.perf_counter() - start, usage.ru_utime, usage.ru_maxrss / unit)


def _after_an_edit(kata: Path, home: Path, number: int) -> Cost:
    """A verdict on an attempt that must be compiled."""
    with open(home / f"{number}-best-run-{number}.cpp", "a", encoding="utf-8") as attempt:
        print(f"// {time.time_ns()}", file=attempt)
    return _cost(kata, "test", number)


def _report(label: str, costs: list[Cost]) -> None:
    seconds, user, megabytes = map(statistics.median, zip(*costs))
    print(f"{label:44} {seconds:6.2f} s {user:6.2f} s user {megabytes:5.0f} MB", flush=True)


def _time_adding(kata: Path, home: Path) -> None:
    """The first problem finds nothing built. The others find the standard headers."""
    rounds = []
    for number in range(_FIRST, _FIRST + 4):
        paste = home.with_name("paste.txt")
        paste.write_text(_STATEMENT.format(number=number), encoding="utf-8")
        adding = _cost(kata, "new", number, f"best-run-{number}", "--from", paste)
        _cost(kata, "start", number)
        attempt = home / f"{number}-best-run-{number}.cpp"
        attempt.write_text(_SOLUTION.format(number=number), encoding="utf-8")
        rounds.append([adding, _cost(kata, "test"), _after_an_edit(kata, home, number)])
    for step, label in enumerate(("new", "its first verdict", "a later verdict")):
        _report(f"{label}, from an empty cache", [rounds[0][step]])
        _report(label, [each[step] for each in rounds[1:]])


def _time_made_cases(kata: Path, home: Path) -> None:
    """An empty limits.txt leaves only the examples."""
    limits = home / "problems" / f"{_FIRST}-best-run-{_FIRST}" / "limits.txt"
    if not limits.exists():
        return
    stated, rounds = limits.read_bytes(), []
    for _ in range(ROUNDS):
        limits.write_bytes(b"")
        alone = _after_an_edit(kata, home, _FIRST)
        limits.write_bytes(stated)
        rounds.append([alone, _after_an_edit(kata, home, _FIRST)])
    _report("a verdict on the examples alone", [alone for alone, _ in rounds])
    _report("a verdict with the made cases", [whole for _, whole in rounds])
    slow = home.with_name("slow.cpp")
    slow.write_text(_QUADRATIC.format(number=_FIRST), encoding="utf-8")
    _report("a time limit", [_cost(kata, "test", _FIRST, slow, fails=True)])


def _add_copies(problems: Path, home: Path) -> list[str]:
    """Returns the folders of all that were added."""
    first = problems / f"{_FIRST}-best-run-{_FIRST}"
    folders = []
    for number in range(_FIRST, _FIRST + PROBLEMS):
        folder = problems / f"{number}-best-run-{number}"
        if not folder.exists():
            shutil.copytree(first, folder)
        (home / f"{folder.name}.cpp").write_text(_SOLUTION.format(number=number), encoding="utf-8")
        folders.append(folder.name)
    return folders


def _sittings(folders: list[str], chance: random.Random) -> Iterator[dict[str, object]]:
    """Each has a start, perhaps a hint, up to three failures, and mostly a pass."""
    while True:
        folder = chance.choice(folders)
        yield {"problem": folder, "event": "start", "archived": "2020-01-01-090000-passed.cpp"}
        if chance.random() < 0.2:
            yield {"problem": folder, "event": "hint", "hint": 1}
        for _ in range(chance.randrange(4)):
            nums = [chance.randint(-100, 100) for _ in range(chance.randint(1, 12))]
            failure = {"verdict": "wrong_answer", "input": f"nums = {nums}", "cause": "it differs"}
            yield {"problem": folder, "event": "fail", **failure}
        if chance.random() < 0.9:
            code = _SOLUTION.format(number=folder[:4]) + f"// {chance.random()}\n"
            yield {"problem": folder, "event": "pass", "code": code}


def _write_history(file: Path, folders: list[str]) -> None:
    gap = timedelta(minutes=20)
    start = datetime.now().astimezone().replace(microsecond=0) - EVENTS * gap
    with open(file, "w", encoding="utf-8") as history:
        for index, event in enumerate(islice(_sittings(folders, random.Random(1)), EVENTS)):
            moment = (start + index * gap).isoformat()
            print(json.dumps({"format": 1, "time": moment, **event}), file=history)


def main(checkout: Path, scratch: Path) -> None:
    copy, home = scratch / "checkout", scratch / "practice"
    for area in ("problems", "solutions", "notes", "tests", "scripts"):
        shutil.copytree(checkout / area, copy / area)
    shutil.copy(checkout / "CMakeLists.txt", copy)
    os.environ.update(KATA_HOME=str(home), KATA_CACHE=str(scratch / "cache"))
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    kata = copy / "scripts" / "kata"
    print(f"{checkout}, Python {sys.version.split()[0]}")
    _time_adding(kata, home)
    _time_made_cases(kata, home)

    problems = home / "problems" if (home / "problems").exists() else copy / "problems"
    history = home / "history.jsonl"
    _write_history(history, _add_copies(problems, home))
    print(f"{PROBLEMS} problems, {EVENTS:,} events, {history.stat().st_size / 1e6:.0f} MB:")
    _cost(kata, "test", 52, "bitmask-count")  # builds
    for words in (
        [],
        ["log"],
        ["log", _FIRST],
        ["test", 52, "bitmask-count"],
        ["test", _FIRST],
        ["test"],
    ):
        label = " ".join(map(str, ["kata", *words]))
        _report(label, [_cost(kata, *words) for _ in range(ROUNDS)])
    _report("kata test, after an edit", [_after_an_edit(kata, home, _FIRST) for _ in range(ROUNDS)])
