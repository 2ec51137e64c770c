"""The notes stay true: excerpts, transcripts, figures and links are checked against the code."""

import re
import shlex
from itertools import product, zip_longest

from support import ROOT, SHIPPED, KataTest, ladder

from kata_cli.review.agenda import study_order
from kata_cli.system import catalogue

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("scripts/*.md"))]
PAGES += [*sorted(ROOT.glob("scripts/manual/*.md")), *sorted(ROOT.glob("notes/*.md"))]
PAGES += [
    page
    for problem in SHIPPED
    for area in ("notes", "problems")
    for page in sorted(problem.file(area).glob("*.md"))
]


def twin_of(file):
    return file.with_suffix(f".zh{file.suffix}")


TWINS = [(page, twin_of(page)) for page in PAGES if twin_of(page).exists()]
CHINESE = [chinese for _, chinese in TWINS]


def read(path):
    return path.read_text(encoding="utf-8")


def blocks(language):
    """Each fenced block of that language, with the words of the comment just above it."""
    pattern = rf"(?m)^(?: *<!-- (.*) -->\n)? *```{language}\n((?:.*\n)*?) *```$"
    for page in PAGES:
        for comment, body in re.findall(pattern, read(page)):
            yield page, comment.split(), body.splitlines()


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", read(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def essence(block):
    """What kata prints follows the language, so of a transcript only the commands must agree."""
    if block[1] == "console":
        return re.findall(r"(?m)^\$ .*", block[0])
    return block[1] == "text" or block[0]


def sections(page):
    """What a translation must keep of each: its level, blocks, pictures, lists and numbers."""
    block = r"(?m)^(?:<!-- .* -->\n)?```(\w*)\n(?:.*\n)*?```$"
    for section in re.split(r"(?m)^(?=#+ )", read(page)):
        prose = re.sub(r"\]\([^)]*\)", "]", re.sub(block, "", section))
        yield {
            "level": section.partition(" ")[0],
            "blocks": [essence(each) for each in re.finditer(block, section)],
            "pictures": re.findall(r"!\[.*\]\((.*)\)", section.replace(".zh.svg", ".svg")),
            "commands": re.findall(r"`scripts/kata [^`]*`", section.replace(".zh.svg", ".svg")),
            "items": re.findall(r"(?m)^(?:- |\d\. |\||<details>|<!--)", prose),
            "numbers": set(re.findall(r"\d+(?:,\d{3})*", prose)),
        }


class Twins(KataTest):
    def test_every_page_for_a_learner_has_one_and_links_to_it(self):
        general = ("README", "backtracking", "bit-tricks", "glossary", "mock-interview")
        wanted = {ROOT / "notes" / f"{name}.md" for name in general}
        manual = ("judge", "made-cases", "own-problems", "review")
        wanted |= {ROOT / "scripts" / "manual" / f"{name}.md" for name in manual}
        wanted.add(ROOT / "scripts" / "README.md")
        for problem in SHIPPED:
            wanted.add(problem.file("problems", "README.md"))
            wanted |= {problem.file("notes", name) for name in ("README.md", "hints.md")}
        self.assertEqual({english for english, _ in TWINS}, wanted)
        for english, chinese in TWINS:
            self.assertIn(f"]({chinese.name})", read(english)[:400], english)
            self.assertIn(f"]({english.name})", read(chinese)[:400], chinese)
        self.assertIn("(notes/README.zh.md)", read(ROOT / "README.md")[:400])

    def test_they_agree_in_sections_excerpts_and_figures(self):
        for english, chinese in TWINS:
            for pair in zip_longest(sections(english), sections(chinese)):
                with self.subTest(chinese):
                    self.assertEqual(*pair)

    def test_a_term_given_in_chinese_is_the_one_that_the_chinese_page_uses(self):
        for english, chinese in TWINS:
            terms = re.findall(r"[\u4e00-\u9fff]{2,}", read(english))
            unused = {term for term in terms if term not in read(chinese)}
            self.assertEqual(unused - {"中文"}, set(), chinese)

    def test_the_glossary_pairs_the_same_terms_from_either_side(self):
        row = r"(?m)^\| (.*?) \| (.*?) \|"
        from_english = re.findall(row, read(ROOT / "notes" / "glossary.md"))
        from_chinese = re.findall(row, read(ROOT / "notes" / "glossary.zh.md").replace("、", ", "))
        self.assertGreater(len(from_english), 30)
        self.assertCountEqual(from_english, [pair[::-1] for pair in from_chinese])

    def test_a_chinese_page_links_to_the_twin_of_each_page_or_picture_that_has_one(self):
        for english, chinese in TWINS:
            linked = re.findall(r"\]\(([^)#:]+\.(?:md|svg))", read(chinese))
            targets = [(chinese.parent / name).resolve() for name in linked]
            with self.subTest(chinese):
                self.assertEqual([each for each in targets if twin_of(each).exists()], [english])
                self.assertEqual(re.findall(r"\.zh\.md[^)]*\)（英文）", read(chinese)), [])

    def test_a_chinese_message_names_the_twin_of_each_page_that_has_one(self):
        messages = "\n".join(catalogue.of("zh").twins.values())
        named = re.findall(r"[\w./-]+\.md", messages, flags=re.ASCII)
        self.assertGreaterEqual(len(named), len(SHIPPED))
        self.assertEqual([name for name in named for page, _ in TWINS if page.match(name)], [])

    def test_kata_follows_the_locale_unless_told_otherwise(self):
        self.environment.update(
            KATA_LANG="", LANGUAGE="", LC_ALL="", LC_MESSAGES="", LANG="zh_CN.UTF-8"
        )
        self.kata("start", 332)
        self.assertIn("字典序最小", self.errors)
        self.assertNotRegex(self.errors, "剧透|English")
        self.assertIn("动手算一下", self.kata("hint"))
        self.assertRegex(self.kata("list", 332), r"学习笔记：.*README\.zh\.md")
        self.assertRegex(self.kata("quiz", 332, stdin="\n\n"), "(?s)答案：.*[。].*反例|也会出错")
        self.environment["KATA_LANG"] = "en"
        self.assertIn("Hint 2 of 4\nCount each", self.kata("hint"))
        self.environment["KATA_LANG"] = "fr"
        self.kata("hint", status=2)
        self.assertIn("must be zh or en", self.errors)


class Notes(KataTest):
    def assert_in_order(self, wanted, text):
        """A line may be quoted without its comment."""
        remaining = (" ".join(line.split()) for line in text.splitlines())
        for line in (" ".join(line.split()) for line in wanted):
            if line not in ("", "..."):
                found = any(line in (each, each.partition(" //")[0]) for each in remaining)
                self.assertTrue(found, f"missing or out of order: {line}")

    def test_code_excerpts_match_their_files(self):
        for page, comment, lines in blocks("cpp"):
            with self.subTest(page=page, first=lines[0]):
                self.assertEqual(comment[:1], ["from:"])
                self.assert_in_order(lines, read(page.parent / comment[1]))

    def test_diffs_match_both_files(self):
        for page, comment, lines in blocks("diff"):
            with self.subTest(page=page, first=lines[0]):
                self.assertEqual(comment[:1], ["diff:"])
                for name, other_side in zip(comment[1:], "+-"):
                    side = [line[1:] for line in lines if not line.startswith(other_side)]
                    self.assert_in_order(side, read(page.parent / name))

    def test_transcripts_are_what_the_commands_print(self):
        for page, _, lines in blocks("console"):
            self.environment["KATA_LANG"] = "zh" if page in CHINESE else "en"
            for transcript in re.split(r"(?m)^\$ ", "\n".join(lines))[1:]:
                typed, *printed = transcript.splitlines()
                with self.subTest(page=page, typed=typed):
                    words = shlex.split(typed)
                    stdin = words[1] if words[0] == "echo" else ""
                    arguments = words[words.index("scripts/kata") + 1 :]
                    arguments = [ROOT / word if "/" in word else word for word in arguments]
                    output = self.spawn(*arguments).communicate(stdin.encode())[0]
                    self.assert_in_order(printed, output.decode())

    def test_pictures_are_what_their_commands_draw(self):
        drawn, command = 0, r"`scripts/kata (trace [^`]*--(?:tree|strip) (\S+\.svg)[^`]*)`"
        for page in PAGES:
            self.environment["KATA_LANG"] = "zh" if page in CHINESE else "en"
            for typed, name in re.findall(command, read(page)):
                self.kata(*(ROOT / word if "/" in word else word for word in typed.split()))
                self.assertEqual(read(self.folder / name), read(page.parent / name), typed)
                drawn += 1
        self.assertGreaterEqual(drawn, 2 * len(SHIPPED))

    def test_no_link_is_dead(self):
        for page in PAGES:
            prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", read(page))
            for target in re.findall(r"\]\((?!https://)([^)]+)\)", prose):
                with self.subTest(page=page, target=target):
                    name, _, anchor = target.partition("#")
                    linked = page.parent / name if name else page
                    self.assertTrue(linked.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(linked))

    def test_every_variant_and_mistake_is_in_its_note(self):
        for problem, name in product(SHIPPED, ("README.md", "README.zh.md")):
            note = read(problem.file("notes", name))
            linked = {ROOT / name for name in re.findall(r"(solutions/[^)\s]*\.cpp)\)", note)}
            ours = {code.solution.path for code in ladder(problem)}
            ours |= set(problem.file("solutions", "mistakes").glob("*.cpp"))
            own_folder = problem.file("solutions")
            self.assertEqual({path for path in linked if own_folder in path.parents}, ours)

    def test_the_study_path_follows_the_study_order(self):
        listed = re.findall(r"\| `scripts/kata start (\d+)`", read(ROOT / "notes" / "README.md"))
        self.assertGreaterEqual(len(listed), 4)
        self.assertEqual(listed, [str(each.number) for each in study_order() if each in SHIPPED])
