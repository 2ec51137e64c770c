"""The suites as a new reader meets them: plain CMake, and what a failure shows."""

# Slow: it builds suites in copies of the checkout.

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from added import TOTAL, add, summing
from support import COUNT, QUEENS, ROOT, SHIPPED, KataTest, counting, ladder

BITMASK = f"solutions/{COUNT}/03-bitmask-count.cpp"
CASES = f"problems/{COUNT}/cases.txt"
QUICK_TO_BUILD = "-DCMAKE_CXX_FLAGS=-O0"


def run(folder, *command, path=os.environ["PATH"]):
    return subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env={**os.environ, "PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


def results_of(ctest):
    """Each test's outcome, by its name less the problem's."""
    return dict(re.findall(r"Test +#\d+: [^.]+\.(\S+) .*?(Passed|Failed|Skipped)", ctest.stdout))


def having(outcome, results):
    return [name for name, each in results.items() if each == outcome]


class WithoutPython(unittest.TestCase):
    """One build of 52 with one variant, which each test changes and puts back."""

    @classmethod
    def setUpClass(cls):
        cls.copy = Path(tempfile.mkdtemp(prefix="kata test ")).resolve()
        cls.addClassCleanup(shutil.rmtree, cls.copy)
        others = shutil.ignore_patterns("0*-*")
        for area in ("problems", "solutions", "tests", "scripts"):
            shutil.copytree(ROOT / area, cls.copy / area, ignore=others)
        for folder in (f"problems/{QUEENS}/parts", f"problems/{COUNT}", f"tests/{COUNT}"):
            shutil.copytree(ROOT / folder, cls.copy / folder)
        (cls.copy / BITMASK).parent.mkdir()
        for name in ("CMakeLists.txt", BITMASK):
            shutil.copy(ROOT / name, cls.copy / name)
        (cls.copy / "bin").mkdir()
        for name in ("python", "python3"):
            (cls.copy / "bin" / name).symlink_to(shutil.which("false"))
        cls.must("cmake", "-B", "build", QUICK_TO_BUILD, "-DCMAKE_DISABLE_FIND_PACKAGE_Python3=ON")

    @classmethod
    def must(cls, *command):
        ran = run(cls.copy, *command, path=f"{cls.copy / 'bin'}:{os.environ['PATH']}")
        if ran.returncode:
            raise AssertionError(ran.stdout)
        return ran.stdout

    def change(self, name, edit):
        path = self.copy / name
        before = path.read_text(encoding="utf-8")
        self.addCleanup(path.write_text, before, encoding="utf-8")
        path.write_text(edit(before), encoding="utf-8")

    def ctest(self, pattern=COUNT):
        self.must("cmake", "--build", "build", "--target", f"test-{COUNT}")
        ran = run(self.copy, "ctest", "--test-dir", "build", "--output-on-failure", "-R", pattern)
        self.said = ran.stdout
        return results_of(ran)

    def test_the_name_that_list_prints_finds_every_test_of_that_variant(self):
        results = self.ctest()
        self.assertEqual(set(results.values()), {"Passed"}, self.said)
        its_own = {name for name in results if "bitmask_count" in name}
        self.assertGreater(len(its_own), 10)
        self.assertEqual(set(self.ctest("bitmask-count")), its_own)

    def test_a_failure_shows_the_variant_its_file_the_case_the_input_and_both_answers(self):
        self.change(BITMASK, lambda text: text.replace("(int n) {", "(int n) { if (n == 4) n = 5;"))
        self.assertEqual(list(self.ctest("bitmask_count_on_n_4$").values()), ["Failed"])
        rows = dict(re.findall(r"(?m)^  (\w+) +(.*)", self.said))
        self.assertEqual(rows["variant"], f"bitmask-count ({BITMASK})")
        self.assertRegex(rows["case"], r"^n = 4 \(cases.txt, line \d+\)$")
        self.assertEqual([rows[key] for key in ("input", "answer", "expected")], ["4", "10", "2"])
        self.ctest()
        self.assertNotIn("byte object", self.said)

    def test_a_case_needs_only_a_name_an_input_and_an_answer(self):
        added = "name: 六\ninput: 6\nanswer: 4\nname: 七\ninput: 7\nanswer: 40\n"
        before = self.ctest()
        self.change(CASES, lambda text: text + added)
        after = self.ctest()
        self.assertEqual([after[name] for name in set(after) - set(before)], ["Passed"] * 2)
        self.assertEqual(having("Failed", after), [])

    def test_a_mistake_in_the_cases_is_one_failure_that_names_its_line(self):
        good = (self.copy / CASES).read_text(encoding="utf-8")
        for mistake, line in (
            ("name: six\ninput: 6\nanswr: 4", 3),
            ("name: six\ninput: six\nanswer: 4", 2),
            ("name: six\ntier: hard\ninput: 6", 2),
            ("name: six\ninput: 6\nanswer: 5", 1),
            ("name: none\ninput: 0", 1),
            ("name: n = 4\ninput: 4", 1),
            ("name: beyond LeetCode\ninput: 10", 1),
        ):
            with self.subTest(mistake):
                self.change(CASES, lambda _, mistake=mistake: good + mistake)
                failed = having("Failed", self.ctest())
                self.assertEqual(failed, ["Cases.AreValidAndAgreeWithTheSpec"], self.said)
                self.assertIn(f"{CASES}:{len(good.splitlines()) + line}:", self.said)

    def test_a_shipped_problem_with_no_variant_fails(self):
        self.change(BITMASK, lambda text: text.replace("// Idea:", "//"))
        self.assertIn(
            "CMake Warning at tests/support/own_files.cmake", self.must("cmake", "-B", "build")
        )
        self.assertEqual(having("Failed", self.ctest()), ["Ladder.IsNotEmpty"])

    def test_a_new_variant_joins_at_the_next_build(self):
        self.ctest()
        added = (self.copy / BITMASK).with_name("07-once-more.cpp")
        self.addCleanup(added.unlink)
        shutil.copy(self.copy / BITMASK, added)
        self.assertEqual(set(self.ctest("once-more").values()), {"Passed"})


class Configuring(KataTest):
    def configure(self, *options):
        return run(self.folder, "cmake", "-S", ROOT, "-B", "build", *options)

    def test_every_shipped_variant_is_built_without_python_and_with_the_sanitizers(self):
        ran = self.configure("-DKATA_SANITIZE=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_Python3=ON")
        self.assertEqual(ran.returncode, 0, ran.stdout)
        listed = json.loads((self.folder / "build" / "compile_commands.json").read_text())
        self.assertTrue(all("-fsanitize=address,undefined" in each["command"] for each in listed))
        built = {Path(each["file"]).parts[-3:] for each in listed}
        for problem in SHIPPED:
            for code in ladder(problem):
                if re.match(r"\d+-", code.solution.path.name):
                    self.assertIn(("wrappers", *code.solution.path.parts[-2:]), built)

    def test_a_download_of_googletest_is_announced_and_checked(self):
        url = self.write("googletest.tar.gz", "something else")
        ran = self.configure("-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON", f"-DKATA_GTEST_URL={url}")
        self.assertNotEqual(ran.returncode, 0)
        self.assertRegex(ran.stdout, rf"(?s){re.escape(str(url))}.*libgtest-dev.*SHA256")


class OwnFiles(KataTest):
    def test_files_of_any_name_join_a_problem_that_the_first_release_made(self):
        self.use_a_copy()
        release = json.loads((ROOT / "tests/kata/cli/releases/671c9fa.json").read_bytes())
        for name, text in release["checkout"].items():
            (self.copy / name).parent.mkdir(exist_ok=True)
            (self.copy / name).write_bytes(text.encode())
        folder = self.copy / "solutions/9001-running-total"
        with_header = (folder / "01-plain.cpp").read_text()
        wrong = "int open; struct Solution { int solve(vector<int>&) { return 5; } };"
        (folder / "[x;01-plain.cpp").write_text(with_header)
        odd = folder / "a]\"b'\\${c}$<d>#\x1b\n.cpp"
        odd.write_text(wrong)
        self.assertEqual(run(self.copy, "cmake", "-B", "build", QUICK_TO_BUILD).returncode, 0)

        ran = run(self.copy, "scripts/run-tests", "9001")
        results = results_of(ran)
        self.assertEqual(having("Failed", results), ["OwnFile/a__b____c___d____"], ran.stdout)
        self.assertEqual(results["OwnFile/_x_01-plain"], "Passed")
        self.assertEqual(results["plain.NamedCase.IsSolved/plain_on_mixed_signs"], "Passed")
        self.assertNotIn("\x1b", ran.stdout)
        self.assertEqual(re.findall(r"(?m)^note: (.)[^:]*only one test", ran.stdout), ["a"])

        odd.write_text(with_header)  # CMake alone must see the change
        run(self.copy, "cmake", "--build", "build", "--target", "test-9001-running-total")
        again = run(self.copy, "ctest", "--test-dir", "build", "-R", "OwnFile")
        self.assertEqual(list(results_of(again).values()), ["Passed"] * 2, again.stdout)


class PracticeFolder(KataTest):
    def setUp(self):
        super().setUp()
        self.use_a_copy()
        self.home = self.folder / "我的 练习 (it's mine)"
        changed = mock.patch.dict(os.environ, KATA_HOME=str(self.home))
        changed.start()
        self.addCleanup(changed.stop)
        add(self.home, areas=("problems", "solutions", "tests"))
        add(self.home, "9002-not-asked-for")

    def configure(self, *options):
        """Returns the targets."""
        ran = run(self.copy, "cmake", "-B", "build", QUICK_TO_BUILD, *options)
        self.assertEqual(ran.returncode, 0, ran.stdout)
        return run(self.copy, "cmake", "--build", "build", "--target", "help").stdout.split()

    def test_only_the_problem_that_is_asked_for_gets_a_suite_with_what_was_kept(self):
        self.assertNotIn(f"test-{TOTAL}", self.configure())
        kept = self.home / "solutions" / TOTAL
        (kept / "helper.h").write_text("#define NOTHING")
        (kept / "暴力.cpp").write_text(summing("NOTHING;", '#include "helper.h"'))
        (kept / "wrong.cpp").write_text(summing("return 5;"))
        self.assertNotIn("test-9002-not-asked-for", self.configure(f"-DKATA_OWN_PROBLEM={TOTAL}"))
        run(self.copy, "cmake", "--build", "build", "--target", f"test-{TOTAL}")
        ran = run(self.copy, "ctest", "--test-dir", "build", "-R", TOTAL)
        results = results_of(ran)
        self.assertEqual(having("Failed", results), ["Kept/wrong"], ran.stdout)
        self.assertEqual(results["Kept/暴力"], "Passed")
        self.assertEqual(results["plain.NamedCase.IsSolved/plain_on_mixed_signs"], "Passed")

    def test_what_is_kept_for_a_shipped_problem_joins_its_suite(self):
        (self.home / "solutions" / COUNT).mkdir()
        (self.home / "solutions" / COUNT / "mine.cpp").write_text(counting())
        self.assertIn(f"test-{COUNT}-Kept-0", self.configure())
        shipped_only = self.configure("-DCMAKE_DISABLE_FIND_PACKAGE_Python3=ON")
        self.assertIn(f"test-{COUNT}", shipped_only)
        self.assertNotIn(f"test-{COUNT}-Kept-0", shipped_only)
