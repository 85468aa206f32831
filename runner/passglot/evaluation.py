"""One run, from sample files to a summary."""

import re
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from passglot.catalog import Catalog, build_tasks
from passglot.console import tell
from passglot.errors import UntranslatableError
from passglot.ledger import Job, Ledger
from passglot.options import EvalOptions
from passglot.paths import digest
from passglot.pool import Pool
from passglot.progress import progress_bar
from passglot.results import Results
from passglot.run_folder import RunFolder
from passglot.samples import read_samples
from passglot.sandbox.choice import choose_sandbox
from passglot.sandbox.session import Sandbox, SessionLostError
from passglot.self_test import prove
from passglot.tasks import Task
from passglot.verdict import Status, Verdict
from passglot.verdict_memory import VerdictMemory
from passglot.worker import Worker


class Run(NamedTuple):
    folder: Path
    summary: dict[str, Any]
    errors: int  # samples that we failed to judge


def evaluate(paths: Sequence[Path], options: EvalOptions) -> Run:
    catalog = Catalog(options)
    with closing(Ledger()) as ledger:
        ledger.add(read_samples(paths, catalog))
        fingerprint = digest([ledger.input_digest, *(e.fingerprint for e in catalog.entries)])
        sandbox = choose_sandbox(options.sandbox, options.runtime)
        path = options.run_folder or _default_folder(paths[0], fingerprint)
        with closing(RunFolder(path, fingerprint)) as folder:
            languages = list({e.language.code: e.language for e in catalog.entries}.values())
            sandbox.install(languages)
            toolchains = {language.code: sandbox.toolchain(language) for language in languages}
            tasks = build_tasks(catalog.entries, sandbox)
            memory = VerdictMemory(folder.verdicts, toolchains, options.cold, options.use_cache)
            with closing(memory):
                _Judging(ledger, tasks, memory).finish(sandbox, options)

            results = Results(catalog.entries, tasks)
            folder.write_results(results.rows(ledger))
            summary = results.summary(options, sandbox.name, toolchains)
            folder.write_summary(summary, finished=not results.errors)
    return Run(path, summary, results.errors)


class _Judging:
    def __init__(
        self, ledger: Ledger, tasks: list[Task | UntranslatableError], memory: VerdictMemory
    ) -> None:
        self._ledger = ledger
        self._memory = memory
        self._tasks = {n: task for n, task in enumerate(tasks) if isinstance(task, Task)}
        self._reasons = {n: str(task) for n, task in enumerate(tasks) if n not in self._tasks}

    def finish(self, sandbox: Sandbox, options: EvalOptions) -> None:
        ledger = self._ledger
        known = sum(job.copies for job in ledger.jobs() if self._settle_or_postpone(job))
        if known:
            tell(f"{known:,} of {ledger.size:,} samples need no running.")
        size = options.workers or sandbox.capacity()
        pool = Pool(sandbox, size, options.cold, prove, self._judge)
        finishing = pool.run(
            {code: ledger.postponed(code) for code in ledger.backlog}, ledger.backlog
        )
        with progress_bar(ledger.size, known) as advance, closing(finishing):
            for finished in finishing:
                if finished is None:
                    self._memory.flush()
                    continue
                job, verdict = finished
                self._memory.remember(self._tasks[job.entry], job.completion, verdict)
                ledger.settle(job, verdict.dumps())
                advance(job.copies)

    def _settle_or_postpone(self, job: Job) -> bool:
        if job.entry in self._reasons:
            self._ledger.settle(job, Verdict(Status.SKIPPED, self._reasons[job.entry]).dumps())
            return True
        task = self._tasks[job.entry]
        if verdict := self._memory.recall(task, job.completion):
            self._ledger.settle(job, verdict)
        else:
            self._ledger.postpone(job, task.language.code)
        return verdict is not None

    def _judge(self, job: Job, worker: Worker) -> Verdict:
        try:
            return self._tasks[job.entry].score(job.completion, worker)
        except SessionLostError as error:
            prove(worker)  # if the sandbox is gone for good, this ends the run
            return Verdict(Status.ERROR, f"the sandbox failed: {error}")


def _default_folder(first_input: Path, fingerprint: str) -> Path:
    """The same input gets the same folder, so the same command resumes."""
    stem = re.sub(r"(\.jsonl?)?(\.gz)?$", "", first_input.absolute().name, count=1)
    return Path("runs", f"{stem}-{fingerprint[:8]}")
