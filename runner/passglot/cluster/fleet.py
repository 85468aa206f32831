"""Holds as many slots as the work deserves, and replaces those that are lost.

Ray places the slots. One that it cannot place yet is the demand that an autoscaler sees, and
starts on the next node to join. Unlike `request_resources`, that demand ends with the driver.
"""

import math
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import ray
from ray.exceptions import RayError

from passglot.cluster.inbox import Inbox, cause_of, gist
from passglot.cluster.remote import ENVIRONMENT, SlotActor
from passglot.cluster.roster import Node, Roster
from passglot.console import tell
from passglot.errors import PassglotError, SetupError
from passglot.supervisor.protocol import MEMORY_LIMIT

REVIEW_SECONDS = 0.5
QUIET_SECONDS = 15  # before saying that no node is usable yet
SECONDS_WORTH_A_NEW_CORE = 60
MOST_UNPLACED = 256
CRASHES_PER_CPU = 3
NODE_FAULTS = (PassglotError, OSError, sqlite3.Error)


@dataclass(eq=False)
class Slot:
    actor: Any
    node: Node | None = None  # until Ray has placed it
    is_busy: bool = False
    language: str | None = None
    is_ready: bool = False  # it has proved its language
    entries: set[int] = field(default_factory=set)  # those whose blueprints it has


class Fleet:
    def __init__(self, limit: int | None, patience: float, is_private: bool) -> None:
        self._limit, self._patience, self._is_private = limit or math.inf, patience, is_private
        self._inbox = Inbox()
        self.roster = Roster(self._inbox)
        self.slots: set[Slot] = set()
        self._actor: Any = ray.remote(
            num_cpus=1,
            memory=MEMORY_LIMIT,
            scheduling_strategy="SPREAD",
            runtime_env=ENVIRONMENT,
        )(SlotActor)
        self._reviewed = -math.inf
        self._last_usable = time.monotonic()
        self._has_warned = False
        self._last_loss = ""

    def idle(self) -> list[tuple[Slot, Node]]:
        return [(s, s.node) for s in self.slots if not s.is_busy and s.node and s.node.is_usable]

    def advance(self, programs: int, seconds: float = 0) -> None:
        """Delivers what has finished. The arguments say how much work is left."""
        if time.monotonic() - self._reviewed > REVIEW_SECONDS:
            try:
                self.roster.refresh()
            except RayError as error:
                raise SetupError(
                    f"lost the cluster's head ({gist(error)}); the same command goes on from here"
                ) from error
            self._resize(programs, seconds)
            self._check_patience()
            self._reviewed = time.monotonic()
        self._inbox.deliver()

    def expect(
        self,
        slot: Slot,
        call: Any,
        done: Callable[[Any], None],
        lost: Callable[[str], None] = lambda _: None,
    ) -> None:
        """Exactly one of the callbacks runs. After `lost`, the slot is gone."""

        def succeed(result: Any) -> None:
            slot.is_busy = False
            if slot.node:
                slot.node.crashes = 0
            done(result)

        def fail(error: RayError) -> None:
            if slot in self.slots:
                self._lose(slot, error)
            lost(gist(error))

        slot.is_busy = True
        self._inbox.expect(call, succeed, fail)

    def close(self) -> None:
        for slot in list(self.slots):
            self._release(slot)

    def _resize(self, programs: int, seconds: float) -> None:
        cpus = sum(node.cpus for node in self.roster.candidates)
        worth = min(seconds // SECONDS_WORTH_A_NEW_CORE, cpus + MOST_UNPLACED)
        wanted = int(min(max(cpus, worth, 1), programs, self._limit))
        for slot in [s for s in self.slots if s.node and not s.node.is_candidate]:
            self._release(slot)
        spare = [s for s in self.slots if not s.node] + [slot for slot, _ in self.idle()]
        for slot in spare[: max(0, len(self.slots) - wanted)]:
            self._release(slot)
        for _ in range(wanted - len(self.slots)):
            self._hire()

    def _hire(self) -> None:
        refused = ",".join(node.id for node in self.roster.refused)
        elsewhere = {"ray.io/node-id": f"!in({refused})"} if refused else None
        slot = Slot(self._actor.options(label_selector=elsewhere).remote())
        self.slots.add(slot)
        self.expect(slot, slot.actor.locate.remote(), partial(self._place, slot))

    def _place(self, slot: Slot, node_id: str) -> None:
        if node_id not in self.roster.nodes:
            self.roster.refresh()
        if node := self.roster.nodes.get(node_id):
            slot.node = node
        else:
            self._release(slot)

    def _lose(self, slot: Slot, error: RayError) -> None:
        self._release(slot)
        self._last_loss = gist(error)
        if not (node := slot.node):
            return
        node.crashes += not slot.is_ready
        if isinstance(cause := cause_of(error), NODE_FAULTS):
            node.refuse(str(cause))
        elif node.crashes >= CRASHES_PER_CPU * node.cpus:
            node.refuse(f"its workers keep failing: {gist(error)}")
        # The whole node may be gone, and then these would only lose the same work again.
        for neighbour in [other for other, place in self.idle() if place is node]:
            self._release(neighbour)

    def _release(self, slot: Slot) -> None:
        self.slots.discard(slot)
        ray.kill(slot.actor)

    def _check_patience(self) -> None:
        if any(slot.node and slot.node.is_usable for slot in self.slots):
            self._last_usable, self._has_warned = time.monotonic(), False
            return
        waited = time.monotonic() - self._last_usable
        if waited > self._patience or (self._is_private and self.roster.refused):
            reasons = [f"{node.address}: {node.refusal}" for node in self.roster.refused]
            if not reasons or self.roster.candidates:
                reasons.append(f"a worker needs a free CPU and {MEMORY_LIMIT >> 30} GiB of memory")
                reasons += [f"the last one lost: {self._last_loss}"] * bool(self._last_loss)
            raise SetupError("\n  ".join(["the cluster has no usable node", *reasons]))
        if waited > QUIET_SECONDS and not self._has_warned:
            self._has_warned = True
            tell(f"No node is usable yet; waiting up to {self._patience:g} s (--ray-wait).")
