"""Puts a verdict into the learner's terms."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..judging.second_opinion import SetAside
from ..judging.verdict import Accepted, NotCompiled, OnAnInput, Seen, TooSlow, Undecided, Verdict
from ..running.outcome import DoesNotCompile, Kind
from ..running.referee import Case, Tier
from ..source.code import Place
from ..system import paths
from ..system.messages import tr, tr_n, translated
from ..toolchain import sanitizers
from ..toolchain.sanitizers import Obstacle
from . import compile_errors, crashes, made_wording, remarks

FEW_FINISHED = tr("Few cases finished: look for an endless loop, or a lack of pruning.")
LONGER = tr("--time-limit SECONDS allows longer.")

_OBSTACLES = {
    Obstacle.MINGW: tr("MinGW has none"),
    Obstacle.NO_LIBRARY: tr("its library is missing; install libasan and libubsan, or libclang-rt"),
    Obstacle.HANGS: tr("it hangs before main on this machine"),
    Obstacle.MEMORY_LIMIT: tr("the limit on memory (ulimit -v) stops it"),
    Obstacle.DOES_NOT_START: tr("it does not start on this machine"),
}


@dataclass(frozen=True)
class Explanation:
    verdict: Verdict
    remarks: Sequence[str]  # the cause first
    places: Sequence[Place] = ()  # where it went wrong
    notes: Sequence[Place] = ()  # other lines worth a look
    printed: str = ""  # by the solution, on the input that failed

    @property
    def cause(self) -> str:
        return "".join(self.remarks[:1])


def named(case: Case) -> str:
    if case.tier in (Tier.OWN, Tier.MADE):
        return case.name
    return tr('"{case}"', case=translated(case.name))


def _too_slow(verdict: TooSlow) -> list[str]:
    if verdict.find.case.tier is Tier.MADE:
        return [tr("The smaller cases finished, so look for a way that does less work.")]
    said = tr_n(
        "It is correct but too slow: the {count} case that finished is right.",
        "It is correct but too slow: the {count} cases that finished are right.",
        verdict.seen.passed,
    )
    if not verdict.problem.note("README.md"):
        return [said]
    note = paths.shown(verdict.problem.page("notes"))
    return [said, tr("The ladder in {note} shows how to search less.", note=note)]


def _leftover_state(earlier: Sequence[Case]) -> str:
    if len(earlier) == 1:
        found = tr(
            "This case passes alone and fails after {case}: state is kept between calls.",
            case=named(earlier[0]),
        )
    else:
        found = tr_n(
            "This case passes alone and fails after the {count:,} case before it: state is kept"
            " between calls.",
            "This case passes alone and fails after the {count:,} cases before it: state is kept"
            " between calls.",
            len(earlier),
        )
    advice = tr("Look for a global or a static, or else for a variable with no initial value.")
    return f"{found} {advice}"


def _unchecked(cases: Sequence[Case]) -> str:
    if len(cases) == 1:
        found = tr(
            "The answers are right, but {case} ran too slowly to be checked for memory errors.",
            case=named(cases[0]),
        )
    else:
        found = tr_n(
            "The answers are right, but {case} and {count:,} other case ran too slowly to be"
            " checked for memory errors.",
            "The answers are right, but {case} and {count:,} other cases ran too slowly to be"
            " checked for memory errors.",
            len(cases) - 1,
            case=named(cases[0]),
        )
    warning = tr("LeetCode runs such checks too, and may time it out.")
    return f"{found} {warning}"


def without_sanitizer(obstacle: Obstacle) -> str:
    return tr(
        "Judged without AddressSanitizer ({cause}), so a use after free or a bad pointer may go"
        " unnoticed. LeetCode would catch it.",
        cause=_OBSTACLES[obstacle],
    )


def _answers_unknown(names: Sequence[str]) -> str:
    if len(names) == 1:
        return tr('The answer to {case} was not checked: put "Expected:" after it.', case=names[0])
    return tr_n(
        'The answer to {case} and {count:,} other was not checked: put "Expected:" after it.',
        'The answer to {case} and {count:,} others was not checked: put "Expected:" after it.',
        len(names) - 1,
        case=names[0],
    )


def _why_set_aside(each: SetAside) -> str:
    name = each.witness.name
    if not each.failed:
        return tr("{name} is not used: it does not compile.", name=name)
    return tr("{name} is not used: it fails {case}.", name=name, case=translated(each.failed.name))


def _of_a_pass(verdict: Accepted) -> list[str]:
    said = made_wording.of_a_pass(verdict)
    if verdict.unchecked:
        said.append(_unchecked(verdict.unchecked))
    if count := verdict.harsher_left_out:
        said.append(
            tr_n(
                "--challenge adds {count:,} harsher case.",
                "--challenge adds {count:,} harsher cases.",
                count,
            )
        )
    return said


def _of_a_find(verdict: OnAnInput) -> Explanation:
    find, crash = verdict.find, crashes.diagnose(verdict.find.failure)
    said = crashes.causes(find)
    if find.witness:
        said.append(made_wording.whose_answer(verdict, find.witness))
    if find.earlier:
        said.append(_leftover_state(find.earlier))
    if isinstance(verdict, TooSlow):
        said += _too_slow(verdict)
    elif isinstance(verdict, Undecided):
        said += made_wording.of_a_doubt(verdict)
    elif verdict.kind is Kind.TIME_LIMIT:
        said.append(LONGER if find.case.tier is Tier.OWN else FEW_FINISHED)
    if find.case.tier is Tier.MADE:
        file = paths.shown(verdict.problem.limits)
        said.append(tr("This input was made here, within {file}", file=file))
    return Explanation(verdict, said, crash.places, printed=crash.printed)


def briefly(verdict: Verdict) -> Explanation:
    """Only what the verdict itself says."""
    if isinstance(verdict, NotCompiled):
        said, errors = compile_errors.explain(verdict.problem, verdict.code, verdict.output)
        return Explanation(verdict, said, errors)
    if isinstance(verdict, OnAnInput):
        return _of_a_find(verdict)
    if isinstance(verdict, Accepted):
        return Explanation(verdict, _of_a_pass(verdict))
    return Explanation(verdict, [tr("Nothing failed, but no answer could be checked.")])


def of_a_refusal(error: DoesNotCompile) -> Explanation:
    return briefly(NotCompiled(error.problem, error.code, Seen(), error.output))


def in_full(verdict: Verdict) -> Explanation:
    """With all else that the judge met on its way."""
    brief = briefly(verdict)
    if isinstance(verdict, NotCompiled):
        return brief
    said = [*brief.remarks, *map(_why_set_aside, verdict.seen.set_aside)]
    own = verdict.seen.own_answers
    if unknown := [case.name for case, each in own if not each.checked and not each.doubt]:
        said.append(_answers_unknown(unknown))
    if obstacle := sanitizers.obstacle():
        said.append(without_sanitizer(obstacle))
    return replace(brief, remarks=said, notes=remarks.lines_worth_a_look(verdict))
