"""kata with no command: what is due, and what to type next."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from ..display.dates import when
from ..review import history
from ..review.agenda import Item, Stage, agenda
from ..system import paths
from ..system.errors import SUCCESS
from ..system.messages import tr, tr_n
from ..system.paths import command, shown
from ..system.terminal import WIDTH, clip, harmless, paint

# Each stage's heading, and how many of its problems are named.
_SECTIONS = {
    Stage.IN_PROGRESS: (tr("In progress"), 4),
    Stage.DUE: (tr("Due for review"), 12),
    Stage.NEW: (tr("New"), 6),
    Stage.LATER: (tr("Later"), 4),
}


def _detail(item: Item) -> str:
    stands = item.standing
    if item.stage is Stage.IN_PROGRESS:
        return shown(item.problem.attempt.path)
    if not stands.due:
        return ""
    if stands.disproved:
        return tr("{due} (a case disproved its pass)", due=when(stands.due))
    if stands.given_up:
        return tr("{due} (left unfinished)", due=when(stands.due))
    return when(stands.due)


def _section(stage: Stage, items: Sequence[Item]) -> None:
    heading, most = _SECTIONS[stage]
    print(paint(heading, "bold"))
    for item in items[:most]:
        print(harmless(f"  {item.problem.title}  {_detail(item)}".rstrip()))
    if len(items) > most:
        more = len(items) - most
        print("  " + tr("and {count:,} more: {command}", count=more, command=command("log")))


def _not_found(folders: Sequence[str]) -> None:
    heading = tr_n(
        "Your history names {count:,} problem that cannot be found",
        "Your history names {count:,} problems that cannot be found",
        len(folders),
    )
    print(paint(heading, "yellow"))
    print(harmless(clip("  " + ", ".join(folders), WIDTH)))
    advice = tr(
        "To review one again, put its folder in {folder}", folder=shown(paths.home() / "problems")
    )
    print(f"  {advice}")


def _next_step(item: Item) -> str:
    if item.stage is Stage.LATER:
        return tr("Nothing is due. Next: {command}", command=command("quiz"))
    goes_on = item.stage is Stage.IN_PROGRESS or item.standing.disproved
    verb = "test" if goes_on and item.problem.attempt.path.exists() else "start"
    return tr("Next: {command}", command=command(verb, item.problem.number))


def home() -> int:
    outlines = history.outlines()
    items = agenda(outlines, history.now())
    for stage, group in groupby(items, key=lambda item: item.stage):
        _section(stage, list(group))
    if missing := set(outlines).difference(item.problem.folder for item in items):
        _not_found(sorted(missing))
    if items:
        print(_next_step(items[0]))
    return SUCCESS
