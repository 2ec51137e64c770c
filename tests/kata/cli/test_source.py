"""What is read from a solution's text alone."""

import random
import unittest

from support import SHIPPED, code_of, counting, ladder

from kata_cli.explaining import remarks
from kata_cli.source import characters, nodes, signature, unset
from kata_cli.toolchain.preprocessor import as_compiled

SUDOKU = signature.interface_of(SHIPPED[0]).methods[0]
TRIP = signature.interface_of(SHIPPED[3])
VARIANTS = [(problem, each) for problem in SHIPPED for each in ladder(problem)]


def first_words(places):
    return [(line, what.split()[0]) for line, what in places]


class Damage(unittest.TestCase):
    def test_damaged_code_keeps_its_lines_and_breaks_no_reader(self):
        chooser = random.Random(1)
        for _ in range(300):
            letters = list(
                chooser.choice([each for _, each in VARIANTS if len(each.saved) < 3000]).saved
            )
            for _ in range(4):
                letters[chooser.randrange(len(letters))] = chooser.choice("(){}[]<>\"'/*;,&\n，")
            damaged = code_of("".join(letters))
            self.assertEqual(damaged.text.count("\n"), damaged.saved.count("\n"))
            places = [
                *characters.strays(damaged),
                *signature.copied_in_place(SUDOKU, damaged),
                *signature.misfit(TRIP, damaged)[1],
            ]
            self.assertTrue(all(damaged.line(line).strip() for line, _ in places))
            self.assertEqual(
                unset.with_chosen_values(damaged).count("\n"), damaged.saved.count("\n")
            )


class Submission(unittest.TestCase):
    def test_each_plugin_s_region_keeps_its_line_numbers(self):
        for start, end in (
            ("// @lc code=start", "// @lc code=end"),
            ("// @lc code=begin", "  //@lc code=end"),
            ("// @leet start", "// @leet end"),
            (
                "//leetcode submit region begin(Do not edit)",
                "//leetcode submit region end(Do not edit)",
            ),
        ):
            text = code_of(f"junk\n{start}\nint kept;\n{end}\njunk").text
            self.assertEqual(text, "\n\nint kept;\n")
            self.assertIn("junk", code_of(f"junk\n{start}\nint kept;").text)

    def test_only_a_real_main_is_left_out_and_remarked_on(self):
        kept = "struct A { int main() { vector<bool> main(3); } };\n"
        both = code_of(kept + "signed main(int, char**)\n{ if (1) { } }\nint after;")
        self.assertEqual(both.text.split(), (kept + "int after;").split())
        self.assertEqual(first_words(remarks.refusals(both, "")), [(2, "main")])
        quoted = 'auto note = R"x-y(say "int main() { }" here)x-y";'
        for text in (kept, quoted, "// int main() {}", "#ifdef LOCAL\nint main() {}\n#endif"):
            self.assertEqual(remarks.refusals(code_of(text), ""), [])


class Branches(unittest.TestCase):
    def test_the_compiler_says_which_are_taken(self):
        text = """#define MINE 2
            #if MINE > 2
            a
            #elif defined(__cplusplus)
            #ifdef LOCAL
            b
            #endif
            c
            #else
            #if 1
            d
            #endif
            e
            #endif
            f"""
        self.assertEqual(as_compiled(code_of(text)).words, {"c", "f"})

    def test_a_node_that_is_defined_only_for_local_runs_is_still_implied(self):
        for condition, is_implied in (("ifdef", True), ("ifndef", False)):
            own = code_of(f"#{condition} LOCAL\nstruct ListNode {{}};\n#endif\nListNode* head;")
            self.assertEqual(bool(nodes.implied_includes(as_compiled(own))), is_implied)
            self.assertEqual(not remarks.refusals(own, ""), is_implied)


class Causes(unittest.TestCase):
    def test_odd_characters_are_named_only_in_code(self):
        text = 'f(a，b);\n\u00a0x；\ns = "，";  // ，\nint 皇后;\nv【0】\nx\u200b\ny\udca3\udcac'
        found = dict(characters.strays(code_of(text)))
        self.assertEqual(list(found), [1, 2, 5, 6, 7])
        for line, words in zip(found, ("U+FF0C): type ,", "U+00A0", "type [", "U+200B", "GBK")):
            self.assertIn(words, found[line])

    def test_a_pasted_statement_is_called_text(self):
        [(_, what)] = characters.strays(
            code_of("先放第一行的皇后，再放下一行。\n// 先放第一行的皇后")
        )
        self.assertIn("make it a comment", what)

    def test_a_gbk_comment_that_swallows_code(self):
        text = "// \udcd5\\\nx = 1;\n// \udcd5\\\n\n// \udcd5\udcd5\nx = 2;"
        self.assertEqual([line for line, _ in characters.swallowing_comments(code_of(text))], [1])

    def test_what_differs_in_a_signature(self):
        for declaration, words in (
            ("vector<string> findItinerary(vector<pair<string,string>> t)", "t is a vector<pair"),
            ("void findItinerary(const std::vector<vector<string>>& t)", "it returns void"),
            ("vector<string> findItinerary()", "is 0 here, but LeetCode passes 1"),
        ):
            _, [(line, what)] = signature.misfit(
                TRIP, code_of(f"class Solution {{\n{declaration} {{}} }};")
            )
            self.assertEqual(line, 2)
            self.assertIn(words, what)

    def test_a_missing_ampersand_is_named_only_where_leetcode_has_one(self):
        in_place = code_of("void solveSudoku(vector<vector<char>> board) { fill(board); }")
        self.assertIn("the & is missing", signature.copied_in_place(SUDOKU, in_place)[0].what)
        on_purpose = code_of(
            "void solveSudoku(Board& b) { f(b); } void f(Board b) { b[0][0] = 1; }"
        )
        self.assertEqual(signature.copied_in_place(SUDOKU, on_purpose), [])

    def test_only_the_library_s_maths_is_refused_in_a_constant(self):
        constant = "int a = pow(2, 3);\nconstexpr int b = 1 + pow(2, 3);"
        self.assertEqual([line for line, _ in remarks.refusals(code_of(constant), "")], [2])
        own = "constexpr int pow(int a, int b) { return a; }"
        self.assertEqual(remarks.refusals(code_of(own + constant), ""), [])

    def test_only_variables_that_may_be_read_first_are_tried(self):
        body = """int a[9], b = 1, c, *p; bool d[3][3]; array<int, 2> e; static int s[4]; char m[9];
            c = 2; memset(m, 0, 9); use(a, b, c, d, e, p, s, m);"""
        self.assertEqual([each.name for each in unset.find(code_of(counting(body)))], list("ade"))

    def test_a_static_or_a_pointer_is_given_no_value(self):
        body = "static int a; int static b; int *c, d; use(a, b, c, d);"
        self.assertEqual([each.name for each in unset.find(code_of(counting(body)))], ["d"])

    def test_members_count_only_with_a_constructor(self):
        text = "class Solution { public: int a, b; bool c[3]; struct N { int d; }; @ };"
        self.assertEqual(unset.find(code_of(text.replace("@", ""))), [])
        found = unset.find(code_of(text.replace("@", "Solution() : b(1) {}")))
        self.assertEqual([each.name for each in found], ["a", "c"])


class Likeness(unittest.TestCase):
    def test_only_comments_and_spaces_that_mean_nothing_are_ignored(self):
        self.assertTrue(code_of("int a=f( 1 );// 一\n").is_alike(code_of("int a = f(1); /* b */")))
        for one, other in (
            ('s = " ";', 's = "  ";'),
            ('s = "// a";', 's = "// b";'),
            ("i++ + j;", "i + ++j;"),
            ("long long a;", "long longa;"),
            ("#define F(x) -1", "#define F (x) -1"),
        ):
            self.assertFalse(code_of(one).is_alike(code_of(other)), one)
