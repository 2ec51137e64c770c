"""Reads all of limits.txt, holds it against the examples, and notes what is in doubt."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, product

from ..system.messages import tr
from .calls import Interface, Method, bounds_of, numbers_in
from .formulas import Place, covering, plain
from .reading import CALLS, BadLine, Reader, is_a_count
from .rules import Choice, Promise, Rule
from .scene import Bounds
from .spans import Span, is_endless
from .values import BOOL, LETTER

MARK = "? "
# Lines that say nothing of the input. kata test --settle writes them.
ANSWER_FITS = "the answer fits in its type"
ANSWERS_DIFFER = "other answers may be right"
ONLY_REMARKS = "finds in doubt are only remarks"

_MOST_LINES = 200


class Unusable(Exception):
    """No input can be made at all."""


@dataclass(frozen=True)
class Unclear:
    """A line that is marked or cannot be used. Or, at line 0, a rule that had to be guessed."""

    line: int
    text: str
    cause: str = ""


class Limits:
    def __init__(self, text: str, examples: Sequence[str]) -> None:
        """Raises Unusable."""
        self._reader = Reader()
        self._rules: list[Rule] = []
        self.unclear: list[Unclear] = []
        lines = self._undeclared(text)
        self.settings = {ANSWER_FITS, ANSWERS_DIFFER, ONLY_REMARKS}.intersection(lines.values())
        try:
            self.examples = list(map(self._interface([]).read, examples))
        except (ValueError, TypeError, KeyError) as error:
            raise Unusable(tr("the examples do not fit what limits.txt declares")) from error
        # More than once, because a name may be given by means of one that comes later.
        readers = (
            self._reader.define,
            self._reader.define,
            self._reader.solve,
            self._reader.define,
        )
        for read, line in product(readers, lines.values()):
            with suppress(BadLine):  # it is named below
                read("" if line.startswith("?") else line)
        # Which nodes a connected graph must reach depends on the bounds, so those come first.
        for number, line in sorted(lines.items(), key=lambda each: " is connected" in each[1]):
            if line.startswith("?"):
                self.unclear.append(Unclear(number, line[1:].strip()))
            elif line not in self.settings and (fault := self._take(line)):
                self.unclear.append(Unclear(number, line, fault))
        if not self._rules:
            raise Unusable(tr("limits.txt holds no rule that can be used"))
        self._fill_the_gaps()

    def interface(self, promises: Iterable[str] = ()) -> Interface:
        """With those lines besides."""
        further = [rule for line in promises for rule in self._reader.rules(line)]
        return self._interface([*self._rules, *further], self._rules)

    def only(self, line: str) -> Interface:
        """With no other rule, but with the bounds that the others give. Raises BadLine."""
        return self._interface(self._reader.rules(line), self._rules)

    def suits_the_examples(self, line: str) -> bool:
        with suppress(BadLine):
            return all(map(self.only(line).allows, self.examples))
        return False

    def _undeclared(self, text: str) -> dict[int, str]:
        """Takes the declarations, and returns the lines that are left, by their numbers."""
        lines = {}
        for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
            try:
                if line and not line.startswith(("#", "//")) and not self._reader.declare(line):
                    lines[number] = line
            except BadLine as error:
                raise Unusable(str(error)) from error
        if len(lines) > _MOST_LINES:
            said = tr("limits.txt has more than the limit of {limit} rules", limit=_MOST_LINES)
            raise Unusable(said)
        if not self._reader.parameters:
            raise Unusable(tr("limits.txt does not declare the input"))
        return lines

    def _concerns(self, rule: Rule, method: str) -> bool:
        """A method's rule may also speak of the counts, and of what the constructor was given."""
        first = next(iter(self._reader.parameters))
        own = set(self._reader.parameters[method])
        if method != first:
            own |= set(filter(is_a_count, self._reader.types))
        named = {place.variable for place in rule.places}
        is_of_this_call = named & own and named <= own.union(self._reader.parameters[first])
        return bool(is_of_this_call) and (not rule.only_for or method in rule.only_for)

    def _interface(self, rules: Sequence[Rule], bounding: Sequence[Rule] = ()) -> Interface:
        """The `bounding` rules are not checked. A method's may bound what the constructor gets."""
        methods, types = {}, self._reader.types
        for method, names in self._reader.parameters.items():
            own = [rule for rule in rules if self._concerns(rule, method)]
            others = [rule for rule in bounding if not rule.only_for and rule not in own]
            methods[method] = Method({name: types[name] for name in names}, own, others)
        return Interface(methods)

    def _take(self, line: str) -> str:
        """Returns what is wrong with it, or "". The half of a chain that holds is still of use."""
        try:
            rules = self._reader.rules(line)
        except BadLine as error:
            return str(error)
        faults = []
        for rule in rules:
            alone = self._interface([rule], self._rules if isinstance(rule, Promise) else ())
            if not any(method.rules for method in alone.methods.values()):
                faults.append(tr("it speaks of no single call"))
            elif not all(map(alone.allows, self.examples)):
                faults.append(tr("an example breaks it"))
            else:
                self._rules.append(rule)
        return "".join(faults[:1])

    def _bounds(self) -> Bounds:
        return bounds_of([rule for rule in self._rules if not rule.only_for], {})

    def _is_chosen(self, place: Place) -> bool:
        """It needs no bound, because a rule says what it is taken from."""
        around = [
            Place(place.variable, place.steps[:depth]) for depth in range(len(place.steps) + 1)
        ]
        return any(
            isinstance(rule, Choice)
            or (isinstance(rule, Promise) and rule.property.needs_no_bounds)
            for rule in self._rules
            if any(plain(rule.places[0]) in covering(each) for each in around)
        )

    def _shown_at(self, place: Place) -> list[int]:
        plain_calls = self._interface([])
        scenes = [scene for each in self.examples for _, scene in plain_calls.scenes(each)]
        return [
            it for scene in scenes if place.variable in scene.values for it in scene.found(place)
        ]

    def _guess(self, place: Place, known: Span) -> str:
        shown = sorted(set(self._shown_at(place))) or [0]
        if self._reader.type_at(place) is LETTER:
            letters = (chr(LETTER.span.nearest(each)) for each in shown)
            quoted = (f"'\\{each}'" if each in "'\\" else f"'{each}'" for each in letters)
            return f"{place} is one of {', '.join(quoted)}"
        low = shown[0] if is_endless(known.low) else known.low
        high = shown[-1] if is_endless(known.high) else known.high
        return f"{low} <= {place} <= {high}"

    def _fill_the_gaps(self) -> None:
        """A value with no bound is given that of the examples."""

        def span_at(place: Place) -> Span:
            return bounds.at(place)  # as they are now: a guessed length may make a list a tuple

        def take(line: str) -> Bounds:
            self.unclear.append(Unclear(0, line))
            self._take(line)
            return self._bounds()

        bounds = self._bounds()
        for name in dict.fromkeys(chain.from_iterable(self._reader.parameters.values())):
            for place in numbers_in(Place(name), self._reader.types[name], span_at):
                is_open = any(map(is_endless, span_at(place))) and not self._is_chosen(place)
                if is_open and self._reader.type_at(place) is not BOOL:
                    bounds = take(self._guess(place, span_at(place)))
        if "" not in self._reader.parameters and is_endless(bounds.at(Place(CALLS)).high):
            take(f"{CALLS} <= 100")
