"""kata trace: replays a solution's own run."""

from __future__ import annotations

import gc
import json
import webbrowser
from collections import Counter
from dataclasses import replace
from pathlib import Path

from ..catalog import Problem, Solution, find_problem
from ..display import advice, frames, page, strip, svg, tree
from ..display.verdict import report
from ..explaining import again, wording
from ..explaining.wording import Explanation
from ..judging.verdict import Accepted, Seen, of_a_run
from ..replay import recording, views
from ..replay.recording import Recording, Wishes
from ..review import attempts
from ..running import inputs
from ..running.outcome import Kind
from ..running.referee import Case, Referee, Tier
from ..running.runner import Limits, Outcome
from ..running.workbench import Workbench, workbench
from ..source import comments, markers
from ..source.code import Code
from ..system import paths, reading, terminal
from ..system.defaults import MOST_STEPS, TEXT_STEPS
from ..system.destinations import require_writable
from ..system.errors import KataError
from ..system.messages import tr, tr_n
from ..system.terminal import harmless
from ..toolchain.flags import CHECKED


def _default_solution(problem: Problem) -> Solution:
    variants = list(map(Code.of, problem.variants()))
    marked = [code for code in variants if markers.names_by_line(code.text)]
    picked = [code for code in variants if code.is_recommended]
    return (picked or marked)[0].solution if picked or marked else problem.default_solution()


def _example(referee: Referee, code: Code) -> str:
    own = code.header.get("Example") if code.solution.is_variant else None
    return own or referee.example()


def _counts(code: Code, recorded: Recording, on_a_page: bool = False) -> list[str]:
    """Exact even where the replay is cut. A recording that gave no answer has none."""
    calls_made, *at_line = recorded.outcome.steps_at_line or [0]
    names = markers.names_by_line(code.text)
    by_name: Counter[str] = Counter()
    for line, steps in enumerate(at_line, start=1):
        if steps:
            by_name[names[line]] += steps
    if by_name:
        parts = tr(", ").join(
            tr("{count:,} {marker}", count=steps, marker=name)
            for name, steps in sorted(by_name.items())
        )
        total = sum(by_name.values())
        if on_a_page:  # whose counter has steps of another kind
            return [tr("Markers reached in the whole run: {parts}.", parts=parts)]
        return [tr_n("{count:,} step: {parts}.", "{count:,} steps: {parts}.", total, parts=parts)]
    return [tr_n("{count:,} call.", "{count:,} calls.", calls_made)] if calls_made else []


def _explained(
    bench: Workbench, code: Code, case: Case, outcome: Outcome, limits: Limits
) -> Explanation:
    failure = outcome.failure or (outcome.answered[-1].as_undecided if outcome.doubt else None)
    if failure:
        return wording.briefly(of_a_run(bench, code, case, failure, limits))
    unchecked = [tr("The spec cannot check this answer")] if outcome.unchecked else []
    return Explanation(Accepted(bench.problem, code, Seen()), unchecked)


def _input(problem: Problem, code: Code, file: str | None) -> tuple[str, str]:
    """Its name, and its text, which is "" for the example."""
    if file:
        return file, reading.read_text(file)
    if failed := again.last_failure(problem, code.solution):
        terminal.warn(tr("Replaying the input that failed in kata test."))
        return tr("the input that failed"), failed
    return tr("the example"), ""


def trace(
    problem_name: str,
    solution_name: str | None,
    file: str | None,
    seconds: float,
    steps: int | None,
    lines: bool | None,
    helpers: bool,
    as_json: bool,
    html_file: Path | None,
    opens: bool,
    tree_file: Path | None,
    strip_file: Path | None,
    panels: list[int] | None,
) -> int:
    gc.disable()  # the steps all live to the end, and looking them over took a third of the time
    problem = find_problem(problem_name)
    solution = problem.solution(solution_name) if solution_name else _default_solution(problem)
    code, limits = Code.of(solution), Limits(seconds)
    require_writable(html_file, page.OPENING)
    require_writable(tree_file, svg.OPENING)
    require_writable(strip_file, svg.OPENING)
    if opens and not html_file:
        html_file = paths.page_of_the_replay()
    files = [path for path in (html_file, tree_file, strip_file) if path]
    if len({path.resolve() for path in files}) < len(files):
        raise KataError(tr("--html, --tree and --strip need a file each"))
    if panels and not strip_file:
        raise KataError(tr("--at goes with --strip"))
    if steps is None:
        steps = MOST_STEPS if files or as_json else TEXT_STEPS
    name, text = _input(problem, code, file)
    wishes = Wishes(steps, lines, both_views=bool(html_file), helpers=helpers)

    with workbench(problem, CHECKED) as bench:
        referee = bench.referee
        given = inputs.find(referee, name, text if text or file else _example(referee, code))
        chosen = given.literals[0]
        if len(given.literals) > 1:
            terminal.warn(tr("Replaying the first of {count:,} inputs.", count=len(given.literals)))
        referee.replay(chosen, [])  # an input too large to draw is refused before it runs
        recorded = recording.record(bench, code, chosen, limits, wishes)
        case = Case(given.name, "", chosen, Tier.OWN)
        told = _explained(bench, code, case, recorded.outcome, limits)
        seen = views.of(referee, chosen, recorded, told, steps)
        crashed = again.advice(bench, solution, recorded.program, [chosen], recorded.outcome)
    terminal.progress("")
    if solution.is_variant and (steps or html_file):
        attempts.record_look(problem, solution)

    kind = told.verdict.kind
    title = problem.title + tr(": ") + harmless(solution.name)
    replayed = seen.lines if recorded.shows_lines else seen.calls
    if strip_file:
        strip_file.write_text(strip.render(replayed, panels), encoding="utf-8")
    if html_file:
        notes = [*recorded.remarks, *_counts(code, recorded, on_a_page=True)]
        source = replace(recorded.spy.code, saved=comments.with_twins(solution, code.saved))
        written = page.render(title, notes, source, seen, recorded.shows_lines)
        html_file.write_text(written, encoding="utf-8")
    if tree_file:
        tree_file.write_text(tree.render(seen.calls), encoding="utf-8")

    notes = [*recorded.remarks, *_counts(code, recorded)]
    if as_json:
        names = {"problem": problem.number, "solution": solution.name}
        print(json.dumps({**names, "verdict": kind.value, **frames.as_json(replayed)}))
        for note in recorded.remarks:
            terminal.warn(note)
    else:
        print(terminal.paint(title, "bold"))
        if files:
            print(*(tr("Wrote {file}", file=path) for path in files), sep="\n")
            notes = [*filter(None, [replayed.cut]), *notes]
        elif steps:
            print(frames.render(replayed))
        print(*map(harmless, notes), sep="\n")
    if kind is not Kind.ACCEPTED:
        report(told, crashed or advice.on_cut_prints(told))
    if opens and html_file and not webbrowser.open(html_file.absolute().as_uri()):
        terminal.warn(tr("No browser was found. Open {file} yourself.", file=html_file))
    return given.status or kind.status
