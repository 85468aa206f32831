"""A leaderboard for other programs: JSON, and CSV with a line for each score."""

import csv
import io
import json
from typing import Any

from passglot.console import printable
from passglot.report.comparison import Contest, Standing
from passglot.report.intervals import Estimate
from passglot.report.overview import overviews

FORMAT_VERSION = 1


def as_json(contests: list[Contest], k: int) -> str:
    scores = [
        _record(number, contest, standing, k)
        | {"metrics": standing.entrant.language.summary.metrics}
        | {"changes": [change._asdict() for change in standing.changes]}
        for number, contest in enumerate(contests, 1)
        for standing in contest.standings
    ]
    averages = [
        {
            "benchmark": "-".join(filter(None, [overview.family, line.task])),
            "model": line.model,
            "languages": overview.languages,
            "score": average,
            "partial": any(each.language.summary.partial for each in line.entrants.values()),
        }
        for overview in overviews(contests)
        for line in overview.lines
        if (average := overview.average(line)) is not None
    ]
    document = {"format_version": FORMAT_VERSION, "scores": scores, "averages": averages}
    return json.dumps(document, indent=2) + "\n"


def as_csv(contests: list[Contest], k: int) -> str:
    records = [
        _record(number, contest, standing, k)
        | {
            "better": " ".join(c.problem for c in standing.changes if c.after > c.before),
            "worse": " ".join(c.problem for c in standing.changes if c.after < c.before),
        }
        for number, contest in enumerate(contests, 1)
        for standing in contest.standings
    ]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows(records[:1])
    writer.writerows(map(_inert, record.values()) for record in records)
    return text.getvalue()


def _record(group: int, contest: Contest, standing: Standing, k: int) -> dict[str, Any]:
    entrant, terms = standing.entrant, contest.terms
    return {
        "group": group,
        "benchmark": terms.benchmark,
        "language": terms.language,
        "tests": terms.tests,
        "problems_hash": terms.problems_hash,
        "rank": standing.rank,
        "model": entrant.model,
        "run": str(entrant.run.folder),
        "k": k,
        **_flat("score", entrant.score),
        "baseline": contest.baseline.model if contest.baseline else None,
        **_flat("vs_baseline", standing.versus_baseline),
        **_flat("vs_next", standing.versus_next),
        "problems": entrant.language.summary.problems,
        "samples": entrant.language.summary.samples,
        "partial": entrant.language.summary.partial,
        "cut_off": entrant.language.cut_off,
        "metric": entrant.language.ranked_by(k),
    }


def _flat(name: str, estimate: Estimate | None) -> dict[str, float | None]:
    return dict(zip((name, f"{name}_low", f"{name}_high"), estimate or [None] * 3, strict=True))


def _inert(value: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless a quote comes first."""
    if not isinstance(value, str):
        return value
    text = " ".join(printable(value).split())
    # Some spreadsheets split at semicolons too, which would start a new cell.
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(("=", "+", "-", "@")) else part
        for part in text.split(";")
    )
