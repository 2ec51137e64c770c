"""What an earlier release wrote still works. Each file in releases/ holds the practice folder and
the new problem that the kata of that commit made, as {path: text}, and is never edited."""

import json
from pathlib import Path

from support import COUNT, KataTest

RELEASE = json.loads((Path(__file__).parent / "releases" / "671c9fa.json").read_bytes())
OWN_PROBLEM = "9001-running-total"
HEADERS = [
    "adapter",
    "bad_input",
    "cases",
    "cursor",
    "frame",
    "input_reader",
    "interface",
    "literal_reader",
    "literal_writer",
    "problem",
    "random",
]


class FirstRelease(KataTest):
    def unpack(self, files, folder):
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())

    def test_its_practice_folder_opens_whole(self):
        stored = RELEASE["practice"]
        self.unpack(stored, self.home)
        screen = self.kata()
        self.assertEqual(self.errors, "")
        self.assertRegex(screen, r"In progress\n  51\.|51\..*left unfinished")
        self.assertRegex(
            self.kata("log", 52),
            r"passed in 1 min, 1 hint\n +failed\n .*154801-1\.cpp\n.*looked at a solution",
        )
        self.assertIn("int totalNQueens", self.kata("log", 52, "--markdown"))
        self.assertRegex(screen, rf"52\..*due (today|.* {RELEASE['52 is due on']})")
        self.assertIn("Hint 2 of", self.kata("hint"))
        self.assertIn("ACCEPTED", self.kata("test", 52))
        self.kata("start", 52)

        archive = [path.read_bytes().decode() for path in (self.home / "archive" / COUNT).iterdir()]
        self.assertIn(stored[f"{COUNT}.cpp"], archive)
        for name in set(stored) - {f"{COUNT}.cpp", "history.jsonl"}:
            self.assertEqual((self.home / name).read_bytes().decode(), stored[name], name)
        history = (self.home / "history.jsonl").read_bytes().decode()
        self.assertTrue(history.startswith(stored["history.jsonl"]))

    def test_a_problem_that_it_made_is_still_judged(self):
        self.use_a_copy()
        self.unpack(RELEASE["checkout"], self.copy)
        with open(self.copy / "problems" / OWN_PROBLEM / "spec.h", "a") as spec:
            spec.writelines(f'#include "judge/{name}.h"\n' for name in HEADERS)
        self.assertIn("ACCEPTED on all 2 cases", self.kata("test", 9001, "plain"))
        self.kata("start", 9001)
        result = json.loads(self.kata("test", "--json", status=1))
        self.assertEqual((result["verdict"], result["input"]), ("wrong_answer", "[5]"))
        self.assertIn("9001. Running Total", self.kata())
        self.assertIn("has no hints", self.kata("hint"))
