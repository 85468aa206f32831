"""Gets a verdict for each program in a ledger: from memory where it can, else by running it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from typing import Any

from passglot.benchmarks.benchmark import Entry
from passglot.console import tell
from passglot.errors import UntranslatableError
from passglot.extract.extractor import Answer, Rule
from passglot.extract.parser_process import stop_parser
from passglot.languages import Language
from passglot.ledger import Job, Ledger
from passglot.options import EvalOptions, Extraction
from passglot.progress import progress_bar
from passglot.sandbox.session import SessionLostError, Toolchain
from passglot.self_test import prove
from passglot.tasks import Task
from passglot.verdict import Status, Verdict
from passglot.verdict_memory import VerdictMemory
from passglot.worker import Worker

Finished = tuple[Job, Verdict]


class Scheduler(ABC):
    """Where a run's programs run: on this machine or on a cluster."""

    sandbox_name: str

    @abstractmethod
    def build_tasks(self, entries: Sequence[Entry]) -> list[Task | UntranslatableError]: ...

    @abstractmethod
    def install(self, languages: Sequence[Language]) -> dict[str, Toolchain]: ...

    @abstractmethod
    def run(
        self, tasks: dict[int, Task], sources: dict[str, Iterator[Job]], counts: Counter[str]
    ) -> Generator[Finished | None, None, None]:
        """Yields each job once with its verdict, and `None` when nothing has finished lately."""

    def summary(self) -> dict[str, Any]:
        """What it adds to `summary.json`."""
        return {}


def toolchains_for(tasks: Iterable[Task | UntranslatableError]) -> list[Language]:
    running = (task for task in tasks if isinstance(task, Task) and task.needs_sandbox)
    return list({task.language.code: task.language for task in running}.values())


def answer_for(
    task: Task | UntranslatableError, text: str, is_program: bool, extraction: Extraction
) -> Answer:
    if isinstance(task, UntranslatableError):
        return Answer(Rule.AS_IS, "")
    return task.answer(text, is_program, extraction)


def verdict_without_running(task: Task | UntranslatableError, source: str) -> Verdict | None:
    if isinstance(task, UntranslatableError):
        return Verdict(Status.SKIPPED, str(task))
    return task.verdict_of_text(source)


def run_task(task: Task, source: str, worker: Worker) -> Verdict:
    try:
        return task.run(source, worker)
    except SessionLostError as error:
        prove(worker)  # if the sandbox is gone for good, this ends the run
        return Verdict(Status.ERROR, f"the sandbox failed: {error}")


class Judging:
    def __init__(
        self,
        ledger: Ledger,
        tasks: list[Task | UntranslatableError],
        memory: VerdictMemory,
        options: EvalOptions,
    ) -> None:
        self._ledger, self._memory, self._options = ledger, memory, options
        self._all_tasks = tasks
        self._tasks = {n: task for n, task in enumerate(tasks) if isinstance(task, Task)}

    def finish(self, scheduler: Scheduler) -> None:
        ledger = self._ledger
        self._extract()
        known = sum(job.copies for job in ledger.jobs() if self._settle_or_postpone(job))
        if known and any(task.needs_sandbox for task in self._tasks.values()):
            tell(f"{known:,} of {ledger.size:,} samples need no running.")
        sources = {code: ledger.postponed(code) for code in ledger.backlog}
        finishing = scheduler.run(self._tasks, sources, ledger.backlog)
        with progress_bar(ledger.size, known) as advance, closing(finishing):
            for finished in finishing:
                if finished is None:
                    self._memory.flush()
                    continue
                job, verdict = finished
                self._memory.remember(self._tasks[job.entry], job.source, verdict)
                ledger.settle(job, verdict.dumps())
                advance(job.copies)

    def _extract(self) -> None:
        for reply in self._ledger.replies():
            task, extraction = self._all_tasks[reply.entry], self._options.extraction
            self._ledger.resolve(reply, *answer_for(task, reply.text, reply.is_program, extraction))
        stop_parser()

    def _settle_or_postpone(self, job: Job) -> bool:
        if foregone := verdict_without_running(self._all_tasks[job.entry], job.source):
            self._ledger.settle(job, foregone.dumps())
            return True
        task = self._tasks[job.entry]
        if verdict := self._memory.recall(task, job.source):
            self._ledger.settle(job, verdict)
        else:
            self._ledger.postpone(job, task.language.code, task.expected_seconds)
        return verdict is not None
