"""The closing table of a run."""

from collections.abc import Iterator
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table


def print_scores(summary: dict[str, Any]) -> None:
    languages: dict[str, dict[str, Any]] = summary["languages"]
    metrics = {name for scores in languages.values() for name in scores if name.startswith("pass@")}
    columns = sorted(metrics, key=lambda name: int(name.removeprefix("pass@")))
    table = Table("language", "benchmark", "tests", box=box.SIMPLE_HEAD, show_edge=False)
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
            "; ".join(_notes(scores)),
        )
    console = Console(markup=False, highlight=False)
    if not console.is_terminal:
        console.width = 1000  # one line for each language, however long
    console.print(table)


def _notes(scores: dict[str, Any]) -> Iterator[str]:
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
