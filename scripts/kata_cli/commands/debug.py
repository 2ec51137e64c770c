"""kata debug: a debugger in the solution's method, on the input that fails."""

from __future__ import annotations

from dataclasses import replace

from ..adding.supplying import supply_limits
from ..display.verdict import report
from ..explaining import wording
from ..judging import cases
from ..judging.judge import Judge
from ..judging.verdict import NotCompiled, OnAnInput
from ..review import attempts, witnesses
from ..running import debuggee
from ..running.workbench import workbench
from ..source.code import Code
from ..system import process, reading, terminal
from ..system.errors import KataError
from ..system.messages import tr, tr_n
from ..system.terminal import WIDTH, clip
from ..toolchain.debugger import installed, of_the_editor
from ..toolchain.flags import CHECKED

_KEYS = tr("n: next line   s: step in   p NAME: print   bt: the calls   c: go on   q: quit")


def debug(
    problem_name: str | None,
    solution_name: str | None,
    against: str | None,
    file: str | None,
    build_only: bool,
) -> int:
    problem = attempts.chosen_or_current(problem_name, terminal.warn)
    solution = problem.solution(solution_name) if solution_name else problem.begun_attempt()
    if file == "-" and not build_only:
        raise KataError(tr("the debugger needs standard input for itself: give --input a file"))
    debugger = of_the_editor() if build_only else installed()
    code, text = Code.of(solution), reading.read_text(file) if file else ""
    supply_limits(problem)
    with workbench(problem, CHECKED) as bench:
        chosen = cases.given(bench, file, text) if file else cases.usual(bench, challenge=False)
        chosen = replace(chosen, witnesses=witnesses.of(problem, code, against))
        result = Judge(bench, code, chosen).verdict()
        if isinstance(result, NotCompiled):
            report(wording.in_full(result))
            return result.kind.status
        inputs = result.find.inputs if isinstance(result, OnAnInput) else [chosen.cases[0].input]
        program = debuggee.build(bench, code, inputs, debugger.flags)
    if isinstance(result, OnAnInput):
        report(wording.in_full(result))
    else:
        said = tr("Nothing fails, so the input is the first case: {input}", input=inputs[0])
        terminal.warn(clip(said, WIDTH))
    if len(inputs) > 1:
        said = tr_n(
            "The failing call comes after {count:,} call, which the program makes first.",
            "The failing call comes after {count:,} calls, which the program makes first.",
            len(inputs) - 1,
        )
        terminal.warn(said)
    if not build_only:
        if solution.is_variant:
            attempts.record_look(problem, solution)
        terminal.warn(_KEYS)
        process.become(debugger.arguments(program, debuggee.entrances(problem, code)))
    print(program)
    return chosen.status
