"""kata debug under a real gdb, and what kata start writes for an editor."""

# Slow: it builds for a debugger.

import json
import os
import re
import shlex
import shutil
import subprocess
import unittest
from urllib.request import urlopen

from support import COUNT, QUEENS, ROOT, TRIP, KataTest, counting

from kata_cli.system import host
from kata_cli.toolchain.compiler import compiler

GREEDY = """// 贪心
class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    map<string, priority_queue<string, vector<string>, greater<>>> flights;
    for (auto& ticket : tickets) flights[ticket[0]].push(ticket[1]);
    vector<string> trip = {"JFK"};
    while (!flights[trip.back()].empty()) {
      auto& next = flights[trip.back()];
      trip.push_back(next.top());
      next.pop();
    }
    cout << trip.size() << endl;
    return trip;
  }
};
"""
CRASHING = """class Solution {{
 public:
  int descend(int depth) {{
    if (depth) return descend(depth - 1);
    {fault}
    return 0;
  }}
  int totalNQueens(int n) {{ return descend(1); }}
}};
"""


def needs(program):
    return unittest.skipUnless(shutil.which(program) or os.environ.get("CI"), f"no {program}")


class Debug(KataTest):
    def only_these_debuggers(self, *names):
        """A PATH with every program of the present one, but no other debugger."""
        links = self.folder / "bin"
        links.mkdir()
        for folder in filter(os.path.isdir, os.environ["PATH"].split(os.pathsep)):
            for name in set(os.listdir(folder)) - set(os.listdir(links)):
                if name in names or name not in ("gdb", "lldb"):
                    (links / name).symlink_to(os.path.join(folder, name))
        # By its old path, the compiler finds what it has built before.
        self.environment.update(PATH=str(links), CXX=shlex.join(compiler().command))

    @needs("gdb")
    def test_it_stops_in_their_method_on_the_failing_input(self):
        self.only_these_debuggers("gdb")
        self.kata("start", 332)
        self.write(f"home/{TRIP}.cpp", GREEDY)
        said = self.kata("debug", stdin=f"p tickets\nbreak {TRIP}.cpp:14\nc\np trip\np flights\n")
        self.assertRegex(said, r"Temporary breakpoint 1, Solution::findItinerary")
        self.assertRegex(" ".join(said.split()), r'\$1 = .*vector of length 3.*\{"JFK", "AAA"\}')
        self.assertIn("14\t    return trip;", said)
        self.assertRegex(said, r'\$2 = .*\{"JFK", "AAA"\}')
        self.assertRegex(" ".join(said.split()), r'\$3 = .*map with 3 elements.*\["JFK"\]')

    @needs("gdb")
    def test_a_fault_stops_the_program_with_their_line_in_the_backtrace(self):
        self.only_these_debuggers("gdb")
        path = self.write('my "try".cpp', counting("int a[9] = {}; a[n] = 1;"))
        said = self.kata("debug", 52, path, "--input", self.write("n", "4 9"), stdin="p n\nc\nbt\n")
        self.assertIn("$1 = 9", said)
        self.assertRegex(said, r'(?s)SIGABRT.*my "try"\.cpp:5')

    @needs("gdb")
    def test_bt_lists_only_their_calls_and_a_crash_selects_their_line(self):
        self.only_these_debuggers("gdb")
        commands = "bt\nbreak a.cpp:5\nc\nbt\nc\nbt\np depth\n"
        for fault in (
            "int* gone = new int; delete gone; *gone = 1;",
            "vector<int>(1)[1] = 1;",
            "assert(depth);",
            "vector<int>().at(1);",
        ):
            with self.subTest(fault):
                path = self.write("a.cpp", CRASHING.format(fault=fault))
                said = self.kata("debug", 52, path, stdin=commands).split("(gdb)")
                listed = [re.findall(r"#\d+ +(?:\w+ in )?(\S+)", said[at]) for at in (1, 4, 6)]
                calls = ["Solution::descend", "Solution::descend", "Solution::totalNQueens"]
                self.assertEqual(listed, [calls[-1:], calls, calls])
                self.assertIn(f"5\t    {fault}", said[5])
                self.assertIn("$1 = 0", said[7])

    @unittest.skipUnless(shutil.which("lldb"), "no lldb")
    def test_lldb_stops_in_a_method_whose_name_has_an_abi_tag(self):
        self.only_these_debuggers("lldb")
        source = (ROOT / "solutions" / QUEENS / "02-attack-flags.cpp").read_text()
        path = self.write("my \"`1+1`\" 'try'.cpp", source)
        said = self.kata("debug", 51, path, "--input", self.write("n", "5"), stdin="v n\nkill\nq\n")
        self.assertRegex(said, r"(?s)stop reason = one-shot breakpoint.*Solution::solveNQueens")
        self.assertIn("(int) n = 5", said)

    def test_without_a_debugger_it_says_what_to_install(self):
        self.only_these_debuggers()
        self.kata("debug", 52, "bitmask-count", status=2)
        self.assertIn(host.GET_A_DEBUGGER, self.errors)


class Editor(KataTest):
    def test_start_shows_the_statement_and_titles_the_attempt(self):
        self.assertEqual(self.kata("start", 52), f"{self.home / COUNT}.cpp\n")
        self.assertIn("A chess queen attacks", self.errors)
        self.assertNotRegex(self.errors, r"```|\]\(|Spoilers")
        self.assertEqual(
            (self.home / f"{COUNT}.cpp").read_text(encoding="utf-8").splitlines()[:3],
            [
                "// 52. N-Queens II (N 皇后 II)",
                "// https://leetcode.com/problems/n-queens-ii/",
                "// https://leetcode.cn/problems/n-queens-ii/",
            ],
        )

    def test_settings_and_cases_are_written_only_where_absent(self):
        self.kata("start", 52)
        own = [
            self.write(f"home/{name}", "mine") for name in (".vscode/tasks.json", f"{COUNT}.txt")
        ]
        (self.home / "compile_flags.txt").unlink()
        self.kata("start", 52)
        self.assertEqual([path.read_text() for path in own], ["mine", "mine"])
        self.assertIn("-include", (self.home / "compile_flags.txt").read_text())

    def setting(self, name):
        text = (self.home / ".vscode" / name).read_text()
        text = text.replace("${workspaceFolder}", str(self.home))
        return json.loads(text.replace("${fileBasenameNoExtension}", COUNT))

    def run_task(self, task):
        inherited = {key: value for key, value in os.environ.items() if "KATA" not in key}
        environment = {**inherited, **task["options"]["env"]}
        command = [task["command"], *task["args"]]
        return subprocess.run(command, env=environment, cwd=self.home, capture_output=True).stdout

    def test_the_commands_behind_the_two_keys(self):
        self.kata("start", 52)
        self.write(f"home/{COUNT}.cpp", counting("if (n == 6) return -7;"))
        tasks = self.setting("tasks.json")["tasks"]
        [judge] = [each for each in tasks if each.get("group", {}).get("isDefault")]
        self.assertIn(b'WRONG ANSWER on "n = 6"', self.run_task(judge))
        [launch] = self.setting("launch.json")["configurations"]
        [build] = [each for each in tasks if each["label"] == launch["preLaunchTask"]]
        self.assertEqual(self.run_task(build).decode(), launch["program"] + "\n")
        self.assertEqual(subprocess.check_output([launch["program"]]), b"=> -7\n")

    def test_the_replay_s_task_shows_the_failing_input_in_a_browser(self):
        self.kata("start", 52)
        self.write(f"home/{COUNT}.cpp", counting("if (n == 3) return -7;"))
        judge, replay, _ = self.setting("tasks.json")["tasks"]
        browser = self.write("browser", '#!/bin/sh\nprintf %s "$1" > opened\n')
        browser.chmod(0o755)
        replay["options"]["env"]["BROWSER"] = str(browser)
        self.run_task(judge)
        self.run_task(replay)
        with urlopen((self.home / "opened").read_text()) as page:
            self.assertIn("if (n == 3) return -7;", page.read().decode())

    def test_assert_is_implied_where_the_library_s_header_of_everything_lacks_it(self):
        self.kata("start", 52)
        (self.folder / "bits").mkdir()
        self.write("bits/stdc++.h", "#include <cstddef>\n")
        flags = (self.home / "compile_flags.txt").read_text().splitlines()
        command = [*compiler().command, *flags, "-fsyntax-only", "-I", self.folder]
        for before in ("", "#include <bits/stdc++.h>"):
            path = self.write("a.cpp", counting("assert(n > 0);", before))
            built = subprocess.run([*command, path], cwd=self.home, capture_output=True, text=True)
            self.assertEqual(built.returncode, 0, built.stderr)

    def complaints(self, path):
        checked = subprocess.run(
            ["clangd", f"--check={path}", "--check-lines=1"], capture_output=True
        )
        return [line for line in checked.stderr.decode().splitlines() if line.startswith("E[")]

    @needs("clangd")
    def test_clangd_agrees_with_the_judge_below_our_lint_rules(self):
        for name in (".clang-tidy", ".clangd"):
            shutil.copy(ROOT / name, self.folder)
        self.kata("start", 332)
        untidy = GREEDY.replace("flights", "All_Flights").replace("endl", "popcount(3u)")
        self.assertEqual(self.complaints(self.write(f"home/{TRIP}.cpp", untidy)), [])
        [missing] = self.complaints(
            self.write(f"home/{TRIP}.cpp", GREEDY.replace("return trip;", ""))
        )
        self.assertIn("does not return a value", missing)

    @needs("clangd")
    def test_clangd_reads_a_clone_that_was_never_built(self):
        self.use_a_copy()
        for name in (".clang-tidy", ".clangd"):
            shutil.copy(ROOT / name, self.copy)
        for name in (
            f"solutions/{COUNT}/06-meet-in-the-middle.cpp",
            f"problems/{TRIP}/starter.cpp",
        ):
            self.assertEqual(self.complaints(self.copy / name), [])
