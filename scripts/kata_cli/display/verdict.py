"""A verdict as one screen of text, or as JSON."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from ..judging.verdict import Answered, Kind, Verdict
from ..source.code import Place
from ..system import terminal
from ..system.messages import tr, tr_n
from ..system.terminal import WIDTH, clip, harmless, pad, paint, side_by_side, width_of, wrap

_LABEL_WIDTH = 10
_MOST_PRINTED_LINES = 6
_COLOURS = {Kind.ACCEPTED: "green", Kind.UNDECIDED: "yellow"}


def _excerpt(printed: str) -> str:
    lines = printed.splitlines()
    shown = [clip(line, WIDTH - 4) for line in lines[:_MOST_PRINTED_LINES]]
    if len(lines) > len(shown):
        shown.append(tr("... and more"))
    return "\n".join(shown)


def cuts_prints(verdict: Verdict) -> bool:
    return _excerpt(verdict.printed).splitlines() != verdict.printed.splitlines()


def _prints(text: str) -> list[str]:
    return [tr("you printed:"), *("  " + line for line in text.splitlines())] if text else []


def _section(heading: str, body: list[str]) -> str:
    return "\n".join([heading, *("  " + harmless(line) for line in body)])


def _labelled(label: str, value: str) -> list[str]:
    width = WIDTH - _LABEL_WIDTH - 2
    lines = wrap(clip(value, 2 * width - 8), width) or [""]
    labels = [label] + [""] * len(lines)
    return [f"{pad(left, _LABEL_WIDTH - 1)} {line}" for left, line in zip(labels, lines)]


def _panels(pictures: Sequence[tuple[str, str]]) -> list[str]:
    """Side by side, as many as fit."""
    rows: list[list[list[str]]] = [[]]
    for label, picture in pictures:
        panel = [label, *(clip(line, 44) for line in picture.split("\n"))]
        if max(map(width_of, side_by_side([*rows[-1], panel]))) > WIDTH - 2:
            rows.append([])
        rows[-1].append(panel)
    return [line for row in rows for line in side_by_side(row)]


def _input_and_answers(verdict: Verdict) -> list[str]:
    rows: list[tuple[str, str]] = []
    panels: list[tuple[str, str]] = []
    if verdict.picture:
        panels.append((tr("input"), verdict.picture))
    else:
        for (name, literal), drawn in zip(verdict.arguments, verdict.drawn_arguments):
            if "\n" in drawn:
                rows.append((name, literal))
                panels.append((name, drawn))
            else:
                rows.append((name, drawn))
    answers = [(tr("yours"), verdict.yours), (tr("expected"), verdict.expected)]
    answers = [(label, value) for label, value in answers if value]
    if any("\n" in value for _, value in answers):
        panels += answers
    else:
        rows += answers
    return [line for row in rows for line in _labelled(*row)] + _panels(panels)


def _located(verdict: Verdict, place: Place) -> str:
    return f"{verdict.code.solution.path.name}:{place.line}: {place.what}".rstrip(": ")


def _heading(verdict: Verdict, colour: bool) -> str:
    name, case = verdict.kind.heading, harmless(verdict.where)
    if colour:
        name = paint(name, _COLOURS.get(verdict.kind, "red"))
    if verdict.kind is Kind.ACCEPTED and verdict.only_examples:
        has_own = any(each.checked for _, each in verdict.own_answers)
        if has_own:
            sentence = tr("{verdict} on the examples and your own cases only ({count:,})")
        else:
            sentence = tr("{verdict} on the examples only ({count:,})")
        return sentence.format(verdict=name, count=verdict.passed)
    if verdict.kind is Kind.ACCEPTED:
        return tr_n(
            "{verdict} on {count:,} case",
            "{verdict} on all {count:,} cases",
            verdict.passed,
            verdict=name,
        )
    if verdict.is_shrunk:
        return tr("{verdict} on {case}, made smaller", verdict=name, case=case)
    return tr("{verdict} on {case}", verdict=name, case=case) if case else name


def _own_answer(case: str, answered: Answered) -> str:
    if answered.checked:
        heading = tr("Right on {case}", case=harmless(case))
    else:
        heading = tr("Answered on {case}", case=harmless(case))
    return _section(heading, _labelled(tr("yours"), answered.answer) + _prints(answered.printed))


def render(verdict: Verdict, colour: bool = True, whole: bool = False) -> str:
    """With `whole`, nothing that was printed is left out."""
    body = _labelled(tr("about"), verdict.about) if verdict.about else []
    body += _input_and_answers(verdict)
    for remark in verdict.remarks:
        body += wrap(clip(remark, 3 * WIDTH), WIDTH - 2)
    for place in [*verdict.places, *verdict.notes]:
        body += wrap(clip(_located(verdict, place), 3 * WIDTH), WIDTH - 2)
        body.append("    " + clip(verdict.code.line(place.line).strip().expandtabs(), WIDTH - 6))
    body += _prints(verdict.printed if whole else _excerpt(verdict.printed))
    earlier = [
        _own_answer(case, each)
        for case, each in verdict.own_answers
        if whole and (each.printed or not each.checked) and case != verdict.case
    ]
    return "\n".join([*earlier, _section(_heading(verdict, colour), body)])


def report(verdict: Verdict, advice: Sequence[str] = ()) -> None:
    """For a command whose standard output holds answers."""
    sys.stdout.flush()
    terminal.warn("\n".join([render(verdict, colour=False), *advice]))


def as_json(verdict: Verdict, whole: bool) -> dict[str, object]:
    happened = [what for _, what in verdict.places if what]
    notes = [_located(verdict, note) for note in verdict.notes]
    others = (each.printed for case, each in verdict.own_answers if case != verdict.case)
    everything = "".join(others) + verdict.printed
    texts = {
        "input": "\n".join(value for _, value in verdict.arguments),
        "message": "\n".join([*verdict.remarks, *happened, *notes]),
        "printed": everything if whole else _excerpt(verdict.printed),
    }
    return {
        "verdict": verdict.kind.value,
        "passed": verdict.passed,
        "case": verdict.case,
        "line": verdict.places[0].line if verdict.places else None,
        **{key: harmless(text) or None for key, text in texts.items()},
    }
