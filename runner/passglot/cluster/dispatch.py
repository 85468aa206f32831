"""Feeds batches to slots, and moves each slot to another language when its own runs out."""

from collections import Counter
from collections.abc import Callable, Generator, Mapping

from passglot.blueprint import Blueprint
from passglot.cluster.backlog import Backlog
from passglot.cluster.fleet import Fleet, Slot
from passglot.cluster.remote import Judged
from passglot.cluster.roster import Node
from passglot.judging import Finished
from passglot.verdict import Status, Verdict

BATCH_SECONDS = 0.5
CALLS_PER_SECOND = 200  # a large fleet gets longer batches, to spare the driver


class Dispatch:
    """A slot has at most one batch, and each batch comes back once, judged or lost."""

    def __init__(
        self,
        fleet: Fleet,
        backlogs: dict[str, Backlog],
        blueprints: Mapping[int, Blueprint],
        prepare: Callable[[Slot, Node, str], None],
    ) -> None:
        self._fleet, self._backlogs = fleet, backlogs
        self._blueprints, self._prepare = blueprints, prepare
        self._finished: list[Finished] = []

    def run(self) -> Generator[Finished | None, None, None]:
        remaining = sum(backlog.waiting for backlog in self._backlogs.values())
        while remaining:
            self._fleet.advance(remaining, sum(b.seconds_left for b in self._backlogs.values()))
            self._assign()  # first, so that slots work while verdicts are stored
            finished, self._finished = self._finished, []
            remaining -= len(finished)
            yield from finished
            if not finished:
                yield None

    def _assign(self) -> None:
        slots = self._fleet.slots
        staff = Counter(slot.language for slot in slots)
        starting = Counter(slot.language for slot in slots if not slot.is_ready)
        for slot, node in self._fleet.idle():
            if (backlog := self._backlogs.get(slot.language or "")) and backlog.waiting:
                self._send(slot, node, backlog, staff[slot.language])
            elif code := choose_language(self._backlogs, node.languages, staff, starting):
                staff[code] += 1
                starting[code] += 1
                self._prepare(slot, node, code)

    def _send(self, slot: Slot, node: Node, backlog: Backlog, staff: int) -> None:
        seconds = max(BATCH_SECONDS, len(self._fleet.slots) / CALLS_PER_SECOND)
        batch = backlog.take(seconds, staff)
        new = {job.entry for job in batch} - slot.entries
        slot.entries |= new

        def done(judged: Judged) -> None:
            backlog.finish(batch, len(judged.verdicts), judged.seconds)
            node.programs += len(judged.verdicts)
            self._finished += zip(batch, judged.verdicts, strict=False)

        def lost(reason: str) -> None:
            verdict = Verdict(Status.ERROR, f"each worker that took it was lost: {reason}")
            self._finished += [(job, verdict) for job in backlog.lose(batch)]

        call = slot.actor.judge.remote(
            {entry: self._blueprints[entry] for entry in new},
            [(job.entry, job.source) for job in batch],
            2 * seconds,
        )
        self._fleet.expect(slot, call, done, lost)


def choose_language(
    backlogs: dict[str, Backlog],
    installed: set[str],
    staff: Counter[str | None],
    starting: Counter[str | None],
) -> str | None:
    """The one with most work for each slot, among the node's own if any of those has work."""
    return max(
        (code for code, backlog in backlogs.items() if backlog.waiting > starting[code]),
        key=lambda code: (code in installed, backlogs[code].seconds_left / (staff[code] + 1)),
        default=None,
    )
