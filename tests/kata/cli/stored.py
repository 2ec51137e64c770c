"""What a test's practice folder holds, as kinds and values."""

import os
from datetime import date, timedelta
from unittest import mock

from support import KataTest

from kata_cli.review import history
from kata_cli.review.agenda import agenda


def in_days(days):
    return date.today() + timedelta(days)


class RecordTest(KataTest):
    def item(self, number):
        with mock.patch.dict(os.environ, KATA_HOME=str(self.home)):
            items = agenda(history.outlines(), history.now())
        return next(each for each in items if each.problem.number == number)

    def place(self, number):
        """Its stage, and the day on which it is due."""
        item = self.item(number)
        return item.stage, item.standing.due

    def suggested(self):
        """The home screen's command, less the program."""
        return " ".join(self.kata().split()[-2:])
