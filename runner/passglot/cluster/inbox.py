"""Hands the outcomes of remote calls to callbacks, all on the driver's own thread."""

import time
from collections.abc import Callable
from typing import Any

import ray
from ray.exceptions import RayError, RayTaskError

IDLE_SECONDS = 0.1


class Inbox:
    def __init__(self) -> None:
        self._calls: dict[Any, tuple[Callable[[Any], None], Callable[[RayError], None]]] = {}

    def expect(
        self, call: Any, done: Callable[[Any], None], failed: Callable[[RayError], None]
    ) -> None:
        self._calls[call] = done, failed

    def deliver(self) -> None:
        """Waits briefly for one outcome, then takes all that have come."""
        if not (calls := list(self._calls)):
            time.sleep(IDLE_SECONDS)
            return
        ray.wait(calls, timeout=IDLE_SECONDS)
        for call in ray.wait(calls, num_returns=len(calls), timeout=0)[0]:
            done, failed = self._calls.pop(call)
            try:
                result = ray.get(call)
            except RayError as error:
                failed(error)
            else:
                done(result)


def cause_of(error: RayError) -> BaseException | None:
    """What the remote code raised; nothing if it was its process or node that failed."""
    return error.cause if isinstance(error, RayTaskError) else None


def gist(error: RayError) -> str:
    """The error in one line, without Ray's traceback."""
    if cause := cause_of(error):
        return f"{type(cause).__name__}: {cause}".strip().rpartition("\n")[2]
    return str(error).strip().rpartition("\n")[2]
