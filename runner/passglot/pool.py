"""Keeps every local worker busy, each staying with one language for as long as it has work."""

import queue
import threading
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from typing import Generic, TypeVar

from passglot.languages import find_language
from passglot.sandbox.session import Sandbox
from passglot.worker import Worker

Item = TypeVar("Item")
Result = TypeVar("Result")

IDLE_SECONDS = 0.1
IN_FLIGHT_PER_WORKER = 4


class Pool(Generic[Item, Result]):
    """Items are drawn and results handed back on the caller's thread alone.

    `prepare` runs once on each new worker, and `perform` for each item.
    """

    def __init__(
        self,
        sandbox: Sandbox,
        size: int,
        cold: bool,
        prepare: Callable[[Worker], None],
        perform: Callable[[Item, Worker], Result],
    ) -> None:
        self._sandbox, self._size, self._cold = sandbox, size, cold
        self._prepare, self._perform = prepare, perform
        self._changed = threading.Condition()
        self._untaken: Counter[str] = Counter()
        self._drawn: dict[str, list[Item]] = {}
        self._workers: dict[Worker, bool] = {}  # and whether each is still starting
        self._finished: queue.SimpleQueue[tuple[Item, Result] | BaseException] = queue.SimpleQueue()
        self._stopping = False

    def run(
        self, sources: dict[str, Iterator[Item]], counts: Counter[str]
    ) -> Generator[tuple[Item, Result] | None, None, None]:
        """Yields each item with its result, and `None` whenever nothing has finished lately."""
        self._untaken, self._drawn = counts.copy(), {code: [] for code in sources}
        remaining = counts.total()
        threads = [threading.Thread(target=self._work) for _ in range(min(self._size, remaining))]
        try:
            self._draw(sources)
            for thread in threads:
                thread.start()
            while remaining:
                try:
                    finished = self._finished.get(timeout=IDLE_SECONDS)
                except queue.Empty:
                    finished = None
                if isinstance(finished, BaseException):
                    raise finished
                remaining -= finished is not None
                self._draw(sources)
                yield finished
        finally:
            self._stop(threads)

    def _draw(self, sources: dict[str, Iterator[Item]]) -> None:
        with self._changed:
            for code, drawn in self._drawn.items():
                wanted = min(self._size * IN_FLIGHT_PER_WORKER, self._untaken[code])
                while len(drawn) < wanted:
                    drawn.append(next(sources[code]))
                    self._changed.notify_all()

    def _stop(self, threads: list[threading.Thread]) -> None:
        with self._changed:
            self._stopping = True
            self._changed.notify_all()
            for worker in self._workers:
                worker.interrupt()
        for thread in threads:
            if thread.ident:
                thread.join()

    def _work(self) -> None:
        try:
            while worker := self._hire():
                with worker:
                    self._prepare(worker)
                    while (item := self._take(worker)) is not None:
                        self._finished.put((item, self._perform(item, worker)))
        except BaseException as error:
            self._finished.put(error)

    def _hire(self) -> Worker | None:
        """A worker for a language that has none, or else for the one with most work for each."""
        with self._changed:
            staff = Counter(worker.language.code for worker in self._workers)
            starting = Counter(w.language.code for w, is_new in self._workers.items() if is_new)
            needy = [code for code, count in self._untaken.items() if count > starting[code]]
            if self._stopping or not needy:
                return None
            code = max(needy, key=lambda c: (not staff[c], self._untaken[c] / (staff[c] + 1)))
            worker = Worker(self._sandbox, find_language(code), self._cold)
            self._workers[worker] = True
            return worker

    def _take(self, worker: Worker) -> Item | None:
        code = worker.language.code
        with self._changed:
            self._workers[worker] = False
            while self._untaken[code] and not self._stopping:
                if self._drawn[code]:
                    self._untaken[code] -= 1
                    return self._drawn[code].pop(0)
                self._changed.wait()
            del self._workers[worker]
            return None
