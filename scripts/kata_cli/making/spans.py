"""Spans of whole numbers, and what arithmetic does to them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import add, mul, sub
from typing import NamedTuple

ENDLESS = 4 * 10**18  # stands for "no bound", and still fits in a long long
_MOST_FACTORS = 64  # 2 to this power is endless already


class Span(NamedTuple):
    low: int
    high: int

    @staticmethod
    def around(numbers: Sequence[int]) -> Span:
        return Span(min(numbers), max(numbers))

    @property
    def size(self) -> int:
        return max(self.high - self.low + 1, 0)

    def has(self, number: int) -> bool:
        return self.low <= number <= self.high

    def nearest(self, number: int) -> int:
        return max(self.low, min(number, self.high))

    def __and__(self, other: Span) -> Span:
        return Span(max(self.low, other.low), min(self.high, other.high))


ANY = Span(-ENDLESS, ENDLESS)


def is_endless(number: int) -> bool:
    return abs(number) >= ENDLESS


def _times(left: int, right: int) -> int:
    return ANY.nearest(mul(left, right))


def _over(left: int, right: int) -> int:
    """Rounds as C++ does."""
    if not right:
        return 0
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


def _rest(left: int, right: int) -> int:
    return left - _over(left, right) * right


def _power(base: int, exponent: int) -> int:
    return ANY.nearest(base ** Span(0, _MOST_FACTORS).nearest(exponent))


OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": add,
    "-": sub,
    "*": _times,
    "/": _over,
    "%": _rest,
    "^": _power,
    "min": min,
    "max": max,
}


def _plus(left: int, right: int) -> int:
    if is_endless(left):
        return left
    return right if is_endless(right) else ANY.nearest(left + right)


def applied(symbol: str, left: Span, right: Span) -> Span:
    """It holds every result, and perhaps more."""
    if symbol == "+":
        return Span(_plus(left.low, right.low), _plus(left.high, right.high))
    if symbol == "-":
        return Span(_plus(left.low, -right.high), _plus(left.high, -right.low))
    if symbol == "/" and right.low > 0:
        return Span.around([x if is_endless(x) else _over(x, y) for x in left for y in right])
    only_grows = symbol == "^" and left.low > 0 and right.low >= 0
    if only_grows or symbol in ("*", "min", "max") or left.size == right.size == 1:
        return Span.around([OPERATIONS[symbol](x, y) for x in left for y in right])
    return ANY


def undone(symbol: str, result: Span, left: Span, right: Span) -> tuple[Span, Span]:
    """What the two operands may be, if they are to give that result."""
    if symbol == "+":
        return applied("-", result, right), applied("-", result, left)
    if symbol == "-":
        return applied("+", result, right), applied("-", left, result)
    if symbol == "*":
        return applied("/", result, right), applied("/", result, left)
    if symbol == "/" and right.low > 0:
        return applied("+", applied("*", result, right), Span(1 - right.high, right.high - 1)), ANY
    return ANY, ANY
