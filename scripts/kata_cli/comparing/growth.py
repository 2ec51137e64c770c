"""How a solution's time grows: the exponent of the power that fits its times, if one does."""

from __future__ import annotations

import math
import statistics
from collections.abc import Sequence

_FEWEST_SIZES = 3
_NARROWEST_SPAN = 6  # of the sizes. Over less, any curve looks like a power.
_WIDEST_MISS = 2.5  # a factor, for noise and for inputs that outgrow a cache
_SHARPEST_BEND = 1.0  # by which the exponent may rise from the first step to the last
_LARGEST_LOGARITHM = 100  # of a factor, well inside a float


def exponent(times: Sequence[tuple[int, float]]) -> float | None:
    """`times` has the seconds for each size, the smallest first."""
    if len(times) < _FEWEST_SIZES or not 0 < times[0][0] * _NARROWEST_SPAN <= times[-1][0]:
        return None
    points = [(math.log(size), math.log(seconds)) for size, seconds in times]
    mean_x, mean_y = map(statistics.fmean, zip(*points))
    centred = [(x - mean_x, y - mean_y) for x, y in points]
    slope = sum(x * y for x, y in centred) / sum(x * x for x, _ in centred)
    steps = [(y - v) / (x - u) for (u, v), (x, y) in zip(points, points[1:]) if x > u]
    is_close = all(abs(y - slope * x) <= math.log(_WIDEST_MISS) for x, y in centred)
    if not is_close or steps[-1] - steps[0] > _SHARPEST_BEND:
        return None
    return round(max(slope, 0), 2)


def projected(times: Sequence[tuple[int, float]], size: int) -> float:
    """The seconds for a larger size, by the power through the last two; 0 if there is none.

    Where time grows faster than a power, it is too low.
    """
    if len(times) < 2:
        return 0
    (small, quick), (large, slow) = times[-2:]
    if not 0 < small < large < size or not 0 < quick < slow:
        return 0
    power = math.log(slow / quick) / math.log(large / small)
    return slow * math.exp(min(power * math.log(size / large), _LARGEST_LOGARITHM))
