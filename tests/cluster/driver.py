"""A `passglot eval --ray` in the rig, watched while it runs."""

import json
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from command_line import RIGHT, WRONG, read_rows, sample


def wait_for(condition, seconds=300):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def slow_samples(count, seconds):
    pause = f"    __import__('time').sleep({seconds} * ((x, y) == (0, 1)))\n"  # in one case only
    return [sample(f"{pause}{RIGHT if n % 3 else WRONG}# {n}\n") for n in range(count)]


def slow_statuses(count):
    return ["passed" if n % 3 else "wrong_answer" for n in range(count)]


class Driver:
    def __init__(self, machine, samples, *flags, ray=True):
        """The samples are rows, or paths that the machine can see."""
        folder = Path(tempfile.mkdtemp(dir=machine.rig.folder))
        self.folder, self._log = folder / "run", folder / "messages"
        if isinstance(samples[0], dict):
            (folder / "samples.jsonl").write_text("".join(json.dumps(s) + "\n" for s in samples))
            samples = [folder / "samples.jsonl"]
        self._machine = machine
        self._arguments = [*samples, *["--ray"] * ray, "--no-cache", "-o", self.folder, *flags]
        self.start()

    def start(self):
        with self._log.open("w") as log:
            self.process = self._machine.start("passglot", "eval", *self._arguments, stderr=log)

    def kill(self):
        for process in self._machine.processes(f"-o {self.folder}"):
            process.kill()
        self.process.communicate()

    @property
    def messages(self):
        return self._log.read_text()

    @property
    def verdicts(self):
        with suppress(sqlite3.Error), closing(sqlite3.connect(self.folder / "run.sqlite")) as store:
            return store.execute("SELECT count(*) - 1 FROM entries").fetchone()[0]
        return 0

    def wait_until(self, condition):
        wait_for(lambda: condition() or self.process.poll() is not None)
        assert self.process.poll() is None, self.messages

    def wait_for_more(self, count):
        goal = self.verdicts + count
        self.wait_until(lambda: self.verdicts >= goal)

    def finish(self, code=0, timeout=3600):
        self.output, _ = self.process.communicate(timeout=timeout)
        assert self.process.returncode == code, self.messages
        assert "Traceback" not in self.messages
        return read_rows(self.folder / "results.jsonl") if code == 0 else None

    def node(self, machine):
        """What the summary says of the machine, in its latest life."""
        nodes = json.loads((self.folder / "summary.json").read_text())["nodes"]
        return [node for node in nodes if node["address"] == machine.address][-1]
