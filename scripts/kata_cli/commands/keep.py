"""kata keep: judges a solution, and stores it as a named alternative."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..adding.supplying import supply_limits
from ..catalog import Problem, find_problem
from ..display import advice, verdict
from ..explaining import again
from ..judging import cases
from ..judging.judge import Judge
from ..judging.verdict import Kind, Verdict
from ..review import alternatives, witnesses
from ..review.record import attempts_at
from ..running.referee import Case, Tier
from ..running.workbench import workbench
from ..source.code import Code
from ..system import terminal
from ..system.errors import SUCCESS, KataError
from ..system.messages import tr
from ..system.paths import command, shown
from ..system.retelling import retold
from ..toolchain.flags import CHECKED


def _without(slow: Case, chosen: Sequence[Case]) -> list[Case]:
    """The later cases of its family are larger still. A learner's own come in no such order."""
    at = chosen.index(slow)
    later = [
        case for case in chosen[at + 1 :] if case.tier is Tier.OWN or case.family != slow.family
    ]
    return [*chosen[:at], *later]


def _judged(problem: Problem, code: Code) -> tuple[Verdict, list[Case]]:
    """Sets aside each case that is only too slow, so that it cannot hide a wrong answer."""
    too_slow: list[Case] = []
    supply_limits(problem)
    with workbench(problem, CHECKED) as bench:
        chosen = cases.usual(bench, challenge=False)
        chosen = replace(chosen, may_be_slow=True, witnesses=witnesses.kept(problem, code))
        if not chosen.has_all_own_cases:
            raise KataError(
                tr("some of your own cases were left out. Mend those lines. Nothing was kept.")
            )
        while True:
            result = Judge(bench, code, chosen).verdict()
            if result.kind is not Kind.TIME_LIMIT:
                return result, too_slow
            slow = next(case for case in chosen.cases if case.name == result.case)
            if not result.too_slow and slow.tier is not Tier.OWN:
                return result, too_slow
            too_slow.append(slow)
            chosen = replace(chosen, cases=_without(slow, chosen.cases))


def _refuse(problem: Problem, result: Verdict) -> int:
    if result.kind is Kind.UNDECIDED:
        print(tr("It is not kept until it is known to be right."))
        lines = advice.when_undecided(problem, result)
    else:
        print(tr("It is not kept, because it fails."))
        again.remember(problem, result)
        lines = advice.after_a_failure(problem, result, only_given=False)
    for line in lines:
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
    if not too_slow or result.kind is not Kind.ACCEPTED:
        print(verdict.render(result))
    if result.kind is not Kind.ACCEPTED:
        return _refuse(problem, result)

    families = [case.family for case in too_slow if case.tier is not Tier.OWN]
    alternatives.store(code, kept, slow_families=families)
    if too_slow:
        names = terminal.harmless(", ".join(retold(case.name) for case in too_slow))
        print(
            tr("It is right on the cases that it finishes, but too slow on: {cases}", cases=names)
        )
    print(tr("Kept as {name}, in {file}", name=name, file=shown(kept.path)))
    if is_unrecorded and not too_slow and not result.too_slow:
        print(tr("To record your pass: {command}", command=command("test", problem.number)))
    print(tr("Next: {command}", command=command("compare", problem.number)))
    return SUCCESS
