"""kata trace: replays a solution's own run."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from ..catalog import Problem, Solution, find_problem
from ..display import advice, frames, page, strip, svg, tree
from ..display.verdict import report
from ..judging import again, inputs, wording
from ..judging.referee import Referee
from ..judging.runner import Limits
from ..judging.verdict import Kind, Verdict
from ..judging.workbench import workbench
from ..replay import calls, recording
from ..replay.recording import Recording
from ..replay.steps import Replay, ending_of, steps_of
from ..review import attempts
from ..source import markers
from ..source.code import Code
from ..system import reading, terminal
from ..system.destinations import require_writable
from ..system.errors import KataError
from ..system.terminal import counted, harmless
from ..toolchain.flags import CHECKED

TEXT_STEPS = 200
MOST_STEPS = 20_000
_EVENTS_A_STEP = 3  # a marker, with a return before it and a call after it


def _default_solution(problem: Problem) -> Solution:
    variants = list(map(Code.of, problem.variants()))
    marked = [code for code in variants if markers.names_by_line(code.text)]
    picked = [code for code in variants if code.is_recommended]
    return (picked or marked)[0].solution if picked or marked else problem.default_solution()


def _counts(code: Code, recorded: Recording) -> list[str]:
    """Exact even where the replay is cut. A recording that gave no answer has none."""
    calls_made, *at_line = recorded.outcome.steps_at_line or [0]
    names = markers.names_by_line(code.text)
    by_name: Counter[str] = Counter()
    for line, steps in enumerate(at_line, start=1):
        if steps:
            by_name[names[line]] += steps
    if by_name:
        parts = ", ".join(f"{steps:,} {name}" for name, steps in sorted(by_name.items()))
        return [f"{counted(sum(by_name.values()), 'step')}: {parts}."]
    return [f"{counted(calls_made, 'call')}."] if calls_made else []


def _verdict(
    referee: Referee, code: Code, literal: str, recorded: Recording, limits: Limits
) -> Verdict:
    outcome = recorded.outcome
    if outcome.failure:
        return wording.of_failure(referee, code, literal, outcome.failure, limits)
    if outcome.doubt:
        return wording.of_failure(referee, code, literal, outcome.answered[-1].as_undecided, limits)
    unchecked = ["The spec cannot check this answer"] * outcome.unchecked
    return Verdict(Kind.ACCEPTED, code, answer=outcome.answer, remarks=unchecked)


def _replay(
    referee: Referee, literal: str, recorded: Recording, result: Verdict, most: int
) -> Replay:
    events = calls.events(recorded.outcome.events, recorded.functions)
    drawn = referee.replay(literal, [each.marker for each in events if each.marker]).frames
    steps = steps_of(result.code, events, drawn)
    is_cut = len(steps) > most + 1 or not most
    more = " --steps shows more." * (most < MOST_STEPS)
    cut = f"Cut after step {most:,}: only the run's end follows.{more}" if is_cut and most else ""
    differs = result.kind in (Kind.WRONG_ANSWER, Kind.UNDECIDED)
    expected = referee.draw(literal, None).expected_literal if differs else ""
    if not recorded.is_whole and not is_cut:
        cut = f"Cut after step {max(len(steps) - 1, 0):,}: only the run's end follows."
    ending = ending_of(result, expected, steps[-1] if steps and most and not cut else None)
    return Replay([*steps[: most + 1 if most else 0], ending], cut)


def trace(
    problem_name: str,
    solution_name: str | None,
    file: str | None,
    seconds: float,
    steps: int | None,
    helpers: bool,
    html_file: Path | None,
    tree_file: Path | None,
    strip_file: Path | None,
    panels: list[int] | None,
) -> int:
    problem = find_problem(problem_name)
    solution = problem.solution(solution_name) if solution_name else _default_solution(problem)
    code, limits = Code.of(solution), Limits(seconds)
    require_writable(html_file, page.OPENING)
    require_writable(tree_file, svg.OPENING)
    require_writable(strip_file, svg.OPENING)
    files = [path for path in (html_file, tree_file, strip_file) if path]
    if len({path.resolve() for path in files}) < len(files):
        raise KataError("--html, --tree and --strip need a file each")
    if panels and not strip_file:
        raise KataError("--at goes with --strip")
    if steps is None:
        steps = MOST_STEPS if files else TEXT_STEPS
    text = reading.read_text(file) if file else code.header.get("Example", "") * solution.is_variant

    with workbench(problem, CHECKED) as bench:
        referee = bench.referee
        given = inputs.find(
            referee, file or "the example", text if file else text or referee.example()
        )
        chosen = given.literals[0]
        if len(given.literals) > 1:
            terminal.warn(f"Replaying the first of {len(given.literals):,} inputs.")
        referee.replay(chosen, [])  # an input too large to draw is refused before it runs
        each_step = _EVENTS_A_STEP if markers.names_by_line(code.text) else 1
        recorded = recording.record(
            bench, code, chosen, limits, steps and each_step * (steps + 2), helpers
        )
        result = _verdict(referee, code, chosen, recorded, limits)
        replayed = _replay(referee, chosen, recorded, result, steps)
        crashed = again.advice(bench, solution, recorded.program, [chosen], recorded.outcome)
    terminal.progress("")
    if solution.is_variant and (steps or html_file):
        attempts.record_look(problem, solution)

    title = f"{problem.title}: {harmless(solution.name)}"
    notes = [*recorded.remarks, *_counts(code, recorded)]
    if strip_file:
        strip_file.write_text(strip.render(replayed, panels), encoding="utf-8")
    if html_file:
        html_file.write_text(page.render(title, notes, code.saved, replayed), encoding="utf-8")
    if tree_file:
        tree_file.write_text(tree.render(replayed), encoding="utf-8")
    print(terminal.paint(title, "bold"))
    if files:
        print(*(f"Wrote {path}" for path in files), sep="\n")
        notes = [*filter(None, [replayed.cut]), *notes]
    elif steps:
        print(frames.render(replayed))
    print(*map(harmless, notes), sep="\n")
    if result.kind is not Kind.ACCEPTED:
        report(result, crashed or advice.on_cut_prints(problem, result))
    return given.status or result.kind.status
