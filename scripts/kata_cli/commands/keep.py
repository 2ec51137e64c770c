"""kata keep: judges a solution, and stores it as a named alternative."""

from __future__ import annotations

from dataclasses import replace

from ..adding.supplying import supply_limits
from ..catalog import Problem, find_problem
from ..display import advice, verdict
from ..explaining import again, wording
from ..judging import cases
from ..judging.judge import forgiving_slowness
from ..judging.verdict import Accepted, TooSlow, Verdict
from ..review import alternatives, settling, witnesses
from ..review.record import attempts_at
from ..running.outcome import Kind
from ..running.referee import Case, Tier
from ..running.workbench import workbench
from ..source.code import Code
from ..system import terminal
from ..system.errors import SUCCESS, KataError
from ..system.messages import tr, translated
from ..system.paths import command, shown
from ..toolchain.flags import CHECKED


def _judged(problem: Problem, code: Code) -> tuple[Verdict, list[Case]]:
    supply_limits(problem)
    with workbench(problem, CHECKED) as bench:
        chosen = cases.usual(bench, challenge=False)
        if not chosen.has_all_own_cases:
            raise KataError(
                tr("some of your own cases were left out. Mend those lines. Nothing was kept.")
            )
        others = witnesses.kept(problem, code)
        return forgiving_slowness(bench, code, replace(chosen, witnesses=others))


def _refuse(result: Verdict) -> int:
    told = wording.in_full(result)
    print(verdict.render(told))
    if result.kind is Kind.UNDECIDED:
        print(tr("It is not kept until it is known to be right."))
        settling.remember(result, [])
    else:
        print(tr("It is not kept, because it fails."))
        again.remember(result)
    for line in advice.without_a_pass(told, only_given=False):
        print(terminal.harmless(line))
    return result.kind.status


def keep(problem_name: str, name: str, solution_name: str | None) -> int:
    problem = find_problem(problem_name)
    kept = alternatives.named(problem, name)
    solution = problem.solution(solution_name) if solution_name else problem.begun_attempt()
    code = Code.of(solution)
    alternatives.require_movable(code, kept)
    is_unrecorded = solution == problem.attempt and not attempts_at(problem)[-1].passed
    result, too_slow = _judged(problem, code)
    terminal.progress("")
    if isinstance(result, TooSlow):
        too_slow.append(result.find.case)
    elif not isinstance(result, Accepted):
        return _refuse(result)
    elif not too_slow:
        print(verdict.render(wording.in_full(result)))

    families = [case.family for case in too_slow if case.tier is Tier.STANDARD]
    alternatives.store(code, kept, slow_families=families)
    if too_slow:
        names = terminal.harmless(tr(", ").join(translated(case.name) for case in too_slow))
        print(
            tr("It is right on the cases that it finishes, but too slow on: {cases}", cases=names)
        )
    print(tr("Kept as {name}, in {file}", name=name, file=shown(kept.path)))
    if is_unrecorded and not too_slow:
        print(tr("To record your pass: {command}", command=command("test", problem.number)))
    print(tr("Next: {command}", command=command("compare", problem.number)))
    return SUCCESS
