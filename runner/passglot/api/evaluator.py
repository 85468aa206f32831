"""An evaluator that stays warm between calls, for training loops and notebooks."""

import asyncio
import threading
import weakref
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Self, Unpack

from passglot.api.arguments import Settings, options_from, records_from
from passglot.api.crew import Crew
from passglot.blueprint import build_tasks
from passglot.catalog import Catalog
from passglot.errors import UntranslatableError
from passglot.extract.parser_process import stop_parser
from passglot.judging import answer_for, run_task, toolchains_for, verdict_without_running
from passglot.samples import read_samples
from passglot.sandbox.choice import choose_sandbox
from passglot.tasks import Task
from passglot.verdict import FailedCase, Status, Verdict

Work = tuple[Task | UntranslatableError, str]  # with the source to run


@dataclass(frozen=True)
class Result:
    task_id: str
    language: str
    status: Status
    detail: str
    failed_case: FailedCase | None
    extraction: str
    program: str
    measures: dict[str, Any] | None = None

    @property
    def passed(self) -> bool:
        return self.status == Status.PASSED


class Evaluator:
    """Safe to share between threads. It writes no run folder and keeps no verdict."""

    def __init__(self, **settings: Unpack[Settings]) -> None:
        self._options = options = options_from(settings)
        self._catalog = Catalog(options)
        self._sandbox = choose_sandbox(options.sandbox, options.runtime)
        size = options.workers or self._sandbox.capacity()
        self._crew = Crew(self._sandbox, size, options.cold)
        self._threads = ThreadPoolExecutor(size, "passglot")
        self._tasks: list[Task | UntranslatableError] = []
        self._installed: set[str] = set()
        self._lock = threading.Lock()
        self._end_workers = weakref.finalize(self, self._crew.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def score(self, samples: Iterable[Mapping[str, Any]]) -> list[Result]:
        """A result for each sample, in order. Bad input raises before anything runs."""
        records = list(records_from(samples))
        with self._lock:
            read = list(read_samples(records, self._catalog))
            new = self._catalog.entries[len(self._tasks) :]
            self._tasks += build_tasks(new, lambda: self._sandbox)
        tasks = [self._tasks[sample.entry] for sample in read]
        answers = [
            answer_for(task, sample.text, sample.is_program, self._options.extraction)
            for task, sample in zip(tasks, read, strict=True)
        ]
        work = [(task, answer.source) for task, answer in zip(tasks, answers, strict=True)]
        entries = [self._catalog.entries[sample.entry] for sample in read]
        return [
            Result(
                entry.task_id,
                entry.language.code,
                *verdict[:3],
                answer.rule,
                task.program(answer.source) if isinstance(task, Task) else "",
                verdict.measures,
            )
            for entry, task, answer, verdict in zip(
                entries, tasks, answers, self.judge(work), strict=True
            )
        ]

    async def score_async(self, samples: Iterable[Mapping[str, Any]]) -> list[Result]:
        return await asyncio.to_thread(self.score, samples)

    def judge(self, work: Sequence[Work]) -> list[Verdict]:
        """The step below `score`, for callers inside passglot that have made their own tasks."""
        needed = toolchains_for(task for task, _ in work)
        if new := [language for language in needed if language.code not in self._installed]:
            with self._lock:
                self._sandbox.install(new)
                self._installed.update(language.code for language in new)
        if len(work) == 1:  # handing over to another thread would cost as much as the sample
            return [self._judge(work[0])]
        distinct = sorted(dict.fromkeys(work), key=_language_code)
        verdicts = dict(zip(distinct, self._threads.map(self._judge, distinct), strict=True))
        return [verdicts[each] for each in work]

    def close(self) -> None:
        self._end_workers()
        self._threads.shutdown(cancel_futures=True)
        stop_parser()

    def _judge(self, work: Work) -> Verdict:
        task, source = work
        if foregone := verdict_without_running(task, source):
            return foregone
        assert isinstance(task, Task)
        with self._crew.lend(task.language) as worker:
            return run_task(task, source, worker)


def _language_code(work: Work) -> str:
    return work[0].language.code if isinstance(work[0], Task) else ""
