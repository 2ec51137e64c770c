"""Every message has a Chinese twin, and every screen follows the language."""

# Slow: it runs many commands.

import json
import re
import unittest
from xml.etree import ElementTree

import catalogues
from catalogues import fields_of
from support import COUNT, SHIPPED, KataTest, counting, ladder

from kata_cli.system import catalogue
from kata_cli.system.terminal import width_of


class Calls(unittest.TestCase):
    def test_each_has_literal_sentences_and_an_argument_for_each_field(self):
        calls = list(catalogues.our_calls())
        self.assertIn(["Hint {number} of {total}"], [call.forms for call in calls])
        for call in calls:
            with self.subTest(call.place, forms=call.forms):
                self.assertNotIn(None, call.forms)
                for form in call.forms:
                    fields = fields_of(form)
                    self.assertTrue(all(map(str.isidentifier, fields)))
                    if len(call.forms) == 2:
                        self.assertEqual(fields - {"count"}, call.names)
                    elif not call.is_filled_in_later:
                        self.assertEqual(fields, call.names)


def percent_fields(sentence):
    return sorted(re.findall(r"%(?:\(\w+\))?\w", sentence))


class Chinese(unittest.TestCase):
    catalogue = catalogue.of("zh")

    def test_each_message_has_a_twin_with_the_same_fields(self):
        for forms in catalogues.our_messages():
            with self.subTest(forms[0]):
                twin = self.catalogue.twins.get(forms[0], "")
                self.assertFalse(twin.isascii())
                self.assertEqual(fields_of(twin), fields_of(forms[-1]))
                if len(forms) == 2:
                    self.assertEqual(self.catalogue.plurals[forms[0]], forms[1])

    def test_no_twin_is_left_over_but_those_of_argparse(self):
        ours = {forms[0] for forms in catalogues.our_messages()}
        argparses = {call.forms[0] for call in catalogues.argparses_calls()}
        of_other_pythons = {"options", "optional arguments", "%(heading)s:"}
        self.assertEqual(self.catalogue.twins.keys() - ours - argparses - of_other_pythons, set())
        for english, twin in self.catalogue.twins.items():
            self.assertEqual(percent_fields(twin), percent_fields(english))

    def test_no_message_has_two_twins(self):
        files = (catalogue.FOLDER / "zh").glob("*.po")
        each = [catalogue.Catalogue(file.read_text(encoding="utf-8")).twins for file in files]
        self.assertEqual(sum(map(len, each)), len(self.catalogue.twins))

    def test_a_string_may_go_on_over_several_lines(self):
        read = catalogue.Catalogue('# a\nmsgid ""\n"a\\n"\n"b"\nmsgstr "甲\\""\n')
        self.assertEqual(read.twins, {"a\nb": '甲"'})


# What is the same in every language: commands, placeholders in the help, units and our own names.
NAMES = """kata list show run start test debug hint log quiz compare trace new keep
    COMMAND SOLUTION FILE SECONDS STEPS NUMBER SLUG NAME svg ns ms MB DATE JSON
    Solution public md attempt today gdb lldb two pointers word search Home End
    WORD right wrong illegal"""
OPTION_OR_PATH = r"(?<!\w)--?[a-z-]+|\S*/\S*|\w+\.cpp"


def names_of_the_problems():
    for problem in SHIPPED:
        yield from (problem.title, problem.slug)
        yield from (code.solution.name for code in ladder(problem))


class InChinese(KataTest):
    def setUp(self):
        super().setUp()
        self.use_a_copy()
        self.environment["KATA_LANG"] = "zh"

    def assert_no_english(self, screen, code=""):
        """The words of `code` may be quoted."""
        self.assertFalse(screen.isascii())
        rest = " ".join(screen.replace(str(self.folder), "").split())
        for text in sorted(names_of_the_problems(), key=len, reverse=True):
            rest = re.sub(re.escape(" ".join(text.split())), " ", rest, flags=re.IGNORECASE)
        words = set(re.findall("[A-Za-z]{2,}", re.sub(OPTION_OR_PATH, " ", rest)))
        self.assertEqual(words - {*NAMES.split(), *re.findall("[A-Za-z]+", code)}, set(), screen)

    def screen(self, *arguments, **options):
        return self.kata(*arguments, **options) + self.errors

    def test_home_and_list(self):
        for words in ([], ["list"], ["list", 52]):
            with self.subTest(words):
                self.assert_no_english(self.screen(*words))

    def test_what_joins_two_messages_is_chinese_too(self):
        for words in (["list"], ["log", 52], ["quiz", 52], ["trace", 52, "--steps", 2]):
            with self.subTest(words):
                screen = self.kata(*words, stdin="1\n" * 5)
                self.assertNotRegex(screen, r"。 |[)）]: |, \d+ 种|步：.*, ")

    def test_the_help_and_bad_usage(self):
        overview = self.screen("--help")
        self.assert_no_english(overview)
        commands = re.findall(r"(?m)^    ([a-z]+) ", overview)
        self.assertIn("trace", commands)
        for command in commands:
            with self.subTest(command):
                about = self.screen(command, "--help")
                self.assert_no_english(about)
                self.assertLessEqual(max(map(width_of, about.splitlines())), 80)
        refusal = self.screen("test", "--time-limit", 0, status=2)
        self.assertIn("kata test [", refusal)
        self.assert_no_english(refusal)
        self.assert_no_english(self.screen("start", status=2))
        self.assert_no_english(self.screen("trace", 52, "--lines", "--calls", status=2))

    def test_verdicts(self):
        for source, status in (
            (counting(), 0),
            (counting('puts("1"); if (n == 5) return 7;'), 1),
            (counting("vector<int> v; v[n] = 1;"), 1),
            (counting("volatile int big = 2147483647; big = big + n;"), 1),
            (counting("n = max(n，1);"), 1),
            (counting().replace("public:", ""), 1),
        ):
            with self.subTest(source):
                self.write("a.cpp", source)
                screen = self.screen("test", 52, "a.cpp", status=status)
                self.assert_no_english(screen, source + " FF")

    def test_json_keeps_its_keys_and_names(self):
        result = self.judge(52, counting("return 7;"), "wrong_answer")
        self.assertEqual((result["case"], result["input"]), ("n = 1", "1"))
        self.assert_no_english(result["message"])

    def test_every_full_width_mark_of_a_line_is_named(self):
        message = self.judge(52, counting("n = max（n，1）；"), "compile_error")["message"]
        self.assertRegex(message, r"（ .*， .*） .*； .*\( , \) ;")

    def test_a_history_shows_each_cause_as_it_was_stored(self):
        causes = ["the count is 6 too high", "方案数多了 6"]
        failures = [{"verdict": "wrong_answer", "cause": cause} for cause in causes]
        self.with_events(*(("2020-01-01", COUNT, "fail", each) for each in failures))
        self.assertRegex(self.kata("log", 52), "解答错误\n +{}\n +解答错误\n +{}".format(*causes))

    def test_the_language_follows_gettexts_variables(self):
        self.environment.update(KATA_LANG="", LC_MESSAGES="", LANG="en_US.UTF-8")
        for wanted, overall, is_english in (
            ("zh_CN:zh", "", False),
            ("fr:zh_TW:en", "", False),
            ("en:zh", "zh_CN.UTF-8", True),
            ("zh_CN:zh", "C", True),
        ):
            self.environment.update(LANGUAGE=wanted, LC_ALL=overall)
            self.assertEqual(self.kata("--help").isascii(), is_english, (wanted, overall))

    def test_the_usage_has_its_heading_once_even_in_colour(self):
        self.environment["FORCE_COLOR"] = "1"
        self.assertEqual(self.screen("start", status=2).count("用法"), 1)

    def test_bad_inputs(self):
        for problem, text in ((52, "?\n99"), (332, '[["JFK"]]'), (37, "123")):
            with self.subTest(problem):
                screen = self.screen("run", problem, stdin=text, status=2)
                self.assert_no_english(screen, text + " tickets board")

    def test_a_comparison_and_its_columns(self):
        self.write("a.cpp", counting("if (n == 5) return 7;"))
        arguments = ["bitmask-count", "a.cpp", "--input", "-", "--plot", "plot.svg"]
        screen = self.screen("compare", 52, *arguments, stdin="4 5")
        self.assert_no_english(screen)
        self.assert_no_english(self.words_in("plot.svg"))
        _, headings, _, row, *_ = screen.splitlines()
        time = re.match(r".*?\d \w?s", row)[0]
        self.assertEqual(width_of(re.match(r" +\S+", headings)[0]), width_of(time))

    def words_in(self, picture):
        return " ".join(ElementTree.parse(self.folder / picture).getroot().itertext())

    def test_a_replay_as_text_and_as_a_page(self):
        path = self.copy / "solutions" / COUNT / "03-bitmask-count.cpp"
        code = re.sub("//(?! @).*", "", path.read_text(encoding="utf-8"))
        self.assert_no_english(self.screen("trace", 52, "bitmask-count"), code)
        self.kata("trace", 52, "bitmask-count", "--html", "a.html", "--tree", "tree.svg")
        self.assert_no_english(self.words_in("tree.svg"), code)
        page = (self.folder / "a.html").read_text(encoding="utf-8")
        body, data = re.search(r'(?s)<body lang="zh">(.*?)<script.*?>(.*?)</script>', page).groups()
        labels = re.findall(r'(?:title|aria-label)="(.*?)"', body)
        self.assert_no_english(" ".join([re.sub(r"<.*?>|&\w+;", " ", body), *labels]))
        scripts_words = " ".join(json.loads(data)["words"].values())
        self.assert_no_english(re.sub(r"\{\w+\}", "", scripts_words), "zh")
