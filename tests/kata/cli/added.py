"""A problem that a learner added, as the first release wrote it: it adds up a list of numbers."""

import json
from pathlib import Path

TOTAL = "9001-running-total"
RIGHT = "return accumulate(nums.begin(), nums.end(), 0);"
_FILES = json.loads((Path(__file__).parent / "releases" / "671c9fa.json").read_bytes())["checkout"]


def add(root, folder=TOTAL, areas=("problems",)):
    """Returns its folder in problems/."""
    for name, text in _FILES.items():
        if name.startswith(areas):
            path = root / name.replace(TOTAL, folder)
            path.parent.mkdir(parents=True, exist_ok=True)
            text = text.replace(TOTAL, folder).replace("# 9001", f"# {int(folder[:4])}")
            path.write_bytes(text.encode())
    return root / "problems" / folder


def summing(body="", before=""):
    """A right solution, with `body` run first."""
    return f"{before}\nstruct Solution {{ int solve(vector<int>& nums) {{ {body} {RIGHT} }} }};\n"
