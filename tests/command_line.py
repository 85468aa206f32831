"""Runs the real command in a folder and with a cache of its own."""

import json
import os
import subprocess
import sys

import pytest

ADD = "HumanEval/53"
RIGHT, WRONG = "    return x + y\n", "    return x - y\n"


def sample(completion=RIGHT, task_id=ADD, **more):
    return {"task_id": task_id, "completion": completion, **more}


def read_rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


class Command:
    def __init__(self, folder):
        self.folder = folder
        # The tests bring their own Hub, which the host's settings for the real one do not suit.
        inherited = {name: text for name, text in os.environ.items() if not name.startswith("HF_")}
        self.environment = inherited | {"PASSGLOT_CACHE": str(folder / "cache")}
        self._runs = 0

    def start(self, *arguments, **options):
        return subprocess.Popen(
            [sys.executable, "-m", "passglot", *map(str, arguments)],
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            **options,
        )

    def __call__(self, *arguments, code=0, **options):
        process = self.start(*arguments, **options)
        stdout, stderr = process.communicate()
        if code == 0 and "on this machine. Start Docker" in stderr:
            pytest.skip(stderr.splitlines()[-1])
        assert process.returncode == code, stderr
        assert "Traceback" not in stderr
        return subprocess.CompletedProcess(arguments, code, stdout, stderr)

    def write(self, rows, name="samples.jsonl"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
        return path

    def score(self, samples, *flags):
        """The result rows and the summary of each language, for rows or a path."""
        self._runs += 1
        self.run_folder = self.folder / f"run-{self._runs}"
        path = self.write(samples) if isinstance(samples, list) else samples
        self.last = self("eval", path, "-o", self.run_folder, *flags)
        summary = json.loads((self.run_folder / "summary.json").read_text("utf-8"))
        return read_rows(self.run_folder / "results.jsonl"), summary["languages"]
