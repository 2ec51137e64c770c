"""Ways to fill a list with numbers from a span. Each is known to find a kind of slip."""

from __future__ import annotations

from collections.abc import Callable
from itertools import cycle, islice
from random import Random

from .spans import Span

Style = Callable[[Span, int, Random], list[int]]  # the number is the length


def near_zero(span: Span, spread: int) -> Span:
    middle = span.nearest(0)
    return span & Span(middle - spread, middle + spread)


def anywhere(span: Span, length: int, random: Random) -> list[int]:
    low, size, bits = span.low, span.size, random.getrandbits
    return [low + bits(64) % size for _ in range(length)]


def any_size(span: Span, length: int, random: Random) -> list[int]:
    """As often of one digit as of nine."""
    spans = [near_zero(span, 2**bits) for bits in range(span.size.bit_length() + 1)]
    bits = random.getrandbits
    return [low + bits(64) % (high - low + 1) for low, high in random.choices(spans, k=length)]


def bounds(span: Span, length: int, random: Random) -> list[int]:
    edges = [*span, *span, span.low + 1, span.high - 1, -1, 0, 1]
    return random.choices(list(map(span.nearest, edges)), k=length)


def lowest(span: Span, length: int, random: Random) -> list[int]:
    return [span.low] * length


def middle(span: Span, length: int, random: Random) -> list[int]:
    return [sum(span) // 2] * length


def highest(span: Span, length: int, random: Random) -> list[int]:
    return [span.high] * length


def _run(span: Span, length: int, step: int) -> list[int]:
    """It begins at the step or at 0 if there is room, and stays at the end of the span."""
    first = span.nearest(min(step, span.high - step * (length - 1)))
    numbers = list(range(first, span.high + 1, step)[:length])
    return numbers + [span.high] * (length - len(numbers))


def multiples(span: Span, length: int, random: Random) -> list[int]:
    return _run(span, length, random.randint(1, 5))


def permutation(span: Span, length: int, random: Random) -> list[int]:
    return list(map(span.nearest, random.sample(range(length), length)))


def near_permutation(span: Span, length: int, random: Random) -> list[int]:
    numbers = _run(span, length, 1)
    changed = random.choice([-1, -1, 0, random.randrange(length)])
    numbers[changed] = span.nearest(random.choice([0, -1, numbers[-1] + 1, numbers[length // 2]]))
    random.shuffle(numbers)
    return numbers


def two_runs(span: Span, length: int, random: Random) -> list[int]:
    """One value for half of the list, and those that follow it for the rest."""
    rising = _run(span, length - length // 2, 1)
    return rising[:1] * (length // 2) + rising


def periodic(span: Span, length: int, random: Random) -> list[int]:
    """But for its last item, which makes a naive search for a match fail late."""
    unit = anywhere(span, random.randint(1, 3), random)
    return [*islice(cycle(unit), length - 1), *anywhere(span, 1, random)]


def thue_morse(span: Span, length: int, random: Random) -> list[int]:
    """Its halves have the same polynomial hash modulo 2^64, whatever the odd base."""
    pair = _run(span, 2, 1)
    return [pair[bin(index).count("1") % 2] for index in range(length)]
