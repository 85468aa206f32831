"""The report of one run."""

from collections import Counter
from pathlib import Path
from typing import Any

from passglot.input_files import natural_order
from passglot.report import run_tables
from passglot.report.page import render_page
from passglot.report.runs import Run, read_run
from passglot.report.selection import MOST_PER_PROBLEM, Place, select_details
from passglot.verdict import Status
from passglot.whole_file import whole_file

REPORT = "report.html"
PAGE_BYTES = 18_000_000
_DIGITS = {status: str(number) for number, status in enumerate(Status)}


def write_report(folder: Path) -> Path:
    run = read_run(folder)
    with whole_file(folder / REPORT) as file:
        file.buffer.write(run_page(run, run.name))
    return folder / REPORT


def run_page(run: Run, title: str) -> bytes:
    context = {
        "title": title,
        "facts": _facts(run),
        "warnings": [each.warning for each in run.summary.languages.values() if each.warning],
        "scores": run_tables.scores_table(run),
        "verdicts": run_tables.verdicts_table(run),
        "breakdowns": run_tables.breakdown_tables(run),
        "exclusions": run_tables.exclusions_table(run),
        "toolchains": run_tables.toolchains_table(run),
        "settings": run_tables.settings_table(run),
        "generation": run_tables.generation_table(run),
    }
    data = _data(run)
    # Samples get the room that the rest of the page leaves.
    bare = render_page("run", data, left_out=_left_out(run, []), **context)
    details = select_details(run, PAGE_BYTES - len(bare))
    for place, shown in details.items():
        data["details"][place.language].setdefault(place.problem, {})[place.sample] = shown
    return render_page("run", data, left_out=_left_out(run, list(details)), **context)


def _facts(run: Run) -> list[str]:
    summaries = run.summary.languages.values()
    samples = sum(summary.samples for summary in summaries)
    cut_off = sum(language.cut_off for language in run.languages.values())
    return [
        ", ".join(sorted({summary.benchmark for summary in summaries})),
        f"{len(summaries)} language{'s' * (len(summaries) != 1)}",
        f"{samples:,} scored sample{'s' * (samples != 1)}",
        *([f"{cut_off:,} cut off by the token limit"] if cut_off else []),
    ]


def _data(run: Run) -> dict[str, Any]:
    problems = sorted(
        {p for each in run.languages.values() for p in each.attempts}, key=natural_order
    )
    return {
        # A page gets passed on, and an absolute path tells of its author's machine.
        "folder": "RUN_DIR" if run.folder.is_absolute() else str(run.folder),
        "statuses": list(Status),
        "problems": problems,
        "languages": [
            {
                "code": code,
                "scores": run_tables.estimates(language),
                "partial": language.summary.partial,
                # For each problem, a digit for each sample: its position in `statuses`.
                "verdicts": [
                    "".join(map(_DIGITS.__getitem__, attempts.statuses)) if attempts else ""
                    for attempts in map(language.attempts.get, problems)
                ],
            }
            for code, language in run.languages.items()
        ],
        "details": {code: {} for code in run.languages},
    }


def _left_out(run: Run, shown: list[Place]) -> str:
    everything = sum((language.statuses for language in run.languages.values()), Counter[Status]())
    missing = everything - Counter(
        run.languages[code].attempts[problem].statuses[sample] for code, problem, sample in shown
    )
    if not missing:
        return ""
    kinds = ", ".join(f"{n:,} {status.replace('_', ' ')}" for status, n in missing.most_common())
    return (
        f"Every sample's verdict is here, but the program and messages of only {len(shown):,} of "
        f"{everything.total():,}. Left out: {kinds}. As far as room allows, each problem in each "
        "language keeps its first failure, its first pass, then the first of each other verdict, "
        f"up to {MOST_PER_PROBLEM} samples. The others are drawn faint, and `passglot show` "
        "prints them."
    )
