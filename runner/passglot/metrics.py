"""Unbiased pass@k (Chen et al., 2021), and the shape of a benchmark's own metrics."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple


class Measured(NamedTuple):
    """One problem's scored samples in input order, each as its measures and `passed`."""

    task_id: str
    groups: dict[str, str]
    samples: list[dict[str, Any]]


@dataclass(frozen=True)
class Metrics:
    values: dict[str, float]  # fractions, by name
    settings: str = ""  # what is needed to compare them with another tool's
    # The same for each group of problems, by the grouping's name. It replaces the usual breakdown.
    breakdowns: dict[str, dict[str, dict[str, float]]] = field(default_factory=dict)


Summarize = Callable[[Sequence[Measured], Sequence[int]], Metrics]  # given the values of k


def pass_at_k(samples: int, passed: int, k: int) -> float:
    """The chance that k of the samples, drawn without replacement, include one that passed."""
    if not 0 < k <= samples:
        raise ValueError(f"pass@{k} is undefined for {samples} samples")
    return 1 - math.comb(samples - passed, k) / math.comb(samples, k)


def mean_pass_at_k(counts: Sequence[tuple[int, int]], ks: Sequence[int]) -> dict[str, float]:
    """Over problems, given as samples and passes. A k that any problem lacks is left out."""
    fewest = min((samples for samples, _ in counts), default=0)
    return {f"pass@{k}": fmean(pass_at_k(*each, k) for each in counts) for k in ks if k <= fewest}


def mean_of(measure: str, problems: Sequence[Measured]) -> float:
    """Each problem counts once. A sample that lacks the measure has 0."""
    return fmean(fmean(sample.get(measure, 0) for sample in each.samples) for each in problems)
