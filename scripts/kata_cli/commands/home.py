"""kata with no command: what is due, and what to type next."""

from __future__ import annotations

from itertools import groupby

from ..display.dates import when
from ..review import history
from ..review.agenda import Item, Stage, agenda
from ..system.errors import SUCCESS
from ..system.paths import command, shown
from ..system.terminal import paint

_HEADINGS = {
    Stage.IN_PROGRESS: "In progress",
    Stage.DUE: "Due for review",
    Stage.NEW: "New",
    Stage.LATER: "Later",
}


def _detail(item: Item) -> str:
    if item.stage is Stage.IN_PROGRESS:
        return shown(item.problem.attempt.path)
    return when(item.due) + " (left unfinished)" * item.given_up if item.due else ""


def _next_step(item: Item) -> str:
    if item.stage is Stage.LATER:
        return f"Nothing is due. Next: {command('compare', item.problem.number)}"
    verb = "test" if item.stage is Stage.IN_PROGRESS else "start"
    return f"Next: {command(verb, item.problem.number)}"


def home() -> int:
    items = agenda(history.read(), history.now())
    for stage, group in groupby(items, key=lambda item: item.stage):
        print(paint(_HEADINGS[stage], "bold"))
        for item in group:
            print(f"  {item.problem.title}  {_detail(item)}".rstrip())
    print(_next_step(items[0]))
    return SUCCESS
