"""Gets a verdict for each program in a ledger: from memory where it can, else by running it."""

from contextlib import closing

from passglot.console import tell
from passglot.errors import UntranslatableError
from passglot.extract.extractor import Rule
from passglot.ledger import Job, Ledger
from passglot.options import EvalOptions
from passglot.pool import Pool
from passglot.progress import progress_bar
from passglot.sandbox.session import Sandbox, SessionLostError
from passglot.self_test import prove
from passglot.tasks import NO_CODE, Task
from passglot.verdict import Status, Verdict
from passglot.verdict_memory import VerdictMemory
from passglot.worker import Worker


def verdict_without_running(task: Task | UntranslatableError, source: str) -> Verdict | None:
    if isinstance(task, UntranslatableError):
        return Verdict(Status.SKIPPED, str(task))
    return None if source else NO_CODE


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

    def finish(self, sandbox: Sandbox) -> None:
        ledger = self._ledger
        self._extract()
        known = sum(job.copies for job in ledger.jobs() if self._settle_or_postpone(job))
        if known:
            tell(f"{known:,} of {ledger.size:,} samples need no running.")
        size = self._options.workers or sandbox.capacity()
        pool = Pool(sandbox, size, self._options.cold, prove, self._judge)
        sources = {code: ledger.postponed(code) for code in ledger.backlog}
        finishing = pool.run(sources, ledger.backlog)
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
            if task := self._tasks.get(reply.entry):
                answer = task.answer(reply.text, reply.is_program, self._options.extraction)
                self._ledger.resolve(reply, *answer)
            else:
                self._ledger.resolve(reply, Rule.AS_IS, "")

    def _settle_or_postpone(self, job: Job) -> bool:
        if foregone := verdict_without_running(self._all_tasks[job.entry], job.source):
            self._ledger.settle(job, foregone.dumps())
            return True
        task = self._tasks[job.entry]
        if verdict := self._memory.recall(task, job.source):
            self._ledger.settle(job, verdict)
        else:
            self._ledger.postpone(job, task.language.code)
        return verdict is not None

    def _judge(self, job: Job, worker: Worker) -> Verdict:
        return run_task(self._tasks[job.entry], job.source, worker)
