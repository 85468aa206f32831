"""Times passglot against human-eval's own harness, and one warm call against a bulk run.

The samples are HumanEval's own reference solutions, each made distinct by a comment. They are not
model output, which that harness would run with no sandbox.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

import passglot
from passglot.benchmarks.humaneval import HumanEval
from runs import Row, measure, score, write_rows

WORKERS = 2
HARNESS = (
    "import sys; from human_eval.evaluation import evaluate_functional_correctness as run; "
    f"assert run(sys.argv[1], [1], {WORKERS})['pass@1'] == 1"
)


def references(copies: int) -> list[Row]:
    sources = HumanEval("humaneval", None, None).read(translated=False).problems.values()
    return [
        {"task_id": s.task_id, "completion": f"{s.reference.removeprefix(s.prompt)}    # {copy}\n"}
        for s in sources
        for copy in range(copies)
    ]


def warm_call_seconds(rows: list[Row]) -> float:
    seconds = []
    with passglot.Evaluator(workers=WORKERS) as evaluator:
        evaluator.score(rows)
        for row in rows:
            started = time.monotonic()
            evaluator.score([row])
            seconds.append(time.monotonic() - started)
    return statistics.fmean(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--copies", type=int, default=30)
    rows = references(parser.parse_args().copies)
    flags = ["--no-cache", "--workers", str(WORKERS)]
    score(rows[:1], *flags)  # so that no image build is timed
    print(f"one sample: {score(rows[:1], *flags)[1].wall:.2f} s")
    results, ours = score(rows, *flags)
    if not all(result["passed"] for result in results):
        sys.exit("a reference solution failed")
    with tempfile.TemporaryDirectory() as folder:
        samples = write_rows(Path(folder, "samples.jsonl"), rows)
        theirs = measure([sys.executable, "-c", HARNESS, str(samples)])
    print(f"{len(rows)} samples: {ours.wall:.1f} s wall, {ours.cpu:.1f} s CPU")
    print(f"human-eval: {theirs.wall:.1f} s wall, {theirs.cpu:.1f} s CPU")
    print(f"{theirs.wall / ours.wall:.1f}x in wall time")
    once = references(1)
    _, cold = score(once, *flags, "--cold")
    print(f"--cold: {cold.cpu / len(once) * 1000:.1f} ms CPU a sample, over {len(once)}")
    in_bulk, warm = ours.wall * WORKERS / len(rows), warm_call_seconds(once)
    print(f"a sample in bulk: {in_bulk * 1000:.1f} ms; a warm call: {warm * 1000:.1f} ms")


if __name__ == "__main__":
    main()
