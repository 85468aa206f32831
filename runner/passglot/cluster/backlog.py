"""One language's programs that have no verdict yet. It holds only those that came back."""

import math
from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice

from passglot.ledger import Job

LARGEST_BATCH = 1000
# A program that was in this many lost batches may be their cause: first it goes alone, then
# we give up on it.
LOSSES_TO_SUSPECT, LOSSES_TO_GIVE_UP = 2, 5
GUESSED_SECONDS = 0.2  # for a program, until one has been timed


class Backlog:
    def __init__(self, jobs: Iterator[Job], count: int) -> None:
        self.waiting = count
        self._fresh = jobs
        self._returned: deque[Job] = deque()
        self._suspects: deque[Job] = deque()
        self._losses: Counter[bytes] = Counter()
        self._timed, self._seconds = 1, GUESSED_SECONDS

    @property
    def seconds_left(self) -> float:
        return self.waiting * self._seconds / self._timed

    def take(self, seconds: float, slots: int) -> list[Job]:
        """About that much work, or less near the end, so that the slots finish together."""
        if self._suspects:
            batch = [self._suspects.popleft()]
        else:
            fitting = seconds * self._timed / self._seconds
            size = math.ceil(min(fitting, self.waiting / (2 * slots), LARGEST_BATCH))
            batch = [self._returned.popleft() for _ in range(min(size, len(self._returned)))]
            batch += islice(self._fresh, size - len(batch))
        self.waiting -= len(batch)
        return batch

    def finish(self, batch: list[Job], judged: int, seconds: float) -> None:
        """The batch's first programs were judged in this time, and the rest not started."""
        self._timed += judged
        self._seconds += seconds
        self._returned += batch[judged:]
        self.waiting += len(batch) - judged

    def lose(self, batch: list[Job]) -> list[Job]:
        """Queues the programs again, but for the hopeless ones, which it returns."""
        hopeless = []
        for job in batch:
            self._losses[job.key] += 1
            if (losses := self._losses[job.key]) >= LOSSES_TO_GIVE_UP:
                hopeless.append(job)
            else:
                (self._suspects if losses >= LOSSES_TO_SUSPECT else self._returned).append(job)
                self.waiting += 1
        return hopeless
