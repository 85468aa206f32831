"""What all benchmarks have in common."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from passglot.errors import InputError
from passglot.problems.problem import SourceProblem
from passglot.records import Record


@dataclass(frozen=True)
class Benchmark:
    name: str
    problems: dict[str, SourceProblem]
    # The ids that a score must cover to be a score of the whole benchmark.
    scored: frozenset[str]
    python_timeout: float

    def find(self, task_id: str) -> SourceProblem | None:
        return self._by_spelling.get(task_id.strip().lower())

    @cached_property
    def _by_spelling(self) -> dict[str, SourceProblem]:
        """People name a problem by its id, its number, or MultiPL-E's name for it."""
        problems = list(self.problems.values())
        spellings: dict[str, SourceProblem] = {}
        for names in (
            [problem.task_id.rpartition("/")[2].lower() for problem in problems],
            [problem.name.lower() for problem in problems],
            [problem.task_id.lower() for problem in problems],
        ):
            if len(set(names)) == len(names):
                spellings.update(zip(names, problems, strict=True))
        return spellings


def read_problems(
    records: Iterable[Record], convert: Callable[[Record], SourceProblem]
) -> dict[str, SourceProblem]:
    problems: dict[str, SourceProblem] = {}
    seen = set()
    for record in records:
        problem = convert(record)
        if problem.task_id.lower() in seen:
            raise record.error(f"the task id {problem.task_id!r} is used twice")
        seen.add(problem.task_id.lower())
        problems[problem.task_id] = problem
    if not problems:
        raise InputError("the problem file holds no problem")
    return problems


def task_id_of(record: Record) -> str | int:
    value = record.find("task_id", "id")
    return value if type(value) is int else record.text("task_id", "id")
