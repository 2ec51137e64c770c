"""How a solution's time grows: the exponent of the power that fits its times, if one does."""

from __future__ import annotations

import math
import statistics
from collections.abc import Sequence

_FEWEST_SIZES = 3
_NARROWEST_SPAN = 6  # of the sizes. Over less, any curve looks like a power.
_WIDEST_MISS = 2.5  # a factor, for noise and for inputs that outgrow a cache
_SHARPEST_BEND = 1.0  # by which the exponent may rise from the first step to the last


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
