"""kata test: judges an attempt or a named solution, once or on every save."""

from __future__ import annotations

import json
from dataclasses import replace
from pathlib import Path

from ..adding.supplying import supply_limits
from ..catalog import find_problem
from ..display import advice, verdict
from ..explaining import again, wording
from ..judging import cases
from ..judging.cases import Selection
from ..judging.judge import Judge
from ..judging.verdict import Accepted, Failed, OnAnInput, TooSlow, Verdict
from ..review import attempts, settling, witnesses
from ..review.record import attempts_at
from ..running.outcome import Kind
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


def _disproves_the_pass(bench: Workbench, result: Verdict, begun: int) -> bool:
    """A failed experiment after a pass says nothing against the code that passed."""
    if not isinstance(result, OnAnInput):
        return False
    case = result.find.case
    if result.find.witness or (case.tier is Tier.MADE and result.kind is not Kind.WRONG_ANSWER):
        return False  # only a known answer revokes a pass
    if case.tier is Tier.CHALLENGE and result.kind is Kind.TIME_LIMIT:
        return False
    passed = attempts_at(bench.problem)[begun - 1].passing_code
    code = Code(result.code.solution, passed)
    if not passed or code.own_headers:  # the history does not hold those as they were
        return False
    if code.is_alike(result.code):
        return True
    if case.tier is not Tier.OWN:
        return False
    retried = Judge(bench, code, Selection([case], only_given=True)).verdict()
    return isinstance(retried, (Failed, TooSlow))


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
    result = Judge(bench, code, chosen, seconds).verdict()
    told = wording.in_full(result)
    withheld = _why_no_pass(chosen, code, bool(begun)) if isinstance(result, Accepted) else ""
    if withheld:
        told = replace(told, remarks=[withheld, *told.remarks])
    terminal.progress("")
    if as_json:
        print(json.dumps(verdict.as_json(told, whole=chosen.only_given)), flush=True)
    else:
        print(verdict.render(told, whole=chosen.only_given), flush=True)
    if not chosen.only_given:
        again.remember(result)
    settling.remember(result, chosen.witnesses)
    if withheld:
        return BAD_USAGE

    status, lines = result.kind.status, []
    if begun and attempts.is_a_try(result):
        disproves = _disproves_the_pass(bench, result, begun)
        if not attempts.record_verdict(told, begun, disproves):
            status = BAD_USAGE
        elif disproves:
            lines = [tr("The code that passed fails this case, so the problem is due again.")]
        elif isinstance(result, Accepted):
            lines = advice.on_progress(bench.problem, begun)
    if not isinstance(result, Accepted):
        lines += advice.without_a_pass(told, chosen.only_given)
    elif not chosen.only_given:
        lines += advice.after_a_pass(result)
    for line in [] if as_json else lines:
        print(terminal.harmless(line), flush=True)
    return chosen.status or status


def test(
    problem_name: str | None,
    solution_name: str | None,
    against: str | None,
    settle: str | None,
    file: str | None,
    seconds: float,
    watch: bool,
    challenge: bool,
    as_json: bool,
) -> int:
    say = terminal.warn if as_json else print
    if settle:
        question = settling.last(find_problem(problem_name) if problem_name else None)
        problem_name, against = str(question.problem), against or question.against
        solution_name = solution_name or question.solution
    problem = attempts.chosen_or_current(problem_name, say)
    solution = problem.solution(solution_name) if solution_name else problem.begun_attempt()
    if file and challenge:
        raise KataError(tr("--input judges only those inputs, so it cannot go with --challenge"))
    # A pass with more time than the judge's own is no pass.
    on_record = solution == problem.attempt and not file and seconds == SECONDS
    piped = reading.read_text(file) if file == "-" else None
    watched = [solution.path, Path(file) if file else problem.own_cases]
    supply_limits(problem)
    for line in settling.settle(problem, question, settle) if settle else []:
        say(terminal.harmless(line))
    while True:
        begun = len(attempts_at(problem)) if on_record else 0  # before the code is read
        judged, code = versions(watched), Code.of(solution)
        text = reading.read_text(file) if file and piped is None else piped or ""
        others = witnesses.of(problem, code, against)
        with workbench(problem, CHECKED) as bench:
            chosen = cases.given(bench, file, text) if file else cases.usual(bench, challenge)
            chosen = replace(chosen, witnesses=others)
            if against and not chosen.has_use_for_a_witness(bench):
                terminal.warn_once(tr("--against is not needed: this problem checks every answer."))
            status = _judge(bench, code, chosen, seconds, begun, as_json)
        if not watch:
            return status
        terminal.warn(tr("Watching {file}; Ctrl-C stops.", file=shown(solution.path)) + "\n")
        wait_for_save(watched, judged)
