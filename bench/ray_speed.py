"""Compares throughput with and without `--ray` on this machine's cores, in alternating runs.

Start-up aside means from the first verdict to the last.
"""

import argparse
import os
import statistics
import time

from python_speed import references
from ray_rig import Driver, Machine, isolated_machine
from runs import Row, finishing_rows

POLL_SECONDS = 0.1


def time_run(machine: Machine, rows: list[Row], ray: bool) -> tuple[float, float]:
    """The seconds before the first verdict, and from then to the last."""
    started = time.monotonic()
    driver = Driver(machine, rows, ray=ray)
    stored, changes = 0, []
    while driver.process.poll() is None and not (driver.folder / "results.jsonl").exists():
        if (count := driver.verdicts) > stored:
            stored = count
            changes.append(time.monotonic())
        time.sleep(POLL_SECONDS)
    changes += [time.monotonic()] * (stored < len(rows))
    driver.finish()
    return changes[0] - started, changes[-1] - changes[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", help="default: HumanEval's Python references")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--copies", type=int, default=90, help="of each reference solution")
    options = parser.parse_args()
    rows = [row for code in options.languages for row in finishing_rows(code)] or references(
        options.copies
    )
    ratios = []
    with isolated_machine() as machine:
        for number in range(options.rounds):
            scoring = {}
            for ray in (False, True) if number % 2 else (True, False):
                start_up, scoring[ray] = time_run(machine, rows, ray)
                print(
                    f"{'ray' if ray else 'local':5} start-up {start_up:5.1f} s, "
                    f"scoring {scoring[ray]:6.1f} s, load {os.getloadavg()[0]:.1f}",
                    flush=True,
                )
            ratios.append(scoring[False] / scoring[True])
    each = ", ".join(f"{ratio:.0%}" for ratio in ratios)
    print(f"{len(rows):,} samples: Ray has {statistics.median(ratios):.0%} of local speed ({each})")


if __name__ == "__main__":
    main()
