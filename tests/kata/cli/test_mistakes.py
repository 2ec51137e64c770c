"""The judge gives each mistake the verdict in its header, and the note's counterexample."""

from support import SHIPPED, KataTest

from kata_cli.catalog import Solution
from kata_cli.source.code import Code


class Mistakes(KataTest):
    def test_each_gets_its_verdict(self):
        for problem in SHIPPED:
            note = problem.file("notes", "README.md").read_text(encoding="utf-8")
            for path in sorted(problem.file("solutions", "mistakes").glob("*.cpp")):
                with self.subTest(path):
                    code = Code.of(Solution(path.stem, path))
                    header = code.header
                    self.assertEqual(list(header)[:4], ["Title", "From", "Mistake", "Verdict"])
                    self.assertIn(header["From"], [each.name for each in problem.variants()])
                    result = self.judge(problem.number, path, header["Verdict"])
                    self.assert_in_note(result["input"], path.name, note)
                    self.assert_explained(result, code)

    def assert_in_note(self, literal, name, note):
        """Notes write an input without its brackets and quotes."""

        def bare(text):
            return "".join(letter for letter in text if letter.isalnum() or letter == ".")

        entry = note.split(f"mistakes/{name})")[1].split("\n- ")[0].split("\n## ")[0]
        self.assertIn(bare(literal), bare(entry))

    def assert_explained(self, result, code):
        self.assertLessEqual(set(list(code.header)[4:]), {"Says", "At"})
        says = code.header.get("Says", result["message"])
        self.assertIn(says, result["message"])
        self.assertEqual("state is kept" in says, "state is kept" in result["message"])
        if "At" in code.header:
            self.assertIn(code.header["At"], code.text.split("\n")[result["line"] - 1])

    def test_every_starter_is_rejected(self):
        for problem in SHIPPED:
            with self.subTest(problem.folder):
                self.judge(problem.number, problem.starter, "wrong_answer")
