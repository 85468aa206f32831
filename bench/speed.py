"""Times the default path against `--cold`, and fails if a verdict differs.

Each run is a whole `passglot eval` with the cache off, on distinct real answers.
"""

import argparse
import random
import sys
from statistics import fmean
from typing import NamedTuple

from runs import Cost, Row, chat_rows, finishing_rows, parity_languages, score, start_up

RETRIES = 20
# A shared machine's speed drifts by the second, so short runs are repeated in turns for this long.
LEAST_SECONDS = 30
COLUMNS = (
    "Language | Samples | Wall s | CPU s | Cold wall s | Cold CPU s | Wall x | CPU x"
    " | ms a sample | Cold ms | Sample x"
)


class Timing(NamedTuple):
    samples: int
    whole: Cost
    start_up: float  # CPU seconds

    @property
    def sample_ms(self) -> float:
        return (self.whole.cpu - self.start_up) / self.samples * 1000


def choose_rows(code: str, options: argparse.Namespace) -> list[Row]:
    rows = chat_rows(code, "mbpp") if options.untuned else finishing_rows(code)
    return random.Random(0).sample(rows, min(len(rows), options.rows or len(rows)))


def compare(rows: list[Row], flags: list[str], fixed: float) -> tuple[Timing, Timing, list[str]]:
    """Rows that time out would measure the limit, so they are compared but not timed."""
    fast, default = score(rows, *flags)
    endless = [n for n, result in enumerate(fast) if result["status"] == "timeout"]
    rest = [row for n, row in enumerate(rows) if n not in endless]
    found = []
    if endless:
        slow = [rows[n] for n in endless]
        plain, _ = score(slow, *flags, "--cold")
        found += differences(slow, [fast[n] for n in endless], plain, flags)
        fast, default = score(rest, *flags)
    defaults, colds = [default], []
    while not colds or sum(cost.wall for cost in defaults + colds) < LEAST_SECONDS:
        plain, cold = score(rest, *flags, "--cold")
        found += differences(rest, fast, plain, flags)
        fast, default = score(rest, *flags)
        defaults.append(default)
        colds.append(cold)
    found += differences(rest, fast, plain, flags)
    return Timing(len(rest), mean(defaults), fixed), Timing(len(rest), mean(colds), fixed), found


def mean(costs: list[Cost]) -> Cost:
    return Cost(*map(fmean, zip(*costs, strict=True)))


def differences(rows: list[Row], fast: list[Row], plain: list[Row], flags: list[str]) -> list[str]:
    """An answer can depend on chance, as on Go's order of keys. Each path must then give both."""
    found = []
    for row, ours, theirs in zip(rows, fast, plain, strict=True):
        default, cold = ours["status"], theirs["status"]
        if default == cold:
            continue
        text = f"{ours['language']} {ours['name']}: {default}, but {cold} with --cold"
        if ever_gives(cold, row, flags) and ever_gives(default, row, [*flags, "--cold"]):
            print(f"{text}; on a retry, each path gave the other verdict too", file=sys.stderr)
        else:
            found.append(text)
    return found


def ever_gives(status: str, row: Row, flags: list[str]) -> bool:
    return any(score([row], *flags)[0][0]["status"] == status for _ in range(RETRIES))


def show(name: str, default: Timing, cold: Timing) -> None:
    whole = (*default.whole, *cold.whole)
    ratios = (slow / fast for slow, fast in zip(cold.whole, default.whole, strict=True))
    each = (default.sample_ms, cold.sample_ms, cold.sample_ms / default.sample_ms)
    cells = [f"{number:.1f}" for number in (*whole, *ratios, *each)]
    print("|", " | ".join([name, str(default.samples), *cells]), "|", flush=True)


def total(timings: list[Timing]) -> Timing:
    samples, costs, start_ups = zip(*timings, strict=True)
    return Timing(sum(samples), Cost(*map(sum, zip(*costs, strict=True))), sum(start_ups))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to `eval`.")
    parser.add_argument("languages", nargs="*")
    parser.add_argument("--rows", type=int, help="a seeded sample of this many in each language")
    parser.add_argument("--untuned", action="store_true", help="chat replies on MBPP")
    parser.add_argument("--together", action="store_true", help="all languages in one command")
    options, flags = parser.parse_known_args()
    flags += ["--no-cache", *(["--extract", "auto"] if options.untuned else [])]
    inputs = {code: choose_rows(code, options) for code in parity_languages(options.languages)}
    score([rows[0] for rows in inputs.values()], *flags)  # so that no image build is timed
    if options.together:
        inputs = {"together": [row for rows in inputs.values() for row in rows]}
    fixed = start_up()
    print(f"Start-up, which the last three columns leave out: {fixed:.2f} s of CPU\n")
    print(f"| {COLUMNS} |\n{'| --- ' * (COLUMNS.count('|') + 1)}|")
    defaults, colds, faults = [], [], []
    for name, rows in inputs.items():
        default, cold, found = compare(rows, flags, fixed)
        show(name, default, cold)
        defaults.append(default)
        colds.append(cold)
        faults += found
    show("all", total(defaults), total(colds))
    sys.exit("\n".join(dict.fromkeys(faults)) or None)


if __name__ == "__main__":
    main()
