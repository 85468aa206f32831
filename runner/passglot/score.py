"""The scores of one language in a run."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from passglot.benchmarks.benchmark import Entry
from passglot.metrics import Measured, Metrics, mean_pass_at_k
from passglot.verdict import Status, Verdict


@dataclass
class Tally:
    entry: Entry
    statuses: Counter[Status] = field(default_factory=Counter)
    exact_matches: int = 0
    measures: list[dict[str, Any]] = field(default_factory=list)  # if its benchmark has metrics

    def add(self, verdict: Verdict) -> None:
        self.statuses[verdict.status] += 1
        if self.entry.summarize and verdict.status not in (Status.SKIPPED, Status.ERROR):
            passed = verdict.status == Status.PASSED
            self.measures.append({"passed": passed, **(verdict.measures or {})})

    @property
    def scored(self) -> int:
        return self.statuses.total() - self.statuses[Status.SKIPPED] - self.statuses[Status.ERROR]


def score_language(tallies: list[Tally], ks: Sequence[int]) -> dict[str, Any]:
    entries = [tally.entry for tally in tallies]
    scored = {tally.entry.task_id for tally in tallies if tally.scored}
    wholes = {entry.whole for entry in entries}
    whole = frozenset[str]().union(*wholes) if all(wholes) else None
    statuses = sum((tally.statuses for tally in tallies), Counter[Status]())
    metrics = _metrics(tallies, ks)
    return {
        **_scores(tallies, ks),
        **({"metrics": metrics.values, "metric_settings": metrics.settings} if metrics else {}),
        "benchmark": "+".join(sorted({entry.benchmark for entry in entries})),
        "tests": "+".join(sorted({entry.tests for entry in entries})),
        "benchmark_problems": len(whole) if whole else None,
        # Unknown where the rows carry their own tests and the set's size is not known.
        "partial": not whole <= scored if whole else None,
        "problems_outside_benchmark": len(scored - whole) if whole else 0,
        "statuses": {status: statuses[status] for status in Status if statuses[status]},
        "timeout": max(entry.timeout for entry in entries),
        **{
            f"by_{name}": groups
            for name, groups in (
                (metrics and metrics.breakdowns) or _breakdowns(tallies, ks)
            ).items()
        },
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

    def scores(members: list[Tally]) -> dict[str, Any]:
        metrics = _metrics(members, ks)
        return _scores(members, ks) | (metrics.values if metrics else {})

    return {
        name: {value: scores(members[value]) for value in sorted(members)}
        for name, members in groups.items()
    }


def _metrics(tallies: list[Tally], ks: Sequence[int]) -> Metrics | None:
    """There are none where benchmarks are mixed."""
    summarize, *others = {tally.entry.summarize for tally in tallies}
    measured = [
        Measured(t.entry.task_id, t.entry.groups, t.measures) for t in tallies if t.measures
    ]
    return summarize(measured, ks) if summarize and measured and not others else None
