"""The tables in a run's report."""

import json
from typing import Any

from passglot.report.intervals import Estimate, rate
from passglot.report.runs import LanguageRun, Run
from passglot.report.tables import Cell, Table, count, percent, score
from passglot.table import breakdowns
from passglot.verdict import Status

SETTING_NAMES = {
    "passglot_version": "passglot's version",
    "runtime": "container runtime",
    "cold": "a new compiler for each sample",
    "extract": "extraction",
}
MOST_TEXT = 2000
MOST_REASONS = 3


def estimates(language: LanguageRun) -> dict[int, Estimate]:
    by_k = {k: list(language.pass_at(k).values()) for k in sorted({1, *language.summary.ks})}
    return {k: rate(values) for k, values in by_k.items() if values}


def scores_table(run: Run) -> Table:
    found = {code: estimates(language) for code, language in run.languages.items()}
    ks = sorted({k for by_k in found.values() for k in by_k})
    rows: list[dict[str, Cell]] = [
        {
            "language": code,
            **{f"pass@{k}": score(found[code].get(k)) for k in ks},
            "exact match": percent(language.summary.exact_match),
            **{name: percent(value) for name, value in language.summary.metrics.items()},
            "problems": count(language.summary.problems),
            "samples": count(language.summary.samples),
            "tests": language.summary.tests,
            "notes": "; ".join(language.notes),
        }
        for code, language in run.languages.items()
    ]
    return Table("Scores", rows, ["In brackets: 95% intervals over problems."])


def verdicts_table(run: Run) -> Table:
    counts = {code: language.statuses for code, language in run.languages.items()}
    present = [status for status in Status if any(each[status] for each in counts.values())]
    rows: list[dict[str, Cell]] = [
        {"language": code, **{s.replace("_", " "): count(each[s]) for s in present}}
        for code, each in counts.items()
    ]
    return Table("Samples by verdict", rows)


def breakdown_tables(run: Run) -> list[Table]:
    languages = {code: summary.stored for code, summary in run.summary.languages.items()}
    return [
        Table(
            title[0].upper() + title[1:] if title.startswith("by") else title,
            [
                {title.rpartition("by ")[2]: group, **{n: percent(v) for n, v in cells.items()}}
                for group, cells in groups.items()
            ],
        )
        for title, groups in breakdowns(languages).items()
    ]


def exclusions_table(run: Run) -> Table:
    rows: list[dict[str, Cell]] = []
    for code, language in run.languages.items():
        summary = language.summary
        left_out = {p: _first_few(why) for p, why in summary.cases_left_out.items()}
        for effect, reasons in (
            ("skipped, so not scored", summary.skipped),
            ("unsolvable, but scored", summary.known_unsolvable),
            ("scored without some cases", left_out),
        ):
            rows += [
                {"language": code, "problem": problem, "effect": effect, "reason": reason}
                for problem, reason in reasons.items()
            ]
    return Table("Problems with a caveat", rows)


def toolchains_table(run: Run) -> Table:
    rows: list[dict[str, Cell]] = [
        {
            "language": code,
            "benchmark": summary.benchmark,
            "tests": summary.tests,
            "time limit": f"{summary.timeout:g} s" if summary.timeout else "",
            "toolchain": summary.toolchain or "",
            "metric": summary.metric_settings,
            "hash of the problems": summary.problems_hash or "",
        }
        for code, summary in run.summary.languages.items()
    ]
    return Table("Problems and toolchains", rows)


def settings_table(run: Run) -> Table:
    settings = {SETTING_NAMES.get(name, name): v for name, v in run.summary.settings.items()}
    if isinstance(memory := settings.get("memory_limit"), int):
        settings["memory_limit"] = f"{memory / 2**20:,.0f} MiB"
    rules = ", ".join(f"{rule} ({times:,})" for rule, times in run.extraction.most_common())
    return _name_and_value("Scoring", settings | {"extraction rules used": rules or None})


def generation_table(run: Run) -> Table:
    settings: dict[str, list[str]] = {"model": run.models}
    for variant in run.generation:
        for name, value in variant.items():
            if value is not None and _text(value) not in settings.setdefault(name, []):
                settings[name].append(_text(value))
    return _name_and_value("Generation", {n: " | ".join(v) for n, v in settings.items() if v})


def _first_few(reasons: list[str]) -> str:
    shown = "; ".join(list(dict.fromkeys(reasons))[:MOST_REASONS])
    return shown if len(reasons) <= MOST_REASONS else f"{len(reasons):,} cases, such as: {shown}"


def _name_and_value(title: str, settings: dict[str, Any]) -> Table:
    rows: list[dict[str, Cell]] = [
        {"setting": name.replace("_", " "), "value": _text(value)[:MOST_TEXT]}
        for name, value in settings.items()
        if value is not None
    ]
    return Table(title, rows)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else json.dumps(value)
