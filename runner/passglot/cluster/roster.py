"""The cluster's nodes, and which of them may work."""

from dataclasses import dataclass, field
from functools import partial

import ray
from ray.exceptions import RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from passglot.cluster.inbox import Inbox, cause_of, gist
from passglot.cluster.remote import ENVIRONMENT, Inspection, inspect_node
from passglot.console import tell
from passglot.paths import own_source


@dataclass(eq=False)
class Node:
    id: str
    address: str
    cpus: int
    is_alive: bool = True
    inspection: Inspection | None = None
    refusal: str | None = None  # why it gets no work
    languages: set[str] = field(default_factory=set)  # those that it has installed and proved
    crashes: int = 0  # of slots that were setting up, since one last succeeded
    programs: int = 0

    @property
    def is_candidate(self) -> bool:
        return self.is_alive and not self.refusal

    @property
    def is_usable(self) -> bool:
        return self.is_candidate and self.inspection is not None

    def refuse(self, reason: str) -> None:
        if not self.refusal:
            self.refusal = reason
            tell(f"Node {self.address} gets no work: {reason}")


class Roster:
    def __init__(self, inbox: Inbox) -> None:
        self.nodes: dict[str, Node] = {}
        self._inbox = inbox
        self._inspect = ray.remote(num_cpus=0, max_retries=0, runtime_env=ENVIRONMENT)(inspect_node)
        self._asked: set[Node] = set()

    @property
    def candidates(self) -> list[Node]:
        return [node for node in self.nodes.values() if node.is_candidate]

    @property
    def refused(self) -> list[Node]:
        return [node for node in self.nodes.values() if node.refusal]

    def refresh(self) -> None:
        for found in ray.nodes():  # type: ignore[no-untyped-call]
            node_id, cpus = found["NodeID"], int(found["Resources"].get("CPU", 0))
            if node := self.nodes.get(node_id):
                if node.is_alive and not found["Alive"]:
                    node.is_alive = False
                    tell(f"Node {node.address} has left the cluster.")
            elif found["Alive"] and cpus:
                self.nodes[node_id] = Node(node_id, found["NodeManagerAddress"], cpus)
        for node in set(self.candidates) - self._asked:
            self._asked.add(node)
            there = NodeAffinitySchedulingStrategy(node.id, soft=False)
            call = self._inspect.options(scheduling_strategy=there).remote()
            self._inbox.expect(call, partial(self._admit, node), partial(self._fail, node))

    def _admit(self, node: Node, inspection: Inspection) -> None:
        node.inspection = inspection
        if inspection.source != own_source():
            node.refuse("its passglot differs from the driver's; install the same on both")

    def _fail(self, node: Node, error: RayError) -> None:
        if cause_of(error):
            node.refuse(f"passglot does not run there: {gist(error)}")
        else:
            self._asked.remove(node)
