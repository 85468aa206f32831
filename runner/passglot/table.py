"""The closing table of a run."""

from collections.abc import Iterator
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from passglot.console import printable


def print_scores(summary: dict[str, Any]) -> None:
    languages: dict[str, dict[str, Any]] = summary["languages"]
    metrics = {name for scores in languages.values() for name in scores if name.startswith("pass@")}
    columns = sorted(metrics, key=lambda name: int(name.removeprefix("pass@")))
    table = Table("language", "benchmark", "tests", box=box.SIMPLE_HEAD, show_edge=False)
    columns += ["exact_match"] * any("exact_match" in scores for scores in languages.values())
    for name in ("problems", "samples", *columns):
        table.add_column(name, justify="right")
    table.add_column("notes")
    for code, scores in languages.items():
        table.add_row(
            code,
            scores["benchmark"],
            scores["tests"],
            str(scores["problems"]),
            str(scores["samples"]),
            *(f"{scores[name]:.1%}" if name in scores else "-" for name in columns),
            "; ".join(score_notes(scores)),
        )
    console = Console(markup=False, highlight=False)
    if not console.is_terminal:
        console.width = 1000  # one line for each language, however long
    console.print(table)
    if bug_types := sorted({name for s in languages.values() for name in s.get("by_bug_type", ())}):
        breakdown = Table("pass@1 by bug type", *languages, box=box.SIMPLE_HEAD, show_edge=False)
        for name in bug_types:
            found = (s.get("by_bug_type", {}).get(name, {}) for s in languages.values())
            cells = (f"{each['pass@1']:.1%}" if "pass@1" in each else "-" for each in found)
            breakdown.add_row(printable(name), *cells)
        console.print("", breakdown)


def score_notes(scores: dict[str, Any]) -> Iterator[str]:
    if scores["partial"]:
        covered = scores["problems"] - scores["problems_outside_benchmark"]
        yield f"partial: {covered} of {scores['benchmark_problems']} problems"
    if scores["partial"] is None:
        yield "may be partial"
    for count, note in (
        (scores["problems_outside_benchmark"], "outside the test split"),
        (len(scores["skipped"]), "skipped"),
        (len(scores["known_unsolvable"]), "known to be unsolvable"),
        (scores["statuses"].get("error", 0), "samples not judged"),
    ):
        if count:
            yield f"{count} {note}"
