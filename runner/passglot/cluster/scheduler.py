"""A run's steps, carried out on a cluster. The driver itself needs no sandbox."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from typing import Any

from passglot.benchmarks.benchmark import Entry
from passglot.blueprint import Blueprint, build, plan_tasks
from passglot.cluster.backlog import Backlog
from passglot.cluster.dispatch import Dispatch
from passglot.cluster.fleet import Fleet, Slot
from passglot.cluster.node_sandbox import Setup
from passglot.cluster.roster import Node
from passglot.console import tell
from passglot.errors import UntranslatableError
from passglot.judging import Finished, Scheduler
from passglot.languages import Language, find_language
from passglot.ledger import Job
from passglot.options import EvalOptions, SandboxKind
from passglot.problems.recording import Recordable, Recorded
from passglot.sandbox.session import Toolchain
from passglot.tasks import Task


class RayScheduler(Scheduler):
    def __init__(self, options: EvalOptions, fleet: Fleet) -> None:
        self._fleet = fleet
        kind = self._choose_sandbox(options)
        self.sandbox_name = kind.value
        self._setup = Setup(kind, options.runtime, options.registry, options.cold)
        self._blueprints: dict[int, Blueprint] = {}
        self._toolchains: dict[str, Toolchain] = {}

    def build_tasks(self, entries: Sequence[Entry]) -> list[Task | UntranslatableError]:
        plans = plan_tasks(entries, self._record)
        self._blueprints = {n: plan for n, plan in enumerate(plans) if isinstance(plan, Blueprint)}
        return list(map(build, plans))

    def install(self, languages: Sequence[Language]) -> dict[str, Toolchain]:
        """Each language on one node. The others install it when they first need it."""
        tell("Setting up and testing the toolchains on the nodes.")
        while missing := {language.code for language in languages} - self._toolchains.keys():
            unclaimed = sorted(missing - {slot.language for slot in self._fleet.slots})
            idle = sorted(self._fleet.idle(), key=lambda pair: len(pair[1].languages))
            for code, (slot, node) in zip(unclaimed, idle, strict=False):
                self._prepare(slot, node, code)
            self._fleet.advance(len(self._blueprints))
        return self._toolchains

    def run(
        self, tasks: dict[int, Task], sources: dict[str, Iterator[Job]], counts: Counter[str]
    ) -> Generator[Finished | None, None, None]:
        backlogs = {code: Backlog(jobs, counts[code]) for code, jobs in sources.items()}
        yield from Dispatch(self._fleet, backlogs, self._blueprints, self._prepare).run()
        self._fleet.close()  # writing the results needs no node

    def summary(self) -> dict[str, Any]:
        nodes = [
            {"address": node.address, "programs": node.programs, "refused": node.refusal}
            for node in self._fleet.roster.nodes.values()
        ]
        return {"nodes": nodes}

    def _record(self, problems: list[Recordable]) -> list[Recorded]:
        answers: list[list[Recorded]] = []
        recorder = None
        while not answers:
            if recorder not in self._fleet.slots and (idle := self._fleet.idle()):
                recorder, _ = idle[0]
                call = recorder.actor.record.remote(self._setup, problems)
                self._fleet.expect(recorder, call, answers.append)
            self._fleet.advance(len(problems))
        return answers[0]

    def _choose_sandbox(self, options: EvalOptions) -> SandboxKind:
        """One kind for the whole run: `auto` is Docker if any node has it."""
        if options.sandbox != SandboxKind.AUTO:
            return options.sandbox
        if options.runtime or options.registry:
            return SandboxKind.DOCKER
        while True:
            self._fleet.advance(1)
            inspections = [node.inspection for node in self._fleet.roster.candidates]
            if any(found and found.has_docker for found in inspections):
                return SandboxKind.DOCKER
            if inspections and all(inspections):
                tell("No node has Docker; using the local sandbox and the nodes' toolchains.")
                return SandboxKind.LOCAL

    def _prepare(self, slot: Slot, node: Node, code: str) -> None:
        def done(found: Toolchain) -> None:
            # The first node to prove a language fixes its toolchain for the run.
            if found == (chosen := self._toolchains.setdefault(code, found)):
                slot.is_ready = True
                node.languages.add(code)
            else:
                node.refuse(_difference(find_language(code), found, chosen))

        slot.language, slot.is_ready, slot.entries = code, False, set()
        self._fleet.expect(slot, slot.actor.prepare.remote(self._setup, code), done)


def _difference(language: Language, found: Toolchain, chosen: Toolchain) -> str:
    if found.version == chosen.version:
        return f"its {language.name} has another image or other libraries than this run's"
    return f"its {language.name} is {found.version!r}, but this run uses {chosen.version!r}"
