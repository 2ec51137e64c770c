"""Builds the solutions of a comparison, each with a second copy that counts its steps."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ..judging.verdict import DoesNotCompile, Kind, Verdict
from ..running.workbench import Workbench
from ..source import markers
from ..source.code import Code
from ..system.errors import KataError, MachineFault
from ..system.messages import tr
from ..system.process import in_parallel
from ..toolchain.build import Program
from ..toolchain.flags import OPTIMISED
from .cross_check import Fault


@dataclass
class Entrant:
    code: Code
    program: Program | None = None
    counting: Program | None = None  # the copy whose markers count steps
    has_bad_markers: bool = False
    fault: Fault | None = None  # for which it is not timed


def _first_cause(refusal: Verdict) -> str:
    if refusal.remarks:
        return refusal.remarks[0]
    if refusal.places:
        line, cause = refusal.places[0]
        return tr("line {line}: {cause}", line=line, cause=cause)
    return ""


def _enter(bench: Workbench, code: Code) -> Entrant:
    entrant = Entrant(code)
    try:
        entrant.program = bench.build(code, OPTIMISED)
    except DoesNotCompile as error:
        entrant.fault = Fault(Kind.COMPILE_ERROR, _first_cause(error.verdict))
        return entrant
    if markers.names_by_line(code.text):
        try:
            entrant.counting = bench.build(code, OPTIMISED, markers.with_calls(code.text))
        except MachineFault:
            raise
        except (DoesNotCompile, KataError):
            entrant.has_bad_markers = True
    return entrant


def enter_all(bench: Workbench, codes: Sequence[Code]) -> list[Entrant]:
    longest_first = sorted(codes, key=lambda code: len(code.saved), reverse=True)
    entrants = in_parallel([partial(_enter, bench, code) for code in longest_first])
    return sorted(entrants, key=lambda entrant: codes.index(entrant.code))
