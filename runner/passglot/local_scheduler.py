"""A run's steps, carried out on this machine."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from functools import cached_property

from passglot.benchmarks.benchmark import Entry
from passglot.blueprint import build_tasks
from passglot.errors import UntranslatableError
from passglot.judging import Finished, Scheduler, run_task
from passglot.languages import Language
from passglot.ledger import Job
from passglot.options import EvalOptions
from passglot.pool import Pool
from passglot.sandbox.choice import choose_sandbox
from passglot.sandbox.session import Sandbox, Toolchain
from passglot.self_test import prove
from passglot.tasks import Task, TranslatedTask
from passglot.verdict import Verdict
from passglot.worker import Worker


class LocalScheduler(Scheduler):
    def __init__(self, options: EvalOptions) -> None:
        self._options = options
        self.sandbox_name = "not needed"

    @cached_property
    def _sandbox(self) -> Sandbox:
        """Chosen on first use, because some benchmarks run nothing."""
        sandbox = choose_sandbox(self._options.sandbox, self._options.runtime)
        self.sandbox_name = sandbox.name
        return sandbox

    def build_tasks(self, entries: Sequence[Entry]) -> list[Task | UntranslatableError]:
        return build_tasks(entries, lambda: self._sandbox)

    def install(self, languages: Sequence[Language]) -> dict[str, Toolchain]:
        if languages:
            self._sandbox.install(languages)
        return {language.code: self._sandbox.toolchain(language) for language in languages}

    def run(
        self, tasks: dict[int, Task], sources: dict[str, Iterator[Job]], counts: Counter[str]
    ) -> Generator[Finished | None, None, None]:
        def judge(job: Job, worker: Worker) -> Verdict:
            return run_task(tasks[job.entry], job.source, worker)

        translated = {t.language.code for t in tasks.values() if isinstance(t, TranslatedTask)}

        def prepare(worker: Worker) -> None:
            prove(worker, for_published_tests=worker.language.code not in translated)

        if counts:
            size = self._options.workers or self._sandbox.capacity()
            pool = Pool(self._sandbox, size, self._options.cold, prepare, judge)
            yield from pool.run(sources, counts)
