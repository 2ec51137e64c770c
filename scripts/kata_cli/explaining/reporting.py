"""Makes the verdict for one failing case."""

from __future__ import annotations

from dataclasses import dataclass

from ..judging import made
from ..judging.made import Finding, MadeCases
from ..judging.second_opinion import SecondOpinion
from ..judging.verdict import Failure, Kind, Verdict
from ..running.referee import Case, Tier
from ..running.runner import Limits
from ..running.workbench import Workbench
from ..source.code import Code
from ..system.retelling import retold
from . import made_wording, wording


@dataclass(frozen=True)
class Reporter:
    bench: Workbench
    code: Code
    limits: Limits
    opinion: SecondOpinion

    def on(
        self, case: Case, failure: Failure, said: list[str], shrunk: str | None = None
    ) -> Verdict:
        literal = shrunk or case.input
        witness = self.opinion.witness if literal in self.opinion.settled else None
        expected = self.opinion.answer_to(literal) if witness else None
        if case.tier is Tier.MADE and case.family != made.TINY:
            expected = expected or ""  # the spec's oracle may never finish
        result = wording.of_failure(
            self.bench.referee, self.code, literal, failure, self.limits, expected
        )
        if witness and failure.kind is Kind.WRONG_ANSWER:
            if not witness.is_trusted:
                result.kind, result.expected_literal = Kind.UNDECIDED, ""
            result.remarks.append(made_wording.whose_answer(self.bench.problem, witness))
        result.case = case.name
        result.where = wording.named(case)
        result.is_shrunk = literal != case.input
        result.about = "" if result.is_shrunk else retold(case.about)
        result.remarks += said
        return result

    def on_a_made_case(self, finding: Finding, cases: MadeCases) -> Verdict:
        """It is a pass with remarks where the input may not be legal."""
        result = self.on(finding.case, finding.failure, [], finding.literal)
        if why := made_wording.why_in_doubt(self.bench.problem, cases, self.opinion, result):
            return Verdict(Kind.ACCEPTED, self.code, remarks=[made_wording.in_brief(result), why])
        if finding.earlier:
            result.earlier_inputs = [each.input for each in finding.earlier]
            result.remarks.append(wording.leftover_state(None, len(finding.earlier)))
        if result.kind is Kind.TIME_LIMIT:
            result.too_slow = finding.case.family != made.TINY
            advice = made_wording.TOO_SLOW if result.too_slow else wording.FEW_FINISHED
            result.remarks.append(advice)
        result.is_made = True
        result.remarks.append(made_wording.origin(self.bench.problem))
        return result
