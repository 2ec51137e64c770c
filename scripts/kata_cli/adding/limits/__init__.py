"""A statement's constraints and promises, as the text of limits.txt.

A rule that says too much only leaves some legal inputs out. A rule that is missed lets right code
fail. So whatever is not fully understood stays in the file, as a marked line.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from ...explaining.made_wording import GUESSED
from ...making.limits import ANSWER_FITS, MARK, Limits, Unclear, Unusable
from ...pasting.plain_text import STRING
from ...system.messages import tr
from ...system.terminal import harmless
from ..calling import Calling
from ..page import Page
from ..phrases import any_in
from ..starter import Starter
from . import formulas, implied, parameters, presuming, promises, sentences, vocabulary
from .parameters import Parameters
from .vocabulary import Idea

_OPENING = (
    tr("The limits of the input, from which cases are made. See made-cases.md in the manual."),
    tr("A line that begins with ? was not understood. While it is here, a find is only UNDECIDED."),
    tr("Write a rule in its place, or delete it if it says nothing about the input."),
)
_PRESUMED = "# " + tr("Every example keeps these. Delete one that the statement does not promise:")
_HEADING = re.compile(
    r"(?i)^(?:constraints|notes?|提示|注意|说明|限制|约束\w*|数据范围) ?(?::|$) ?"
)
_PREAMBLE = re.compile(rf"(?i)^.{{0,30}}?(?:{'|'.join(vocabulary.PREAMBLES)})")
_PLAIN_PROMISE = re.compile(rf"(?:^|i\.e\.,? |即)(?:{'|'.join(vocabulary.PLAIN_PROMISES)})")
_STRUCTURE = re.compile(rf"(?<![a-z])(?:{'|'.join(vocabulary.STRUCTURES)})")
_HARMLESS = re.compile("|".join(vocabulary.DUPLICATES_ALLOWED + vocabulary.NO_STRUCTURES))
_QUESTION = re.compile(
    rf", ?(?:{'|'.join(vocabulary.ASKING_AFTER_A_COMMA)})|{'|'.join(vocabulary.ASKING)}"
)


@dataclass(frozen=True)
class _Statement:
    statement: str
    parameters: Parameters
    names: set[str]  # that the formulas use

    def _sentence(self, text: str) -> sentences.Sentence:
        return sentences.read(text, self.parameters, self.names)

    def constraint(self, line: str) -> list[str]:
        if formulas.is_one(bare := formulas.tidy(_PREAMBLE.sub("", line))):
            doubt = [MARK + bare] if formulas.is_ambiguous(bare, self.statement) else []
            return formulas.rules(bare, self.parameters) + doubt
        found = promises.rules(line, self.statement, self.parameters)
        if any_in(vocabulary.ASIDES, re.sub(STRING, "", line)):
            return found
        return found or sentences.rules(self._sentence(line)) or [MARK + line]

    def _description(self, text: str, stated: str) -> list[str]:
        """Of a sentence that gives the input, as in "Given a sorted array nums"."""
        given = _QUESTION.split(text)[0]
        sentence = self._sentence(given)
        if any_in(vocabulary.DUPLICATES_ALLOWED, given):
            sentence.ideas.discard(Idea.UNIQUE)
        elif Idea.SEARCH_TREE in sentence.ideas:
            sentence.ideas.add(Idea.UNIQUE)
        if "is rotated" in stated:
            sentence.ideas.discard(Idea.ASCENDING)
        lists = [each.name for each in self.parameters.lists]
        sentence.places = [place for place in sentence.places if place in lists]
        found = sentences.properties(sentence, sentence.subjects)
        found += promises.rules(given, self.statement, self.parameters)
        rest = sentences.without_ideas(given) if found else given
        rest = re.sub(r"(?a)\w+", lambda it: "" if self.parameters.named(it[0]) else it[0], rest)
        rest = _HARMLESS.sub("", rest).lower()
        known = "\n".join([*self.parameters.declarations, stated, *found])
        for rule, words in vocabulary.STRUCTURES_STATED_BY.items():
            rest = re.sub(words, "", rest) if re.search(rule, known) else rest
        return [*found, MARK + text] if _STRUCTURE.search(rest) else found

    def task(self, text: str, stated: str) -> list[str]:
        if promises.says_that_the_answer_fits(text):
            return [ANSWER_FITS]
        is_a_promise = any_in(vocabulary.PROMISES, text) or _PLAIN_PROMISE.search(text.lower())
        if is_a_promise and not any_in(vocabulary.NO_PROMISES, text):
            return self.constraint(text)
        is_giving = text.lower().startswith(tuple(vocabulary.GIVING))
        return self._description(text, stated) if is_giving else []


def _constraints(text: str) -> list[str]:
    lines = (_HEADING.sub("", formulas.tidy(line)) for line in text.splitlines())
    wanted = takewhile(
        lambda line: not line.lower().startswith(tuple(vocabulary.FOLLOW_UPS)), lines
    )
    return [line for line in wanted if line]


def _sentences(task: str) -> Iterator[str]:
    for sentence in re.split(r"(?<!i\.e)(?<!e\.g)(?<!\.)[.!?](?=\s)|[。！？\n]", task):
        if text := formulas.tidy(sentence):
            yield text


def text(page: Page, starter: Starter, called: Calling) -> str:
    taken = parameters.of(starter, called)
    lines = _constraints(page.constraints)
    task = list(_sentences(page.task))
    statement = "\n".join([page.heading.title, *task, *lines])
    names = formulas.names_in("\n".join(filter(formulas.is_one, lines)))
    reader = _Statement(statement, taken, names)

    stated = [rule for line in lines for rule in reader.constraint(line)]
    shown = formulas.tuples(page.task, taken) + promises.trees(statement, taken)
    shown += implied.rules(statement, [*stated, *shown], taken)
    known = "\n".join([*stated, *shown])
    shown += [rule for each in task for rule in reader.task(each, known)]
    further = [rule for rule in dict.fromkeys(shown) if stated and rule not in stated]
    examples = [", ".join(each) for each in called.inputs]
    about_the_input = [_QUESTION.split(each)[0] for each in task]
    further, presumed = presuming.sifted(
        [*taken.declarations, *stated], further, examples, about_the_input
    )
    parts: Sequence[Sequence[str]] = (
        [f"# {line}" for line in _OPENING],
        taken.declarations,
        list(dict.fromkeys(stated)),
        ["# " + tr("From the task and the examples:"), *further] if further else [],
        [_PRESUMED, *presumed] if presumed else [],
    )
    return harmless("\n".join("\n".join(part) + "\n" for part in parts if part))


@dataclass(frozen=True)
class Reviewed:
    text: str  # with a mark on each line that cannot be used, and with the bounds that were guessed
    unclear: Sequence[Unclear] = ()
    presumed: Sequence[str] = ()
    obstacle: str = ""  # why no case can be made at all


def reviewed(written: str, examples: Sequence[str]) -> Reviewed:
    try:
        limits = Limits(written, examples)
    except Unusable as error:
        return Reviewed(written, obstacle=str(error))
    lines, unclear = written.split("\n")[:-1], limits.unclear
    for each in unclear:
        if each.cause and (other := presuming.other_reading(each.text, limits)):
            lines[each.line - 1] = other
            return reviewed("\n".join(lines) + "\n", examples)
    presumed = lines[lines.index(_PRESUMED) + 1 :] if _PRESUMED in lines else []
    for each in unclear:
        if not each.line:
            lines += [MARK + GUESSED.format(rule=each.text), each.text]
        elif each.cause:
            lines[each.line - 1] = f"{MARK}{each.text} ({each.cause})"
    return Reviewed(harmless("\n".join(lines) + "\n"), unclear, presumed)
