"""When a problem comes back."""

import unittest
from datetime import datetime, timedelta, timezone

from support import COUNT

from kata_cli.review.history import Act, Event
from kata_cli.review.record import attempts_in
from kata_cli.review.schedule import standing

FIRST = datetime(2020, 1, 1, 9, tzinfo=timezone.utc)
THIRD_STEP = {0: "start pass", 1: "start pass", 4: "start pass"}  # due on day 11


def stands(moments, now):
    events = [Event(time, COUNT, Act(act)) for time, acts in moments for act in acts.split()]
    return standing(attempts_in(events), now)


def on_day(today, days):
    moments = [(FIRST + timedelta(day), acts) for day, acts in days.items()]
    return stands(moments, FIRST + timedelta(today))


def due_day(days, today=None):
    due = on_day(today or max(days), days).due
    return due and (due - FIRST.date()).days


class Schedule(unittest.TestCase):
    def test_clean_passes_on_their_due_days_climb_the_steps(self):
        days, waits = {0: "start fail pass"}, []
        for _ in range(6):
            waits.append(due_day(days) - max(days))
            days[due_day(days)] = "start fail pass"
        self.assertEqual(waits, [1, 3, 7, 14, 30, 30])

    def test_what_each_kind_of_due_day_does_to_the_third_step(self):
        for acts, wait in {
            "start hint pass": 7,
            "start pass peek hint": 14,
            "start pass start pass": 14,
            "start start pass": 14,
            "start pass fail start": 14,
            "start peek": 1,
            "start peek pass": 1,
            "start fail start pass": 1,
            "pass": 0,  # the old file, judged again
        }.items():
            self.assertEqual(due_day({**THIRD_STEP, 11: acts}), 11 + wait, acts)

    def test_an_early_pass_neither_moves_up_nor_puts_off(self):
        for acts in ("start pass", "start hint pass"):
            self.assertEqual(due_day({**THIRD_STEP, 10: acts}), 11)
        self.assertEqual(due_day(dict.fromkeys(range(5), "start pass")), 11)

    def test_a_peek_spoils_a_pass_on_a_later_day_too(self):
        self.assertEqual(due_day({0: "start pass", 1: "start peek", 2: "pass"}), 3)

    def test_an_attempt_left_alone_comes_back_on_a_date(self):
        days = {0: "start fail", 1: "hint"}
        self.assertEqual([on_day(day, days).in_progress for day in (1, 2, 3)], [True, True, False])
        self.assertEqual([due_day(days, today) for today in (2, 3, 30)], [None, 4, 4])
        self.assertEqual(due_day({0: "start peek"}), 1)
        self.assertTrue(on_day(0, {0: "start peek fail"}).in_progress)

    def test_an_early_attempt_left_alone_brings_the_review_forward_only_if_it_failed(self):
        self.assertEqual(due_day({**THIRD_STEP, 5: "start"}, today=7), 11)
        self.assertEqual(due_day({**THIRD_STEP, 5: "start fail"}, today=7), 8)

    def test_a_change_of_time_zone_moves_nothing_twice(self):
        zones = [timezone(timedelta(hours=hours)) for hours in (-12, -8, 0, 8, 14)]
        for here in zones:
            for there in zones:
                first, soon = FIRST.astimezone(here), FIRST.astimezone(there) + timedelta(minutes=9)
                once = [(first, "start pass")]
                self.assertEqual(stands([*once, (soon, "start pass")], soon), stands(once, soon))
                self.assertGreater(stands(once, soon).due, soon.date())

    def test_a_clock_that_was_once_wrong_does_not_end_the_reviews(self):
        self.assertEqual(due_day({9000: "start pass", 5: "start pass"}, today=5), 6)
