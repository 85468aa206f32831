"""Times the default path against `--cold`, and fails if a verdict differs.

Each run is a whole `passglot eval` with the cache off, on distinct real answers.
"""

import argparse
import random
import sys

from runs import Cost, Row, chat_rows, parity_languages, parity_rows, score


def choose_rows(code: str, options: argparse.Namespace) -> list[Row]:
    if options.untuned:
        rows = chat_rows(code, "mbpp")
    else:
        rows = [row for row in parity_rows(code) if row["status"] != "Timeout"]
    return random.Random(0).sample(rows, min(len(rows), options.rows or len(rows)))


def show(name: str, count: int, default: Cost, cold: Cost) -> None:
    times = (*default, *cold)
    cells = [f"{seconds:.1f}" for seconds in times]
    ratios = [f"{slow / fast:.1f}x" for slow, fast in zip(cold, default, strict=True)]
    print("|", " | ".join([name, str(count), *cells, *ratios]), "|", flush=True)


def total(costs: list[Cost]) -> Cost:
    return Cost(*map(sum, zip(*costs, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to `eval`.")
    parser.add_argument("languages", nargs="*")
    parser.add_argument("--rows", type=int, help="a seeded sample of this many in each language")
    parser.add_argument("--untuned", action="store_true", help="chat replies on MBPP")
    options, flags = parser.parse_known_args()
    flags += ["--no-cache", *(["--extract", "auto"] if options.untuned else [])]
    print("| Language | Samples | Wall s | CPU s | Cold wall s | Cold CPU s | Wall x | CPU x |")
    print("| --- " * 8 + "|")
    defaults, colds, differences, count = [], [], [], 0
    for code in parity_languages(options.languages):
        rows = choose_rows(code, options)
        score(rows[:1], *flags)  # so that no image build is timed
        (fast, default), (plain, cold) = score(rows, *flags), score(rows, *flags, "--cold")
        show(code, len(rows), default, cold)
        defaults.append(default)
        colds.append(cold)
        count += len(rows)
        differences += [
            f"{code} {ours['name']}: {ours['status']}, but {theirs['status']} with --cold"
            for ours, theirs in zip(fast, plain, strict=True)
            if ours["status"] != theirs["status"]
        ]
    show("all", count, total(defaults), total(colds))
    sys.exit("\n".join(differences) or None)


if __name__ == "__main__":
    main()
