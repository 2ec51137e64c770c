"""kata compare. No test here depends on how fast anything is."""

# Slow: it builds and times a whole ladder.

import json
import threading
import unittest
from unittest import mock
from xml.etree import ElementTree

from support import COUNT, SHIPPED, KataTest, counting, ladder

from kata_cli.catalog import Solution
from kata_cli.comparing.entrants import Entrant
from kata_cli.comparing.timing import Bound, Cell, measure_all, rank
from kata_cli.display import plot, table
from kata_cli.running import runner
from kata_cli.running.outcome import Failure, Kind
from kata_cli.running.referee import Workload
from kata_cli.source.code import Code
from kata_cli.system import host


class Compare(KataTest):
    def test_a_failure_spoils_only_its_cell(self):
        moody = "if (n == 12) return 1; if (n == 14) abort(); while (n == 16) rand();"
        self.write("moody.cpp", counting(moody))
        self.write("broken.cpp", "class")
        output = self.kata("compare", 52, "moody.cpp", "broken.cpp", "--json")
        cells = [(each["verdict"], bool(each["seconds"])) for each in json.loads(output)["results"]]
        failures = [(kind, False) for kind in ("wrong_answer", "runtime_error", "time_limit")]
        self.assertEqual(cells[::2], [("accepted", True), *failures])
        self.assertEqual(cells[1::2], [("compile_error", False)] * 4)

    def test_code_that_the_judge_fails_gets_no_time_on_an_input_that_it_gets_right(self):
        faults = {
            "wrong_answer": "if (n == 1) return 0;",
            "runtime_error": "vector<char> few(3); if (n == 3) few[n] = 1;",
            "time_limit": "while (n == 1) {}",
        }
        files = [self.write(f"{kind}.cpp", counting(body)) for kind, body in faults.items()]
        output = self.kata("compare", 52, *files, "--input", "-", "--json", stdin="8")
        cells = [(each["verdict"], each["seconds"]) for each in json.loads(output)["results"]]
        self.assertEqual(cells, [(kind, None) for kind in faults])

    def test_a_time_out_is_bounded_by_the_inputs_that_it_began(self):
        self.write("stuck.cpp", counting("for (volatile int spin = 0; n == 10;) spin = 1;"))
        arguments = ["bitmask-count", "stuck.cpp", "--input", "-", "--time-limit", 2, "--json"]
        results = json.loads(self.kata("compare", 52, *arguments, stdin="4 4 4 10 12"))["results"]
        quick, stuck = results
        self.assertEqual((stuck["verdict"], stuck["seconds"]), ("time_limit", None))
        bound = stuck["lower_bound"]
        self.assertEqual((bound["inputs"], bound["seconds"]), (4, 0.5))
        # n = 12, which it never began, is nearly all of the rival's time for the whole batch.
        self.assertLess(bound["seconds"] / bound["ratio"], quick["seconds"] / 2)
        self.assertIsNone(quick["lower_bound"])
        self.assertEqual([each["recommended"] for each in results], [True, False])
        self.assertIsNone(quick["within_constraints"])

    def test_only_workloads_that_leetcode_could_give_are_marked_so(self):
        results = json.loads(self.kata("compare", 52, "meet-in-the-middle", "--json"))["results"]
        marks = {each["workload"]: each["within_constraints"] for each in results}
        self.assertEqual(marks, {"n = 9": True, "n = 12": False, "n = 14": False, "n = 16": False})

    def test_an_answer_that_goes_wrong_in_a_later_round_gets_no_time(self):
        self.write("tired.cpp", counting("static int calls; if (n == 10 && ++calls > 2) return 0;"))
        output = self.kata("compare", 52, "tired.cpp", "--json", "--input", "-", stdin="10")
        self.assertEqual(json.loads(output)["results"][0]["verdict"], "wrong_answer")

    def test_the_attempt_joins_the_variants_and_steps_are_exact(self):
        self.kata("start", 52)
        self.write(f"home/{COUNT}.cpp", counting())
        output = self.kata("compare", 52, "--input", "-", "--json", stdin="4\n4")
        results = {each["solution"]: each for each in json.loads(output)["results"]}
        ours = ["attempt", *(code.solution.name for code in ladder(SHIPPED[2]))]
        self.assertEqual({results[name]["verdict"] for name in ours}, {"accepted"})
        self.assertEqual(min(each["ratio"] or 9 for each in results.values()), 1)
        self.assertEqual(results["bitmask-count"]["steps"], 2 * (16 + 16 + 2))
        self.assertIsNone(results["attempt"]["steps"])

    def test_steps_are_exact_for_a_file_that_is_read_in_blocks(self):
        many = self.write("many.txt", "1\n" * 140_000 + "2\n" * 140_000)
        names = ("bitmask-collect", "bitmask-count")
        results = json.loads(self.kata("compare", 52, *names, "--input", many, "--json"))["results"]
        self.assertEqual([each["steps"] for each in results], [140_000 * (3 + 4)] * 2)

    def test_the_table_fits_and_the_plot_keeps_names_as_text(self):
        name = "a <b> & c.cpp"
        self.write(name, counting())
        self.write("sizes.txt", "6\nsix")
        arguments = ["bitmask-count", name, "--input", "sizes.txt", "--plot", "plot.svg"]
        text = self.kata("compare", 52, *arguments, status=2)
        self.assertLessEqual(max(map(len, text.splitlines())), 100)
        self.assertIn("no markers", text)
        self.assertIn("O(n!)", text)
        self.assertNotIn("\x1b", text)
        self.assertIn(name, ElementTree.parse(self.folder / "plot.svg").getroot().itertext())

    def test_a_workload_s_rows_come_before_the_next_is_timed(self):
        self.write("a.cpp", counting("if (n > 9) this_thread::sleep_for(1h);"))
        child = self.spawn("compare", 52, "a.cpp", "--time-limit", 100)
        *_, workload, row = (child.stdout.readline().decode() for _ in range(4))
        self.assertEqual((workload[:5], row.split()[0]), ("n = 9", "a.cpp"))
        self.assertIsNone(child.poll())

    def test_a_plot_never_replaces_an_input(self):
        path = self.write("sizes.txt", "4")
        self.kata("compare", 52, "--input", path, "--plot", "sizes.txt", status=2)
        self.assertEqual(path.read_text(), "4")


class TimeOuts(unittest.TestCase):
    def test_one_skips_the_rest_of_its_family_and_no_other(self):
        entrant = Entrant(Code(Solution("slow", None), ""), program=mock.Mock())
        workloads = [Workload(name, name[0], 0, ["1"]) for name in ("a1", "a2", "b1")]
        timed_out = runner.Outcome(Failure(Kind.TIME_LIMIT, 0))
        with mock.patch.object(runner, "run", return_value=timed_out):
            rows = list(measure_all(mock.Mock(), [entrant], workloads, 1))
        self.assertEqual([cell.skipped for [cell] in rows], [False, True, False])

    def test_hopeless_runs_go_side_by_side_and_give_no_time(self):
        def run(bench, program, inputs, limits, **_):
            if inputs == ["3"] and program != "quick" and program not in came:
                came.append(program)
                company.wait(60)
                if program == "slow":
                    return runner.Outcome(Failure(Kind.TIME_LIMIT, 0))
                return runner.Outcome(samples=[0.9])
            rises = inputs == ["2"] and program != "quick"
            return runner.Outcome(samples=[0.5 if rises else 0.001])

        came, company = [], threading.Barrier(2)
        names = ("slow", "quick", "recovers")
        entrants = [Entrant(Code(Solution(name, None), ""), program=name) for name in names]
        workloads = [Workload(str(size), "sizes", size, [str(size)]) for size in (1, 2, 3)]
        with mock.patch.object(runner, "run", run), mock.patch.object(host, "cores", lambda: 2):
            *_, cells = measure_all(mock.Mock(), entrants, workloads, 1)
        self.assertCountEqual(came, ["slow", "recovers"])
        self.assertEqual([cell.name for cell in cells], list(names))
        self.assertEqual([cell.samples for cell in cells], [[], [0.001], [0.001]])


class Ties(unittest.TestCase):
    def ranked(self, *samples):
        entrant, workload = Entrant(Code(Solution("a", None), "")), Workload("w", "w", 0, ["1"])
        cells = [
            Cell(entrant, workload, Kind.ACCEPTED, samples=each, peak_bytes=1) for each in samples
        ]
        rank(cells)
        return cells

    def test_only_times_within_noise_tie(self):
        cells = self.ranked([1.0] * 3, [1.05] * 3, [2.0] * 3, [4.0, 5.0, 6.0], [5.9, 6.5, 7.0])
        self.assertEqual([cell.tie for cell in cells], [1, 1, 0, 2, 2])

    def test_ties_do_not_chain_and_a_noisy_run_says_so(self):
        steady = self.ranked(*([1.06**step] * 3 for step in range(5)))
        self.assertEqual([cell.tie for cell in steady], [1, 1, 2, 2, 0])
        self.assertFalse(any(table.as_json(cell)["noisy"] for cell in steady))
        self.assertNotIn("noisy", table.rows(steady) + table.ending([steady], 1))
        busy = self.ranked(*([1, median, 12] for median in (1, 1.2, 3, 6, 10)))
        self.assertEqual([cell.tie for cell in busy], [1, 1, 0, 0, 0])
        self.assertTrue(all(table.as_json(cell)["noisy"] for cell in busy))
        self.assertIn(" 5 ", table.ending([busy], 1).splitlines()[-1])
        warning = table.ending([busy], 1).splitlines()[-1]
        self.assertIn(warning, plot.render("A title", [busy], "n"))
        self.assertNotIn("noisy", plot.render("A title", [steady], "n"))


class Marks(unittest.TestCase):
    def cells(self, within_constraints):
        workload = Workload("hard", "hard", 0, ["1"] * 400, within_constraints)
        picked = Code(Solution("plain", None, is_variant=True), "// Plain\n// Pick:  short\n")
        quick = Entrant(Code(Solution("quick", None), ""))
        return [
            Cell(Entrant(picked), workload, Kind.TIME_LIMIT, bound=Bound(50, 0.02, 2_000_000)),
            Cell(quick, workload, Kind.ACCEPTED, samples=[1e-8], peak_bytes=1, ratio=1),
        ]

    def test_a_time_out_of_the_recommended_variant_shows_its_bounds(self):
        cells = self.cells(True)
        text = "\n".join([table.opening(""), table.rows(cells), table.ending([cells], 1)])
        self.assertRegex(text, r"plain \* +>20.0 ms >2,000,000x time-out at input 50 ")
        self.assertLessEqual(max(map(len, text.splitlines())), 100)
        picture = ElementTree.fromstring(plot.render("", [self.cells(True)], "n"))
        self.assertLessEqual({"plain *", "over 20.0 ms"}, set(picture.itertext()))

    def test_a_heading_speaks_of_the_constraints_only_if_the_spec_does(self):
        self.assertEqual(
            [table.heading(self.cells(within)[0].workload) for within in (True, False, None)],
            [
                "hard (400 inputs): within LeetCode's constraints",
                "hard (400 inputs): beyond LeetCode's constraints",
                "hard (400 inputs)",
            ],
        )


class Plot(unittest.TestCase):
    def test_a_family_of_sizes_is_drawn_as_lines_on_a_log_scale(self):
        def cell(name, size, seconds):
            entrant = Entrant(Code(Solution(name, None), ""))
            workload = Workload(f"n = {size}", "boards", size, ["1"])
            if seconds is None:
                return Cell(entrant, workload, Kind.TIME_LIMIT)
            return Cell(entrant, workload, Kind.ACCEPTED, samples=[seconds])

        times = {4: (1e-6, 1e-5), 6: (1e-5, 1e-3), 8: (1e-4, None)}
        table = [[cell("quick", n, a), cell("slow", n, b)] for n, (a, b) in times.items()]
        picture = ElementTree.fromstring(plot.render("Title", table, "n"))
        quick, slow = (
            [tuple(map(float, point.split(","))) for point in line.get("points").split()]
            for line in picture.findall("{*}polyline")
        )
        self.assertEqual((len(quick), len(slow)), (3, 2))
        self.assertEqual(quick, sorted(quick))
        self.assertEqual(slow[0][1], quick[1][1])
        tenfold = quick[0][1] - quick[1][1]
        self.assertGreater(tenfold, 0)
        self.assertAlmostEqual(slow[0][1] - slow[1][1], 2 * tenfold, delta=0.2)
        self.assertIn("time-out at 8", picture.itertext())
