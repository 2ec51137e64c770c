"""The maker of cases. Each made input is held against a check that is written here by hand."""

import json
import unittest
from itertools import combinations, islice
from random import Random
from unittest import mock

from support import code_of

from kata_cli.making import maker, recipes
from kata_cli.making.limits import Limits, Unusable
from kata_cli.making.maker import FAMILIES, SHORT, TINY, Maker
from kata_cli.source import constants

LIST = "input: vector<int> a\n1 <= a.length <= 9\n0 <= a[i] <= 9\n"
GRAPH = """input: int n, vector<vector<int>> edges
2 <= n <= 30
0 <= edges.length <= 60
edges[i] == [u, v]
0 <= u, v < n
"""


def arguments(literal):
    return json.loads(f"[{literal}]")


def reached_from(start, arrows):
    reached = [to for at, to in arrows if at == start]
    for node in reached:
        reached += {to for at, to in arrows if at == node}.difference(reached)
    return set(reached)


def both_ways(edges):
    return [*edges, *(edge[::-1] for edge in edges)]


def in_order(levels):
    """The values of a tree's literal from left to right, and its depth."""
    nodes = [None if each is None else [each, None, None] for each in levels]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node[1], node[2] = next(children, None), next(children, None)

    def walk(node):
        if not node:
            return [], 0
        (left, one), (right, other) = walk(node[1]), walk(node[2])
        return [*left, node[0], *right], 1 + max(one, other)

    return walk(nodes[0])


class Making(unittest.TestCase):
    def setUp(self):
        self.make_fewer(maker, "_SHORT_AT_ONCE", 50)

    def make_fewer(self, module, name, count):
        patch = mock.patch.object(module, name, count)
        patch.start()
        self.addCleanup(patch.stop)

    def inputs(self, limits, *examples):
        """Of every family, of the growing sizes, and what some cases shrink to."""
        read = Limits(limits, examples)
        self.assertEqual(read.unclear, [])
        it = Maker(read)
        made = [*it.cases(), *it.around([7]), *it.short()]
        self.assertLessEqual(set(FAMILIES) - {each.family for each in made}, {SHORT})
        literals = [each.literal for each in made]
        for each in literals[::200]:
            literals += it.smaller(each)
        literals += [batch[0] for _, batch in it.growing()]
        return list(map(arguments, literals))


class Rules(Making):
    def test_bounds_that_name_other_values_are_kept_and_reached(self):
        limits = "input: vector<int> a, int k\n1 <= k <= n\nn == a.length\nn <= 2 * 10^2\n"
        inputs = self.inputs(limits + "-2^31 <= a[i] <= 2^31 - 1", "[1], 1")
        self.assertTrue(all(1 <= k <= len(a) for a, k in inputs))
        lengths, values = {len(a) for a, _ in inputs}, {it for a, _ in inputs for it in a}
        self.assertEqual((min(lengths), max(lengths)), (1, 200))
        self.assertEqual((min(values), max(values)), (-(2**31), 2**31 - 1))
        self.assertLessEqual({-1, 0}, values)

    def test_they_are_the_same_each_time(self):
        limits = "input: int a, int b\n0 <= a < b <= 99"
        self.assertEqual(self.inputs(limits, "1, 2"), self.inputs(limits, "1, 2"))

    def test_rows_have_one_length_and_the_area_stays_within_its_bound(self):
        limits = "input: vector<vector<char>> grid\nm == grid.length\nn == grid[i].length\n"
        limits += "1 <= m, n <= 50\n2 <= m * n <= 120\ngrid[i][j] is one of '0', '#'"
        for [grid] in self.inputs(limits, '[["0","#"]]'):
            self.assertTrue(2 <= len(grid) * len(grid[0]) <= 120)
            self.assertEqual(set(map(len, grid)), {len(grid[0])})
            self.assertLessEqual({cell for row in grid for cell in row}, {"0", "#"})

    def test_the_words_of_two_lists_may_share_one_length(self):
        limits = "input: vector<string> a, vector<string> b\n1 <= a.length, b.length, n <= 5\n"
        limits += "a[i] consists of 'a'-'z'\nb[j] consists of 'a'-'z'\n"
        for chain in ("n == a[i].length == b[j].length", "a[i].length == n == b[j].length"):
            made = self.inputs(limits + chain, '["x"], ["x"]')
            lengths = {frozenset(map(len, a + b)) for a, b in made}
            self.assertEqual(lengths, {frozenset([n]) for n in range(1, 6)}, chain)

    def test_a_rule_may_speak_of_the_last_item(self):
        limits = "input: vector<vector<int>> a\nm == a.length\nn == a[i].length\n1 <= m, n <= 9\n"
        limits += "0 <= a[i][j] <= 5\na[0][0] == a[m - 1][n - 1] == 0"
        grids = [grid for [grid] in self.inputs(limits, "[[0,3],[1,0]]")]
        self.assertEqual({(grid[0][0], grid[-1][-1]) for grid in grids}, {(0, 0)})
        self.assertEqual({grid[0][-1] for grid in grids}, set(range(6)))

    def test_an_empty_list_has_no_last_item(self):
        limits = "input: vector<int> a\nn == a.length\n0 <= n, a[i] <= 9\na[n - 1] > 7"
        self.assertEqual({tuple(a[-1:]) for [a] in self.inputs(limits, "[8]")}, {(), (8,), (9,)})

    def test_each_letter_of_a_short_string_may_have_its_own_bounds(self):
        limits = "input: string s, int k\n0 <= k <= 10^6\ns.length == 2\n"
        inputs = self.inputs(limits + "'a' <= s[0] <= 'b'\n'1' <= s[1] <= '2'", '"a1", 0')
        self.assertEqual({s for s, _ in inputs}, {"a1", "a2", "b1", "b2"})

    def test_the_items_of_an_interval_have_names(self):
        limits = "input: vector<vector<int>> all\n0 <= all.length <= 99\nall.length % 3 == 0\n"
        limits += "0 <= from < to <= 50\nall[i] == [from, to]\nall is unique"
        for [intervals] in self.inputs(limits, "[]"):
            self.assertEqual(len(intervals) % 3, 0)
            self.assertEqual(len(set(map(tuple, intervals))), len(intervals))
            self.assertTrue(all(0 <= start < end <= 50 for start, end in intervals))

    def test_a_whole_permutation_is_filled_and_rotated(self):
        limits = "input: vector<int> a\n1 <= a.length <= 500\n0 <= a[i] < a.length\n"
        inputs = self.inputs(limits + "a is unique\na is rotated", "[1,0]")
        for [a] in inputs:
            self.assertEqual(a[a.index(0) :] + a[: a.index(0)], list(range(len(a))))
        self.assertEqual(max(len(a) for [a] in inputs), 500)
        self.assertGreater(sum(a[0] != 0 for [a] in inputs), 10)

    def test_strings_come_from_an_alphabet_or_a_list(self):
        limits = (
            "input: string s, vector<string> moves, int k\n0 <= s.length, moves.length, k <= 30"
        )
        limits += "\ns consists of 'a'-'c', '\"', '<'\nmoves consists of \"UP\", \"DOWN\""
        inputs = self.inputs(limits, '"a", ["UP"], 1')
        self.assertEqual({it for s, _, _ in inputs for it in s}, set('abc"<'))
        self.assertEqual({it for _, moves, _ in inputs for it in moves}, {"UP", "DOWN"})

    def test_search_trees_go_down_to_a_chain_and_hold_their_own_nodes(self):
        limits = "input: TreeNode* root, int p, int q\n2 <= root.length <= 40\n"
        limits += "0 <= root.val <= 999\nroot is a search tree\nroot is unique\n"
        limits += "p is in root\nq is in root\np != q"
        depths = set()
        for tree, p, q in self.inputs(limits, "[2,1,4,null,null,3], 1, 3"):
            values, depth = in_order(tree)
            depths.add(depth)
            self.assertEqual(values, sorted(set(values)))
            self.assertEqual(len({p, q} & set(values)), 2)
        self.assertEqual(max(depths), 40)

    def test_a_name_is_solved_for_and_a_sum_is_kept(self):
        limits = "input: vector<int> a, int k\na.length == 2 * n + 1\n1 <= n <= 200\n"
        inputs = self.inputs(limits + "0 <= a[i] <= 999\n1 <= k <= sum(a) <= 999", "[1,0,2], 2")
        self.assertTrue(all(len(a) % 2 and 1 <= k <= sum(a) <= 999 for a, k in inputs))
        self.assertEqual(max(len(a) for a, _ in inputs), 401)

    def test_an_empty_stack_is_never_popped_and_the_count_of_calls_is_reached(self):
        limits = "call: Stack(int top)\ncall: push(int x)\ncall: pop()\n0 <= x <= top <= 9\n"
        limits += "calls <= 50\npop: pop.calls < push.calls"
        inputs = self.inputs(limits, '["Stack","push","pop"], [[3],[1],[]]')
        for names, given in inputs:
            starts = (names[:end] for end in range(len(names) + 1))
            self.assertTrue(all(each.count("pop") <= each.count("push") for each in starts))
            self.assertLessEqual(max(it for each in given for it in each), given[0][0])
        self.assertEqual(max(len(names) for names, _ in inputs), 51)

    def test_only_what_the_spec_accepts_is_used(self):
        it = Maker(Limits("input: int n\n0 <= n <= 99", ["2"]), lambda n: int(n) % 2 == 0)
        literals = [each.literal for each in it.cases() + it.short()] + it.smaller("98")
        self.assertGreater(len(literals), 30)
        self.assertEqual({int(each) % 2 for each in literals}, {0})


class Words(Making):
    def assert_each(self, limits, *rows):
        self.make_fewer(recipes, "_CASES", 40)
        for rule, example, holds in rows:
            with self.subTest(rule):
                inputs = self.inputs(limits + rule, example)
                self.assertEqual([each for each in inputs if not holds(*each)], [])

    def test_of_a_list(self):
        def can_jump(a, at=0):
            return at >= len(a) - 1 or any(can_jump(a, at + it + 1) for it in range(a[at]))

        def has_a_root(a):
            return all(-1 in reached_from(at, list(enumerate(a))) for at in range(len(a)))

        self.assert_each(
            "input: vector<int> a, int k\n1 <= a.length <= 12\n-1 <= a[i], k <= 30\n",
            ("a is descending", "[2,1], 0", lambda a, _: a == sorted(a)[::-1]),
            ("a is a palindrome", "[1,2,1], 0", lambda a, _: a == a[::-1]),
            ("a[i] is prime", "[2], 0", lambda a, _: {*a} <= {2, 3, 5, 7, 11, 13, 17, 19, 23, 29}),
            ("a can be jumped to its end", "[0], 0", lambda a, _: can_jump(a)),
            ("a lists the parents in a tree", "[-1,0], 0", lambda a, _: has_a_root(a)),
            ("k is not in a", "[1], 0", lambda a, k: k not in a),
            ("a has only zeros from k\nk >= 0", "[1,0], 1", lambda a, k: not any(a[k:])),
            ("a is sorted before k", "[1,0], 1", lambda a, k: a[:k] == sorted(a[:k])),
            (
                "k is the sum of one pair in a",
                "[1,2], 3",
                lambda a, k: list(map(sum, combinations(a, 2))).count(k) == 1,
            ),
        )

    def test_of_strings(self):
        def reduced(s):
            return (
                s
                if "()" not in s and "[]" not in s
                else reduced(s.replace("()", "").replace("[]", ""))
            )

        self.assert_each(
            "input: string s, string t\n1 <= s.length, t.length <= 12\n"
            "s consists of '(', ')', '[', ']'\nt consists of '0'-'2', ' ', '(', ')', '[', ']'\n",
            ("s has balanced brackets", '"()", "1"', lambda s, _: not reduced(s)),
            ("t has single spaces between words", '"(", "1"', lambda _, t: all(t.split(" "))),
            ("t has no leading zero", '"(", "0"', lambda _, t: t == "0" or t[0] != "0"),
            ("t is part of s", '"()", ")"', lambda s, t: set(t) <= set(s)),
            ("t is a shuffle of s", '"()", ")("', lambda s, t: sorted(t) == sorted(s)),
            ("t shares nothing with s", '"(", "1"', lambda s, t: not set(s) & set(t)),
            (
                "t is a subsequence of s",
                '"()", ")"',
                lambda s, t: tuple(t) in combinations(s, len(t)),
            ),
        )

    def test_of_a_matrix(self):
        def are_sorted(rows):
            return all(list(row) == sorted(row) for row in rows)

        self.assert_each(
            "input: vector<vector<int>> a\nn == a.length == a[i].length\n1 <= n <= 6\n"
            "0 <= a[i][j] <= 99\n",
            ("a[i] repeats no item", "[[1]]", lambda a: all(len({*it}) == len(it) for it in a)),
            ("a is sorted row after row", "[[1]]", lambda a: are_sorted([sum(a, [])])),
            ("a[i] is sorted\na has sorted columns", "[[1]]", lambda a: are_sorted([*a, *zip(*a)])),
            ("a[i][j] == a[j][i]", "[[1]]", lambda a: list(map(list, zip(*a))) == a),
            ("a[i][i] == 0", "[[0]]", lambda a: not any(row[at] for at, row in enumerate(a))),
            ("a[0][0] == 7", "[[7]]", lambda a: a[0][0] == 7),
        )

    def test_of_a_graph(self):
        def is_connected(n, edges):
            return reached_from(0, both_ways(edges)) == set(range(n))

        def is_a_forest(_, edges):
            others = ([*edges[:at], *edges[at + 1 :]] for at in range(len(edges)))
            pairs = zip(edges, others)
            return all(u != v and v not in reached_from(u, both_ways(it)) for (u, v), it in pairs)

        def is_a_dag(n, edges):
            return not any(node in reached_from(node, edges) for node in range(n))

        example = "2, [[0,1]]"
        self.assert_each(
            GRAPH.replace("60", "12").replace("30", "9"),
            ("edges is connected", example, is_connected),
            ("edges is a tree from 0\nedges.length == n - 1", example, is_connected),
            ("edges has no cycle", example, is_a_forest),
            ("edges has no directed cycle", example, is_a_dag),
            ("edges has no loop", example, lambda _, edges: all(u != v for u, v in edges)),
            ("edges repeats no edge", example, lambda _, it: len({*map(frozenset, it)}) == len(it)),
        )


class Strength(Making):
    def test_graphs_come_as_a_path_from_either_end_as_a_star_and_dense(self):
        graphs = [edges for _, edges in self.inputs(GRAPH.replace("60", "28"), "2, [[1,1]]")]
        path = [[node, node + 1] for node in range(28)]
        star = [[0, node + 1] for node in range(28)]
        dense = sorted(map(list, combinations(range(8), 2)), key=lambda edge: edge[::-1])
        for wanted in (path, path[::-1], star, dense):
            self.assertIn(wanted, graphs)

    def test_a_single_number_is_often_an_item_or_a_sum_of_some(self):
        limits = "input: vector<int> a, int k\n3 <= a.length <= 5\n10^6 <= a[i], k <= 10^9"
        inputs = self.inputs(limits, "[9000000,1000000,5000000], 3000000")
        spread = [(a, k) for a, k in inputs if min(a) > 2 * 10**6]
        self.assertTrue(any(k in a for a, k in spread))
        self.assertTrue(any(k in map(sum, combinations(a, n)) for a, k in spread for n in (2, 3)))

    def test_a_number_in_the_source_becomes_a_value_and_a_length(self):
        found = constants.of(code_of("int f() { return x == 'q' ? 0x1F4 : 1e5 + 1'234u; } // 77"))
        self.assertEqual(found, {ord("q"), 500, 10**5, 1234})
        limits = Limits("input: vector<int> a\n1 <= a.length <= 999\n0 <= a[i] <= 10^9", ["[3,1]"])
        lists = [json.loads(each.literal) for each in Maker(limits).around([500, 777_777])]
        self.assertLessEqual({777_776, 777_777, 777_778}, {it for each in lists for it in each})
        self.assertIn(list(range(500)), map(sorted, lists))

    def test_an_example_comes_with_one_small_change_and_an_argument_with_its_twin(self):
        limits = "input: string s, string t\n1 <= s.length, t.length <= 99\n"
        limits += "s consists of 'a'-'z'\nt consists of 'a'-'z'"
        inputs = self.inputs(limits, '"backtrack", "queens"')
        self.assertTrue(any(s == "backtrack" and len(t) == 5 for s, t in inputs))
        self.assertTrue(any(s != t and sorted(s) == sorted(t) for s, t in inputs if len({*s}) > 4))

    def test_a_long_string_is_a_thue_morse_word(self):
        word = "a"
        while len(word) < 2048:
            word += word.translate(str.maketrans("ab", "ba"))
        limits = "input: string s\n1 <= s.length <= 5000\ns consists of 'a', 'b'"
        self.assertIn([word], self.inputs(limits, '"aab"'))


class Suspecting(unittest.TestCase):
    LISTS = "input: vector<int> a, vector<int> b\n0 <= a.length, b.length <= 99\n"

    def maker(self, *examples, limits=LISTS + "-999 <= a[i], b[i] <= 999", legal=()):
        return Maker(Limits(limits, examples), legal=legal)

    def test_it_is_what_every_example_keeps_and_chance_does_not(self):
        self.assertEqual(self.maker("[1,5,7], [2,9,1,1]", "[3,3], [1]").promises, ("a is sorted",))
        self.assertEqual(self.maker("[1,5,7], [2,9,1,1]", "[3,2,3], [1]").promises, ())
        same = self.maker("[5,1,7], [2,9,1]", "[2,1,2], [3,4,3]").promises
        self.assertEqual(same, ("a.length == b.length",))

    def test_a_grid_with_no_rule_on_its_rows_is_suspected_to_be_a_rectangle(self):
        limits = "input: vector<string> g\n1 <= g.length, g[i].length <= 50\ng consists of 'x', 'o'"
        promises = self.maker('["xo","ox","xo"]', limits=limits).promises
        self.assertEqual(promises, ("g[i].length == g[0].length",))

    def test_a_list_that_may_outgrow_its_values_is_not_suspected_to_be_unique(self):
        limits = "input: vector<int> a\n1 <= a.length <= %d\n1 <= a[i] <= 71"
        self.assertEqual(self.maker("[5,1,7]", limits=limits % 71).promises, ("a is unique",))
        self.assertEqual(self.maker("[5,1,7]", limits=limits % 72).promises, ())

    def test_most_inputs_keep_it_and_each_of_the_others_says_so(self):
        made = self.maker("[1,5,7], [2,9,1,1]").cases()
        for each in made:
            a, _ = arguments(each.literal)
            self.assertEqual(each.broken, [] if a == sorted(a) else ["a is sorted"])
        self.assertTrue(0.05 < sum(bool(each.broken) for each in made) / len(made) < 0.5)

    def test_shrinking_breaks_none_that_was_kept(self):
        smaller = self.maker("[1,5,7], [2,9,1,1]").smaller("[3,8,9], [4]")
        self.assertIn("[3,8,8], [4]", smaller)
        self.assertNotIn("[3,0,9], [4]", smaller)

    def test_an_input_that_is_known_to_be_legal_refutes_it(self):
        self.assertEqual(self.maker("[1,5,7], [2,9,1,1]", legal=["[2,1], []"]).promises, ())


class Shrinking(unittest.TestCase):
    def test_it_ends_at_the_smallest_input_that_still_fails(self):
        limits = "input: vector<int> a, int k\n1 <= k <= a.length <= 99\n0 <= a[i] <= 999"
        shrinker, found = Maker(Limits(limits, ["[2,1,2], 3"])), ["[5,17,400,400,3,900,12], 7"]
        for literal in found:
            smaller = map(arguments, shrinker.smaller(literal))
            failing = (
                f"{a}, {k}".replace(", ", ",", len(a) - 1) for a, k in smaller if a != sorted(a)
            )
            found += islice(failing, 1)
        self.assertEqual(found[-1], "[1,0], 1")


class Reading(unittest.TestCase):
    def test_a_line_that_is_marked_unreadable_or_broken_by_an_example_is_unclear(self):
        for line in (
            *("? a is prime", "a is prime", "a is sorted", "a[i] <= 1", "b < 3", "a < 3"),
            *("a[i] < a[i]+1", "a[i][j] > 0", "a[i] + 9 > a[j]", "a[i] <=", "a[i] = 2"),
            *("a is connected", "a is in a", "(" * 999 + "1 < 2", "-" * 399 + "1"),
        ):
            with self.subTest(line[:20]):
                self.assertEqual([it.line for it in Limits(LIST + line, ["[2,1]"]).unclear], [4])

    def test_a_missing_bound_is_guessed_from_the_examples(self):
        [guess] = Limits("input: vector<int> a\n1 <= a.length <= 9\na[i] <= 50", ["[7,3]"]).unclear
        self.assertEqual((guess.line, guess.text), (0, "3 <= a[i] <= 50"))

    def test_it_may_be_saved_and_spaced_in_any_way(self):
        limits = Limits("# mine\r\n input: int n \r\n\r\n\t1<=n\u00a0<=\u30003\r\n// n", ["2"])
        self.assertEqual(limits.unclear, [])
        self.assertEqual({each.literal for each in Maker(limits).cases()}, {"1", "2", "3"})

    def test_nothing_is_made_of_an_unknown_type_without_a_rule_or_against_the_examples(self):
        for limits, example in (
            ("input: double x\n0 <= x <= 1", "0.5"),
            ("input: int n", "1"),
            (LIST, "3"),
            (LIST + "a.length > 0\n" * 200, "[1]"),
        ):
            with self.assertRaises(Unusable):
                Limits(limits, [example])

    def test_no_line_of_random_words_loosens_the_others(self):
        words = "a|a[i]|a[0]|a.length|n|<=|<|==|!=|(|)|-|*|/|%|^|0|2|,|[|]|sum(a)|'x|10^30|min("
        words = [*words.split("|"), "is in", "is unique", "is one of", "repeats no edge"]
        random = Random(1)
        for _ in range(300):
            line = " ".join(random.choices(words, k=random.randint(2, 5)))
            for _, batch in Maker(Limits(LIST + line, ["[2,1,2]"])).growing():
                numbers = json.loads(batch[0])
                self.assertTrue(1 <= len(numbers) <= 9 and max(numbers) <= 9, line)


class Work(unittest.TestCase):
    """Work that grew faster than the input would never end here."""

    def test_names_that_each_use_the_last_one_twice_are_not_expanded(self):
        names = "".join(f"n{it + 1} == n{it} + n{it} - n{it}\n" for it in range(40))
        limits = Limits(f"{LIST}n0 == a.length\n{names}n40 <= 3", ["[2,1]"])
        tiny = [each.literal for each in Maker(limits).cases() if each.family == TINY]
        self.assertEqual(max(len(json.loads(each)) for each in tiny), 3)

    def test_a_sum_is_not_taken_again_for_each_item(self):
        limits = "input: vector<int> a\n1 <= a.length <= 50000\n1 <= a[i] <= 99\n2 * a[i] <= sum(a)"
        sizes = [size for size, _ in Maker(Limits(limits, ["[2,1,2]"])).growing()]
        self.assertEqual(sizes[-1], 50_000)
