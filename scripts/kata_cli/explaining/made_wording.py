"""What a verdict says of made cases and of a second opinion."""

from __future__ import annotations

from ..judging.second_opinion import Witness
from ..judging.verdict import Accepted, Find, OnAnInput, Undecided
from ..making.limits import ANSWER_FITS, ONLY_REMARKS
from ..system.messages import tr, tr_n, translated
from ..system.paths import shown
from ..system.terminal import clip
from . import crashes

GUESSED = tr("Only the examples show that {rule}")

_LONGEST_VALUE = 100


def whose_answer(verdict: OnAnInput, witness: Witness) -> str:
    if not witness.is_trusted:
        return tr("The expected answer is that of {name}, which may be wrong.", name=witness.name)
    if isinstance(verdict, Undecided):
        return tr("The expected answer is that of {name}.", name=witness.name)
    return tr(
        "The expected answer is that of {name}. If that is the wrong one, put this input and its"
        " right answer in {file}",
        name=witness.name,
        file=shown(verdict.problem.own_cases),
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


def _of_a_promise(promise: str) -> str:
    if promise == ANSWER_FITS:
        return tr("The input may not be legal: its answer may be too large for the answer's type.")
    return tr(
        'The input may not be legal: it breaks "{promise}", which every example keeps.',
        promise=promise,
    )


def of_a_doubt(verdict: Undecided) -> list[str]:
    doubt, file = verdict.doubt, shown(verdict.problem.limits)
    said = list(map(_of_a_promise, doubt.promises))
    for each in doubt.further_promises:
        said.append(tr('It also goes wrong on an input that breaks "{promise}".', promise=each))
    if line := doubt.unclear:
        text = f"{line.text} ({line.cause})" if line.cause else line.text
        unclear = tr(
            'The input may not be legal: it may break this, which was not understood: "{sentence}"'
            " ({where})",
            sentence=clip(text if line.line else GUESSED.format(rule=text), _LONGEST_VALUE),
            where=f"{file}:{line.line}" if line.line else file,
        )
        said.append(unclear)
    for case, answered in doubt.alike:
        yours = clip(answered.answer, _LONGEST_VALUE)
        said.append(
            tr("It also differs on {case}: {yours}", case=translated(case.name), yours=yours)
        )
    return said


def of_a_remark(verdict: Accepted) -> list[str]:
    if not verdict.remarked:
        return []
    why = tr(
        'That is no failure, because the input may not be legal, and {file} says "{line}".',
        file=shown(verdict.problem.limits),
        line=ONLY_REMARKS,
    )
    return [_in_brief(verdict.remarked), why]


def _how_to_get_more(verdict: Accepted) -> str:
    if (verdict.made_cases or verdict.remarked) and not verdict.witness:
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
    if verdict.obstacle:
        said.append(tr("No cases can be made for it: {cause}.", cause=verdict.obstacle))
    if verdict.made_cases:
        said.append(
            tr_n(
                "{count:,} made case ran with no crash, and in time.",
                "{count:,} made cases ran with no crash, and in time.",
                verdict.made_cases,
            )
        )
    if verdict.witness and verdict.compared:
        sentence = tr("Answers compared with those of {name}: {count:,}.")
        said.append(sentence.format(name=verdict.witness.name, count=verdict.compared))
    return said + of_a_remark(verdict)
