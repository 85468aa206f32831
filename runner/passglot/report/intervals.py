"""95% intervals over problems.

Samples of one problem are not independent, so each problem counts once, with its own estimate.
A plain normal interval is too narrow for few problems or rates near 0 and 1. Adding a few
imaginary problems at both ends of the range repairs that. With one sample a problem, the results
are the intervals of Agresti and Coull for a rate, and of Bonett and Price for a paired difference.
"""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0


def rate(per_problem: Sequence[float]) -> Estimate:
    return _padded_mean(per_problem, 0, 1, padding=Z**2 / 2)


def paired_difference(after: Sequence[float], before: Sequence[float]) -> Estimate:
    """Both must list the same problems in the same order."""
    return _padded_mean([a - b for a, b in zip(after, before, strict=True)], -1, 1, padding=1)


def _padded_mean(values: Sequence[float], least: float, most: float, padding: float) -> Estimate:
    count = len(values) + 2 * padding
    centre = (math.fsum(values) + padding * (least + most)) / count
    squares = math.fsum(value**2 for value in values) + padding * (least**2 + most**2)
    margin = Z * math.sqrt((squares / count - centre**2) / count)
    return Estimate(fmean(values), max(least, centre - margin), min(most, centre + margin))
