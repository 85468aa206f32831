"""What all benchmarks have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from passglot.benchmarks.prompt import Prompt
from passglot.errors import InputError
from passglot.languages import Language
from passglot.options import Tests
from passglot.paths import digest
from passglot.problems.problem import SourceProblem
from passglot.problems.published import PublishedProblem
from passglot.records import Record

NATIVE_LANGUAGE = "py"  # the one in which most benchmarks were published

Item = TypeVar("Item")


@dataclass(frozen=True)
class Entry:
    """One problem in one language. A source problem is yet to be translated."""

    task_id: str
    language: Language
    benchmark: str
    problem: SourceProblem | PublishedProblem
    timeout: float
    # The ids that a score must cover to be a score of the whole benchmark; empty if not known.
    whole: frozenset[str]
    openings: tuple[str, ...] = ()  # how a program that includes the prompt may start
    groups: dict[str, str] = field(default_factory=dict)  # the score is broken down by each
    exact_answer: str | None = None  # set where exact match is scored too

    @property
    def tests(self) -> Tests:
        return Tests.PUBLISHED if isinstance(self.problem, PublishedProblem) else Tests.TRANSLATED

    @property
    def fingerprint(self) -> str:
        problem = self.problem
        suffix = getattr(problem, "suffix", None) or ""
        return digest(
            [self.language.code, problem.prompt, suffix, problem.tests, str(self.timeout)]
        )


class Benchmark(ABC):
    def __init__(self, name: str, problem_file: Path | None, tests: Tests | None) -> None:
        self.name = name
        self.problem_file = problem_file
        self.tests = tests
        self._entries: dict[str, list[Entry]] = {}
        self._spellings: dict[str, dict[str, Entry]] = {}

    @abstractmethod
    def _load(self, language: Language) -> list[Entry]:
        """Raises `InputError` if the benchmark has nothing in this language."""

    def entries(self, language: Language) -> list[Entry]:
        if language.code not in self._entries:
            self._entries[language.code] = self._load(language)
        return self._entries[language.code]

    def find(self, task_id: str, language: Language) -> Entry | None:
        if language.code not in self._spellings:
            self._spellings[language.code] = _by_spelling(self.entries(language))
        return self._spellings[language.code].get(task_id.strip().lower())

    def language_of(self, task_id: str) -> Language | None:
        """The language of a sample that names none, if its id or the problem file says."""
        return None

    def language_codes(self) -> Iterable[str] | None:
        """What `all` stands for, unless it is every language."""
        return None

    def adapt(self, prompt: Prompt, entry: Entry) -> Prompt:
        """What to ask a model, given the plain request to continue the problem's code."""
        return prompt


def _by_spelling(entries: list[Entry]) -> dict[str, Entry]:
    """People name a problem by its id, its number, or MultiPL-E's name for it."""
    spellings: dict[str, Entry] = {}
    for names in (
        [entry.task_id.rpartition("/")[2].lower() for entry in entries],
        [entry.problem.name.lower() for entry in entries],
        [entry.task_id.lower() for entry in entries],
    ):
        if len(set(names)) == len(names):
            spellings.update(zip(names, entries, strict=True))
    return spellings


def read_problems(
    records: Iterable[Record], convert: Callable[[Record], tuple[str, Item]]
) -> dict[str, Item]:
    """By task id, which `convert` gives with each problem."""
    problems: dict[str, Item] = {}
    seen = set()
    for record in records:
        task_id, problem = convert(record)
        if task_id.lower() in seen:
            raise record.error(f"the task id {task_id!r} is used twice")
        seen.add(task_id.lower())
        problems[task_id] = problem
    if not problems:
        raise InputError("the problem file holds no problem")
    return problems


def task_id_of(record: Record) -> str | int:
    value = record.find("task_id", "id")
    return value if type(value) is int else record.text("task_id", "id")
