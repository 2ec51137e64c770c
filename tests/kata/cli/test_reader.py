"""The one reader of C++: its tokens, its tree, and the declarations in it."""

import subprocess
import unittest

from support import SHIPPED, ladder

from kata_cli.source.brackets import spelled
from kata_cli.source.declarations import variables
from kata_cli.source.edits import Edit, edited, string_literal
from kata_cli.source.functions import functions
from kata_cli.source.signature import interface_in
from kata_cli.source.tokens import Sort, scan
from kata_cli.source.tree import Form, parse
from kata_cli.system.errors import KataError
from kata_cli.toolchain.compiler import compiler
from kata_cli.toolchain.preprocessor import as_compiled


def tree(text):
    return parse(scan(text).code)


def body(text):
    return tree(f"void f() {{ {text} }}").children[0]


def outline(statement):
    """Each child by its first word, with its own children in brackets."""
    return " ".join(
        f"{each.keyword}({outline(each)})" if each.children else each.keyword
        for each in statement.children
    )


class Tokens(unittest.TestCase):
    def test_comments_and_directives_are_not_code_and_a_literal_is_one_token(self):
        text = r"""a /* { */ "}\"//" '"' 1'000 u8'{' // c\
            d
            #define e { \
                /* more
                */ }
            R"x-y(")x" )x-y" f 'never closed
            g"""
        code, comments, [directive] = scan(text)
        others = [each.text for each in code if each.sort is not Sort.LITERAL]
        self.assertEqual((others, len(code)), (["a", "1'000", "f", "g"], 9))
        self.assertEqual((len(comments), spelled(directive.tokens)), (3, "#define e { }"))

    def test_any_text_stays_text_as_a_literal(self):
        text = 'C:\\new\\x41 "a" ??/ \n7 皇后\\'
        checks = (f"static_assert(kText[{at}] == char({n}));" for at, n in enumerate(text.encode()))
        source = f"constexpr char kText[] = {string_literal(text)};" + "".join(checks)
        command = [*compiler().command, "-std=c++17", "-trigraphs", "-fsyntax-only", "-xc++", "-"]
        subprocess.run(command, input=source.encode(), check=True)


class Statements(unittest.TestCase):
    def test_each_body_belongs_to_its_own_control(self):
        for text, wanted in (
            ("if (p) a; else if (q) b; else { c; } d;", "if(a else(b) else((c))) d"),
            ("if (p) if (q) a; else b; else c;", "if(if(a else(b)) else(c))"),
            ("for (;;) if constexpr (p) a; b;", "for(if(a)) b"),
            ("do a; while (p); while (q) {} b;", "do(a) while() b"),
            ("try { a; } catch (...) { b; } c;", "try((a) catch((b))) c"),
            ("switch (n) { case A::B: a; default: b; }", "switch((case a default b))"),
            ("rep(i, n) rep(j, n) a = 1; f(x); b;", "rep(rep(a)) f b"),
            ("if (p) [[likely]] { a; } b;", "if((a)) b"),
            ("int a[2]{1, 2}, b{3}; p = new int*[n]{}; struct S s{1};", "int p struct"),
            ("enum class Side { kLeft, kRight }; a;", "enum a"),
            (
                "sort(a, b, [](int x) { return x; }); struct S { int c; } s;",
                "sort([(return)) struct(int)",
            ),
        ):
            self.assertEqual(outline(body(text)), wanted, text)

    def test_a_long_chain_of_else_is_flat_and_deep_nesting_is_refused(self):
        self.assertEqual(len(body("if (p) a;" + "else if (p) a;" * 500).children[0].children), 501)
        for deep in ("if (p) " * 100 + "a;", "(" * 100):
            self.assertRaises(KataError, body, deep)

    def test_every_statement_of_every_variant_can_take_a_probe(self):
        """So its start and its end are right: the copy compiles only then."""
        for code in (as_compiled(each) for problem in SHIPPED for each in ladder(problem)):
            before, after = [], []
            for each in code.tree.walk():
                is_a_body = each.parent.form is Form.CONTROL and each.form is not Form.LAMBDA
                if is_a_body and each.keyword not in ("else", "catch"):
                    before.append(Edit(each.start, "{ (void)0; "))
                    after.append(Edit(each.end, "}"))
                elif each.parent.form in (Form.FUNCTION, Form.LAMBDA, Form.BLOCK):
                    before.append(Edit(each.start, "(void)0; "))
            self.assertGreater(len(before), 8)
            text = edited(code.text, after + before).replace("#pragma GCC unroll", "//")
            command = [*compiler().command, *compiler().flags, "-fsyntax-only", "-x", "c++", "-"]
            with self.subTest(code.solution.path):
                subprocess.run(command, input=text.encode(), check=True)


class Declarations(unittest.TestCase):
    def test_variables_are_told_from_expressions(self):
        text = """unsigned long a = f<1, b>(2), *c, d[9][N]{};
            const std::map<int, pair<int, int>>& e = g; decltype(a) h(3);
            a = 1; a < b; a < b && c > d; f(a); return a;
            delete c; cout << a; a *= 2; using I = int;"""
        found = [(it.name, it.type) for each in body(text).children for it in variables(each)]
        self.assertEqual(
            found,
            [
                ("a", "unsigned long"),
                ("c", "unsigned long *"),
                ("d", "unsigned long [9][N]"),
                ("e", "const std::map<int, pair<int, int>>&"),
                ("h", "decltype(a)"),
            ],
        )

    def test_functions_of_every_shape(self):
        text = """struct Go { Go(int a) : x{a}, y(a) {} ~Go() {}
              bool operator()(int b) const { return b; } bool operator<(Go) const { return 1; } };
            template <class T, int N = 2> static inline T down(T n) { return n; }
            auto Solution::late(void) -> pair<int, int> {
              auto again = [&](this auto&& self) mutable -> bool { rep(i, 9) { g(i); } };
            }"""
        found = [(it.name, it.returns, len(it.parameters)) for it in functions(tree(text))]
        self.assertEqual(
            found,
            [
                ("Go", "", 1),
                ("~Go", "", 0),
                ("Go", "bool", 1),
                ("operator<", "bool", 1),
                ("down", "T", 1),
                ("late", "pair<int, int>", 0),
                ("again", "bool", 1),
            ],
        )

    def test_parameters_and_whether_each_is_a_copy(self):
        [it] = functions(
            tree("int f(map<int, int>& m, int a[9], int (&b)[9], long = 3, vector<T*> v) {}")
        )
        self.assertEqual(
            [(each.name, each.is_copy) for each in it.parameters],
            [("m", False), ("a", False), ("b", False), ("", True), ("v", True)],
        )

    def test_an_interface_is_the_public_part_of_the_last_outer_class(self):
        found = interface_in("""class Till { int hidden() {}
            public: Till(int n) : size(n) {} ~Till() {} struct In { int inner() {} };
            int total() {} private: int helper() {} };""")
        declared = [each.declaration for each in found.constructors + found.methods]
        self.assertEqual((found.owner, declared), ("Till", ["Till(int n)", "int total()"]))
