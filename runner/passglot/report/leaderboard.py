"""The tables of a leaderboard."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from passglot.report.comparison import Change, Contest, why_apart
from passglot.report.overview import overview_table, overviews
from passglot.report.page import render_page
from passglot.report.tables import NO_FIGURE, Cell, Table, count, difference, percent, score

CHANGES_IN_TEXT = 5


def leaderboard_tables(contests: list[Contest], k: int) -> list[Table]:
    tables = [overview_table(overview, k) for overview in overviews(contests)]
    tables += [apart_table(contests), *ranking_tables(contests, k)]
    tables.append(changes_table(contests, CHANGES_IN_TEXT))
    return [table for table in tables if table.rows]


def leaderboard_page(contests: list[Contest], k: int) -> bytes:
    found = overviews(contests)
    charts = [
        [
            {
                "name": f"{line.model} {line.task}".strip(),
                "scores": [
                    [code, *entrant.score]
                    for code in overview.languages
                    if (entrant := line.entrants.get(code)) and entrant.score
                ],
            }
            for line in overview.lines
        ]
        for overview in found
    ]
    return render_page(
        "leaderboard",
        {"k": k, "charts": charts},
        title="Leaderboard",
        facts=sorted({contest.terms.benchmark for contest in contests}),
        overviews=[overview_table(overview, k) for overview in found],
        apart=apart_table(contests),
        rankings=list(ranking_tables(contests, k)),
        changes=changes_table(contests, None),
    )


def apart_table(contests: list[Contest]) -> Table:
    rows: list[dict[str, Cell]] = []
    for (benchmark, code), group in groupby(contests, lambda contest: contest.terms[:2]):
        first, *others = group
        rows += [
            {
                "benchmark": benchmark,
                "language": code,
                "these": _models(first),
                "and these": _models(other),
                "differ in": why_apart(first.terms, other.terms),
            }
            for other in others
        ]
    return Table("Not ranked together", rows)


def ranking_tables(contests: list[Contest], k: int) -> Iterator[Table]:
    """One for each benchmark, and a further one wherever a language has runs on other terms."""
    sheets: dict[tuple[str, int], list[Contest]] = {}
    for (benchmark, _), group in groupby(contests, lambda contest: contest.terms[:2]):
        for number, contest in enumerate(group):
            sheets.setdefault((benchmark, number), []).append(contest)
    for (benchmark, number), sheet in sorted(sheets.items()):
        notes = ["In brackets: 95% intervals over problems."]
        if any(len(contest.standings) > 1 for contest in sheet):
            notes.append("Differences are paired, in points; * marks an interval that excludes 0.")
        title = f"{benchmark} by language" + ", on other problems or tests" * bool(number)
        yield Table(title, [row for contest in sheet for row in _ranking_rows(contest, k)], notes)


def changes_table(contests: list[Contest], most: int | None) -> Table:
    rows: list[dict[str, Cell]] = [
        {
            "benchmark": contest.terms.benchmark,
            "language": contest.terms.language,
            "model": standing.entrant.model,
            "baseline": contest.baseline.model,
            "better": _listed([c for c in standing.changes if c.after > c.before], most),
            "worse": _listed([c for c in standing.changes if c.after < c.before], most),
        }
        for contest in contests
        for standing in contest.standings
        if contest.baseline and standing.changes
    ]
    notes = ["The largest changes come first. HTML, CSV and JSON list all."] if most else []
    return Table("Problems that changed", rows, notes)


def _ranking_rows(contest: Contest, k: int) -> Iterator[dict[str, Cell]]:
    size = len(contest.standings)
    for standing in contest.standings:
        entrant = standing.entrant
        notes = entrant.language.notes
        if not entrant.score:
            notes.insert(0, f"too few samples for pass@{k}")
        if size > 1 and entrant is contest.baseline:
            notes.insert(0, "baseline")
        yield {
            "language": contest.terms.language,
            "rank": count(standing.rank) if standing.rank and size > 1 else NO_FIGURE,
            "model": entrant.model,
            entrant.language.ranked_by(k): score(entrant.score),
            **{name: percent(value) for name, value in entrant.language.summary.metrics.items()},
            "vs baseline": difference(standing.versus_baseline),
            "vs next": difference(standing.versus_next if size > 2 else None),
            "problems": count(entrant.language.summary.problems),
            "samples": count(entrant.language.summary.samples),
            "notes": "; ".join(notes),
        }


def _models(contest: Contest) -> str:
    return ", ".join(standing.entrant.model for standing in contest.standings)


def _listed(changes: Sequence[Change], most: int | None) -> str:
    shown = [
        problem if {before, after} == {0, 1} else f"{problem} ({before:.0%} to {after:.0%})"
        for problem, before, after in changes[:most]
    ]
    more = ", ..." * (len(shown) < len(changes))
    return f"{len(changes)}: {', '.join(shown)}{more}" if changes else "0"
