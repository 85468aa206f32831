"""Unbiased pass@k (Chen et al., 2021), for each language."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from passglot.benchmarks.benchmark import Entry
from passglot.verdict import Status


@dataclass
class Tally:
    entry: Entry
    statuses: Counter[Status] = field(default_factory=Counter)
    exact_matches: int = 0

    @property
    def scored(self) -> int:
        return self.statuses.total() - self.statuses[Status.SKIPPED] - self.statuses[Status.ERROR]


def pass_at_k(samples: int, passed: int, k: int) -> float:
    """The chance that k of the samples, drawn without replacement, include one that passed."""
    if not 0 < k <= samples:
        raise ValueError(f"pass@{k} is undefined for {samples} samples")
    return 1 - math.comb(samples - passed, k) / math.comb(samples, k)


def mean_pass_at_k(counts: Sequence[tuple[int, int]], ks: Sequence[int]) -> dict[str, float]:
    """Over problems, given as samples and passes. A k that any problem lacks is left out."""
    fewest = min((samples for samples, _ in counts), default=0)
    return {f"pass@{k}": fmean(pass_at_k(*each, k) for each in counts) for k in ks if k <= fewest}


def score_language(tallies: list[Tally], ks: Sequence[int]) -> dict[str, Any]:
    entries = [tally.entry for tally in tallies]
    scored = {tally.entry.task_id for tally in tallies if tally.scored}
    wholes = {entry.whole for entry in entries}
    whole = frozenset[str]().union(*wholes) if all(wholes) else None
    statuses = sum((tally.statuses for tally in tallies), Counter[Status]())
    return {
        **_scores(tallies, ks),
        "benchmark": "+".join(sorted({entry.benchmark for entry in entries})),
        "tests": "+".join(sorted({entry.tests for entry in entries})),
        "benchmark_problems": len(whole) if whole else None,
        # Unknown where the rows carry their own tests and the set's size is not known.
        "partial": not whole <= scored if whole else None,
        "problems_outside_benchmark": len(scored - whole) if whole else 0,
        "statuses": {status: statuses[status] for status in Status if statuses[status]},
        "timeout": max(entry.timeout for entry in entries),
        **_breakdowns(tallies, ks),
    }


def _scores(tallies: list[Tally], ks: Sequence[int]) -> dict[str, Any]:
    by_problem: dict[str, list[Tally]] = defaultdict(list)
    for tally in tallies:
        if tally.scored:
            by_problem[tally.entry.task_id].append(tally)
    counts = [
        (sum(t.scored for t in same), sum(t.statuses[Status.PASSED] for t in same))
        for same in by_problem.values()
    ]
    scores: dict[str, Any] = mean_pass_at_k(counts, ks)
    exact = [
        t.exact_matches / t.scored for t in tallies if t.scored and t.entry.exact_answer is not None
    ]
    if exact:
        scores["exact_match"] = fmean(exact)
    return scores | {"problems": len(counts), "samples": sum(samples for samples, _ in counts)}


def _breakdowns(tallies: list[Tally], ks: Sequence[int]) -> dict[str, Any]:
    groups: dict[str, dict[str, list[Tally]]] = defaultdict(lambda: defaultdict(list))
    for tally in tallies:
        for name, value in tally.entry.groups.items():
            groups[name][value].append(tally)
    return {
        f"by_{name}": {value: _scores(members[value], ks) for value in sorted(members)}
        for name, members in groups.items()
    }
