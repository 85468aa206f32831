"""Decides which runs may be ranked together, and ranks them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from passglot.report.intervals import Estimate, paired_difference, rate
from passglot.report.runs import LanguageRun, Run


class Change(NamedTuple):
    problem: str
    before: float
    after: float


@dataclass(frozen=True)
class Entrant:
    """One run's results in one language."""

    model: str
    run: Run
    language: LanguageRun
    per_problem: dict[str, float]  # empty if there are too few samples for this k

    @property
    def score(self) -> Estimate | None:
        return rate(list(self.per_problem.values())) if self.per_problem else None

    def minus(self, other: "Entrant") -> Estimate:
        before = [other.per_problem[problem] for problem in self.per_problem]
        return paired_difference(list(self.per_problem.values()), before)

    def changes_from(self, other: "Entrant") -> list[Change]:
        """The largest first."""
        pairs = (Change(p, other.per_problem[p], now) for p, now in self.per_problem.items())
        changes = [change for change in pairs if change.before != change.after]
        return sorted(changes, key=lambda change: -abs(change.after - change.before))


class Standing(NamedTuple):
    entrant: Entrant
    rank: int | None = None
    versus_baseline: Estimate | None = None
    versus_next: Estimate | None = None
    changes: Sequence[Change] = ()


class Terms(NamedTuple):
    """All that must be equal for two scores to be compared."""

    benchmark: str
    language: str
    tests: str
    timeout: float | None
    problems_hash: str | None
    problems: frozenset[str]


@dataclass(frozen=True)
class Contest:
    terms: Terms
    baseline: Entrant | None  # the first that was named, of those with a score
    standings: list[Standing]


def compare(runs: Sequence[tuple[str, Run]], k: int) -> list[Contest]:
    """Takes each run with its model's name."""
    groups: dict[Terms, list[Entrant]] = defaultdict(list)
    for model, (_, run) in zip(_distinct_names(runs), runs, strict=True):
        for language in run.languages.values():
            groups[_terms(language)].append(
                Entrant(model, run, language, language.ranking_scores(k))
            )
    ordered = sorted(groups, key=lambda terms: (terms.benchmark, terms.language))
    return [_contest(terms, groups[terms]) for terms in ordered]


def why_apart(one: Terms, other: Terms) -> str:
    if one.tests != other.tests:
        return f"{one.tests} tests against {other.tests} tests"
    if one.problems != other.problems:
        shared = len(one.problems & other.problems)
        return f"{len(one.problems)} problems against {len(other.problems)}, {shared} in common"
    if one.timeout != other.timeout:
        return f"a time limit of {one.timeout} s against {other.timeout} s"
    return "the same problem ids, but other prompts or tests"


def _terms(language: LanguageRun) -> Terms:
    summary = language.summary
    scored = frozenset(problem for problem, each in language.attempts.items() if each.scored)
    return Terms(
        summary.benchmark,
        language.code,
        summary.tests,
        summary.timeout,
        summary.problems_hash,
        scored,
    )


def _distinct_names(runs: Sequence[tuple[str, Run]]) -> list[str]:
    """Runs of one model share its name, unless they cover the same benchmark and language."""
    places = [
        [(name, summary.benchmark, code) for code, summary in run.summary.languages.items()]
        for name, run in runs
    ]
    uses = Counter(place for own in places for place in own)
    return [
        f"{name} ({run.folder})" if any(uses[place] > 1 for place in own) else name
        for (name, run), own in zip(runs, places, strict=True)
    ]


def _contest(terms: Terms, entrants: list[Entrant]) -> Contest:
    # Rounded, so that equal scores tie whatever the order of their sums.
    scored = [(round(each.score.value, 12), each) for each in entrants if each.score]
    baseline = scored[0][1] if scored else None
    scored.sort(key=lambda pair: -pair[0])
    standings = []
    for position, (value, entrant) in enumerate(scored, 1):
        standing = Standing(entrant, rank=1 + sum(other > value for other, _ in scored))
        if position < len(scored):
            standing = standing._replace(versus_next=entrant.minus(scored[position][1]))
        if baseline and entrant is not baseline:
            standing = standing._replace(
                versus_baseline=entrant.minus(baseline), changes=entrant.changes_from(baseline)
            )
        standings.append(standing)
    return Contest(terms, baseline, standings + [Standing(e) for e in entrants if not e.score])
