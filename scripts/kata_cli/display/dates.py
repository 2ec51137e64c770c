"""Days as seen from today, and lengths of time."""

from __future__ import annotations

from datetime import date, timedelta

from ..system.messages import tr, tr_n


def when(due: date) -> str:
    days = (due - date.today()).days
    if days < 0:
        return tr("due since {date}", date=due)
    if days == 0:
        return tr("due today")
    return tr_n(
        "due in {count:,} day, on {date}", "due in {count:,} days, on {date}", days, date=due
    )


def minutes(length: timedelta) -> int:
    return max(round(length / timedelta(minutes=1)), 1)
