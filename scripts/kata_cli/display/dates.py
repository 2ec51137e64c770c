"""Days as seen from today, and lengths of time."""

from __future__ import annotations

from datetime import date, timedelta

from ..system.terminal import counted


def when(due: date) -> str:
    days = (due - date.today()).days
    if days <= 0:
        return "due today" if days == 0 else f"due since {due}"
    return f"due in {counted(days, 'day')}, on {due}"


def minutes(length: timedelta) -> str:
    return f"{max(round(length / timedelta(minutes=1)), 1)} min"
