"""Turns a constraint in words into rules. It looks only at which ideas and names are there."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from string import punctuation

from ...pasting.plain_text import STRING
from .parameters import Parameters
from .vocabulary import REWORDINGS, WORDS, Idea

_IDEAS = {word: idea for idea, words in WORDS.items() for word in words}
_WORD = "|".join(
    re.escape(word) + (r"(?![\w\[-]|\.\w)" if word.isascii() else "")
    for word in sorted(_IDEAS, key=len, reverse=True)
)
_TERM = r"(?:\d+|[a-z]\b|\w+\.length)"
_BOUND = rf"'.'|-?{_TERM}(?: ?[-+*^] ?{_TERM})*"
_SPAN = (
    rf"\[ ?({_BOUND}) ?,(?:[\d, ]*\.\.\. ?,)? ?({_BOUND}) ?\]"
    rf"|(?:between|介于) ?({_BOUND}) ?(?:and|和|到|与) ?({_BOUND})"
    rf"|从? ?({_BOUND}) ?(?:to\b|through|到|至|-(?= ?')) ?({_BOUND})"
)
_TOKEN = re.compile(
    rf"(?P<span>{_SPAN})|(?P<text>{STRING})|(?P<number>-?\d+(?: ?[*^] ?\d+)*)"
    rf"|(?P<word>{_WORD})|(?P<name>[a-z_]\w*(?:\[\w\])*(?:\.length|\.val)?)|(?P<other>[^\s,:.(){{}}[\]/])",
    re.ASCII | re.IGNORECASE,
)
_ALPHABETS = {
    Idea.LOWER: "'a'-'z'",
    Idea.UPPER: "'A'-'Z'",
    Idea.DIGIT: "'0'-'9'",
    Idea.SPACE: "' '",
    Idea.PRINTABLE: "' '-'~'",
}
_PROPERTIES = {
    Idea.ASCENDING: "is sorted",
    Idea.DESCENDING: "is descending",
    Idea.ROTATED: "is rotated",
    Idea.SEARCH_TREE: "is a search tree",
    Idea.COMPLETE: "is a complete tree",
    Idea.NO_LEADING_ZERO: "does not begin with 0",
    Idea.ZERO_ITSELF: "has no leading zero",
    Idea.SINGLE_SPACES: "has single spaces between words",
    Idea.PALINDROME: "is a palindrome",
    Idea.UNIQUE: "is unique",
    Idea.STRICTLY: "is unique",
    Idea.PERMUTATION: "is unique",
}
_OF_A_NUMBER = {Idea.EVEN: "% 2 == 0", Idea.ODD: "% 2 == 1", Idea.PRIME: "is prime"}
_ITEMS = {Idea.VALUE, Idea.LETTER, Idea.CHARACTER, Idea.DIGIT}
# These may stand beside an alphabet, as in "digits with no leading zero".
_OF_A_STRING = (Idea.NO_LEADING_ZERO, Idea.ZERO_ITSELF, Idea.SINGLE_SPACES, Idea.UNIQUE)


@dataclass
class Sentence:
    parameters: Parameters
    ideas: set[Idea] = field(default_factory=set)
    places: list[str] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)  # in quotes
    numbers: list[str] = field(default_factory=list)
    spans: list[tuple[str, str]] = field(default_factory=list)
    has_other_words: bool = False

    def has_only(self, *ideas: Idea) -> bool:
        return self.ideas <= {Idea.FILLER, Idea.VALUE, *ideas}

    @property
    def has_literals(self) -> bool:
        return bool(self.texts or self.numbers or self.spans)

    @property
    def nodes(self) -> list[str]:
        """The trees or linked lists that it names, or else all."""
        every = [each.name for each in self.parameters.nodes]
        return [name for name in every if name in self.places] or every

    @property
    def subjects(self) -> list[str]:
        """What it names, or else the only list that it can mean."""
        lists = [each.name for each in self.parameters.lists]
        return self.places or self.nodes or (lists if len(lists) == 1 else [])


def _reworded(text: str) -> str:
    for pattern, words in REWORDINGS:
        text = re.sub(pattern, words, text)
    return text


def read(text: str, parameters: Parameters, names: Collection[str]) -> Sentence:
    """`names` are those that the formulas give to parts of the input."""
    found = Sentence(parameters)
    for token in _TOKEN.finditer(_reworded(text)):
        word, kind = token[0], token.lastgroup
        is_a_name = parameters.named(word) or word in names
        if word == "Node.val":
            found.ideas |= {Idea.NODE, Idea.VALUE}
        elif word in parameters.methods:
            continue
        elif is_a_name and (kind == "name" or not found.places):
            found.places += [] if word in found.places else [word]
        elif kind == "word":
            found.ideas.add(_IDEAS[word.lower()])
        elif kind == "span":
            low, high = filter(None, token.groups()[1:7])
            if all(each in names and not parameters.named(each) for each in (low, high)):
                found.places += [low, high]  # the pair [u, v]
            else:
                found.spans.append((low, high))
        elif kind in ("text", "number"):
            (found.texts if kind == "text" else found.numbers).append(word)
        else:
            found.has_other_words = True
    return found


def without_ideas(text: str) -> str:
    """Less the words that properties() has made rules of."""

    def kept(word: re.Match[str]) -> str:
        return "" if _IDEAS.get(word[0].lower()) in _PROPERTIES else word[0]

    return re.sub("(?i)order|排列", "", _TOKEN.sub(kept, _reworded(text)))


def _calls(it: Sentence) -> list[str]:
    is_a_cap = {Idea.CALL, Idea.AT_MOST} <= it.ideas and len(it.numbers) == 1
    fits = is_a_cap and it.has_only(Idea.CALL, Idea.AT_MOST, Idea.COUNT)
    return [f"calls <= {it.numbers[0]}"] if fits and it.parameters.methods else []


def _measured(it: Sentence) -> list[str]:
    """The numbers that it speaks of."""
    if Idea.COUNT in it.ideas:
        lists = it.nodes if Idea.NODE in it.ideas else it.subjects
        return [f"{name}.length" for name in lists]
    if Idea.NODE in it.ideas:
        return [f"{name}.val" for name in it.nodes]
    return [_items_of(place, it.parameters) for place in it.subjects]


def _items_of(place: str, parameters: Parameters) -> str:
    parameter = parameters.named(place)
    if not parameter or "." in place:
        return place
    return place + "".join(f"[{letter}]" for letter in "ijkl"[place.count("[") : parameter.levels])


def _spanned(it: Sentence) -> list[str]:
    return [f"{low} <= {each} <= {high}" for low, high in it.spans for each in _measured(it)]


def _bounds(it: Sentence) -> list[str]:
    if it.texts or not it.has_only(Idea.NODE, Idea.COUNT, Idea.AT_MOST):
        return []
    measured = _measured(it)
    if len(it.spans) == 1 and not it.numbers and Idea.AT_MOST not in it.ideas:
        return _spanned(it)
    if len(it.numbers) == 1 and not it.spans and {Idea.AT_MOST, Idea.COUNT} <= it.ideas:
        return [f"{each} <= {it.numbers[0]}" for each in measured]
    names = [place for place in it.places if not it.parameters.named(place)]
    if Idea.COUNT in it.ideas and len(names) == 1 and not it.has_literals:
        return [f"{names[0]} == {each}" for each in measured if each != f"{names[0]}.length"]
    return []


def _total(it: Sentence) -> list[str]:
    is_a_cap = it.ideas - {Idea.FILLER, Idea.VALUE, Idea.COUNT} == {Idea.TOTAL, Idea.AT_MOST}
    if not is_a_cap or len(it.places) != 1 or len(it.numbers) != 1 or it.texts or it.spans:
        return []
    [place] = it.places
    summed = f"{place.removesuffix('[i]')}[i].length" if Idea.COUNT in it.ideas else place
    return [f"sum({summed}) <= {it.numbers[0]}"]


def _letter(character: str) -> str:
    return f"'\\{character}'" if character in "'\\" else f"'{character}'"


def _letters(it: Sentence) -> list[str]:
    ideas = set(it.ideas)
    if Idea.LETTER in ideas and not ideas & {Idea.LOWER, Idea.UPPER}:
        is_listed = it.spans or any(text[1:-1].isalpha() for text in it.texts)
        ideas |= set() if is_listed else {Idea.LOWER, Idea.UPPER}
    spans = [(low.strip("'"), high.strip("'")) for low, high in it.spans]
    named = "".join(text[1:-1] for text in it.texts) + "".join(it.numbers)
    # As in "digits '0' and '1'", where the word only says what kind they are.
    for letter in named + "".join(low for low, _ in spans):
        ideas -= {Idea.DIGIT} if letter.isdigit() else {Idea.LOWER} if letter.islower() else set()
        ideas -= {Idea.UPPER} if letter.isupper() else set()
        ideas -= {Idea.PRINTABLE} if letter in punctuation else set()
    groups = [group for idea, group in _ALPHABETS.items() if idea in ideas]
    groups += [f"{_letter(low)}-{_letter(high)}" for low, high in spans]
    return list(dict.fromkeys([*groups, *map(_letter, named)]))


def _choices(it: Sentence) -> list[str]:
    of_strings = _OF_A_STRING if it.ideas & _ALPHABETS.keys() else ()
    if not it.has_only(*_ALPHABETS, Idea.LETTER, Idea.CHARACTER, Idea.NODE, *of_strings):
        return []
    strings = [each.name for each in it.parameters.all if each.has_letters]
    places = it.nodes if Idea.NODE in it.ideas else it.places or strings
    are_words = len(it.texts) > 1 and any(len(text) > len("'a'") for text in it.texts)
    rules = []
    for place in places:
        parameter = it.parameters.named(place)
        if parameter and not parameter.has_letters or (it.numbers and not parameter):
            choices = it.numbers if it.has_only(Idea.NODE) and not it.texts and not it.spans else []
        elif are_words and it.has_only():
            choices = [f'"{text[1:-1]}"' for text in it.texts]
        else:
            choices = _letters(it)
        if not choices:
            return []
        is_one_value = _items_of(place, it.parameters) == place
        rules.append(
            f"{place} {'is one of' if is_one_value else 'consists of'} {', '.join(choices)}"
        )
    return rules + properties(it, places)


def properties(it: Sentence, subjects: Sequence[str]) -> list[str]:
    """The rules for its ideas of order and repeats, whatever else it says."""
    ideas = set(it.ideas)
    if ideas & {Idea.DESCENDING, Idea.ROTATED}:
        ideas.discard(Idea.ASCENDING)
    if Idea.ZERO_ITSELF in ideas:
        ideas.discard(Idea.NO_LEADING_ZERO)
    rules = []
    for subject in subjects:
        for words in (words for idea, words in _PROPERTIES.items() if idea in ideas):
            # "All the values of rooms[i]" are not its rows.
            is_of_items = words == "is unique" and ideas & _ITEMS and subject.endswith("]")
            rules.append(f"{_items_of(subject, it.parameters) if is_of_items else subject} {words}")
    return rules


def _properties(it: Sentence) -> list[str]:
    if it.texts or it.numbers or not it.has_only(*_PROPERTIES, *_ITEMS, Idea.NODE, Idea.ANAGRAM):
        return []
    if it.ideas & {Idea.PERMUTATION, Idea.ANAGRAM} and len(it.places) == 2 and not it.spans:
        return [f"{it.places[0]} is a shuffle of {it.places[1]}"]
    if Idea.ANAGRAM in it.ideas:
        return []
    tables = [each.name for each in it.parameters.all if each.type == "vector<vector<int>>"]
    is_of_tuples = len(it.places) > 1 and not any(map(it.parameters.named, it.places))
    if is_of_tuples and it.has_only(Idea.UNIQUE) and len(tables) == 1:  # "all (xi, yi) differ"
        return properties(it, tables)
    if Idea.UNIQUE in it.ideas and it.parameters.may_be_disjoint(it.subjects):
        return []  # each list alone, or all together?
    rules = properties(it, it.subjects)
    if not it.spans or not rules:
        return rules
    if len(it.spans) > 1 or Idea.DIGIT in it.ideas:
        return []
    return rules + _spanned(it)


def _kind_of_number(it: Sentence) -> list[str]:
    said = [words for idea, words in _OF_A_NUMBER.items() if idea in it.ideas]
    if it.texts or it.numbers or len(said) != 1 or not it.has_only(*_OF_A_NUMBER, Idea.COUNT):
        return []
    return [f"{each} {said[0]}" for each in _measured(it)] + _spanned(it)


def _membership(it: Sentence) -> list[str]:
    asked = it.ideas & {Idea.PRESENT, Idea.ABSENT}
    if it.has_literals or len(asked) != 1 or not it.has_only(*asked, Idea.SEARCH_TREE, Idea.NODE):
        return []
    lists = [each.name for each in it.parameters.lists if each.levels == 1]
    named = [place for place in it.places if place in lists]
    numbers = [place for place in it.places if place not in lists]
    if len(named) == 2 and not numbers and Idea.PRESENT in asked:
        return [f"{named[0]} is part of {named[1]}"]
    words = "is in" if Idea.PRESENT in asked else "is not in"
    holders = named or lists
    return [f"{each} {words} {holders[0]}" for each in numbers] if len(holders) == 1 else []


_KINDS: Sequence[Callable[[Sentence], list[str]]] = (
    _calls,
    _bounds,
    _total,
    _choices,
    _properties,
    _kind_of_number,
    _membership,
)


def rules(sentence: Sentence) -> list[str]:
    """None unless every word was understood."""
    if sentence.has_other_words:
        return []
    return next(filter(None, (kind(sentence) for kind in _KINDS)), [])
