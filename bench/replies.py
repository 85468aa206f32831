"""Scores raw chat replies beside their recorded scores, and times the extraction."""

import argparse
import json
from pathlib import Path

from passglot.benchmarks.multipl_e import published_problem
from passglot.languages import find_language
from passglot.records import Record
from passglot.tasks import PublishedTask
from runs import (
    DATA,
    Row,
    chat_rows,
    cost_of,
    parity_languages,
    parity_rows,
    read_rows,
    score,
    write_rows,
)

RECORDED = DATA / "completions" / "multipl-e"


def extraction_seconds(rows: list[Row], code: str) -> float:
    def extract() -> None:
        for row in rows:
            problem = published_problem(Record(row, Path(), 0))
            PublishedTask(problem, find_language(code), 1).extractor.extract(row["completion"])

    return cost_of(extract).cpu


def compare(name: str, rows: list[Row], wanted: float, keep: Path | None, *flags: str) -> float:
    results, cost = score(rows, "--extract", "auto", *flags)
    passed = sum(result["passed"] for result in results)
    print(f"{name}: {passed} of {len(rows)} pass, against {wanted:.0f}", flush=True)
    if keep:
        write_rows(keep / f"{name.replace(' ', '-')}.jsonl", results)
    return cost.cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*")
    parser.add_argument("--keep", type=Path, help="a folder for the result rows")
    options, flags = parser.parse_known_args()
    extracting = running = 0.0
    for code in parity_languages(options.languages):
        rows = chat_rows(code, "humaneval")
        wanted = sum(row["status"] == "OK" for row in parity_rows(code))
        running += compare(f"gpt-chat {code}", rows, wanted, options.keep, *flags)
        extracting += extraction_seconds(rows, code)
    print(f"extraction: {extracting:.1f} s of {running:.1f} s CPU (pass --no-cache for this)")
    pack = ["-b", "humanevalpack-synthesize", "--problem-file", str(DATA / "humanevalpack")]
    for path in sorted(RECORDED.glob("*-chat/generations_*")):
        name = path.name.removeprefix("generations_").partition(".")[0]
        if find_language(name).code in (options.languages or [find_language(name).code]):
            rows = [{**row, "input_ids": None} for row in read_rows(path)]
            share = json.loads(path.with_name(f"results_{name}.jsonl").read_text())["pass@1"]
            own = [*flags, *(pack if name == "python" else [])]
            compare(f"{path.parent.name} {name}", rows, share * len(rows), options.keep, *own)


if __name__ == "__main__":
    main()
