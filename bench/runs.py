"""Runs `passglot eval` as a user would, and measures it."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from passglot.records import read_records

DATA = Path(__file__).parents[2] / "shared" / "data"
SETTLING_SECONDS = 0.5  # for the engine to remove the containers of the run before

Row = dict[str, Any]

# An installed copy has its bytecode; a checkout must be allowed to write it.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


class Cost(NamedTuple):
    wall: float
    cpu: float  # the whole machine's, so that containers and the engine count; keep it idle


def read_rows(path: Path) -> list[Row]:
    return [record.fields for record in read_records([path])]


def write_rows(path: Path, rows: list[Row]) -> Path:
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    return path


def parity_rows(code: str) -> list[Row]:
    return read_rows(DATA / "parity" / f"{code}.jsonl.gz")


def finishing_rows(code: str) -> list[Row]:
    return [row for row in parity_rows(code) if row["status"] != "Timeout"]


def distinct_copies(rows: list[Row], count: int) -> list[Row]:
    """The rows over and over, told apart by the blanks that end them."""
    copies = []
    for number in range(count):
        turn, place = divmod(number, len(rows))
        blanks = f"{turn:b}".replace("0", " ").replace("1", "\t")
        copies.append(rows[place] | {"completion": f"{rows[place]['completion']}\n{blanks}\n"})
    return copies


def chat_rows(code: str, benchmark: str) -> list[Row]:
    """A chat model's raw replies, each with its published problem."""
    name = f"{benchmark}-{code}.jsonl.gz"
    problems = {row["name"]: row for row in read_rows(DATA / "multipl-e" / "published" / name)}
    replies = read_rows(DATA / "completions" / "multipl-e" / "gpt-chat" / name)
    return [problems[row["name"]] | {"completion": row["gpt_solution"]} for row in replies]


def parity_languages(names: list[str]) -> list[str]:
    found = sorted(path.name.split(".")[0] for path in (DATA / "parity").glob("*.gz"))
    if not found:
        sys.exit(f"this needs the real answers in {DATA / 'parity'}")
    return names or found


def cost_of(work: Callable[[], object]) -> Cost:
    time.sleep(SETTLING_SECONDS)
    started, busy = time.monotonic(), _busy_seconds()
    work()
    return Cost(time.monotonic() - started, _busy_seconds() - busy)


def measure(command: list[str]) -> Cost:
    def run() -> None:
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode != 0:
            sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")

    return cost_of(run)


def start_up() -> float:
    """The CPU seconds of a command that has next to nothing to score: two Lua samples."""
    return min(score(parity_rows("lua")[:2], "--no-cache")[1].cpu for _ in range(5))


def score(rows: list[Row], *flags: str) -> tuple[list[Row], Cost]:
    with tempfile.TemporaryDirectory() as folder:
        samples = write_rows(Path(folder, "samples.jsonl"), rows)
        command = [sys.executable, "-m", "passglot", "eval", str(samples), "-o", f"{folder}/run"]
        cost = measure([*command, "--extract", "none", *flags])
        return read_rows(Path(folder, "run", "results.jsonl")), cost


def _busy_seconds() -> float:
    times = psutil.cpu_times()
    return float(times.user + times.nice + times.system)
