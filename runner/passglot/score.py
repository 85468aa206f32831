"""Unbiased pass@k (Chen et al., 2021), for each language."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from passglot.catalog import Entry
from passglot.verdict import Status


def pass_at_k(samples: int, passed: int, k: int) -> float:
    """The chance that k of the samples, drawn without replacement, include one that passed."""
    if not 0 < k <= samples:
        raise ValueError(f"pass@{k} is undefined for {samples} samples")
    return 1 - math.comb(samples - passed, k) / math.comb(samples, k)


def score_language(
    tallies: list[tuple[Entry, Counter[Status]]], ks: Sequence[int]
) -> dict[str, Any]:
    by_problem: dict[str, Counter[Status]] = defaultdict(Counter)
    for entry, statuses in tallies:
        by_problem[entry.task_id] += statuses
    scored = {
        task_id: (count, statuses[Status.PASSED])
        for task_id, statuses in by_problem.items()
        if (count := statuses.total() - statuses[Status.SKIPPED] - statuses[Status.ERROR])
    }
    fewest = min((count for count, _ in scored.values()), default=0)
    wholes = {entry.whole for entry, _ in tallies}
    whole = frozenset[str]().union(*wholes) if all(wholes) else None
    all_statuses = sum(by_problem.values(), Counter[Status]())
    return {
        **{
            f"pass@{k}": fmean(pass_at_k(*counts, k) for counts in scored.values())
            for k in ks
            if k <= fewest
        },
        "problems": len(scored),
        "samples": sum(count for count, _ in scored.values()),
        "benchmark": "+".join(sorted({entry.benchmark for entry, _ in tallies})),
        "tests": "+".join(sorted({entry.tests for entry, _ in tallies})),
        "benchmark_problems": len(whole) if whole else None,
        # Unknown where the rows carry their own tests and the set's size is not known.
        "partial": not whole <= scored.keys() if whole else None,
        "problems_outside_benchmark": len(scored.keys() - whole) if whole else 0,
        "statuses": {status: all_statuses[status] for status in Status if all_statuses[status]},
        "timeout": max(entry.timeout for entry, _ in tallies),
    }
