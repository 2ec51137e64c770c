"""A spec written by hand, with every optional part of scripts/judge/interface.h."""

# Slow: it needs a judge of its own.

import json

from support import KataTest

FILES = {
    "README.md": "# 9001. Length\n",
    "starter.cpp": "class Solution { public: int length(string s) { return 0; } };",
    "cases.txt": 'name: one\ninput: "a"\n',
    "signature.h": """#pragma once
#include <string>
#include <tuple>
namespace kata_judge {
using Input = std::tuple<std::string>;
using Answer = int;
template <class Solution>
Answer call(Solution& solution, std::string& s) { return solution.length(s); }
}""",
    "spec.h": """#pragma once
#include "judge/interface.h"
namespace kata_judge {
using Text = const std::string&;
struct Counter : View {
  int seen = 0;
  std::string follow(const Event&) override { return "Letter " + literal(++seen) + "."; }
  Frame frame() const override { return {}; }
  Answer answer() const override { return seen; }
};
inline Spec makeSpec() {
  Spec spec;
  spec.argumentNames = {"s"};
  spec.readPlain = [](Cursor& text) { return Input{std::string(text.takeLine())}; };
  spec.normalise = [](std::string& s) { std::erase(s, '-'); };
  spec.validate = [](Text s) { return s.empty() ? throw BadInput("it is empty") : ""; };
  spec.oracle = [](Text s) { return static_cast<int>(s.size()); };
  spec.check = [](Text s, int yours) { return yours == std::ssize(s) ? "" : "count again"; };
  spec.generate = [](Random&, int size) { return Input{std::string(size + 1, 'x')}; };
  spec.randomCases = 4;
  spec.shrink = [](Text s) { return std::vector{Input{s.substr(1)}}; };
  for (const int size : {3, 9}) {
    const auto make = [size](Random&) { return Input{std::string(size, 'x')}; };
    spec.workloads.push_back({literal(size), "words", size, batchOf(2, make)});
  }
  spec.isWithinConstraints = [](Text s) { return s.size() < 5; };
  spec.sizeName = "letters";
  spec.drawInput = [](Text s) { return "<" + s + ">"; };
  spec.drawAnswer = [](int length) { return std::string(length, '*'); };
  spec.view = [](Text) { return std::make_unique<Counter>(); };
  spec.replayExample = "abc";
  spec.mostInputs = 3;
  return spec;
}
}""",
}
COUNTING = """class Solution { public: int length(string s) {
  int count = 0;
  for (char letter : s) {
    // @letter()
    count += letter && count < LONGEST;
  }
  return count;
} };"""


class Hooks(KataTest):
    def test_each_is_used_as_it_was_written(self):
        self.use_a_copy()
        (self.copy / "problems" / "9001-length").mkdir()
        for name, text in FILES.items():
            self.write(f"copy/problems/9001-length/{name}", text)
        right = self.write("right.cpp", COUNTING.replace("LONGEST", "999"))
        wrong = self.write("wrong.cpp", COUNTING.replace("LONGEST", "2"))

        for typed in ("word", "word\n", "wo-rd", "Input: word", '"word"'):
            self.assertEqual(self.kata("run", 9001, right, stdin=typed), "4\n", typed)
        for typed, cause in (("-", "it is empty"), ("a\n" * 4, "limit of 3 inputs")):
            self.kata("run", 9001, right, stdin=typed, status=2)
            self.assertIn(cause, self.errors)

        self.assertEqual(self.judge(9001, right, "accepted")["passed"], 1 + 4)
        verdict = self.kata("test", 9001, wrong, status=1)
        self.assertRegex(verdict, r"(?s)yours +\*\*\n +expected +\*\*\*\n.*<xxx>.*count again")

        replay = self.kata("trace", 9001, right)
        self.assertIn("Letter 3.", replay)
        self.assertNotIn("Letter 4.", replay)

        timed = self.kata("compare", 9001, right, "--json", "--plot", "plot.svg")
        cells = json.loads(timed)["results"]
        self.assertEqual(
            [(each["workload"], each["steps"], each["within_constraints"]) for each in cells],
            [("3", 2 * 3, True), ("9", 2 * 9, False)],
        )
        self.assertIn("letters", (self.folder / "plot.svg").read_text())
