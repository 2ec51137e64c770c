"""Where kata new puts a problem, and the steps that it names. It runs from a temporary copy."""

# Slow: each problem needs a judge of its own.

import json
import shlex
import signal
import subprocess
import time

from support import KataTest, pasted_problem

FOLDER = "0079-word-search"
DECLARATION = "bool exist(vector<vector<char>>& board, string word)"
CASES = """name: along a row
family: basics
tier: standard
about: The word reads left to right.
input: board = [["A","B"],["C","D"]], word = "AB"
answer: true

name: no diagonals
family: basics
tier: standard
about: Letters must share a side.
input: [["A","B"],["C","D"]], "AD"
answer: false
"""
SEARCH = f"""class Solution {{
 public:
  {DECLARATION} {{
    for (size_t r = 0; r < board.size(); ++r)
      for (size_t c = 0; c < board[r].size(); ++c)
        if (spells(board, word, r, c)) return true;
    return false;
  }}
  bool spells(vector<vector<char>> board, string word, size_t r, size_t c) {{
    if (word.empty()) return true;
    if (r >= board.size() || c >= board[r].size() || board[r][c] != word[0]) return false;
    board[r][c] = 0;
    word.erase(0, 1);
    return spells(board, word, r + 1, c) || spells(board, word, r - 1, c) ||
           spells(board, word, r, c + 1) || spells(board, word, r, c - 1);
  }}
}};
"""


class NewProblem(KataTest):
    def setUp(self):
        super().setUp()
        self.use_a_copy()

    def files(self):
        return {path: path.read_bytes() for path in self.copy.rglob("*") if path.is_file()}

    def edit(self, name, old, new):
        path = self.copy / "problems" / FOLDER / name
        self.assertIn(old, path.read_text())
        path.write_text(path.read_text().replace(old, new))

    def test_it_touches_no_existing_file_and_overwrites_nothing(self):
        before = self.files()
        self.assertIn("cases.txt", self.kata("new", 79, "word-search"))
        after = self.files()
        self.assertEqual({path: after[path] for path in before}, before)
        for number, slug in ((79, "word-search"), (51, "other"), (80, "n-queens"), (80, "../up")):
            self.kata("new", number, slug, status=2)
        self.assertEqual(self.files(), after)

    def test_the_template_works_and_takes_two_arguments_of_other_types(self):
        self.kata("new", 79, "word-search")
        self.assertIn("ACCEPTED", self.kata("test", 79, "plain"))

        self.edit(
            "signature.h", "<std::vector<int>>", "<std::vector<std::vector<char>>, std::string>"
        )
        self.edit("signature.h", "Answer = int", "Answer = bool")
        self.edit("signature.h", "solution.solve", "solution.exist")
        self.edit("spec.h", '"nums"', '"board", "word"')
        self.edit("starter.cpp", "int solve(vector<int>& nums)", DECLARATION)
        self.write(f"copy/problems/{FOLDER}/cases.txt", CASES)
        self.write(f"copy/solutions/{FOLDER}/01-plain.cpp", SEARCH)

        self.assertIn("79. Word Search", self.kata("list"))
        self.kata("test", "word-search", "plain")
        self.kata("start", 79)
        failed = json.loads(self.kata("test", "--json", status=1))
        self.assertEqual(failed["input"], '[["A","B"],["C","D"]]\n"AB"')
        results = json.loads(self.kata("compare", 79, "--json"))["results"]
        self.assertEqual([each["verdict"] for each in results], ["accepted", "wrong_answer"])
        self.assertEqual(self.kata("run", 79, stdin='[["X"]]\n"X"'), "true\n")


class FromAPaste(KataTest):
    def setUp(self):
        super().setUp()
        self.use_a_copy()

    def paste(self, title="9001. Half of It", answer="0.5"):
        text = pasted_problem("double half(int n)", ("n = 1", answer))
        return self.write(f"paste {answer}.txt", f"{title}\n{text}")

    def added(self):
        return sorted(path.name for path in self.home.glob("problems/*"))

    def test_an_installed_copy_adds_to_the_practice_folder_alone(self):
        (self.copy / "CMakeLists.txt").unlink()
        before = set(self.copy.rglob("*"))
        said = self.kata("new", "--from", self.paste(r"9001. a < b \ *c*"))
        self.assertEqual(self.added(), ["9001-a-b-c"])
        self.assertEqual(set(self.copy.rglob("*")), before)
        self.assertIn("start 9001", said)
        self.assertNotIn("keep", said)
        self.assertIn(r"9001. a < b \ *c*", self.kata("list"))
        self.kata("new", 79, "word-search", status=2)

    def test_no_problem_is_replaced_in_either_place(self):
        self.kata("new", "--from", self.paste())
        other = self.paste(answer="7.0")
        for arguments in ((), (9001, "other"), (9002, "half-of-it"), (51, "a"), (9002, "n-queens")):
            self.kata("new", *arguments, "--from", other, status=2)
        self.kata("new", 9001, "other", status=2)
        self.assertEqual(self.added(), ["9001-half-of-it"])
        self.assertIn("answer: 0.5", (self.home / "problems/9001-half-of-it/cases.txt").read_text())

        self.kata("new", "--from", self.paste("9002. Half of It"))
        self.assertEqual(self.added(), ["9001-half-of-it", "9002-half-of-it-9002"])

    def test_of_two_commands_at_once_only_one_adds_the_number(self):
        paste = self.paste()
        children = [self.spawn("new", 9001, slug, "--from", paste) for slug in ("one", "two")]
        self.assertEqual(sorted(child.wait() for child in children), [0, 2])
        self.assertEqual(len(self.added()), 1)

    def test_a_killed_command_leaves_nothing_in_the_way(self):
        self.environment["TMPDIR"] = str(self.folder)
        child = self.spawn("new", "--from", self.paste())
        while child.poll() is None and not list(self.folder.glob("kata-*")):
            time.sleep(0.001)
        child.kill()
        self.assertEqual(child.wait(), -signal.SIGKILL)
        self.assertEqual(self.added(), [])
        self.kata("new", "--from", self.paste())

    def test_git_clean_spares_the_first_problem(self):
        self.home = self.copy / "practice"
        self.environment["KATA_HOME"] = str(self.home)
        self.kata("new", "--from", self.paste())
        for command in (["init", "-q"], ["clean", "-qfdx"]):
            subprocess.run(["git", "-C", self.copy, *command], check=True)
        self.assertFalse((self.copy / "scripts").exists())
        self.assertEqual(self.added(), ["9001-half-of-it"])

    def test_a_plugins_file_gives_an_empty_starter_and_the_command_that_keeps_its_solution(self):
        file = self.write(
            "[9001]一半.cpp",
            "//输入：n = 1\n//输出：0.5\n\n//leetcode submit region begin\n"
            "class Solution {\npublic:\n  double halfOf(int n) { return n / 2.0; }\n};\n"
            "//leetcode submit region end\n",
        )
        said = self.kata("new", "--from", file)
        self.assertEqual(self.added(), ["9001-half-of"])
        self.assertIn(shlex.join(["keep", "9001", "mine", str(file)]), said)
        self.judge(9001, file, "accepted")
        self.judge(9001, self.home / "problems/9001-half-of/starter.cpp", "wrong_answer")
