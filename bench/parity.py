"""Compares passglot's verdicts on real answers with those of MultiPL-E's evaluator."""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from runs import Row, parity_languages, parity_rows, read_rows, score


def signature(prompt: str) -> str:
    """The prompt's last line; for Perl and Bash, that is where the parameters are named."""
    return re.sub(r"\s", "", prompt.strip().rpartition("\n")[2])


def our_signatures(code: str) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "passglot", "translate", "-l", code, "-o", folder]
        subprocess.run(command, check=True, capture_output=True)
        rows = read_rows(Path(folder, f"humaneval-{code}.jsonl"))
    return {row["name"]: signature(row["prompt"]) for row in rows}


def show(title: str, results: list[Row]) -> None:
    for result in results:
        detail = ascii(result["detail"][:200])
        print(f"  {title}: {result['name']}: {result['status']} {detail}")


def compare_published(code: str, rows: list[Row], flags: list[str]) -> None:
    results, _ = score(rows, *flags)
    pairs = zip(rows, results, strict=True)
    different = [ours for theirs, ours in pairs if ours["passed"] != (theirs["status"] == "OK")]
    print(f"{code} published: {len(rows) - len(different)} of {len(rows)} verdicts agree")
    show("differs", different)


def compare_translated(code: str, rows: list[Row], flags: list[str]) -> None:
    ours = our_signatures(code)
    results, _ = score(rows, "--tests", "translated", *flags)
    passed = {row["name"] for row in rows if row["status"] == "OK"}
    kept = {row["name"] for row in rows if ours[row["name"]] == signature(row["prompt"])}
    lost = [r for r in results if r["name"] in passed and not r["passed"]]
    counted = len(passed & kept)
    still = counted - sum(result["name"] in kept for result in lost)
    print(
        f"{code} translated: {still} of {counted} passes hold ({still / counted:.1%}); "
        f"{len(kept)} of {len(rows)} signatures kept"
    )
    show("lost", [result for result in lost if result["name"] in kept])
    show("lost, new signature", [result for result in lost if result["name"] not in kept])
    show("only ours", [r for r in results if r["passed"] and r["name"] not in passed])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to `eval`.")
    parser.add_argument("languages", nargs="*")
    parser.add_argument("--tests", choices=["published", "translated"], help="default: both")
    options, flags = parser.parse_known_args()
    for code in parity_languages(options.languages):
        if options.tests != "translated":
            compare_published(code, parity_rows(code), flags)
        if options.tests != "published":
            compare_translated(code, parity_rows(code), flags)
        sys.stdout.flush()


if __name__ == "__main__":
    main()
