"""A fifth problem, added to a temporary copy by the steps that kata new names."""

# Slow: each problem needs a judge of its own.

import json

from support import KataTest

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
