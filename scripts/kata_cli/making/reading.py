"""Reads one line of limits.txt: a declaration, a name for a part of the input, or some rules."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product

from ..system.messages import tr
from ..system.terminal import clip
from .formulas import Comparison, Operation, Place, Term, operation, places_in, terms_in
from .properties import PROPERTIES, Property
from .rules import Choice, Compared, Promise, Rule, Unique
from .spans import ANY
from .values import LETTER, LONG, NUMBERS, PLAIN_TYPES, TEXT, Type, Value

CALLS = "calls"  # the variable that counts the calls of all methods

_TOKEN = re.compile(r"""'(?:\\.|[^'\\])'|"(?:\\.|[^"\\])*"|[<>=!]=|\w+|\S""")
_RELATIONS = ("<", "<=", "==", "!=", ">", ">=")
_MIRRORED = {">": "<", ">=": "<="}
_MOST_TOKENS = 400
_MOST_LEVELS = 4
_LONGEST_EXCERPT = 40
_BY_WORDS = {each.words: each for each in PROPERTIES}
_WORDS = "|".join(
    sorted([*_BY_WORDS, "consists of", "is one of", "is unique"], key=len, reverse=True)
)
_IN_WORDS = re.compile(rf"(\S+)\s+({_WORDS})\b(.*)")


class BadLine(Exception):
    pass


def is_a_count(variable: str) -> bool:
    return variable.rpartition(".")[2] == CALLS


def _unknown(name: str) -> BadLine:
    return BadLine(tr("{name} is not known", name=clip(name, _LONGEST_EXCERPT)))


class _Tokens:
    def __init__(self, text: str) -> None:
        self._text = text
        self._left = list(_TOKEN.finditer(text))[::-1]
        if len(self._left) > _MOST_TOKENS:
            raise BadLine(tr("the formula is too long"))

    @property
    def next(self) -> str:
        return self._left[-1][0] if self._left else ""

    def unexpected(self) -> BadLine:
        if not self._left:
            return BadLine(tr("the line ends too soon"))
        found = clip(self._text[self._left[-1].start() :], _LONGEST_EXCERPT)
        return BadLine(tr("it cannot be read from {found} on", found=found))

    def skip(self, *wanted: str) -> str:
        return self._left.pop()[0] if self.next in wanted else ""

    def take(self, pattern: str) -> str:
        if not re.fullmatch(pattern, self.next):
            raise self.unexpected()
        return self._left.pop()[0]

    def end(self) -> None:
        if self._left:
            raise self.unexpected()


def _letters(quoted: str) -> list[int]:
    return list(map(ord, re.sub(r"\\(.)", r"\1", quoted[1:-1])))


def _type(name: str, levels: int = 0) -> Type:
    if (inside := re.fullmatch("vector<(.*)>", name)) and levels < _MOST_LEVELS:
        return Type(name, _type(inside[1].strip(), levels + 1))
    for each in PLAIN_TYPES:
        if each.name == name:
            return each
    raise BadLine(tr("no {type} can be made", type=clip(name, _LONGEST_EXCERPT)))


def _of_the_first_items(term: Term) -> Term:
    """In n == grid[i].length, n is that of the first row, and the line ties the others to it."""
    new: dict[Term, Term] = {}
    for each in terms_in(term):
        if isinstance(each, Operation):
            new[each] = operation(each.symbol, new[each.left], new[each.right])
        elif isinstance(each, Place) and each.letters:
            new[each] = each._replace(
                steps=tuple(0 if it in each.letters else it for it in each.steps)
            )
        else:
            new[each] = each
    return new[term]


def _compared(left: Term, relation: str, right: Term) -> Rule:
    if relation in _MIRRORED:
        return _compared(right, _MIRRORED[relation], left)
    # As in "starti < starti+1", where a copy has lost the subscripts.
    if any(place.letters for place in set(places_in(left)) & set(places_in(right))):
        raise BadLine(tr("it compares an item with itself"))
    is_mirrored = isinstance(left, Place) and right == Place(left.variable, left.steps[::-1])
    if is_mirrored and relation == "==" and isinstance(left, Place) and len(left.letters) == 2:
        return Promise([Place(left.variable)], _BY_WORDS["is symmetric"])
    rule = Compared(Comparison(left, relation, right))
    letters = [set(place.letters) for place in rule.places]
    if len(set().union(*letters)) > max(map(len, letters), default=0):
        raise BadLine(tr("it compares every pair of items"))  # a long input has too many
    return rule


class Reader:
    """Each method raises BadLine for a line that it cannot read."""

    def __init__(self) -> None:
        self.types = {CALLS: LONG}  # of the variables
        self.parameters: dict[str, list[str]] = {}  # by method. Only a design class names them.
        self._names: dict[str, Term] = {}  # that the file gives, as in n == nums.length

    def type_at(self, place: Place) -> Type:
        return LONG if place.is_length else self.types[place.variable].inside(len(place.steps))

    def declare(self, line: str) -> bool:
        """False unless it is like "input: int n" or "call: put(int key, int value)"."""
        found = re.fullmatch(r"input:()(.*)|call:\s*(\w+)\s*\((.*)\)", line)
        if not found:
            return False
        method, listed = found.group(3, 4) if found[3] else found.group(1, 2)
        self.parameters[method] = []
        self.types[f"{method}.calls"] = LONG
        for spelled, name in re.findall(r"\s*([^,]*?)\s*(\w+)\s*(?:,|$)", listed):
            if name == CALLS or self.types.setdefault(name, _type(spelled)) != _type(spelled):
                raise BadLine(tr("{name} has two meanings", name=name))
            self.parameters[method].append(name)
        return True

    def define(self, line: str) -> None:
        """Takes the new names of "n == nums.length" and of "edges[i] == [from, to]"."""
        parts = [part.strip() for part in re.split("([<>=!]=?)", line)]
        for left, relation, right in zip(parts[::2], parts[1::2], parts[2::2]):
            if relation == "==" and right.startswith("["):
                self._name_the_items(left, right)
            elif relation == "==":
                for name, meaning in ((left, right), (right, left)):
                    if self._is_new(name):
                        self._names[name] = _of_the_first_items(self._sum(_Tokens(meaning)))

    def solve(self, line: str) -> None:
        """Takes the new name of "edges.length == n - 1" or of "nums.length == 2 * n"."""
        found = re.fullmatch(r"([^<>=!]+)==\s*(?:(\d+)\s*\*\s*)?(\w+)\s*([-+]\s*\d+)?", line)
        if found and self._is_new(found[3]):
            meaning = f"({found[1]} - (0 {found[4] or ''})) / {found[2] or 1}"
            self._names[found[3]] = _of_the_first_items(self._sum(_Tokens(meaning)))

    def rules(self, line: str) -> list[Rule]:
        scope = (
            re.match(r"(\w+(?:\s*,\s*\w+)*)\s*:\s*", line) if "" not in self.parameters else None
        )
        methods = re.findall(r"\w+", scope[1]) if scope else []
        for method in methods:
            if method not in self.parameters:
                raise _unknown(method)
        found = list(self._rules(line[scope.end() :] if scope else line))
        for rule in found:
            rule.only_for = methods
        return found

    def _is_new(self, name: str) -> bool:
        return name.isidentifier() and name not in self.types and name not in self._names

    def _name_the_items(self, subject: str, names: str) -> Rule:
        """Returns the rule that the list has as many items as there are names."""
        place, tokens = self._whole_place(subject), _Tokens(names)
        if not self.type_at(place).item:
            raise BadLine(tr("{name} is not such a list", name=place))
        listed = [tokens.take(r"\[") and tokens.take(r"\w+")]
        while tokens.take(r"[,\]]") == ",":
            listed.append(tokens.take(r"\w+"))
        tokens.end()
        for index, name in enumerate(listed):
            if self._is_new(name):
                self._names[name] = place.item(index)
        return _compared(place.length, "==", len(listed))

    def _rules(self, line: str) -> Iterator[Rule]:
        if words := _IN_WORDS.fullmatch(line):
            yield self._in_words(self._whole_place(words[1]), words[2], words[3])
        elif named := re.fullmatch(r"([^<>=!]*)==\s*(\[[^<>=!]*)", line):
            yield self._name_the_items(named[1], named[2])
        elif not re.search("[<>=!]", line):
            raise BadLine(tr("it is no rule that is known"))
        else:
            yield from self._comparisons(_Tokens(line))

    def _comparisons(self, tokens: _Tokens) -> Iterator[Rule]:
        sides, relations = [[self._sum(tokens)]], []
        while mark := tokens.skip(",", *_RELATIONS):
            if mark != ",":
                relations.append(mark)
                sides.append([])
            sides[-1].append(self._sum(tokens))
        tokens.end()
        is_one_value = set(relations) == {"=="}
        if is_one_value:
            # In n == a[i].length == b[j].length, each is held against the side with no index.
            sides.sort(key=lambda side: not any(it.letters for it in places_in(side[0])))
        for at, relation in enumerate(relations):
            others = sides[-1] if is_one_value else sides[at + 1]
            for left, right in product(sides[at], others):
                if relation != "==" or left != right:  # or else it has named a number
                    yield _compared(left, relation, right)

    def _in_words(self, place: Place, words: str, rest: str) -> Rule:
        if words in ("consists of", "is one of"):
            return self._choice(place, _Tokens(rest))
        if words in _BY_WORDS:
            return self._promise(place, _BY_WORDS[words], rest)
        _Tokens(rest).end()
        return Unique([place.item() if self.type_at(place).item and not place.letters else place])

    def _promise(self, place: Place, promised: Property, rest: str) -> Rule:
        levels = self.type_at(place).levels
        if levels not in promised.levels or place.is_length:
            raise BadLine(tr("{name} is not such a list", name=place))
        if promised.deeper is None:
            _Tokens(rest).end()
            return Promise([place], promised)
        other = self._whole_place(rest)
        if other.steps or self.type_at(other).levels != levels + promised.deeper:
            raise BadLine(tr("{name} is not such a list", name=other))
        return Promise([place, other], promised)

    def _choice(self, place: Place, tokens: _Tokens) -> Rule:
        """Of 5, 10, 20 or 'a'-'z', ' ' or "UP", "DOWN"."""
        wanted = {'"': [TEXT], "'": [LETTER]}.get(tokens.next[:1], list(NUMBERS))
        while self.type_at(place) not in wanted:
            if not self.type_at(place).item:
                raise tokens.unexpected()
            place = place.item()
        groups: list[list[Value]] = []
        while not groups or tokens.skip(","):
            if wanted == [TEXT]:
                groups.append([tuple(_letters(tokens.take('".*"')))])
            elif wanted == [LETTER]:
                [first] = _letters(tokens.take("'.+'"))
                [last] = _letters(tokens.take("'.+'")) if tokens.skip("-") else [first]
                groups.append([first, *range(first + 1, last + 1)])
            else:
                groups.append([int(tokens.skip("-") + tokens.take("[0-9]{1,19}"))])
        tokens.end()
        return Choice([place], groups)

    def _sum(self, tokens: _Tokens) -> Term:
        term = self._product(tokens)
        while symbol := tokens.skip("+", "-"):
            term = operation(symbol, term, self._product(tokens))
        return term

    def _product(self, tokens: _Tokens) -> Term:
        term = self._power(tokens)
        while symbol := tokens.skip("*", "/", "%"):
            term = operation(symbol, term, self._power(tokens))
        return term

    def _power(self, tokens: _Tokens) -> Term:
        if tokens.skip("-"):
            return operation("-", 0, self._power(tokens))
        base = self._atom(tokens)
        return operation("^", base, self._power(tokens)) if tokens.skip("^") else base

    def _atom(self, tokens: _Tokens) -> Term:
        word = tokens.take(r"[0-9]{1,99}|[^\W\d]\w*|'.+'|\(")
        if word.isdigit():
            return ANY.nearest(int(word))
        if word.startswith("'"):
            return _letters(word)[0]
        if word == "(" or tokens.skip("("):
            term = self._inside(word, tokens)
            tokens.take(r"\)")
            return term
        if not isinstance(named := self._names.get(word, Place("")), Place):
            return named
        place = self._place(word, tokens)
        if self.type_at(place).item:
            raise BadLine(tr("{name} is not a number", name=place))
        return place

    def _inside(self, function: str, tokens: _Tokens) -> Term:
        if function == "sum":
            place = self._place(tokens.take(r"\w+"), tokens)
            while self.type_at(place).item:
                place = place.item()
            return place._replace(is_summed=True)
        if function not in ("(", "min", "max"):
            raise _unknown(function)
        first = self._sum(tokens)
        if function == "(":
            return first
        tokens.take(",")
        return operation(function, first, self._sum(tokens))

    def _whole_place(self, text: str) -> Place:
        tokens = _Tokens(text)
        place = self._place(tokens.take(r"\w+"), tokens)
        tokens.end()
        return place

    def _place(self, name: str, tokens: _Tokens) -> Place:
        if name in self.parameters and name not in self.types and tokens.skip("."):
            return Place(f"{name}.{tokens.take(CALLS)}")
        place = Place(name) if name in self.types else self._names.get(name)
        if not isinstance(place, Place):
            raise _unknown(name)
        while mark := tokens.skip("[", "."):
            if mark == "." and name in self.parameters and tokens.skip(CALLS):
                return Place(f"{name}.{CALLS}")
            if place.is_summed or not self.type_at(place).item:
                raise BadLine(tr("{name} has no items", name=place))
            if mark == ".":
                place = place.item() if tokens.take("length|nodes|val") == "val" else place.length
            else:
                place = place.item(self._step(place, tokens))
                tokens.take(r"\]")
        return place

    def _step(self, place: Place, tokens: _Tokens) -> int | str:
        """A letter, a number, or -1 for the last item, as in a[n - 1]."""
        step = tokens.take("[a-z]|[0-9]{1,9}")
        depths = range(len(place.steps) + 1)  # a square has one name for both of its sides
        lengths = [Place(place.variable, (0,) * depth, is_length=True) for depth in depths]
        if self._names.get(step) in lengths and tokens.skip("-"):
            return -int(tokens.take("1"))
        return int(step) if step.isdigit() else step
