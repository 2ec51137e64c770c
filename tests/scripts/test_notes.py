"""The notes stay true: excerpts, transcripts, figures and links are checked against the code."""

import re
import shlex

from support import ROOT, SHIPPED, KataTest, ladder

from kata_cli.review.agenda import study_order

PAGES = [ROOT / "README.md", ROOT / "scripts" / "README.md", *sorted(ROOT.glob("notes/*.md"))] + [
    page
    for problem in SHIPPED
    for area in ("notes", "problems")
    for page in sorted(problem.file(area).glob("*.md"))
]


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


class Notes(KataTest):
    def assert_in_order(self, wanted, text):
        remaining = (" ".join(line.split()) for line in text.splitlines())
        for line in (" ".join(line.split()) for line in wanted):
            if line not in ("", "..."):
                self.assertTrue(line in remaining, f"missing or out of order: {line}")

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
            for transcript in re.split(r"(?m)^\$ ", "\n".join(lines))[1:]:
                typed, *printed = transcript.splitlines()
                with self.subTest(page=page, typed=typed):
                    words = shlex.split(typed)
                    stdin = words[1] if words[0] == "echo" else ""
                    arguments = words[words.index("scripts/kata") + 1 :]
                    arguments = [ROOT / word if "/" in word else word for word in arguments]
                    output = self.spawn(*arguments).communicate(stdin.encode())[0]
                    self.assert_in_order(printed, output.decode())

    def test_search_trees_are_what_their_commands_draw(self):
        drawn = 0
        for page in PAGES:
            for typed, name in re.findall(r"`scripts/kata (trace [^`]*--tree (\S+))`", read(page)):
                self.kata(*typed.split())
                self.assertEqual(read(self.folder / name), read(page.parent / name), typed)
                drawn += 1
        self.assertGreater(drawn, 0)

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
        for problem in SHIPPED:
            note = read(problem.file("notes", "README.md"))
            linked = {ROOT / name for name in re.findall(r"(solutions/[^)\s]*\.cpp)\)", note)}
            ours = {code.solution.path for code in ladder(problem)}
            ours |= set(problem.file("solutions", "mistakes").glob("*.cpp"))
            own_folder = problem.file("solutions")
            self.assertEqual({path for path in linked if own_folder in path.parents}, ours)

    def test_the_study_path_follows_the_study_order(self):
        listed = re.findall(r"`scripts/kata start (\d+)`", read(ROOT / "notes" / "README.md"))
        self.assertGreaterEqual(len(listed), 4)
        self.assertEqual(listed, [str(each.number) for each in study_order()][: len(listed)])
