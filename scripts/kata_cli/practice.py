"""The practice loop: what is due, a blank attempt, and hints."""

from __future__ import annotations

import os
import re
from datetime import date, datetime
from itertools import count
from pathlib import Path

from . import history, paths, terminal
from .catalog import Problem, Solution, find_problem, problems
from .errors import SUCCESS, KataError
from .paths import command, shown
from .schedule import Standing, standing
from .terminal import counted, paint


def standing_of(problem: Problem) -> Standing:
    return standing(history.read(), problem.folder)


def chosen_or_current(name: str | None) -> Problem:
    """Without a name: the problem last worked on."""
    if name:
        return find_problem(name)
    latest = {event.problem: at for at, event in enumerate(history.read()) if event.kind != "peek"}
    attempted = [problem for problem in problems() if problem.attempt.exists()]
    if not attempted:
        raise KataError(f"there is no attempt yet. Begin with: {command('start', 'P')}")
    return max(attempted, key=lambda problem: latest.get(problem.folder, -1))


def when(due: date) -> str:
    days = (due - date.today()).days
    if days <= 0:
        return "due today" if days == 0 else f"due since {due}"
    return f"due in {counted(days, 'day')}, on {due}"


def _in_study_order() -> list[Problem]:
    """As the study path first links to them, and then the rest."""
    path = (paths.ROOT / "notes" / "README.md").read_text(encoding="utf-8")
    return sorted(problems(), key=lambda problem: (path + problem.folder).index(problem.folder))


def status() -> int:
    events = history.read()
    groups: dict[str, list[tuple[date, Problem, str]]] = {
        heading: [] for heading in ("In progress", "Due for review", "New", "Later")
    }
    for problem in _in_study_order():
        now = standing(events, problem.folder)
        if now.unfinished and problem.attempt.exists():
            groups["In progress"].append((date.min, problem, shown(problem.attempt)))
        elif now.due is None:
            groups["New"].append((date.min, problem, ""))
        else:
            heading = "Due for review" if now.due <= date.today() else "Later"
            groups[heading].append((now.due, problem, when(now.due)))
    for heading, rows in groups.items():
        rows.sort(key=lambda row: row[0])
        if rows:
            print(paint(heading, "bold"))
        for _, problem, detail in rows:
            print(f"  {problem.title}  {detail}".rstrip())
    heading, rows = next(group for group in groups.items() if group[1])
    verb = {"In progress": "test", "Later": "compare"}.get(heading, "start")
    print(f"{'Nothing is due. ' * (heading == 'Later')}Next: {command(verb, rows[0][1].number)}")
    return SUCCESS


def _archive(problem: Problem) -> Path:
    folder = paths.home() / "archive" / problem.folder
    folder.mkdir(parents=True, exist_ok=True)
    work = problem.attempt.read_bytes()
    stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S")
    names = (folder / f"{stamp}-{serial}.cpp" for serial in count(1))
    path = next(name for name in names if not name.exists())
    with open(path, "xb") as copy:
        copy.write(work)
        copy.flush()
        os.fsync(copy.fileno())  # the original is about to be overwritten
    return path


def start(name: str) -> int:
    problem = find_problem(name)
    history.read()  # a history from a newer kata stops us before anything changes
    starter = problem.starter.read_bytes()
    if problem.attempt.exists():
        terminal.warn(f"The previous attempt is kept as {shown(_archive(problem))}")
    history.append(problem, "start")
    problem.attempt.write_bytes(starter)
    print(problem.attempt, flush=True)
    statement = shown(problem.file("problems", "README.md"))
    terminal.warn(f"Read {statement}, fill in that file, then run: {command('test')}")
    return SUCCESS


def hints_of(problem: Problem) -> list[str]:
    file = problem.file("notes", "hints.md")
    text = file.read_text(encoding="utf-8") if file.exists() else ""
    return [section.strip() for section in re.split(r"(?m)^## .*\n", text)[1:]]


def hint(name: str | None) -> int:
    problem = chosen_or_current(name)
    hints, given = hints_of(problem), standing_of(problem).hints
    if given < len(hints):
        history.append(problem, "hint")
        print(f"{paint(f'Hint {given + 1} of {len(hints)}', 'bold')}\n{hints[given]}")
    else:
        notes = shown(problem.file("notes"))
        print(f"There are no more hints. All of them are in {notes}/hints.md")
        print(f"The whole story is in {notes}/README.md")
    return SUCCESS


def record_peek(problem: Problem, solution: Solution) -> None:
    if not problem.attempt.exists() or problem.attempt.samefile(solution.path):
        return
    now = standing_of(problem)
    if not now.passed and not now.peeked:
        history.append(problem, "peek")
        terminal.warn("Your attempt is unfinished, so this problem goes back to the first step.")


def record_verdict(problem: Problem, accepted: bool) -> Standing:
    now = standing_of(problem)
    kind = "pass" if accepted else "fail"
    history.append(problem, kind)
    now.follow(history.Event(date.today(), problem.folder, kind))
    return now
