"""What an earlier release wrote still works. Each file in releases/ holds the practice folder and
the new problem that the kata of that commit made, as {path: text}, and is never edited."""

# Slow: each problem needs a judge of its own.

import json
import subprocess
from pathlib import Path

from support import COUNT, KataTest


def written_by(name):
    return json.loads((Path(__file__).parent / "releases" / f"{name}.json").read_bytes())


def unpack(files, folder):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())


class SecondRelease(KataTest):
    def test_a_problem_that_it_made_from_a_paste_is_still_judged(self):
        release = written_by("437a4a3")
        self.use_a_copy()
        unpack(release["checkout"], self.copy)
        unpack(release["practice"], self.home)
        self.assertIn("return {1, n - 1};", self.kata("log", 9002, "--markdown"))
        self.assertEqual(
            self.judge(9002, self.home / "9002-two-parts.cpp", "accepted")["passed"], 2
        )
        other = release["practice"]["9002-two-parts.cpp"].replace("1", "2")
        self.kata("test", 9002, self.write("other.cpp", other), status=3)

    def test_its_lists_trees_prefixes_and_design_classes_are_still_judged(self):
        release = written_by("437a4a3-kinds")
        self.use_a_copy()
        unpack(release["checkout"], self.copy)
        unpack(release["practice"], self.home)
        for number, attempt in enumerate(release["practice"], start=9003):
            self.assertEqual(self.judge(number, self.home / attempt, "accepted")["passed"], 1)


class FirstRelease(KataTest):
    release = written_by("671c9fa")

    def test_its_practice_folder_opens_whole(self):
        stored = self.release["practice"]
        unpack(stored, self.home)
        screen = self.kata()
        self.assertEqual(self.errors, "")
        self.assertRegex(screen, r"In progress\n  51\.|51\..*left unfinished")
        self.assertRegex(
            self.kata("log", 52),
            r"passed in 1 min, 1 hint\n +failed\n .*154801-1\.cpp\n.*looked at a solution",
        )
        self.assertIn("int totalNQueens", self.kata("log", 52, "--markdown"))
        self.assertRegex(screen, rf"52\..*due (today|.* {self.release['52 is due on']})")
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
        unpack(self.release["checkout"], self.copy)
        self.assertIn("ACCEPTED on the examples only (2)", self.kata("test", 9001, "plain"))
        self.kata("start", 9001)
        result = json.loads(self.kata("test", "--json", status=1))
        self.assertEqual((result["verdict"], result["input"]), ("wrong_answer", "[5]"))
        self.assertIn("9001. Running Total", self.kata())
        self.assertIn("has no hints", self.kata("hint"))

    def test_the_suite_that_it_wrote_still_builds_and_passes(self):
        self.use_a_copy()
        unpack(self.release["checkout"], self.copy)
        command = [self.copy / "scripts/run-tests", "9001"]
        ran = subprocess.run(command, capture_output=True, text=True, env=self.environment)
        self.assertEqual(ran.returncode, 0, ran.stdout + ran.stderr)
        self.assertRegex(ran.stdout, r"plain_on_mixed_signs.*Passed")
