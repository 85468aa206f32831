"""Scores 100,000 and 1,000,000 Python samples, mostly repeats, for their time and peak memory."""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from python_speed import references


def main() -> None:
    rows = references(10)
    for count in (100_000, 1_000_000):
        with tempfile.TemporaryDirectory() as folder:
            samples = Path(folder, "samples.jsonl")
            with samples.open("w") as file:
                file.writelines(json.dumps(row) + "\n" for row in islice(cycle(rows), count))
            command = ["eval", str(samples), "--no-cache", "-o", f"{folder}/run"]
            started = time.monotonic()
            process = subprocess.Popen([sys.executable, "-m", "passglot", *command])
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit("the run failed")
        seconds, cpu = time.monotonic() - started, usage.ru_utime + usage.ru_stime
        print(
            f"{count:,}: {seconds:.1f} s, {cpu:.1f} s own CPU, {usage.ru_maxrss // 1024} MiB peak"
        )


if __name__ == "__main__":
    main()
