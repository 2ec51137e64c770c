"""kata test: judges an attempt or a named solution, once or on every save."""

from __future__ import annotations

import json
from dataclasses import replace
from pathlib import Path

from ..adding.supplying import supply_limits
from ..catalog import Problem
from ..display import advice, verdict
from ..explaining import again
from ..judging import cases
from ..judging.cases import Selection
from ..judging.judge import Judge
from ..judging.verdict import Kind, Verdict
from ..review import attempts, witnesses
from ..review.record import attempts_at
from ..running.referee import Tier
from ..running.workbench import Workbench, workbench
from ..source.code import Code, line_not_in_utf8
from ..system import reading, terminal
from ..system.defaults import SECONDS
from ..system.errors import BAD_USAGE, KataError
from ..system.messages import tr
from ..system.paths import shown
from ..system.watching import versions, wait_for_save
from ..toolchain.flags import CHECKED


def _show(problem: Problem, result: Verdict, only_given: bool, as_json: bool) -> None:
    if as_json:
        names = {"problem": problem.number, "solution": result.code.solution.name}
        print(json.dumps({**names, **verdict.as_json(result, whole=only_given)}), flush=True)
    else:
        print(verdict.render(result, whole=only_given), flush=True)


def _advice(problem: Problem, result: Verdict, only_given: bool, judged: int | None) -> list[str]:
    """`judged` counts the attempt that the verdict is recorded for, from 1."""
    if result.kind is Kind.UNDECIDED:
        return advice.when_undecided(problem, result)
    if result.kind is not Kind.ACCEPTED:
        return advice.after_a_failure(problem, result, only_given)
    progress = advice.on_progress(problem, judged) if judged else []
    return [] if only_given else [*progress, *advice.after_a_pass(problem, result)]


def _disproves_the_pass(bench: Workbench, chosen: Selection, result: Verdict, begun: int) -> bool:
    """A failed experiment after a pass says nothing against the code that passed."""
    case = next((each for each in chosen.cases if each.name == result.case), None)
    if not case and not result.is_made:
        return False
    if case and case.tier is Tier.CHALLENGE and result.kind is Kind.TIME_LIMIT:
        return False
    passed = attempts_at(bench.problem)[begun - 1].passing_code
    if not passed:
        return False
    code = Code(result.code.solution, passed)
    if code.is_alike(result.code):
        return True
    if not case or case.tier is not Tier.OWN:
        return False
    retried = Judge(bench, code, Selection([case], only_given=True)).verdict()
    return retried.kind not in (Kind.ACCEPTED, Kind.UNDECIDED, Kind.COMPILE_ERROR)


def _why_no_pass(chosen: Selection, code: Code, on_record: bool) -> str:
    if not chosen.has_all_own_cases:
        return tr(
            "This is no pass yet: some of your own cases were left out. Mend those lines first."
        )
    if on_record and line_not_in_utf8(code.saved):
        return tr("This pass is not recorded until the file is saved as UTF-8.")
    return ""


def _judge(
    bench: Workbench, code: Code, chosen: Selection, seconds: float, begun: int, as_json: bool
) -> int:
    """`begun` counts the attempt that the verdict goes on the record of, from 1, or is 0."""
    problem, result = bench.problem, Judge(bench, code, chosen, seconds).verdict()
    withheld = _why_no_pass(chosen, code, bool(begun)) if result.kind is Kind.ACCEPTED else ""
    if withheld:
        result.remarks.insert(0, withheld)
    terminal.progress("")
    _show(problem, result, chosen.only_given, as_json)
    if not chosen.only_given:
        again.remember(problem, result)
    if withheld:
        return BAD_USAGE

    status, lines, judged = result.kind.status, [], None
    if begun and attempts.is_a_try(problem, result):
        disproves = _disproves_the_pass(bench, chosen, result, begun)
        if not attempts.record_verdict(problem, result, begun, disproves):
            status = BAD_USAGE
        elif disproves:
            lines.append(tr("The code that passed fails this case, so the problem is due again."))
        else:
            judged = begun
    if not as_json:
        for line in [*lines, *_advice(problem, result, chosen.only_given, judged)]:
            print(terminal.harmless(line), flush=True)
    return chosen.status or status


def test(
    problem_name: str | None,
    solution_name: str | None,
    against: str | None,
    file: str | None,
    seconds: float,
    watch: bool,
    challenge: bool,
    as_json: bool,
) -> int:
    problem = attempts.chosen_or_current(problem_name)
    solution = problem.solution(solution_name) if solution_name else problem.begun_attempt()
    if file and challenge:
        raise KataError(tr("--input judges only those inputs, so it cannot go with --challenge"))
    # A pass with more time than the judge's own is no pass.
    on_record = solution == problem.attempt and not file and seconds == SECONDS
    piped = reading.read_text(file) if file == "-" else None
    watched = [solution.path, Path(file) if file else problem.own_cases]
    supply_limits(problem)
    while True:
        begun = len(attempts_at(problem)) if on_record else 0  # before the code is read
        judged, code = versions(watched), Code.of(solution)
        text = reading.read_text(file) if file and piped is None else piped or ""
        others = witnesses.of(problem, code, against)
        with workbench(problem, CHECKED) as bench:
            chosen = cases.given(bench, file, text) if file else cases.usual(bench, challenge)
            chosen = replace(chosen, witnesses=others)
            if against and not bench.referee.needs_answers():
                terminal.warn_once(tr("--against is not needed: this problem checks every answer."))
            status = _judge(bench, code, chosen, seconds, begun, as_json)
        if not watch:
            return status
        terminal.warn(tr("Watching {file}; Ctrl-C stops.", file=shown(solution.path)) + "\n")
        wait_for_save(watched, judged)
