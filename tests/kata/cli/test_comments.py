"""In Chinese, a teaching variant has Chinese comments over the same code."""

import json
import re
import subprocess
import sys

from catalogues import comments_of, teaching_variants
from support import COUNT, ROOT, SHIPPED, KataTest, ladder

from kata_cli.source import markers
from kata_cli.source.edits import without_comments
from kata_cli.source.tokens import scan
from kata_cli.system import catalogue
from kata_cli.system.terminal import width_of

TEACHING = [(problem, code) for problem in SHIPPED for code in teaching_variants(problem)]
COLUMNS = 100  # as in .clang-format
# The language is chosen when kata_cli is imported, so this needs a process of its own.
WHOLE_FILES = """
import json, sys
from kata_cli.catalog import find_problem
from kata_cli.source.comments import with_twins
files = json.load(sys.stdin)
print(json.dumps([with_twins(find_problem(p).solution(name), text) for p, name, text in files]))
"""


def code_by_line(text):
    return [line.rstrip() for line in without_comments(text).split("\n")]


class Comments(KataTest):
    def shown(self, language, *arguments):
        self.environment["KATA_LANG"] = language
        return self.kata("show", *arguments)

    def whole_files(self, line_end):
        """With their markers and every field, as a replay shows them."""
        files = [
            (problem.slug, code.solution.name, code.saved.replace("\n", line_end))
            for problem, code in TEACHING
        ]
        printed = subprocess.check_output(
            [sys.executable, "-c", WHOLE_FILES],
            input=json.dumps(files).encode(),
            cwd=ROOT / "scripts",
            env={**self.environment, "KATA_LANG": "zh"},
        )
        return json.loads(printed)

    def test_a_twin_has_as_many_lines_as_its_comment(self):
        twins = catalogue.of("zh").twins
        self.assertGreaterEqual(len(TEACHING), 19)
        for _, code in TEACHING:
            for comment, lines in comments_of(code):
                with self.subTest(code.solution.path, comment=comment):
                    self.assertEqual(len(twins.get(comment, "").split("\n")), lines)

    def test_show_changes_every_comment_and_nothing_else(self):
        for problem, code in TEACHING:
            with self.subTest(code.solution.path):
                english = self.shown("en", problem.number, code.solution.name)
                chinese = self.shown("zh", problem.number, code.solution.name)
                self.assertEqual(code_by_line(chinese), code_by_line(english))
                left = {each.text for each in scan(chinese).comments if each.text.isascii()}
                self.assertEqual(left, {"//"})
                self.assertEqual(
                    re.findall(r"(?m)^// (..)：", chinese)[-3:], ["思路", "时间", "空间"]
                )

    def test_a_whole_file_keeps_its_lines_its_markers_and_its_width(self):
        for (_, code), chinese in zip(TEACHING, self.whole_files("\n")):
            with self.subTest(code.solution.path):
                self.assertNotRegex(chinese, r"// [A-Z][a-z]+: ")
                called = (markers.with_calls(text) for text in (chinese, code.saved))
                self.assertEqual(*map(code_by_line, called))
                too_wide = [line for line in chinese.split("\n") if width_of(line) > COLUMNS]
                self.assertEqual(too_wide, [])

    def test_windows_line_ends_are_kept(self):
        wanted = [text.replace("\n", "\r\n") for text in self.whole_files("\n")]
        self.assertEqual(self.whole_files("\r\n"), wanted)

    def test_a_fields_further_lines_stand_under_its_first(self):
        first, second = self.shown("zh", 52).splitlines()[2:4]
        self.assertRegex(first, r"^// 思路：\S")
        self.assertEqual(width_of(re.match("// +", second)[0]), width_of("// 思路："))

    def replayed(self, language, *arguments):
        self.environment["KATA_LANG"] = language
        self.kata("trace", *arguments, "--html", "page.html")
        page = (self.folder / "page.html").read_text(encoding="utf-8")
        return json.loads(re.search(r"(?s)<script.*?>(.*?)</script>", page)[1])

    def test_a_replays_page_has_the_twins_on_the_same_lines(self):
        english, chinese = (self.replayed(each, 52, "bitmask-count") for each in ("en", "zh"))
        self.assertIn("// 思路：", chinese["source"])
        self.assertEqual(code_by_line(chinese["source"]), code_by_line(english["source"]))
        self.assertEqual(chinese["governed"], english["governed"])
        self.write("mine.cpp", english["source"])
        self.assertEqual(self.replayed("zh", 52, "mine.cpp")["source"], english["source"])

    def test_a_tuned_variant_stays_as_it_is(self):
        for problem in SHIPPED:
            (tuned,) = (code.solution.name for code in ladder(problem) if "Tuned" in code.header)
            self.assertEqual(*(self.shown(each, problem.number, tuned) for each in ("zh", "en")))

    def test_a_learners_copy_of_a_variant_stays_as_it_is(self):
        copy = self.shown("en", 52)
        (self.home / "solutions" / COUNT).mkdir(parents=True)
        for file in (f"home/solutions/{COUNT}/kept.cpp", f"home/{COUNT}.cpp", "mine.cpp"):
            self.write(file, copy)
        for name in ("kept", "attempt", "mine.cpp"):
            self.assertEqual(self.shown("zh", 52, name), copy)
