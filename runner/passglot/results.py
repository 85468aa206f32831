"""The rows of `results.jsonl` and the contents of `summary.json`."""

import importlib.metadata
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from passglot.catalog import Entry
from passglot.errors import UntranslatableError
from passglot.ledger import Ledger
from passglot.options import EvalOptions
from passglot.paths import digest
from passglot.run_folder import FORMAT_VERSION
from passglot.sandbox.session import Toolchain
from passglot.score import score_language
from passglot.supervisor.protocol import MEMORY_LIMIT
from passglot.tasks import PublishedProblem, Task, TranslatedTask
from passglot.verdict import Status, Verdict


class Results:
    def __init__(self, entries: list[Entry], tasks: list[Task | UntranslatableError]) -> None:
        self._entries = entries
        self._tasks = tasks
        self._flaws = [
            e.problem.known_flaw(e.language) if isinstance(e.problem, PublishedProblem) else None
            for e in entries
        ]
        self._tallies = [Counter[Status]() for _ in entries]

    @property
    def errors(self) -> int:
        return sum(tally[Status.ERROR] for tally in self._tallies)

    def rows(self, ledger: Ledger) -> Iterator[dict[str, Any]]:
        """Also counts the verdicts, so the summary comes after these."""
        parse = lru_cache(maxsize=4096)(Verdict.loads)
        for number, fields, text in ledger.results():
            entry, verdict = self._entries[number], parse(text)
            self._tallies[number][verdict.status] += 1
            yield {
                **fields,
                "language": entry.language.code,
                "passed": verdict.status == Status.PASSED,
                **verdict._asdict(),
                "scored_on": entry.tests,
                "known_unsolvable": self._flaws[number],
            }

    def summary(
        self, options: EvalOptions, sandbox: str, toolchains: dict[str, Toolchain]
    ) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "passglot_version": importlib.metadata.version("passglot"),
            "sandbox": sandbox,
            "runtime": options.runtime,
            "cold": options.cold,
            "extract": options.extraction,
            "memory_limit": MEMORY_LIMIT,
            "languages": {
                code: self._language(code, options.ks) | {"toolchain": toolchains[code].version}
                for code in sorted(toolchains)
            },
        }

    def _language(self, code: str, ks: tuple[int, ...]) -> dict[str, Any]:
        numbers = [n for n, entry in enumerate(self._entries) if entry.language.code == code]
        skipped, left_out, unsolvable = {}, {}, {}
        for number in numbers:
            task_id, task = self._entries[number].task_id, self._tasks[number]
            if isinstance(task, UntranslatableError):
                skipped[task_id] = str(task)
            elif isinstance(task, TranslatedTask) and task.translation.left_out:
                left_out[task_id] = [case.reason for case in task.translation.left_out]
            if self._flaws[number]:
                unsolvable[task_id] = self._flaws[number]
        return {
            **score_language([(self._entries[n], self._tallies[n]) for n in numbers], ks),
            "problems_hash": digest(sorted({self._entries[n].fingerprint for n in numbers})),
            "skipped": skipped,
            "cases_left_out": left_out,
            "known_unsolvable": unsolvable,
        }
