"""kata trace, and the markers that it stands on."""

# Slow: it builds every variant again, with its markers.

import json
import re
import unittest
from xml.etree import ElementTree

from support import QUEENS, ROOT, SHIPPED, TRIP, KataTest, counting, ladder

from kata_cli.replay import values
from kata_cli.running import runner
from kata_cli.running.workbench import workbench
from kata_cli.source import markers
from kata_cli.system.errors import KataError
from kata_cli.toolchain.flags import OPTIMISED

BOARD_SCAN = (ROOT / "solutions" / QUEENS / "01-board-scan.cpp").read_text()
HIERHOLZER = (ROOT / "solutions" / TRIP / "03-hierholzer-recursive.cpp").read_text()
NODES = "{*}g/{*}g"
SOLUTION_COLOUR = "#1a7f37"
NO_UNDO = BOARD_SCAN.replace("board[row][col] = '.';", "board[row][col] == '.';")
UNTIDY = """int calls;
struct Seen { vector<bool> column = vector<bool>(9); priority_queue<int> order; };
class Solution {
  Seen seen; int* unknown = nullptr; int found = 0;
  static bool clash(int a, int b, int apart) { return abs(a - b) == apart; }
 public:
  int totalNQueens(int n) {
    int at[9] = {};
    auto place = [&](auto&& self, int row) -> void {
      if (row == n) return (void)++found;
      for (int col = 0; col < n; ++col) {
        auto hit = [&](int up) { return clash(at[up], col, row - up); };
        if (seen.column[col] || ranges::any_of(views::iota(0, row), hit)) continue;
        seen.column[at[row] = col] = true, ++calls;
        self(self, row + 1);
        seen.column[col] = false;
      }
    };
    seen.order.push(1); seen.order.push(3);
    place(place, 0);
    return {found};
  }
};
"""
APPENDING = """class Solution {
  map<string, map<string, int>> left;
  bool extend(vector<string>& trip) {
    for (auto& [to, count] : left[trip.back()]) {
      if (!count) continue;
      --count, trip.push_back(to);
      if (extend(trip)) return true;
      ++count, trip.pop_back();
    }
    return trip.size() == 7;
  }
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    for (auto& each : tickets) ++left[each[0]][each[1]];
    vector<string> trip = {"JFK"};
    extend(trip);
    return trip;
  }
};
"""
THROUGH_A_HELPER = """class Solution {
  int found = 0;
  template <class Visit>
  void twice(Visit visit) { visit(), visit(); }
  void count(int row) { found += vector<int>(3, 1).at(found); }
  void place(int row) {
    if (row == 2) return count(row);
    twice([&] { place(row + 1); });
  }
 public:
  int totalNQueens(int n) { place(0); return found; }
};
"""
COLLECTING = """class Solution {
 public:
  vector<vector<int>> result;
  vector<int> path;
  void choose(int first) {
    if (path.size() == 2) return result.push_back(path);
    for (int next = first; next <= 3; ++next) {
      path.push_back(next);
      choose(next + 1);
      path.pop_back();
    }
  }
  vector<vector<int>> pairs() { choose(1); return result; }
  int totalNQueens(int) { return pairs().size() - 1; }
};
"""


class Shapes(unittest.TestCase):
    def test_only_characters_make_a_board(self):
        for written, is_board in (
            ("""[["'1'","'0'"]]""", True),
            (r"""["\"Q.\"","\"..\""]""", True),
            ('[["1","2"],["1","3"]]', False),
            (r"""["\"(())\"","\"()()\""]""", False),
            (r"""[["\"a\"","\"b\""]]""", False),
        ):
            self.assertEqual(values.read(written).is_board, is_board, written)

    def test_words_that_are_indexed_twice_are_still_a_list(self):
        tickets = values.read(json.dumps([['"JFK"', '"ATL"'], ['"ATL"', '"JFK"']]), True)
        self.assertEqual((tickets.shape, tickets.is_board), (values.Shape.LIST, False))

    def test_an_answer_of_numbers_is_a_list(self):
        self.assertIs(values.of_literal("[[1,2],[1,3]]").shape, values.Shape.LIST)


class Events(unittest.TestCase):
    def test_each_marked_variant_s_events_lead_to_its_answer(self):
        for problem in SHIPPED:
            with workbench(problem, OPTIMISED) as bench:
                cases = [case.input for case in bench.referee.cases()[:7]]
                for code in ladder(problem):
                    if markers.names_by_line(code.text):
                        with self.subTest(code.solution.path):
                            self.follow(bench, code, cases)

    def follow(self, bench, code, cases):
        program = bench.build(code, OPTIMISED, markers.with_calls(code.text))
        for text in cases:
            answers = []
            limits = runner.Limits(60)
            ran = runner.run(
                bench, program, [text], limits, events=10**6, on_answers=answers.extend
            )
            self.assertIsNone(ran.failure)
            self.assertEqual(len(ran.events), sum(ran.steps_at_line))
            replay = bench.referee.replay(text, [event for _, _, event in ran.events])
            self.assertEqual([replay.answer], answers)
            self.assertEqual([each for each in replay.frames if "@" in each["caption"]], [])

    def test_a_misplaced_marker_is_refused(self):
        unbraced = [f"{head}\n  // @solution()\n  f();" for head in ("if (done)", "else", "do")]
        for source in ("return 1;  // @solution()", *unbraced):
            with self.assertRaisesRegex(KataError, r"line \d: the marker @solution"):
                markers.with_calls(source)

    def test_text_may_follow_a_marker(self):
        called = markers.with_calls('// @say(f(1), ")") 放置皇后 (a queen)')
        self.assertEqual(called, '::kata_judge::mark(1, "say", f(1), ")");')

    def test_other_comments_are_no_markers(self):
        self.assertEqual(markers.names_by_line("// @lc code=start\n// // @place(0, 0)"), {})


class Trace(KataTest):
    def test_every_problem_has_a_default_replay(self):
        for number in (37, 51, 52, 332):
            self.assertRegex(self.kata("trace", number), r"\n\d+ steps: [^.]*\.\n\Z")

    def test_every_variant_replays_with_no_warning(self):
        notes = r"(Folded: .*\n)?[\d,]+ (step|call).*\n"
        for problem in SHIPPED:
            for code in ladder(problem):
                with self.subTest(code.solution.path):
                    text = self.kata("trace", problem.number, code.solution.name)
                    self.assertRegex(text, rf"The answer is right\.\n +your answer .*\n{notes}\Z")
                    self.assertNotRegex(text.partition("clashes")[2], r"!\w!|cannot be drawn")
                    self.assertEqual(self.errors, "")

    def test_a_long_trace_is_cut_and_still_counted(self):
        text = self.kata("trace", 52, "--input", "-", "--steps", 2, stdin="n = 8")
        self.assertIn("4,204 steps: 2,056 place, 2,056 remove, 92 solution.", text)
        self.assertRegex(text, r"Cut after step 2.*\nThe end.*\n +your answer +92")
        self.assertNotIn("3. (line", text)

    def test_a_learner_s_wrong_file_is_replayed_and_flagged(self):
        marked = counting("\n// @place(0, 1)\n// @place(1, 99)\n// @mine(n)\nreturn 0;")
        text = self.kata("trace", 52, self.write("mine.cpp", marked), status=1)
        for caption in ("row 0, column 1", "@place(1, 99) cannot be drawn", "@mine(4)", "3 steps"):
            self.assertIn(caption, text)
        self.assertIn("WRONG ANSWER", self.errors)

    def test_each_default_example_shows_its_variant_s_idea(self):
        for number, name, marker in (
            (52, "dynamic-programming", "reuse"),
            (37, "propagation", "remove"),
            (37, "dancing-links", "remove"),
            (332, "fleury", "skip"),
        ):
            self.assertRegex(self.kata("trace", number, name, "--steps", 0), rf"\d {marker}")


class WithoutMarkers(KataTest):
    def test_lambdas_members_locals_and_globals(self):
        text = self.kata("trace", 52, self.write("a.cpp", UNTIDY))
        self.assertEqual(len(re.findall(r"(?m)^(\| )+\d+\. \(line 9\) place\(row=\d\)$", text)), 17)
        for shown in (
            r"(\| ){5}\d+\. \(line 10\) place\(row=4\) returns\.\n(\| ){5} +found +1\n",
            r"seen\.column +true false true false",
            r"seen\.order +3 1\n",
            r"at +1 3 0 2 0",
            r"calls +16\n",
            r"\(line 21\) totalNQueens\(n=4\) returns 2\.",
            r"Folded: clash, hit\.",
        ):
            self.assertRegex(text, shown)
        self.assertIn(
            "clash(a=0, b=1, apart=1) returns true", self.kata("trace", 52, "a.cpp", "--helpers")
        )

    def test_a_missing_undo_is_plain_to_see(self):
        text = self.kata("trace", 51, self.write("a.cpp", markers.removed(NO_UNDO)), status=1)
        self.assertIn("board[1][2] was '.' at the call, and 'Q' at the return", text)
        self.assertRegex(text, r"\.  \.  Q \[Q\]")
        self.assertRegex(text, r"WRONG ANSWER: .*\n +your answer +\[\]\n +expected +\[\[\.Q\.\., ")

    def test_answers_that_are_collected_are_a_list_and_only_a_missing_undo_shows_the_path(self):
        text = self.kata("trace", 52, self.write("a.cpp", COLLECTING))
        self.assertRegex(text, r"result +\[1, 2\] \[1, 3\]\n")
        self.assertNotRegex(text, r"result\[|just placed|path was")
        self.write("a.cpp", COLLECTING.replace("path.pop_back();", ""))
        text = self.kata("trace", 52, "a.cpp", status=1)
        self.assertIn("path was [1] at the call, and [1, 2, 3] at the return.", text)

    def test_functions_that_call_each_other_in_a_ring_are_a_search_and_a_namesake_is_not(self):
        ring = """void first(int n);
            int size(vector<int> items) { return items.size(); }
            void third(int n) { if (n) first(n - 1); }
            void second(int n) { size({}); third(n); }
            void first(int n) { second(n); }
            void unused() {}"""
        text = self.kata("trace", 52, self.write("a.cpp", counting("first(1);", ring)))
        called = re.findall(r"(?m)\) (first|second|third|size)\(.*\)$", text)
        self.assertEqual(called, ["first", "second", "third"] * 2)
        self.assertIn("Folded: size. ", text)

    def test_a_template_s_recursion_is_followed(self):
        down = "template <class T, int N> T down(T n) { return n ? down<T, N>(n - 1) : n; }"
        text = self.kata("trace", 52, self.write("a.cpp", counting("down<int, 0>(1);", down)))
        self.assertIn("down(n=0) returns 0", text)

    def test_a_functor_s_recursion_is_followed(self):
        for again in ("(*this)(n - 1)", "operator()(n - 1)", "Down{}(n - 1)"):
            down = f"struct Down {{ int operator()(int n) {{ return n ? {again} : 7; }} }};"
            source = self.write("a.cpp", counting("Down down; down(1);", down))
            self.assertIn("Down(n=0) returns 7", self.kata("trace", 52, source))

    def test_only_the_header_that_is_compiled_is_followed(self):
        down = """#ifdef LOCAL
            long down(int n, bool loud = true) {
            #else
            int down(int n) {
            #endif
              return n ? down(n - 1) : 7; }"""
        text = self.kata("trace", 52, self.write("a.cpp", counting("down(1);", down)))
        self.assertIn("down(n=0) returns 7", text)

    def test_a_file_that_cannot_be_followed_in_full_says_so(self):
        moves = """unique_ptr<int> own(int n) {
            auto made = make_unique<int>(n); if (n) return own(n - 1); return made; }"""
        text = self.kata("trace", 52, self.write("a.cpp", counting("own(1);", moves)))
        self.assertIn("own(n=0)", text)
        self.assertIn("cannot follow all of this file", text)

    def test_a_tuned_variant_on_several_threads(self):
        text = self.kata("trace", 52, "meet-in-the-middle", "--calls", "--input", "-", stdin="13")
        self.assertIn("totalNQueens(n=13) returns 73712", text)


class TheTruth(KataTest):
    def trace(self, number, source, *options):
        return self.kata("trace", number, self.write("a.cpp", source), *options, status=1)

    def test_the_real_board_is_heard_beside_the_markers(self):
        text = re.sub(r"(?m)^.{12} +", "", self.trace(51, NO_UNDO)).replace("\n", " ")
        self.assertIn("(row=1), board[1][2] was '.' at the call, and 'Q' at the return", text)

    def test_right_code_is_not_told_what_its_calls_left_changed(self):
        source = markers.removed((ROOT / "solutions" / QUEENS / "04-bitmask.cpp").read_text())
        self.assertNotIn("at the call", self.kata("trace", 51, self.write("a.cpp", source)))
        self.assertNotIn("at the call", str(self.page(51, "bitmask")["table"]))
        wrong = source.replace("solutions.push_back(drawBoard(columnOf));", "")
        self.assertIn("columnOf was [0, 3, 0, 0] at the call", self.trace(51, wrong))

    def test_the_reversal_is_a_step_with_or_without_recursion(self):
        for name in ("hierholzer-recursive", "hierholzer-iterative"):
            reversal = r"(?s)last stop, BOS.*\) reverse\(.*trip +JFK ATL LAX JFK SEA ATL BOS\n"
            self.assertRegex(self.kata("trace", 332, name), reversal)

    def test_a_list_too_long_to_record_is_still_counted(self):
        boards = "vector<vector<string>> boards(352, vector<string>(9, string(9, '.')));"
        text = self.kata("trace", 52, self.write("a.cpp", counting("", boards)))
        self.assertRegex(text, r"boards +352 in all\n")

    def test_the_cost_of_recording_fails_no_right_code(self):
        source = counting("\n#ifdef KATA_SPY\nfor (;;) {}\n#endif")
        text = self.kata("trace", 52, self.write("a.cpp", source), "--time-limit", 0.5)
        self.assertRegex(text, r"(?s)Cut after step 0.*The answer is right.*recording stopped")

    def test_an_endless_loop_is_still_a_time_limit(self):
        self.assertIn("TIME LIMIT", self.trace(52, counting("for (;;) {}"), "--time-limit", 0.2))

    def test_a_crash_is_the_end(self):
        source = BOARD_SCAN.replace("solutions.push_back(board);", "solutions[0] = board;")
        line = source[: source.index("solutions[0]")].count("\n") + 1
        self.assertIn(f"RUNTIME ERROR at line {line}: index out of range", self.trace(51, source))

    def test_queens_that_clash_are_no_solution(self):
        source = BOARD_SCAN.replace("if (isAttacked(board, row, col))", "if (col != row)")
        text = self.trace(51, source, "--input", self.write("n", "3"))
        self.assertIn("rows 0 and 1 attack each other", text)
        self.assertNotIn(": a solution", text)
        picture = self.tree(51, self.write("a.cpp", source), "--input", "n", status=1)
        outlines = self.outlines(picture)
        self.assertTrue(outlines)
        self.assertNotIn(SOLUTION_COLOUR, outlines)

    def test_a_trip_is_shown_as_it_was_returned(self):
        text = self.trace(332, HIERHOLZER.replace("reverse(trip.begin(), trip.end());", ""))
        self.assertRegex(text, r"WRONG ANSWER.*\n +your answer +\[BOS, ATL,.*\n +expected +\[JFK, ")

    def tree(self, *arguments, status=0):
        self.kata("trace", *arguments, "--tree", "tree.svg", status=status)
        return ElementTree.parse(self.folder / "tree.svg").getroot()

    def page(self, *arguments, status=0):
        """The data that its scripts draw."""
        self.kata("trace", *arguments, "--html", "page.html", status=status)
        text = (self.folder / "page.html").read_text(encoding="utf-8")
        return json.JSONDecoder().raw_decode(text, text.index('{"title"'))[0]

    def test_the_page_of_eight_queens_is_small(self):
        page = self.page(51, "--input", self.write("n", "8"))
        self.assertEqual(page["views"]["calls"]["cut"], "")
        self.assertLess((self.folder / "page.html").stat().st_size, 3_000_000)

    def test_a_large_structure_is_cut_before_the_steps_are(self):
        self.assertEqual(self.page(37, "dancing-links")["views"]["calls"]["cut"], "")

    def outlines(self, tree):
        return [node.find("{*}rect").get("stroke") for node in tree.findall(NODES)]

    def test_a_helper_that_the_recursion_passes_through_is_in_the_tree_and_no_other(self):
        nodes = self.tree(52, self.write("a.cpp", THROUGH_A_HELPER), status=1).findall(NODES)
        rows = [0, 1, 2, 3, 4, 4, 2, 3, 4, 4]
        names = [["place", "twice"][row % 2] for row in rows]
        self.assertEqual([it.find("{*}text").text for it in nodes], names)
        tops = [int(node.get("transform").split()[1][:-1]) for node in nodes]
        self.assertEqual([sorted(set(tops)).index(top) for top in tops], rows)

    def test_a_leaf_that_wins_is_told_from_a_dead_end(self):
        nodes = self.tree(332, "backtracking").findall(NODES)
        labels = [[text.text for text in node.findall("{*}text")] for node in nodes]
        self.assertEqual(labels[2], ["from=BOS", "ticketsLeft=4", "trip[2]=BOS", "→ false"])
        self.assertEqual(labels[-1], ["from=BOS", "ticketsLeft=0", "trip[6]=BOS", "→ true"])
        self.assertNotIn("dash", (self.folder / "tree.svg").read_text(encoding="utf-8"))

    def test_a_solution_that_a_folded_helper_marks_is_its_caller_s(self):
        found = BOARD_SCAN.replace("// @solution", "note(); //")
        source = found.replace("private:", "private:\nvoid note() {\n// @solution()\n}")
        outlines = self.outlines(self.tree(51, self.write("a.cpp", source)))
        self.assertEqual((len(outlines), outlines.count(SOLUTION_COLOUR)), (17, 2))

    def test_a_tree_is_made_of_the_real_calls(self):
        picture = self.tree(51, self.write("a.cpp", BOARD_SCAN.replace("// @remove", "//")))
        outlines = self.outlines(picture)
        self.assertEqual((len(outlines), outlines.count(SOLUTION_COLOUR)), (17, 2))
        airports = [title.text[-4:-1] for title in self.tree(332).findall(".//{*}title")]
        self.assertEqual(airports, ["JFK", "ATL", "BOS", "LAX", "JFK", "SEA", "ATL"])
        unmarked = self.write("b.cpp", APPENDING)
        labels = [text.text for text in self.tree(332, unmarked).findall(NODES + "/{*}text")]
        self.assertEqual(labels[2:7:2], ["trip[1]=ATL", "trip[2]=BOS", "trip[2]=LAX"])
        self.assertIn("Cut after step 5", "".join(self.tree(51, "--steps", 5).itertext()))
