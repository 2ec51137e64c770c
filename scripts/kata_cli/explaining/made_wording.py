"""What a verdict says of made cases and of a second opinion."""

from __future__ import annotations

from ..catalog import Problem
from ..judging.made import MadeCases
from ..judging.second_opinion import SecondOpinion, Witness
from ..judging.verdict import Kind, Verdict
from ..running.referee import Case, DoubtedRule
from ..system.messages import tr, tr_n
from ..system.paths import shown
from ..system.terminal import clip

GUESSED = tr("Only the examples show that {rule}")
TOO_SLOW = tr("The smaller cases finished, so look for a way that does less work.")

_LONGEST_VALUE = 100


def origin(problem: Problem) -> str:
    return tr("This input was made here, within {file}", file=shown(problem.limits))


def too_slow_for(case: Case) -> str:
    return tr("It is too slow for {case}, so kata test would fail it.", case=case.name)


def whose_answer(problem: Problem, witness: Witness) -> str:
    if not witness.is_trusted:
        return tr(
            "The expected answer is that of {name}. One of the two is wrong.", name=witness.name
        )
    return tr(
        "The expected answer is that of {name}. If that is the wrong one, put this input and its"
        " right answer in {file}",
        name=witness.name,
        file=shown(problem.own_cases),
    )


def in_brief(found: Verdict) -> str:
    """A failure, for a remark."""
    values = ", ".join(f"{name} = {value}" for name, value in found.arguments)
    given = clip(values, _LONGEST_VALUE)
    if found.expected:
        yours, theirs = (clip(" ".join(each.split()), 40) for each in (found.yours, found.expected))
        return tr(
            "On the made input {input}, it answers {yours}, and not {expected}.",
            input=given,
            yours=yours,
            expected=theirs,
        )
    return tr(
        "On the made input {input}: {verdict}, {cause}",
        input=given,
        verdict=found.kind.words,
        cause="".join(found.remarks[:1]),
    )


def not_understood(problem: Problem, doubt: DoubtedRule) -> str:
    text = f"{doubt.text} ({doubt.cause})" if doubt.cause else doubt.text
    return tr(
        "That is no failure, because the input may break this, which was not understood:"
        ' "{sentence}" ({where})',
        sentence=clip(text if doubt.line else GUESSED.format(rule=text), _LONGEST_VALUE),
        where=f"{shown(problem.limits)}:{doubt.line}" if doubt.line else shown(problem.limits),
    )


def why_in_doubt(problem: Problem, made: MadeCases, opinion: SecondOpinion, found: Verdict) -> str:
    """Why the failing input may not be legal, or ""."""
    if made.limits.doubts:
        return not_understood(problem, made.limits.doubts[0])
    if opinion.witness and found.kind is Kind.RUNTIME_ERROR and opinion.crashes_on(found.literal):
        return tr(
            "That is no failure, because {name} crashes on it too, so it may not be legal.",
            name=opinion.witness.name,
        )
    return ""


def how_to_get_more(problem: Problem, made: MadeCases, opinion: SecondOpinion) -> str:
    if made.cases and not opinion.witness:
        return tr(
            "To check more answers, add --against SOLUTION: a brute force, or any solution that you"
            " trust."
        )
    return tr(
        "To check more answers, paste an Input with its Output or Expected into {file}",
        file=shown(problem.own_cases),
    )


def what_ran(made: MadeCases, opinion: SecondOpinion, ran: int) -> list[str]:
    """`ran` counts the made cases that were answered."""
    said = []
    if made.limits.obstacle:
        said.append(tr("No cases can be made for it: {cause}.", cause=made.limits.obstacle))
    if ran:
        said.append(
            tr_n(
                "{count:,} made case ran with no crash, and in time.",
                "{count:,} made cases ran with no crash, and in time.",
                ran,
            )
        )
    if opinion.witness and opinion.settled:
        said.append(
            tr("Its answers were compared with those of {name}.", name=opinion.witness.name)
        )
    return said
