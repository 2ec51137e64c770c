"""The judge gives each mistake the verdict in its header, and the note's counterexample."""

from support import KataTest

from kata_cli.catalog import Solution, problems


class Mistakes(KataTest):
    def test_each_gets_its_verdict(self):
        for problem in problems():
            note = problem.file("notes", "README.md").read_text(encoding="utf-8")
            for path in sorted(problem.file("solutions", "mistakes").glob("*.cpp")):
                with self.subTest(path):
                    header = Solution(path.stem, path).header()
                    self.assertEqual(list(header), ["Title", "From", "Mistake", "Verdict"])
                    self.assertIn(header["From"], [each.name for each in problem.variants()])
                    result = self.judge(problem.number, path, header["Verdict"])
                    self.assert_in_note(result["input"], path.name, note)
                    self.assert_explained(result, path.read_text(encoding="utf-8"))

    def assert_in_note(self, literal, name, note):
        """Notes write an input without its brackets and quotes."""

        def bare(text):
            return "".join(letter for letter in text if letter.isalnum() or letter == ".")

        entry = note.split(f"mistakes/{name})")[1].split("\n- ")[0].split("\n## ")[0]
        self.assertIn(bare(literal), bare(entry))

    def assert_explained(self, result, source):
        self.assertEqual("outlives the call" in source, "state is kept" in result["message"])
        if "col can be negative" in source or "up can be negative" in source:
            self.assertIn("// wrong", source.split("\n")[result["line"] - 1])

    def test_every_starter_is_rejected(self):
        for problem in problems():
            with self.subTest(problem.folder):
                self.judge(problem.number, problem.starter, "wrong_answer")
