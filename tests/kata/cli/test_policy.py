"""Deciding, shrinking and talking to the referee, with no compiler."""

import io
import json
import unittest
from unittest import mock

import support  # noqa: F401

from kata_cli.judging import shrinking
from kata_cli.judging.policy import Build, decide
from kata_cli.running.outcome import Failure, Kind
from kata_cli.running.referee import BadCase, Case, Objection, Referee, parse_reply

SLOW, WRONG, CRASH = Kind.TIME_LIMIT, Kind.WRONG_ANSWER, Kind.RUNTIME_ERROR
CASES = [Case(name, family=name[0], input=name) for name in ("a1", "a2", "a3", "b1", "c1", "d1")]


def first_failure(inputs, kind_of):
    failures = (Failure(kind_of(text), at) for at, text in enumerate(inputs) if kind_of(text))
    return next(failures, None)


class Policy(unittest.TestCase):
    def decide(self, **kinds):
        """`kinds` maps an input to how it fails, in every build or in each."""
        self.runs = []

        def trial(build, inputs):
            self.runs.append((build, " ".join(inputs)))
            here = {k: v.get(build) if isinstance(v, dict) else v for k, v in kinds.items()}
            return first_failure(inputs, here.get)

        decision = decide(CASES, trial)
        failed = decision.failed
        self.unchecked = [case.name for case in decision.unchecked]
        return decision.passed, failed and (failed.unfinished[0].name, failed.failure.kind)

    def test_a_right_solution_needs_one_checked_run(self):
        self.assertEqual(self.decide(), (6, None))
        self.assertEqual(self.runs, [(Build.CHECKED, "a1 a2 a3 b1 c1 d1")])

    def test_the_first_wrong_answer_decides(self):
        self.assertEqual(self.decide(a3=WRONG, b1=CRASH), (2, ("a3", WRONG)))

    def test_only_the_optimised_build_decides_a_time_limit(self):
        self.assertEqual(self.decide(a2={Build.CHECKED: SLOW}), (6, None))
        self.assertIn((Build.OPTIMISED, "a2 a3"), self.runs)
        self.assertEqual(self.runs[-1], (Build.CHECKED, "b1 c1 d1"))

    def test_what_needed_the_retry_is_still_checked(self):
        slow_and_unsafe = {Build.CHECKED: SLOW, Build.RECHECKED: CRASH}
        self.assertEqual(self.decide(a2=slow_and_unsafe), (1, ("a2", CRASH)))
        self.assertEqual(
            self.decide(a2={**slow_and_unsafe, Build.OPTIMISED: WRONG})[1], ("a2", CRASH)
        )

    def test_what_no_checked_build_finishes_is_named(self):
        self.assertEqual(self.decide(a2={Build.CHECKED: SLOW, Build.RECHECKED: SLOW}), (6, None))
        self.assertEqual(self.unchecked, ["a2", "a3"])

    def test_a_retry_can_find_a_wrong_answer(self):
        self.assertEqual(self.decide(a2={Build.CHECKED: SLOW}, a3=WRONG), (2, ("a3", WRONG)))

    def test_a_time_out_skips_the_rest_of_its_family(self):
        self.assertEqual(self.decide(a2=SLOW, a3=WRONG), (4, ("a2", SLOW)))

    def test_a_wrong_answer_further_on_outranks_a_time_out(self):
        self.assertEqual(self.decide(a2=SLOW, c1=WRONG), (2, ("c1", WRONG)))

    def test_it_gives_up_after_two_time_outs_or_if_nothing_ends(self):
        self.assertEqual(self.decide(a2=SLOW, b1=SLOW, c1=WRONG), (1, ("a2", SLOW)))
        self.assertEqual(self.decide(a1=SLOW, b1=WRONG), (0, ("a1", SLOW)))


class Shrinking(unittest.TestCase):
    def simplest(self, cases, index, run):
        def one_shorter(word):
            return [word[:at] + word[at + 1 :] for at in range(len(word))]

        failure = Failure(WRONG, index)
        return shrinking.simplest(cases, failure, lambda inputs, **_: run(inputs), one_shorter)

    def shrink(self, text, run):
        return self.simplest([Case("", "", text)], 0, run).literal

    def test_the_kind_of_failure_is_kept(self):
        def kind_of(text):
            return None if "x" not in text else WRONG if "y" in text else CRASH

        self.assertEqual(self.shrink("axbyc", lambda inputs: first_failure(inputs, kind_of)), "xy")

    def test_an_input_must_fail_alone(self):
        self.assertEqual(
            self.shrink("abc", lambda inputs: Failure(WRONG, 1) if inputs[1:] else None), "abc"
        )

    def test_the_case_that_leaves_state_behind_is_found(self):
        def run(inputs):
            return Failure(WRONG, 1) if inputs[0] == "a2" else None

        self.assertEqual(self.simplest(CASES, 4, run).earlier, [CASES[1]])
        self.assertEqual(self.simplest(CASES, 4, lambda _: None).earlier, CASES[:4])


class Requests(unittest.TestCase):
    def test_a_write_that_is_cut_short_is_finished(self):
        sent = bytearray()

        def write_a_little(_, data):
            sent.extend(data[:3])
            return len(data[:3])

        child = mock.Mock(stdout=io.BytesIO(b'{"others":[{"index":0,"wrong":true,"why":"low"}]}\n'))
        referee = Referee(None, mock.Mock(), None, child)
        with mock.patch("os.write", write_a_little):
            self.assertEqual(referee.check([("n = 8", "91")]), {0: Objection(True, "low")})
        self.assertEqual(sent, b"check\tn = 8\t91\n")

    def test_a_bad_case_comes_with_its_line_and_cause(self):
        child = mock.Mock(stdout=io.BytesIO(b'{"error":"all","caseLine":8,"cause":"why"}\n'))
        with mock.patch("os.write", lambda _, data: len(data)), self.assertRaises(BadCase) as bad:
            Referee(None, mock.Mock(), None, child).cases()
        self.assertEqual((bad.exception.line, bad.exception.cause), (8, "why"))


class Replies(unittest.TestCase):
    def worded(self, text):
        return parse_reply(json.dumps({"why": [text]}))["why"][0]

    def test_a_message_may_hold_another_and_a_users_braces(self):
        def sent(**message):
            return f"\x1e{json.dumps(message)}\x1f"

        inner = sent(kind="{count} {x}", plural="{count} {x}s", count=2, arguments={"x": "{a}"})
        self.assertEqual(
            self.worded("1: " + sent(kind="<{y}>", arguments={"y": inner})), "1: <2 {a}s>"
        )

    def test_a_specs_own_sentence_stands_as_it_was_written(self):
        for text in ("expected {1, 2}", "\x1eno message\x1f", '\x1e{"kind":"{a}"}\x1f'):
            self.assertEqual(self.worded(text), text)
