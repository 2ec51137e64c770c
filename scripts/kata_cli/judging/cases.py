"""The cases of one judging: the learner's own first, and then the problem's."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..running import inputs
from ..running.inputs import Inputs
from ..running.referee import Case, Tier
from ..running.workbench import Workbench
from ..system import paths, reading, terminal
from ..system.errors import SUCCESS, KataError, MachineFault
from ..system.messages import tr
from .second_opinion import Witness


@dataclass(frozen=True)
class Selection:
    cases: list[Case]
    only_given: bool = False  # they are then shown as they are, and never made smaller
    harsher_left_out: int = 0
    status: int = SUCCESS  # BAD_USAGE if an input was refused
    has_all_own_cases: bool = True
    makes_cases: bool = False  # from limits.txt, once these have passed
    has_checks: bool = True  # or else only the build that kata compare times is run
    witnesses: Sequence[Witness] = ()  # the first that is fit gives a second opinion

    def has_use_for_a_witness(self, bench: Workbench) -> bool:
        """A spec's own checker is asked about a large made case only where two solutions differ."""
        return self.makes_cases or bench.referee.needs_answers()


def one_of(given: Inputs, index: int) -> Case:
    name = tr("line {line} of {file}", line=given.lines[index], file=given.name)
    return Case(name, tr("your own"), given.literals[index], Tier.OWN)


def _as_cases(given: Inputs) -> list[Case]:
    return [one_of(given, index) for index in range(len(given.literals))]


def _from_the_cases_file(bench: Workbench) -> tuple[list[Case], bool]:
    """And whether that is all of it. A fault there is reported, and never stops the judging."""
    file = bench.problem.own_cases
    if not file.exists():
        return [], True
    name = paths.shown(file)
    try:
        found = inputs.read(bench.referee, name, reading.read_text(name))
    except MachineFault:
        raise
    except KataError as error:
        terminal.warn(tr("kata: {cause}. Your own cases are left out.", cause=error))
        return [], False
    return _as_cases(found), found.is_whole


def given(bench: Workbench, name: str, text: str) -> Selection:
    found = inputs.find(bench.referee, name, text)
    return Selection(_as_cases(found), only_given=True, status=found.status)


def listed(bench: Workbench, challenge: bool) -> Selection:
    every = bench.referee.cases()
    cases = [case for case in every if case.tier is Tier.STANDARD]
    harsher = [case for case in every if case.tier is Tier.CHALLENGE]
    return Selection(cases + harsher) if challenge else Selection(cases, False, len(harsher))


def usual(bench: Workbench, challenge: bool) -> Selection:
    theirs = listed(bench, challenge)
    own, is_whole = _from_the_cases_file(bench)
    return replace(
        theirs,
        cases=own + theirs.cases,
        has_all_own_cases=is_whole,
        makes_cases=bench.problem.limits.is_file(),
    )
