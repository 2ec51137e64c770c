"""A verdict as one screen of text, or as JSON."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence

from ..explaining.wording import Explanation, named
from ..judging.verdict import Accepted, Find, OnAnInput, Verdict
from ..running.outcome import Answered, Kind
from ..running.referee import Case
from ..source.code import Place
from ..system import terminal
from ..system.messages import tr, tr_n, translated
from ..system.terminal import WIDTH, clip, harmless, pad, paint, side_by_side, width_of, wrap

_LABEL_WIDTH = 9  # at least
_MOST_PRINTED_LINES = 6
_COLOURS = {Kind.ACCEPTED: "green", Kind.UNDECIDED: "yellow"}


def _excerpt(printed: str) -> str:
    lines = printed.splitlines()
    shown = [clip(line, WIDTH - 4) for line in lines[:_MOST_PRINTED_LINES]]
    if len(lines) > len(shown):
        shown.append(tr("... and more"))
    return "\n".join(shown)


def cuts_prints(told: Explanation) -> bool:
    return _excerpt(told.printed).splitlines() != told.printed.splitlines()


def _prints(text: str) -> list[str]:
    return [tr("you printed:"), *("  " + line for line in text.splitlines())] if text else []


def _section(heading: str, body: list[str]) -> str:
    return "\n".join([heading, *("  " + harmless(line) for line in body)])


def _labelled(rows: Sequence[tuple[str, str]]) -> Iterator[str]:
    column = max([_LABEL_WIDTH, *(width_of(label) for label, _ in rows)])
    width = WIDTH - min(column, WIDTH // 2) - 3
    for label, value in rows:
        for at, line in enumerate(wrap(clip(value, 2 * width - 8), width) or [""]):
            yield f"{pad('' if at else label, column)} {line}"


def _panels(pictures: Sequence[tuple[str, str]]) -> list[str]:
    """Side by side, as many as fit."""
    rows: list[list[list[str]]] = [[]]
    for label, picture in pictures:
        panel = [label, *(clip(line, 44) for line in picture.split("\n"))]
        if max(map(width_of, side_by_side([*rows[-1], panel]))) > WIDTH - 2:
            rows.append([])
        rows[-1].append(panel)
    return [line for row in rows for line in side_by_side(row)]


def _input_and_answers(find: Find) -> list[str]:
    drawing, about = find.drawing, "" if find.is_shrunk else translated(find.case.about)
    rows = [(tr("about"), about)] if about else []
    panels: list[tuple[str, str]] = []
    if drawing.picture:
        panels.append((tr("input"), drawing.picture))
    else:
        for (name, literal), drawn in zip(drawing.arguments, drawing.drawn_arguments):
            if "\n" in drawn:
                rows.append((name, literal))
                panels.append((name, drawn))
            else:
                rows.append((name, drawn))
    has_answered = find.failure.answer is not None
    answers = [(tr("yours"), drawing.yours), (tr("expected"), drawing.expected)]
    answers = [(label, value) for label, value in answers if value and has_answered]
    if any("\n" in value for _, value in answers):
        panels += answers
    else:
        rows += answers
    return [*_labelled(rows), *_panels(panels)]


def _located(verdict: Verdict, place: Place) -> str:
    return f"{verdict.code.solution.path.name}:{place.line}: {place.what}".rstrip(": ")


def _of_a_pass(verdict: Accepted, name: str) -> str:
    passed = verdict.seen.passed
    if not verdict.only_examples:
        return tr_n(
            "{verdict} on {count:,} case", "{verdict} on all {count:,} cases", passed, verdict=name
        )
    if any(each.checked for _, each in verdict.seen.own_answers):
        sentence = tr("{verdict} on the examples and your own cases only ({count:,})")
    else:
        sentence = tr("{verdict} on the examples only ({count:,})")
    return sentence.format(verdict=name, count=passed)


def _heading(verdict: Verdict, colour: bool) -> str:
    name = paint(verdict.kind.heading, _COLOURS.get(verdict.kind, "red") if colour else "")
    if isinstance(verdict, Accepted):
        return _of_a_pass(verdict, name)
    if not isinstance(verdict, OnAnInput):
        return name
    case = harmless(named(verdict.find.case))
    if verdict.find.is_shrunk:
        return tr("{verdict} on {case}, made smaller", verdict=name, case=case)
    return tr("{verdict} on {case}", verdict=name, case=case)


def _other_own_answers(verdict: Verdict) -> list[tuple[Case, Answered]]:
    shown = verdict.find.case if isinstance(verdict, OnAnInput) else None
    return [(case, each) for case, each in verdict.seen.own_answers if case != shown]


def _own_answer(case: Case, answered: Answered) -> str:
    if answered.checked:
        heading = tr("Right on {case}", case=harmless(case.name))
    else:
        heading = tr("Answered on {case}", case=harmless(case.name))
    answer = _labelled([(tr("yours"), answered.answer)])
    return _section(heading, [*answer, *_prints(answered.printed)])


def render(told: Explanation, colour: bool = True, whole: bool = False) -> str:
    """With `whole`, nothing that was printed is left out."""
    verdict = told.verdict
    body = _input_and_answers(verdict.find) if isinstance(verdict, OnAnInput) else []
    for remark in told.remarks:
        body += wrap(clip(remark, 3 * WIDTH), WIDTH - 2)
    for place in [*told.places, *told.notes]:
        body += wrap(clip(_located(verdict, place), 3 * WIDTH), WIDTH - 2)
        body.append("    " + clip(verdict.code.line(place.line).strip().expandtabs(), WIDTH - 6))
    body += _prints(told.printed if whole else _excerpt(told.printed))
    earlier = [
        _own_answer(case, each)
        for case, each in _other_own_answers(verdict)
        if whole and (each.printed or not each.checked)
    ]
    return "\n".join([*earlier, _section(_heading(verdict, colour), body)])


def report(told: Explanation, advice: Sequence[str] = ()) -> None:
    """For a command whose standard output holds answers."""
    sys.stdout.flush()
    terminal.warn("\n".join([render(told, colour=False), *advice]))


def as_json(told: Explanation, whole: bool) -> dict[str, object]:
    verdict = told.verdict
    find = verdict.find if isinstance(verdict, OnAnInput) else None
    happened = [what for _, what in told.places if what]
    notes = [_located(verdict, note) for note in told.notes]
    everything = "".join(each.printed for _, each in _other_own_answers(verdict)) + told.printed
    texts = {
        "input": "\n".join(value for _, value in find.drawing.arguments) if find else "",
        "message": "\n".join([*told.remarks, *happened, *notes]),
        "printed": everything if whole else _excerpt(told.printed),
    }
    return {
        "problem": verdict.problem.number,
        "solution": verdict.code.solution.name,
        "verdict": verdict.kind.value,
        "passed": verdict.seen.passed,
        "case": find.case.name if find else None,
        "line": told.places[0].line if told.places else None,
        **{key: harmless(text) or None for key, text in texts.items()},
    }
