"""A replay by line: each step's line, call and values belong to one moment."""

# Slow: each replay builds its solution twice.

import json

from support import KataTest, counting

CRASH_AFTER_A_RETURN = """vector<int> path;
int dive(int depth) {
  if (depth == 2) return 0;
  path.push_back(depth);
  int twice = 2 * depth;
  return dive(depth + 1) + path.at(9);
}"""
EVERY_FORM = """
    int unset, table[n][2];
    table[0][1] = 0;
    for (auto& row : table) row[0] = 1;
    map<string, pair<char, bool>> named = {{"k", {'c', true}}};
    for (const auto& [key, value] : named) if (key.empty()) break;
      else if (int one = 1; one) unset = 0;
    do --n; while (n > 3);
    switch (n) { case 3: int inside; ++n; break; default: ; }
    { int n = 7; }
    while (n++ < 3);
    --n;
"""
DANGLING = """
    ListNode* gone = new ListNode(5);
    ListNode* wild = new ListNode(6, reinterpret_cast<ListNode*>(64));
    set<string> words = {string(99, 'x')};
    const string& word = *words.begin();
    delete gone;
    words.clear();
"""
JUMPING = """
    vector<int> seen = {1};
    int count;
    count = 0;
  again:
    int next = count + 1;
    if (++count < 2) goto again;
    if (count) goto done;
    int passed;
    passed = 1;
  done:
    int last = next;
    switch (n) { case 0: break; default: int chosen = 5; }
"""
MOVING = """int taken = 0, spare = 0;
void take(int count) {
  taken += count;
}
void moves() {
  for (int turn = 1; turn < 3; ++turn) {
    // @first()
    ++spare;
    take(turn);
    if (turn == 1) {
      // @second()
      spare += 10;
      continue;
    }
    // @third()
    spare += 100;
  }
  spare += 1000;
  // @last()
  return take(50);
}"""


class Lines(KataTest):
    def steps(self, source, *options, verdict="accepted"):
        self.lines = source.splitlines()
        arguments = ("trace", 52, self.write("a.cpp", source), "--json", *options)
        self.result = json.loads(self.kata(*arguments, status=int(verdict != "accepted")))
        self.assertEqual(self.result["verdict"], verdict)
        return self.result["steps"]

    def values_at(self, steps, text):
        return [step["values"] for step in steps if text in self.lines[step["line"] - 1]]

    def test_every_form_of_statement_with_its_locals_in_scope(self):
        steps = self.steps(counting(EVERY_FORM), "--lines")
        self.assertEqual(self.errors, "")
        [declared] = self.values_at(steps, "int unset")
        self.assertEqual(declared["unset"], "unset")
        [written] = self.values_at(steps, "table[0][1]")
        self.assertEqual(written["table"], "[[unset,0]" + ",[unset,unset]" * 3 + "]")
        inside, after = (self.values_at(steps, text)[-1] for text in ("int one", "[key, value]"))
        wanted = {"key": '"k"', "value": '["c",true]', "one": "1", "unset": "0"}
        self.assertEqual({name: inside[name] for name in wanted}, wanted)
        self.assertEqual(after.keys(), {"n", "unset", "table", "named"})
        self.assertEqual(self.values_at(steps, "int n = 7")[0]["n"], "7")
        self.assertEqual(self.values_at(steps, "--n;")[-1]["n"], "4")

    def test_locals_stay_in_view_past_a_label(self):
        steps = self.steps(counting(JUMPING), "--lines")
        self.assertEqual(self.errors, "")
        wanted = {"n": "4", "seen": "[1]", "count": "2", "next": "2", "last": "2", "chosen": "5"}
        self.assertEqual(self.values_at(steps, "int chosen"), [wanted])

    def test_a_marked_step_holds_its_whole_move_and_no_more(self):
        for options in (["--calls"], ["--calls", "--helpers"], ["--lines"]):
            steps = self.steps(counting("moves();", MOVING), *options)
            moves = [
                (step["values"]["taken"], step["values"]["spare"])
                for step in steps
                if "// @" in self.lines[step["line"] - 2]
            ]
            wanted = [("1", "1"), ("1", "11"), ("3", "12"), ("3", "112"), ("53", "1112")]
            self.assertEqual(moves[:5], wanted, options)
        self.assertEqual(self.values_at(steps, "take(turn)"), [])
        self.assertEqual(len(self.values_at(steps, "taken += count")), 3)

    def test_a_crash_in_a_condition_has_the_index_that_crashed(self):
        for loop, index in (
            ("for (int at = 0; small[at] < 9; ++at) ++n;", "2"),
            ("for (int at = 7; small[at] < 9; ++at) ++n;", "7"),
            ("int at; for (at = 1; small[at] < 9; at += 2) continue;", "3"),
            ("int at = 0; while (small[at] < 9) ++at;", "2"),
        ):
            source = counting(f"vector<int> small = {{1, 2}};\n{loop}")
            self.assertEqual(self.steps(source, verdict="runtime_error")[-1]["values"]["at"], index)

    def test_a_crash_within_a_move_has_the_values_so_far(self):
        source = counting("vector<int> none;\n// @move()\nn = 9;\nnone[0] = 1;")
        self.assertEqual(self.steps(source, verdict="runtime_error")[-1]["values"]["n"], "9")

    def test_lines_are_the_default_only_without_recursion(self):
        plain = "struct Solution { int totalNQueens(int n) {\nint half = n / 2;\nreturn half; } };"
        self.assertEqual([step["line"] for step in self.steps(plain)], [1, 2, 3])
        self.assertEqual(len(self.steps(counting())), 2 * 18)

    def test_a_crash_after_a_return_has_the_values_of_the_caller(self):
        steps = self.steps(counting("dive(0);", CRASH_AFTER_A_RETURN), verdict="runtime_error")
        values = {"path": "[0,1]", "depth": "1", "twice": "2"}
        self.assertEqual(steps[-1], {"line": 6, "function": "dive", "depth": 2, "values": values})

    def test_an_endless_recursion_has_each_step_s_own_depth_and_says_that_it_is_cut(self):
        dive = "int dive(int depth) {\n  int below = dive(depth + 1);\n  return below * 2 + 1; }"
        source = counting("if (dive(1)) return 0;", dive)
        steps = self.steps(source, "--lines", "--steps", 300, verdict="runtime_error")
        self.assertTrue(self.result["cut"])
        for step in steps[1:]:
            self.assertEqual((step["line"], step["values"]), (1, {"depth": str(step["depth"])}))

    def test_watching_a_dangling_or_wild_pointer_does_no_harm(self):
        steps = self.steps(counting(DANGLING), "--lines")
        self.assertEqual((self.errors, self.result["cut"]), ("", False))
        [values] = self.values_at(steps, "words.clear")
        self.assertEqual(
            [values[name] for name in ("gone", "wild", "word")],
            ["[(deleted)]", "[6,(deleted)]", "destroyed"],
        )

    def test_the_input_that_failed_is_replayed_until_the_code_passes(self):
        wrong = counting("if (n == 6) return 0;")
        self.kata("test", 52, self.write("a.cpp", wrong), status=1)
        self.assertEqual(self.steps(wrong, verdict="wrong_answer")[0]["values"], {"n": "6"})
        self.kata("test", 52, self.write("a.cpp", counting()))
        self.assertEqual(self.steps(counting())[0]["values"], {"n": "4"})
