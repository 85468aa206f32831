"""How many samples one driver handles, with real Ray and stand-in slots that answer at once.

Every sample is distinct, so each one is sent, judged and stored.
"""

import argparse
import json
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from python_speed import references
from ray_rig import isolated_machine


def write_samples(path: Path, count: int) -> None:
    rows = references(1)
    with path.open("w") as file:
        for number in range(count):
            row = rows[number * len(rows) // count]
            file.write(
                json.dumps(row | {"completion": f"{row['completion']}    # {number}\n"}) + "\n"
            )


def drive(count: int, batch: int) -> None:
    from passglot.cluster.connection import connect

    write_samples(Path("samples.jsonl"), count)
    with connect():
        from passglot import evaluation
        from passglot.cluster import backlog, fleet, remote, scheduler
        from passglot.options import EvalOptions
        from passglot.verdict import Status, Verdict

        class StandIn(remote.SlotActor):
            def judge(self, new: Any, programs: Any, seconds: float) -> remote.Judged:
                return remote.Judged([Verdict(Status.PASSED) for _ in programs], 0)

        class Timed(scheduler.RayScheduler):
            def run(self, *arguments: Any) -> Iterator[Any]:
                began = clocks()
                yield from super().run(*arguments)
                show("dispatch", count, began)

        fleet.SlotActor, scheduler.RayScheduler, backlog.LARGEST_BATCH = StandIn, Timed, batch
        began = clocks()
        options = EvalOptions(ray=True, run_folder=Path(f"run-{count}"))
        run = evaluation.evaluate([Path("samples.jsonl")], options)
        show("whole run", count, began)
        assert run.summary["languages"]["py"]["statuses"] == {"passed": count}


def clocks() -> tuple[float, float]:
    return time.monotonic(), time.process_time()


def show(phase: str, count: int, began: tuple[float, float]) -> None:
    wall, cpu = (now - then for now, then in zip(clocks(), began, strict=True))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(
        f"{count:,} samples, {phase}: {count / wall:,.0f} a second, "
        f"{count / cpu:,.0f} a second of the driver's CPU, {peak} MiB peak",
        file=sys.__stdout__,
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[200_000, 600_000])
    parser.add_argument("--batch", type=int, default=1000, help="the most programs in a call")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.inside:
        drive(options.counts[0], options.batch)
        return
    for count in options.counts:
        with isolated_machine() as machine:
            command = [Path(__file__).absolute(), count, "--batch", options.batch, "--inside"]
            process = machine.start("python", *command, stdout=None, stderr=subprocess.PIPE)
            _, complaints = process.communicate()
            if process.returncode:
                sys.exit(complaints)


if __name__ == "__main__":
    main()
