"""scripts/dev/benchmark --practice: added problems, and years of history."""

from __future__ import annotations

import json
import random
import shutil
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path

from cost import KATA, after_an_edit, cost, report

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


def _folder(number: int) -> str:
    return f"{number}-best-run-{number}"


def _write_attempt(home: Path, number: int) -> Path:
    attempt = home / f"{_folder(number)}.cpp"
    attempt.write_text(_SOLUTION.format(number=number), encoding="utf-8")
    return attempt


def _time_adding(home: Path) -> None:
    """The first problem finds nothing built. The others find the standard headers."""
    paste, costs = home.with_name("paste.txt"), []
    for number in range(_FIRST, _FIRST + 4):
        paste.write_text(_STATEMENT.format(number=number), encoding="utf-8")
        costs.append(cost(KATA, "new", "--from", paste))
    report("new, with nothing built", costs[:1])
    report("new", costs[1:])


def _time_made_cases(home: Path) -> None:
    """An empty limits.txt leaves only the examples."""
    attempt, limits = (
        _write_attempt(home, _FIRST),
        home / "problems" / _folder(_FIRST) / "limits.txt",
    )
    for label, rules in (("on the examples alone", b""), ("with made cases", limits.read_bytes())):
        limits.write_bytes(rules)
        report(f"a verdict {label}", [after_an_edit(KATA, _FIRST, attempt) for _ in range(ROUNDS)])
    slow = home.with_name("slow.cpp")
    slow.write_text(_QUADRATIC.format(number=_FIRST), encoding="utf-8")
    report("a time limit", [cost(KATA, "test", _FIRST, slow, status=1)])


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


def main(home: Path) -> None:
    _time_adding(home)
    _time_made_cases(home)
    numbers, problems = range(_FIRST, _FIRST + PROBLEMS), home / "problems"
    for number in numbers:
        if not (problems / _folder(number)).exists():
            shutil.copytree(problems / _folder(_FIRST), problems / _folder(number))
        _write_attempt(home, number)
    history = home / "history.jsonl"
    _write_history(history, list(map(_folder, numbers)))
    print(f"{PROBLEMS} problems, {EVENTS:,} events, {history.stat().st_size / 1e6:.0f} MB:")
    for words in ([], ["log"], ["log", str(_FIRST)], ["test", str(_FIRST)]):
        report(" ".join(["kata", *words]), [cost(KATA, *words) for _ in range(ROUNDS)])
