"""What runs on the nodes."""

import time
from contextlib import suppress
from typing import NamedTuple

import ray

from passglot.blueprint import Blueprint
from passglot.cluster.node_sandbox import Setup
from passglot.errors import SetupError
from passglot.judging import run_task
from passglot.languages import find_language
from passglot.paths import own_source
from passglot.problems.recording import Recordable, Recorded, record_problems
from passglot.sandbox.containers import DockerSandbox
from passglot.sandbox.session import Sandbox, Toolchain
from passglot.self_test import prove
from passglot.tasks import Task
from passglot.verdict import Verdict
from passglot.worker import Worker

ENVIRONMENT = {
    "env_vars": {
        # At Ray's usual low priority, a slot on a busy node would keep its own container waiting.
        "RAY_worker_niceness": "0",
        # A local sandbox's supervisor must outlive its slot, to clean up after the candidate.
        "RAY_kill_child_processes_on_worker_exit": "false",
    }
}


class Inspection(NamedTuple):
    source: str  # a hash of the node's passglot
    has_docker: bool


class Judged(NamedTuple):
    verdicts: list[Verdict]  # of the batch's first programs
    seconds: float


def inspect_node() -> Inspection:
    with suppress(SetupError):
        DockerSandbox()
        return Inspection(own_source(), has_docker=True)
    return Inspection(own_source(), has_docker=False)


class SlotActor:
    """One core's worker. It keeps one language warm until it is given another."""

    def __init__(self) -> None:
        self._sandbox: Sandbox | None = None
        self._worker: Worker | None = None
        self._tasks: dict[int, Task] = {}

    def locate(self) -> str:
        return ray.get_runtime_context().get_node_id()

    def record(self, setup: Setup, problems: list[Recordable]) -> list[Recorded]:
        """It needs a sandbox, which the driver may lack."""
        return record_problems(problems, self._open(setup))

    def prepare(self, setup: Setup, code: str) -> Toolchain:
        if self._worker:
            self._worker.close()
        self._tasks.clear()
        sandbox, language = self._open(setup), find_language(code)
        sandbox.install([language])  # a lock lets only one of a node's slots build an image
        self._worker = Worker(sandbox, language, setup.cold)
        prove(self._worker)
        return setup.toolchain(sandbox, language)

    def judge(
        self, new: dict[int, Blueprint], programs: list[tuple[int, str]], seconds: float
    ) -> Judged:
        """Starts no program after `seconds`, so that a slow one does not hold up the rest."""
        assert self._worker
        started = time.monotonic()
        self._tasks |= {entry: blueprint.build() for entry, blueprint in new.items()}
        verdicts = []
        for entry, source in programs:
            verdicts.append(run_task(self._tasks[entry], source, self._worker))
            if time.monotonic() - started > seconds:
                break
        return Judged(verdicts, time.monotonic() - started)

    def _open(self, setup: Setup) -> Sandbox:
        self._sandbox = self._sandbox or setup.open()
        return self._sandbox
