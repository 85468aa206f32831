"""One long run in every language, with hostile programs among real answers.

It fails on any `error`, on a container that is left behind, and on memory, processes or disk use
that are higher in the last third of a container's life, or of the command's, than in the second.
For each reading it pauses the command and lets running candidates end: what they use is no leak.
"""

import argparse
import json
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import docker
import psutil

from passglot.languages import find_language, language_codes
from passglot.sandbox.capacity import CGROUPS, own_cgroups
from passglot.sandbox.containers import OWNER_LABEL, DockerSandbox
from passglot.sandbox.images import image_of
from passglot.supervisor.group import LOOK_INTERVAL
from python_speed import references
from runs import Row, distinct_copies, finishing_rows, parity_languages, read_rows, write_rows

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from conformance.answer_book import AnswerBook
from conformance.test_containment import DISK_HOG, FORK_BOMB, SIGNAL_TO_PARENT

MIB = 2**20
HOSTILE_SHARE = 0.01
SECONDS_BETWEEN_READINGS = 0.5
KINDS = ("crashes", "exits_early", "forges_a_result", "loops_forever", "prints_forever")
COMMANDS = (FORK_BOMB, DISK_HOG, SIGNAL_TO_PARENT.format("KILL"), "(sleep 600 &)")
# A warm compiler's heap settles slowly, and the run's own results take disk.
ALLOWED_RISE = {"MiB": 100, "tasks": 10, "disk MiB": 100}

Readings = dict[tuple[str, str], list[float]]


def hostile_rows(code: str, count: int) -> list[Row]:
    """They answer `add`, which is HumanEval's problem 53."""
    book = AnswerBook(find_language(code))
    completions = list(map(book.shell, COMMANDS))
    for programs in map(book.programs, (*KINDS, "hogs_memory")):
        if not isinstance(programs, str):
            completions += [text for problem, text in programs if problem == "add"][:1]
    rows = [{"task_id": "HumanEval/53", "completion": text} for text in completions]
    return [row | {"language": code} for row in distinct_copies(rows, count)]


def real_rows(code: str) -> list[Row]:
    """A language that MultiPL-E lacks has only the bundled examples."""
    if code in parity_languages([]):
        return finishing_rows(code)
    return read_rows(Path(__file__).parents[1] / "examples" / "samples" / f"{code}.jsonl")


def mixed_rows(code: str, count: int) -> list[Row]:
    real = references(1) if code == "py" else real_rows(code)
    hostile = hostile_rows(code, round(count * HOSTILE_SHARE))
    rows = distinct_copies(real, count - len(hostile)) + hostile
    return random.Random(0).sample(rows, len(rows))


def watch(process: subprocess.Popen[bytes], engine: docker.DockerClient) -> Readings:
    readings: Readings = defaultdict(list)
    tags = {code: image_of(find_language(code)).tag for code in language_codes()}
    languages = {engine.images.get(tag).id: code for code, tag in tags.items()}
    while process.poll() is None:
        with paused(process), suppress(psutil.Error, OSError):  # a container has just ended
            supervisors = {
                f"{languages[each['ImageID']]} {each['Id'][:6]}": psutil.Process(pid)
                for each in containers_of(process, engine)
                if (pid := engine.api.inspect_container(each)["State"]["Pid"])
            }
            await_idle(list(supervisors.values()))
            readings["command", "MiB"].append(psutil.Process(process.pid).memory_info().rss / MIB)
            readings["command", "tasks"].append(psutil.Process(process.pid).num_threads())
            readings["machine", "disk MiB"].append(shutil.disk_usage("/").used / MIB)
            for name, supervisor in supervisors.items():
                memory = dict(map(str.split, cgroup_file(supervisor, "memory.stat").splitlines()))
                own = int(memory.get("anon") or memory["rss"]) + int(memory["shmem"])
                readings[name, "MiB"].append(own / MIB)
                readings[name, "tasks"].append(int(cgroup_file(supervisor, "pids.current")))
        time.sleep(SECONDS_BETWEEN_READINGS)
    return readings


@contextmanager
def paused(process: subprocess.Popen[bytes]) -> Iterator[None]:
    process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.send_signal(signal.SIGCONT)


def await_idle(supervisors: list[psutil.Process]) -> None:
    """A supervisor wakes at each look for as long as it has a candidate."""
    while supervisors:
        before = [each.num_ctx_switches() for each in supervisors]
        time.sleep(1.5 * LOOK_INTERVAL)
        supervisors = [
            each
            for each, switches in zip(supervisors, before, strict=True)
            if each.num_ctx_switches() != switches or each.status() == psutil.STATUS_RUNNING
        ]


def cgroup_file(member: psutil.Process, name: str) -> str:
    """Docker's own statistics take a second to come."""
    for folder in own_cgroups(CGROUPS, Path(f"/proc/{member.pid}/cgroup")):
        if (path := folder / name).exists():
            return path.read_text()
    raise FileNotFoundError(name)


def containers_of(process: subprocess.Popen[bytes], engine: docker.DockerClient) -> list[Row]:
    ours = engine.api.containers(all=True, filters={"label": OWNER_LABEL})
    return [each for each in ours if each["Labels"][OWNER_LABEL].endswith(f":{process.pid}")]


def rises(readings: Readings) -> list[str]:
    found = []
    for (name, unit), values in readings.items():
        third = len(values) // 3
        thirds = [median(values[n * third : (n + 1) * third]) for n in range(3)]
        print(f"{name}, {unit}, {len(values)} readings:", *(f"{value:.0f}" for value in thirds))
        found += [f"{name}: {unit} rose"] * (thirds[2] - thirds[1] > ALLOWED_RISE[unit])
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=1000, help="samples in each other language")
    parser.add_argument("--python", type=int, default=32_000)
    options = parser.parse_args()
    counts = dict.fromkeys(language_codes(), options.each) | {"py": options.python}
    rows = [row for code, count in counts.items() for row in mixed_rows(code, count)]
    DockerSandbox().install(list(map(find_language, counts)))
    engine = docker.from_env()
    with tempfile.TemporaryDirectory() as folder:
        samples = write_rows(Path(folder, "samples.jsonl"), rows)
        command = [sys.executable, "-m", "passglot", "eval", str(samples), "-o", f"{folder}/run"]
        process = subprocess.Popen([*command, "--no-cache", "--extract", "none", "--timeout", "1"])
        try:
            readings = watch(process, engine)
        finally:
            process.terminate()
        summary = json.loads(Path(folder, "run", "summary.json").read_text())
    long_enough = {key: values for key, values in readings.items() if len(values) >= 3}
    faults = rises(long_enough)
    statuses = sum((Counter(each["statuses"]) for each in summary["languages"].values()), Counter())
    print(f"{statuses.total():,} samples: {dict(statuses)}")
    time.sleep(3)
    unread = counts.keys() - {name.split()[0] for name, _ in long_enough}
    faults += [f"{code} has too few readings" for code in sorted(unread)]
    faults += ["a container was left behind"] * bool(containers_of(process, engine))
    faults += ["some samples were not judged"] * bool(statuses["error"] or process.returncode)
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
