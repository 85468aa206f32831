"""Workers that stay warm between calls, lent to one thread at a time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from passglot.errors import PassglotError
from passglot.languages import Language
from passglot.sandbox.session import Sandbox
from passglot.self_test import prove
from passglot.worker import Worker

# A training loop goes through its languages again and again, so some stay warm while idle.
SPARE_WORKERS = 20


class Crew:
    def __init__(self, sandbox: Sandbox, size: int, cold: bool) -> None:
        self._sandbox, self._size, self._cold = sandbox, size, cold
        self._slots = threading.Semaphore(size)
        self._lock = threading.Lock()
        self._idle: list[Worker] = []  # the longest idle first
        self._busy: set[Worker] = set()
        self._closed = False

    @contextmanager
    def lend(self, language: Language) -> Iterator[Worker]:
        with self._slots:
            worker, is_new = self._take(language)
            try:
                if is_new:
                    prove(worker)
                yield worker
            except BaseException:
                worker.close()  # it may be in the middle of a program
                self._busy.discard(worker)
                raise
            self._give_back(worker)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for worker in list(self._busy):
                worker.interrupt()
            while self._idle:
                self._idle.pop().close()

    def _take(self, language: Language) -> tuple[Worker, bool]:
        with self._lock:
            if self._closed:
                raise PassglotError("the evaluator is closed")
            warm = next((w for w in reversed(self._idle) if w.language is language), None)
            if warm:
                self._idle.remove(warm)
            worker = warm or Worker(self._sandbox, language, self._cold)
            self._busy.add(worker)
            return worker, warm is None

    def _give_back(self, worker: Worker) -> None:
        with self._lock:
            self._busy.discard(worker)
            self._idle.append(worker)
            while len(self._idle) > (0 if self._closed else self._size + SPARE_WORKERS):
                self._idle.pop(0).close()
