"""The replay page, in a real browser."""

# Slow: it drives a browser.

import unittest

from browser import HAS_A_BROWSER, Browser
from support import KataTest, counting
from test_trace import APPENDING, THROUGH_A_HELPER

LOOPING = """
    vector<int> sums = {3, 1, 2};
    for (int at = 1; at < 3; ++at)
      sums[at] += sums[at - 1];
    ListNode* head = new ListNode(1, new ListNode(2));
    ListNode* second = head->next;
"""
TABLE = """
    string word = "abcdefghijklmnopqrstuvwxyz", other = "xy";
    vector<vector<int>> best(3, vector<int>(27));
    for (int i = 0; i < 2; ++i) other[i] = 'z';
    for (int i = 1; i <= 2; ++i) {
      if (word[i - 1] == '?') {
        best[i][0] = -1;
      } else {
        best[i][26] = i;
      }
    }
    TreeNode* leftmostLeaf = new TreeNode(1);
    TreeNode* rightmostLeaf = new TreeNode(3);
    TreeNode *root = new TreeNode(2, leftmostLeaf, rightmostLeaf), *sameAsTheRoot = root;
"""
BY_INDEX = """class Solution {
  vector<string> trip = {"JFK"};
  bitset<9> used;
  bool go(vector<vector<string>>& tickets, const string& from) {
    for (int i = 0; i < 6; ++i) {
      if (used[i] || tickets[i][0] != from) continue;
      used[i] = true, trip.push_back(tickets[i][1]);
      if (go(tickets, tickets[i][1])) return true;
      used[i] = false, trip.pop_back();
    }
    return used.count() == 6;
  }
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    go(tickets, "JFK");
    return trip;
  }
};
"""


@unittest.skipUnless(HAS_A_BROWSER, "Chromium is not installed")
class Page(KataTest):
    def setUp(self):
        super().setUp()
        self.browser = Browser(self.folder / "profile")
        self.addCleanup(self.browser.close)

    def open(self, *arguments, width=1100, status=0):
        page = self.folder / "replay.html"
        self.kata("trace", *arguments, "--html", page, status=status)
        self.browser.open(page, width)

    def text(self, selector):
        return self.browser.value(f"document.querySelector('{selector}').textContent")

    def assert_quiet(self):
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(len(self.browser.seen("Network.requestWillBeSent")), 1)

    def test_keys_buttons_and_slider(self):
        self.open(51)
        for key, position in (("End", 37), ("ArrowLeft", 36), ("Home", 0), ("ArrowRight", 1)):
            self.browser.press(key)
            self.assertEqual(self.text("#position"), f"{position} / 37")
        self.browser.value("for (const id of ['step', 'step', 'back']) byId(id).click()")
        self.assertIn("row 0, column 0", self.text("#caption"))
        lit = [line.split()[0] for line in self.texts("#source .lit")]
        self.assertEqual(lit, ["//", "board[row][col]", "columns[col]"])
        self.assertEqual(self.texts("#values .list .row .latest"), ["true"] * 3)
        self.assertEqual(self.text("#source .lit .literal"), "'Q'")
        self.browser.press("o")
        self.assertIn("placeQueens(row=1) returns", self.text("#detail"))
        self.browser.press("n")
        self.assertIn("a solution", self.text("#caption"))
        self.browser.value("scrollTo(0, 999)")
        self.browser.value("[...treeNodes.values()].pop().dispatchEvent(new Event('click'))")
        self.assertIn("Place a queen in row 1, column 1", self.text("#caption"))
        self.assertEqual(self.browser.value("scrollY"), 0)

        self.browser.value("slider.value = 30; slider.dispatchEvent(new Event('input'))")
        self.browser.value("speed.value = 20")
        self.browser.press(" ")
        self.browser.value("""new Promise((done) => setInterval(
            () => byId('play').textContent === 'Play' && done(), 20))""")
        self.assertEqual(self.text("#position"), "37 / 37")
        self.assert_quiet()

    def test_a_phone_shows_picture_caption_line_and_controls_together(self):
        hidden = """steps.flatMap((step, index) => {
            show(index);
            const source = byId('source').getBoundingClientRect();
            const parts = ['#picture svg', '#caption', '#state', '#controls', '#source .lit'];
            return parts.filter((selector) => {
              const box = document.querySelector(selector)?.getBoundingClientRect();
              if (!box) return index < lastStep();
              const room = selector.includes('lit') ? source : { top: 0, bottom: 720 };
              return box.top < room.top || box.bottom > Math.min(room.bottom, 720) || !box.height;
            }).map((selector) => `${selector} at ${index}`);
        })"""
        ends = {37: "518264379", 51: "2 in all.QQQQQQQQ", 52: "2", 332: "JFKATLLAXJFKSEAATLBOS"}
        for number, answer in ends.items():
            self.open(number, width=390)
            self.assertEqual(self.browser.value(hidden), [])
            self.assertIn("The answer is right", self.text("#caption"))
            self.browser.value(
                "document.querySelectorAll('.index').forEach((each) => each.remove())"
            )
            self.assertIn("your answer" + answer, self.text("#picture") + self.text("#values"))
            heights = "[...byId('controls').children].map((it) => it.offsetHeight).slice(0, -1)"
            self.assertEqual({each for each in self.browser.value(heights) if 0 < each < 44}, set())
            self.assertLessEqual(self.browser.value("document.documentElement.scrollWidth"), 390)
            self.assert_quiet()

    def test_no_arrow_passes_under_an_airport(self):
        self.open(332)
        crossings = """(() => {
            let seed = 1, found = 0;
            const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
            for (let trip = 0; trip < 40; ++trip) {
              const airports = 2 + below(29), graph = [];
              for (let at = 0; graph.length < 30; ) {
                const from = at;
                at = (at + 1 + below(airports - 1)) % airports;
                graph.push([`${from}`, `${at}`, 'open']);
              }
              byId('picture').replaceChildren(drawGraph(graph, ''));
              const circles = [...document.querySelectorAll('#picture circle')]
                .map(({ cx, cy, r }) => [cx, cy, r].map((each) => each.baseVal.value));
              for (const path of document.querySelectorAll('#picture path')) {
                for (let share = 0; share <= 1; share += 0.04) {
                  const { x, y } = path.getPointAtLength(share * path.getTotalLength());
                  found += circles.some(([cx, cy, r]) => Math.hypot(x - cx, y - cy) < r - 0.5);
                }
              }
            }
            return found;
        })()"""
        self.assertEqual(self.browser.value(crossings), 0)

    def test_of_equal_tickets_the_one_just_flown_is_taken_back(self):
        trip = ["JFK", "AAA", "JFK", "ZZZ", "JFK", "AAA"]
        self.open(332, "backtracking", "--input", self.write("t", str(list(zip(trip, trip[1:])))))
        styles = """steps.map((step, index) => (show(index),
            [...document.querySelectorAll('.edge')].map((edge) => edge.classList[1])))"""
        seen = self.browser.value(styles)
        undo = next(index for index, each in enumerate(seen) if "undone" in each)
        self.assertEqual(seen[undo].index("undone"), seen[undo - 1].index("latest"))

    def test_boards_that_are_not_drawn_are_counted(self):
        boards = "vector<vector<string>> boards(352, vector<string>(9, string(9, '.')));"
        self.open(52, self.write("a.cpp", counting("", boards)))
        self.assertIn("352 in all. These are 109 to 120.", self.text("#values"))
        self.assertEqual(self.browser.value("byId('solution').offsetWidth"), 0)

    def test_a_learner_s_text_stays_text(self):
        markup = "</script><img src=x onerror=alert(1)><!-- $data"
        self.open(
            52,
            self.write(
                "<b>.cpp", counting(f'string text = "{markup}";\n// @say(text)\n// @say(1)\n')
            ),
        )
        self.browser.press("ArrowRight")
        self.assertIn(markup, self.text("#caption"))
        self.assertIn("onerror", self.text("#values"))
        self.assertIn(markup, self.text("#source"))
        self.assertEqual(self.browser.value("document.querySelectorAll('img, h1 *').length"), 0)
        self.assert_quiet()

    def texts(self, selector):
        return self.browser.value(
            f"[...document.querySelectorAll('{selector}')].map((it) => it.textContent)"
        )

    def click_line(self, text):
        lines = "[...byId('source').children]"
        self.browser.value(f"{lines}.find((it) => it.textContent.includes('{text}')).click()")

    def test_lines_loops_arrays_and_nodes(self):
        self.open(52, self.write("a.cpp", counting(LOOPING)), "--calls")
        self.click_line("sums[at] +=")
        self.assertEqual(self.browser.value("byId('view').value"), "lines")
        self.assertEqual(self.texts(".item"), ["3", "4", "2"])
        self.assertEqual(self.texts(".item.latest"), ["4"])
        self.assertEqual(self.texts(".pointers"), ["↑\nat - 1", "↑\nat", ""])
        self.browser.press("ArrowLeft")
        self.browser.press("o")
        self.assertIn("has ended", self.text("#caption"))
        self.assertEqual(self.texts(".item"), ["3", "4", "6"])
        self.click_line("second =")
        self.assertEqual(self.texts(".nodes text"), ["head", "1", "second", "2"])
        self.browser.press("l")
        self.assertEqual(self.text("#caption"), "Call totalNQueens(n=4).")
        self.assertIn("before the line that you were on", self.text("#notice"))
        self.browser.press("l")
        self.assertIn("second =", self.text("#caption"))
        self.assert_quiet()

    def test_space_belongs_to_a_focused_button_and_back_keeps_the_slider_true(self):
        self.open(51)
        self.browser.value("byId('step').focus()")
        self.browser.press(" ")
        self.assertEqual(self.text("#play"), "Play")
        self.browser.value("""new Promise((done) => {
            slider.value = 9; dispatchEvent(new Event('pageshow')); setTimeout(done, 50); })""")
        self.assertEqual(self.browser.value("Number(slider.value) - current"), 0)

    def test_a_trip_has_its_graph_and_only_an_airport_that_is_known_is_lit(self):
        lit = """steps.map((_, index) => (show(index), [
            document.querySelectorAll('#picture .edge').length,
            document.querySelector('.node.current')?.textContent]))"""
        for solution, airports in (
            ("hierholzer-recursive", ["JFK", "ATL", "BOS"]),
            (self.write("a.cpp", APPENDING), [None] * 3),
            (self.write("b.cpp", BY_INDEX), ["JFK", "ATL", "BOS"]),
        ):
            self.open(332, solution)
            edges, seen = zip(*self.browser.value(lit))
            self.assertEqual((set(edges), list(seen[1:4]), seen[-1]), ({6}, airports, None))
        self.browser.value("show(2)")
        self.assertIn("[JFK, ATL]", self.text("#values"))
        self.assertEqual(self.texts("#values svg, #tree [data-step] path"), [])

    def test_a_caller_s_own_reference_has_not_changed_when_a_call_returns(self):
        self.open(332, self.write("a.cpp", BY_INDEX))
        self.browser.value("show(steps.findLastIndex((it) => it.words[0].includes('=JFK) ret')))")
        self.assertEqual(self.texts("#values dt.latest"), ["i"])

    def test_an_arrow_marks_the_item_that_is_read_and_an_else_leads_to_its_branch(self):
        self.open(52, self.write("a.cpp", counting(TABLE)), "--lines", width=390)
        self.click_line("} else {")
        self.assertEqual((self.text("#caption"), self.text("#notice")), ("best[i][26] = i", ""))
        self.assertEqual(self.texts(".pointers"), ["↑\ni - 1", *[""] * 27])
        self.click_line("= -1")
        self.assertIn("No recorded step", self.text("#notice"))
        self.assertEqual(self.browser.faults("layoutFaults(30)"), [])

    def test_a_switch_stays_at_its_moment_and_a_search_says_when_it_wraps(self):
        self.open(51, "--input", self.write("n", "6"), "--steps", 400)
        self.browser.value("show(6)")
        caption = self.text("#caption")
        self.browser.press("l")
        self.assertEqual((self.browser.value("view"), self.text("#caption")), ("lines", caption))
        self.browser.press("l")
        self.assertEqual((self.browser.value("current"), self.text("#notice")), (6, ""))
        self.click_line("const int antiDiagonal")
        self.assertEqual((self.browser.value("view"), self.text("#notice")), ("lines", ""))
        self.assertGreater(self.browser.value("current - amongLines[6]"), 0)

        self.browser.value("goToIn('calls', 300)")
        self.browser.press("l")
        self.assertEqual(self.browser.value("[view, current]"), ["calls", 300])
        self.assertIn("only for an earlier part", self.text("#notice"))
        self.click_line("columns.assign")
        self.assertIn("began again at the start", self.text("#notice"))
        self.assertEqual(self.text("#caption"), "columns.assign(n, false)")

    def test_a_marker_in_a_folded_helper_is_shown_within_it(self):
        self.open(332, "fleury")
        self.click_line("++flight")
        stack = ["smallestSafeFlight(from=ATL)", "findItinerary()"]
        self.assertEqual((self.browser.value("view"), self.texts("#stack li")), ("calls", stack))

    def test_a_crash_in_a_helper_has_all_its_callers_though_the_view_leaves_them_out(self):
        path = self.write("a.cpp", THROUGH_A_HELPER)
        search = ["place(row=2)", "twice()", "place(row=1)", "twice()", "place(row=0)"]
        for options in ((), ("--helpers", "--steps", 2)):
            self.open(52, path, *options, status=1)
            for view in ("calls", "lines"):
                self.browser.value(f"goToIn('{view}', Infinity)")
                self.assertEqual(self.texts("#stack li")[:-1], ["count(row=2)", *search])
