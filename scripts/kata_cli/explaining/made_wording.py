"""What a verdict says of made cases and of a second opinion."""

from __future__ import annotations

from ..catalog import Problem
from ..judging.second_opinion import Witness
from ..judging.verdict import Accepted, Find
from ..running.referee import DoubtedRule
from ..system.messages import tr, tr_n
from ..system.paths import shown
from ..system.terminal import clip
from . import crashes

GUESSED = tr("Only the examples show that {rule}")

_LONGEST_VALUE = 100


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


def _in_brief(find: Find) -> str:
    given, drawn = clip(find.named_input, _LONGEST_VALUE), find.drawing
    if drawn.yours and drawn.expected:
        yours, theirs = (clip(" ".join(each.split()), 40) for each in (drawn.yours, drawn.expected))
        return tr(
            "On the made input {input}, it answers {yours}, and not {expected}.",
            input=given,
            yours=yours,
            expected=theirs,
        )
    return tr(
        "On the made input {input}: {verdict}, {cause}",
        input=given,
        verdict=find.failure.kind.words,
        cause="".join(crashes.causes(find)[:1]),
    )


def _not_understood(problem: Problem, doubt: DoubtedRule) -> str:
    text = f"{doubt.text} ({doubt.cause})" if doubt.cause else doubt.text
    return tr(
        "That is no failure, because the input may break this, which was not understood:"
        ' "{sentence}" ({where})',
        sentence=clip(text if doubt.line else GUESSED.format(rule=text), _LONGEST_VALUE),
        where=f"{shown(problem.limits)}:{doubt.line}" if doubt.line else shown(problem.limits),
    )


def of_a_doubt(verdict: Accepted) -> list[str]:
    """What was found on an input that may not be legal, and why that is no failure."""
    if not verdict.doubtful:
        return []
    if verdict.limits.doubts:
        why = _not_understood(verdict.problem, verdict.limits.doubts[0])
    else:
        assert verdict.witness
        why = tr(
            "That is no failure, because {name} crashes on it too, so it may not be legal.",
            name=verdict.witness.name,
        )
    return [_in_brief(verdict.doubtful), why]


def _how_to_get_more(verdict: Accepted) -> str:
    if (verdict.made_cases or verdict.doubtful) and not verdict.witness:
        return tr(
            "To check more answers, add --against SOLUTION: a brute force, or any solution that you"
            " trust."
        )
    return tr(
        "To check more answers, paste an Input with its Output or Expected into {file}",
        file=shown(verdict.problem.own_cases),
    )


def of_a_pass(verdict: Accepted) -> list[str]:
    said = [_how_to_get_more(verdict)] if verdict.only_examples else []
    if verdict.limits.obstacle:
        said.append(tr("No cases can be made for it: {cause}.", cause=verdict.limits.obstacle))
    if verdict.made_cases:
        said.append(
            tr_n(
                "{count:,} made case ran with no crash, and in time.",
                "{count:,} made cases ran with no crash, and in time.",
                verdict.made_cases,
            )
        )
    if verdict.witness and verdict.was_compared:
        said.append(
            tr("Its answers were compared with those of {name}.", name=verdict.witness.name)
        )
    return said + of_a_doubt(verdict)
