"""Checks that `--cold` is an honest baseline: no dearer than MultiPL-E's commands run by hand.

"By hand" is a bare loop in the language's image, over answers that MultiPL-E passes. For Lua and
Bash, that is also the bare interpreter that the default path is held to.
"""

import argparse
import json
import random
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import fmean

from passglot.config import read_yaml
from passglot.languages import Recipe, find_language
from passglot.sandbox.containers import DockerSandbox
from runs import Row, cost_of, distinct_copies, parity_languages, parity_rows, score

COMMANDS = read_yaml(Path(__file__).with_name("peer.yaml"))
# Enough programs for some seconds of work.
COUNTS = dict.fromkeys(["lua", "sh", "php"], 600) | dict.fromkeys(["pl", "js", "rb"], 100)
COUNTS |= dict.fromkeys(["d", "go", "r", "rs"], 40) | dict.fromkeys(["scala", "ts"], 6)
# Runs differ by this share, and our own work on a sample, done on both paths, takes these ms.
NOISE, OWN_MS = 0.1, 5
TURNS = 3
LOOP = """
import json, pathlib, subprocess
name, commands, programs = json.loads(pathlib.Path("job.json").read_text())
for program in programs:
    pathlib.Path(name).write_text(program)
    for command in commands:
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
"""


def others_than(rows: list[Row]) -> list[Row]:
    """Two more. Each figure is what the rows add to a run of these, so start-up cancels out."""
    return [row | {"completion": row["completion"] + "\n"} for row in rows[:2]]


def by_hand_ms(code: str, rows: list[Row]) -> float:
    """With two loops side by side, as there are two workers."""
    sandbox, language = DockerSandbox(), find_language(code)
    sandbox.install([language])
    name, *commands = COMMANDS[code]
    recipe = Recipe(run=shlex.join(["python3", "-c", LOOP]))

    def loop(part: list[Row]) -> None:
        programs = [f"{row['prompt']}{row['completion']}\n{row['tests']}" for row in part]
        job = json.dumps([name, list(map(shlex.split, commands)), programs])
        with closing(sandbox.open(language)) as session:
            outcome = session.run(recipe, {"job.json": job}, 0, 3600)
        if outcome["exit_code"] or outcome["ending"] != "exited":
            sys.exit(f"{code} fails by hand: {outcome}")

    def cpu(part: list[Row]) -> float:
        with ThreadPoolExecutor(2) as threads:
            return cost_of(lambda: list(threads.map(loop, [part[::2], part[1::2]]))).cpu

    return (cpu(others_than(rows) + rows) - cpu(others_than(rows))) / len(rows) * 1000


def passglot_ms(rows: list[Row], *flags: str) -> float:
    flags = ("--no-cache", "--workers", "2", *flags)
    others = others_than(rows)
    return (score(others + rows, *flags)[1].cpu - score(others, *flags)[1].cpu) / len(rows) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*")
    print("| Language | Programs | By hand ms | Cold ms | Default ms |\n" + "| --- " * 5 + "|")
    dearer = []
    for code in parity_languages(parser.parse_args().languages):
        passing = [row for row in parity_rows(code) if row["status"] == "OK"]
        random.Random(0).shuffle(passing)
        rows = distinct_copies(passing, COUNTS.get(code, 12))
        # In turns, because a virtual machine's speed drifts by more than the allowance.
        turns = [(by_hand_ms(code, rows), passglot_ms(rows, "--cold")) for _ in range(TURNS)]
        hand, cold = map(fmean, zip(*turns, strict=True))
        fast = passglot_ms(rows)
        print(f"| {code} | {len(rows)} | {hand:.1f} | {cold:.1f} | {fast:.1f} |", flush=True)
        dearer += [code] * (cold > hand * (1 + NOISE) + OWN_MS)
    sys.exit(f"--cold costs more than by hand in {', '.join(dearer)}" if dearer else None)


if __name__ == "__main__":
    main()
