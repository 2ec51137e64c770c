"""Each variant's header, its shape, and that it compiles exactly as kata show prints it."""

import os
import re
import shlex
import subprocess

from catalogues import teaching_variants
from support import COUNT, ROOT, SHIPPED, KataTest, counting, ladder

from kata_cli.catalog import problems
from kata_cli.source.brackets import spelled
from kata_cli.source.code import Code
from kata_cli.source.edits import without_comments
from kata_cli.source.header import fields
from kata_cli.source.nodes import implied_includes
from kata_cli.source.signature import interface_of
from kata_cli.source.tokens import scan

VARIANTS = [(problem, code.solution) for problem in problems() for code in ladder(problem)]


class SolutionFiles(KataTest):
    def test_headers_have_the_fields_that_list_reads(self):
        """By its file's name, since one with a faulty header would not count as a variant."""
        rungs = [
            path for each in SHIPPED for path in each.file("solutions").glob("[0-9][0-9]-*.cpp")
        ]
        self.assertGreaterEqual(len(rungs), 23)
        for path in rungs:
            with self.subTest(path):
                self.assertRegex(path.name, r"^\d\d-[a-z0-9-]+\.cpp$")
                header = fields(path.read_text(encoding="utf-8"))
                self.assertEqual(list(header)[:4], ["Title", "Idea", "Time", "Space"])
                self.assertLessEqual(set(list(header)[4:]), {"Slow", "Pick", "Tuned", "Example"})
                if "Slow" in header:
                    self.assertRegex(header["Slow"], r"^[\w-]+(, [\w-]+)* \(.+\)$")

    def test_a_file_is_one_class_and_needs_nothing_of_ours(self):
        for problem, variant in VARIANTS:
            with self.subTest(variant.path):
                code = without_comments(Code.of(variant).text)
                self.assertNotRegex(code, r'#include "|<bits/|\bmain\(')
                outside = re.findall(r"(?m)^(?!public:|private:)[^\s#].*\S", code)
                opening = f"class {interface_of(problem).owner} {{"
                using = ["using namespace std;"] if "#include" in code else []
                self.assertEqual(outside, [*using, opening, "};"])

    def assert_compiles(self, problem, variant, text):
        compiler = shlex.split(os.environ.get("CXX", "c++"))
        use = f"auto size = sizeof({interface_of(problem).owner});\n"
        text = implied_includes(Code.of(variant)).replace("<", f"<{ROOT}/scripts/") + text
        # What we recommend must suit a whiteboard, and an interviewer's older compiler.
        standard = "-std=c++17" if "Pick" in Code.of(variant).header else "-std=c++20"
        compiled = subprocess.run(
            [*compiler, standard, "-pedantic-errors", "-fsyntax-only", "-x", "c++", "-"],
            input=(text + use).encode(),
            cwd=self.folder,
        )
        self.assertEqual(compiled.returncode, 0)

    def test_what_show_prints_compiles_alone(self):
        for problem, variant in VARIANTS:
            with self.subTest(variant.path):
                text = self.kata("show", problem.number, variant.name)
                self.assertEqual(spelled(scan(text).code), spelled(Code.of(variant).tokens))
                self.assertEqual(list(fields(text)), ["Title", "Idea", "Time", "Space"])
                self.assertNotIn("// @", text)
                self.assert_compiles(problem, variant, text)

    def test_what_show_prints_in_chinese_compiles_too(self):
        self.environment["KATA_LANG"] = "zh"
        for problem in SHIPPED:
            for variant in (code.solution for code in teaching_variants(problem)):
                with self.subTest(variant.path):
                    text = self.kata("show", problem.number, variant.name)
                    self.assertFalse(text.isascii())
                    self.assert_compiles(problem, variant, text)

    def test_list_names_every_variant_in_order_and_warns_of_time_outs(self):
        for problem in problems():
            self.assertIn(problem.title, self.kata("list"))
            names = re.findall(r"\n\n(.+)\n  ", self.kata("list", problem.slug))
            self.assertEqual(names, [variant.name for variant in problem.variants()])
        self.assertIn("LeetCode is reported to time it out", self.kata("list", 332))

    def test_show_prints_the_recommended_variant_by_default(self):
        picks = ["array-flags", "attack-flags", "bitmask-count", "hierholzer-recursive"]
        for problem, name in zip(SHIPPED, picks):
            self.assertEqual(self.kata("show", problem.slug), self.kata("show", problem.slug, name))

    def test_show_says_so_where_none_is_recommended(self):
        self.use_a_copy()
        (self.copy / "solutions" / COUNT / "03-bitmask-count.cpp").unlink()
        shown = self.kata("show", 52)
        self.assertIn("No variant of 52 is recommended", self.errors)
        self.assertEqual(shown, self.kata("show", 52, "meet-in-the-middle"))

    def test_a_variant_may_be_named_as_its_file_is_unless_such_a_file_is_at_hand(self):
        wanted = self.kata("show", 52, "mirror-symmetry")
        for name in ("04-mirror-symmetry", "04-mirror-symmetry.cpp", "mirror-symmetry.cpp"):
            self.assertEqual(self.kata("show", 52, name), wanted)
        self.write("04-mirror-symmetry.cpp", "// mine")
        self.assertEqual(self.kata("show", 52, "04-mirror-symmetry.cpp"), "// mine")

    def test_no_control_character_of_a_file_name_is_printed(self):
        self.use_a_copy()
        names = ["a\x1b[2J\n.cpp", "a\x07[2J\n.cpp", "a\x08[2J\n.cpp"]
        for name in names:
            self.write(f"copy/solutions/{COUNT}/{name}", counting())
        self.assertEqual(self.kata("list").count("9 variants"), 1)
        said = self.kata("list", 52)
        said += self.kata("compare", 52, names[0], "--input", "-", stdin="4")
        self.kata("show", 52, "magic", status=2)
        self.assertNotRegex(said + self.errors, r"[\x00-\x09\x0b-\x1f]|2J\n")
        self.assertEqual(self.kata("show", 52, "a\ufffd[2J "), counting())

    def test_unknown_names_get_the_known_ones(self):
        self.kata("list", 99999, status=2)
        self.assertIn("51 (n-queens)", self.errors)
        self.kata("show", 37, "magic", status=2)
        self.assertIn("dancing-links", self.errors)

    def test_a_missing_compiler_gets_one_line(self):
        self.environment["CXX"] = "no-such-compiler"
        self.kata("run", 52, stdin="4", status=2)
        self.assertRegex(self.errors, r"\Akata: no C\+\+ compiler .* Install g\+\+ .*\n\Z")
