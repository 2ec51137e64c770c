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
from ..system.messages import tr, tr_n
from ..system.terminal import harmless
from ..toolchain.flags import CHECKED

TEXT_STEPS = 200
MOST_STEPS = 20_000
_EVENTS_A_STEP = 3  # a marker, with a return before it and a call after it


def _default_solution(problem: Problem) -> Solution:
    variants = list(map(Code.of, problem.variants()))
    marked = [code for code in variants if markers.names_by_line(code.text)]
    picked = [code for code in variants if code.is_recommended]
    return (picked or marked)[0].solution if picked or marked else problem.default_solution()


def _example(referee: Referee, code: Code) -> str:
    own = code.header.get("Example") if code.solution.is_variant else None
    return own or referee.example()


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
        total = sum(by_name.values())
        return [tr_n("{count:,} step: {parts}.", "{count:,} steps: {parts}.", total, parts=parts)]
    return [tr_n("{count:,} call.", "{count:,} calls.", calls_made)] if calls_made else []


def _verdict(
    referee: Referee, code: Code, literal: str, recorded: Recording, limits: Limits
) -> Verdict:
    outcome = recorded.outcome
    if outcome.failure:
        return wording.of_failure(referee, code, literal, outcome.failure, limits)
    if outcome.doubt:
        return wording.of_failure(referee, code, literal, outcome.answered[-1].as_undecided, limits)
    unchecked = [tr("The spec cannot check this answer")] if outcome.unchecked else []
    return Verdict(Kind.ACCEPTED, code, answer=outcome.answer, remarks=unchecked)


def _replay(
    referee: Referee, literal: str, recorded: Recording, result: Verdict, most: int
) -> Replay:
    events = calls.events(recorded.outcome.events, recorded.functions)
    drawn = referee.replay(literal, [each.marker for each in events if each.marker]).frames
    steps = steps_of(result.code, events, drawn)
    shown = steps[: most + 1] if most else []
    cut = ""
    if most and (len(shown) < len(steps) or not recorded.is_whole):
        cut = tr(
            "Cut after step {step:,}: only the run's end follows.", step=max(len(shown) - 1, 0)
        )
    if cut and len(shown) < len(steps) and most < MOST_STEPS:
        cut += " " + tr("--steps shows more.")
    differs = result.kind in (Kind.WRONG_ANSWER, Kind.UNDECIDED)
    expected = referee.draw(literal, None).expected_literal if differs else ""
    last = shown[-1] if shown and not cut else None
    return Replay([*shown, ending_of(result, expected, last)], cut)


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
        raise KataError(tr("--html, --tree and --strip need a file each"))
    if panels and not strip_file:
        raise KataError(tr("--at goes with --strip"))
    if steps is None:
        steps = MOST_STEPS if files else TEXT_STEPS
    text = reading.read_text(file) if file else ""

    with workbench(problem, CHECKED) as bench:
        referee = bench.referee
        given = inputs.find(
            referee, file or tr("the example"), text if file else _example(referee, code)
        )
        chosen = given.literals[0]
        if len(given.literals) > 1:
            terminal.warn(tr("Replaying the first of {count:,} inputs.", count=len(given.literals)))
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
        print(*(tr("Wrote {file}", file=path) for path in files), sep="\n")
        notes = [*filter(None, [replayed.cut]), *notes]
    elif steps:
        print(frames.render(replayed))
    print(*map(harmless, notes), sep="\n")
    if result.kind is not Kind.ACCEPTED:
        report(result, crashed or advice.on_cut_prints(problem, result))
    return given.status or result.kind.status
