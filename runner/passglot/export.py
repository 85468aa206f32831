"""Writes a run's results in the formats of other tools."""

import csv
import gzip
import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path
from sqlite3 import connect
from typing import TextIO

from passglot.benchmarks.humanevalpack import PARTS
from passglot.benchmarks.registry import HARNESS_TASKS
from passglot.languages import find_language
from passglot.metrics import mean_pass_at_k
from passglot.records import read_records
from passglot.report.rows import Row, read_rows
from passglot.report.summary import read_summary
from passglot.run_folder import PROBLEMS, SUMMARY
from passglot.table import figures_of
from passglot.verdict import Status

OUR_FIELDS = (
    *("problem", "status", "detail", "failed_case", "extraction", "program", "scored_on"),
    *("known_unsolvable", "exact_match"),
)
MULTIPL_E_STATUSES = {
    Status.PASSED: "OK",
    Status.COMPILE_ERROR: "SyntaxError",
    Status.TIMEOUT: "Timeout",
}
MULTIPL_E_OUTPUT_LIMIT = 2048
PASS_K_HEADER = ("Dataset", "Pass@k", "Estimate", "NumProblems", "MinCompletions", "MaxCompletions")


def human_eval_result(status: str, detail: str) -> str:
    plain: dict[str, str] = {Status.PASSED: "passed", Status.TIMEOUT: "timed out"}
    return plain.get(status, f"failed: {detail}")


def write_human_eval(run: Path, out: TextIO) -> None:
    for row in _scored_rows(run):
        own = {name: value for name, value in row.items() if name not in (*OUR_FIELDS, "passed")}
        verdict = {
            "result": human_eval_result(row["status"], row["detail"]),
            "passed": row["passed"],
        }
        out.write(json.dumps(own | verdict) + "\n")


def write_pass_k(run: Path, out: TextIO) -> None:
    samples, passes = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for row in _scored_rows(run):
        samples[row["language"], row["problem"]] += 1
        passes[row["language"], row["problem"]] += row["passed"]
    table = csv.writer(out, lineterminator="\n")
    table.writerow(PASS_K_HEADER)
    for code, scores in _summary(run)["languages"].items():
        counts = [(count, passes[key]) for key, count in samples.items() if key[0] == code]
        ks = [int(name.removeprefix("pass@")) for name in scores if name.startswith("pass@")]
        sizes = [count for count, _ in counts]
        for name, estimate in mean_pass_at_k(counts, ks).items():
            k = name.removeprefix("pass@")
            table.writerow(
                [_dataset(scores, code), k, estimate, len(counts), min(sizes), max(sizes)]
            )


def write_harness(run: Path, out: TextIO) -> None:
    summary = _summary(run)
    metrics = {
        _harness_task(scores["benchmark"], code): figures_of(scores)
        for code, scores in summary["languages"].items()
    }
    partial = [code for code, scores in summary["languages"].items() if scores["partial"]]
    config = {name: value for name, value in summary.items() if name != "languages"}
    out.write(json.dumps({**metrics, "config": config | {"partial": partial}}, indent=2) + "\n")


def write_multipl_e(run: Path, folder: Path) -> None:
    """A folder for each language, as `pass_k.py` takes them, with a file for each problem."""
    languages, finished = _summary(run)["languages"], int((run / SUMMARY).stat().st_mtime)
    records = read_records([run / PROBLEMS])
    problems = {(r.fields["language"], r.fields["problem"]): r.fields for r in records}
    for (code, task_id), rows in _by_problem(run):
        problem = {
            name: value for name, value in problems[code, task_id].items() if name != "problem"
        }
        tests = problem.get("tests", "")
        results = [_multipl_e_result(row, tests) | {"timestamp": finished} for row in rows]
        sampling = {name: rows[0][name] for name in ("temperature", "top_p") if name in rows[0]}
        name = re.sub(r"[^\w-]", "_", problem["name"])
        path = folder / _dataset(languages[code], code) / f"{name}.results.json.gz"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            gzip.compress(json.dumps({**problem, **sampling, "results": results}).encode())
        )


def _multipl_e_result(row: Row, tests: str) -> Row:
    return {
        "program": f"{row['program']}\n{tests}",
        "stdout": "",
        "stderr": row["detail"][:MULTIPL_E_OUTPUT_LIMIT],
        "exit_code": 0 if row["passed"] else -1 if row["status"] == Status.TIMEOUT else 1,
        "status": MULTIPL_E_STATUSES.get(row["status"], "Exception"),
    }


def _by_problem(run: Path) -> Iterator[tuple[tuple[str, str], list[Row]]]:
    """Sorted on disk, so that only one problem's rows are in memory."""
    with closing(connect("")) as database:
        database.execute("CREATE TABLE rows (language, problem, row)")
        rows = ((row["language"], row["problem"], json.dumps(row)) for row in _scored_rows(run))
        database.executemany("INSERT INTO rows VALUES (?, ?, ?)", rows)
        ordered = database.execute("SELECT * FROM rows ORDER BY language, problem, rowid")
        for key, group in groupby(ordered, lambda found: found[:2]):
            yield key, [json.loads(found[2]) for found in group]


def _scored_rows(run: Path) -> Iterator[Row]:
    """Other tools have no status for these two, and would count them against the model."""
    _summary(run)
    return (row for _, row in read_rows(run) if row["status"] not in (Status.SKIPPED, Status.ERROR))


def _summary(run: Path) -> Row:
    return read_summary(run).stored


def _dataset(scores: Row, code: str) -> str:
    return f"{scores['benchmark']}-{code}"


def _harness_task(benchmark: str, code: str) -> str:
    task = next((task for task, ours in HARNESS_TASKS.items() if ours == benchmark), None)
    if task and task != "multiple":
        language = PARTS[code].folder if "pack" in benchmark else find_language(code).name.lower()
        return f"{task}-{language}"
    return benchmark if code == "py" else f"{task or benchmark}-{code}"
