"""How many real answers that pass HumanEval are rejected by HumanEval+'s extra cases."""

import argparse
from collections import Counter

from runs import DATA, parity_languages, parity_rows, score

PROBLEMS = DATA / "evalplus" / "HumanEvalPlus-v0.1.10.jsonl.gz"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to `eval`.")
    parser.add_argument("languages", nargs="*")
    options, flags = parser.parse_known_args()
    codes = parity_languages(options.languages)
    rows = [row for code in codes for row in parity_rows(code) if row["status"] == "OK"]
    results, _ = score(rows, "-b", "humaneval-plus", "--problem-file", str(PROBLEMS), *flags)
    for code in [*codes, "all"]:
        base = [row for row in results if row["base_passed"] and code in (row["language"], "all")]
        rejected = Counter(row["status"] for row in base if not row["passed"])
        print(f"{code}: {rejected.total()} of {len(base)} are rejected: {dict(rejected)}")
    problems = Counter(row["problem"] for row in base if not row["passed"])
    print(f"Most often: {problems.most_common(10)}")


if __name__ == "__main__":
    main()
