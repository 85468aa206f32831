"""Matches each sample to the problem and the tests that it is to be scored on."""

import re
from dataclasses import dataclass
from functools import cache

from passglot.benchmarks import multipl_e
from passglot.benchmarks.benchmark import Benchmark
from passglot.benchmarks.registry import NATIVE_LANGUAGE, benchmark_name, load_benchmark
from passglot.errors import InputError, UntranslatableError
from passglot.languages import Language, find_language
from passglot.options import EvalOptions, Tests
from passglot.paths import digest
from passglot.problems.problem import SourceProblem
from passglot.problems.recording import record_problems
from passglot.records import Record, read_records
from passglot.sandbox.session import Sandbox
from passglot.tasks import PublishedProblem, PublishedTask, Task, TranslatedTask


@dataclass(frozen=True)
class Entry:
    """One problem in one language. A source problem is yet to be translated."""

    task_id: str
    language: Language
    benchmark: str
    problem: SourceProblem | PublishedProblem
    timeout: float
    whole: frozenset[str]  # the ids in the whole benchmark; empty if that is not known

    @property
    def tests(self) -> Tests:
        return Tests.PUBLISHED if isinstance(self.problem, PublishedProblem) else Tests.TRANSLATED

    @property
    def fingerprint(self) -> str:
        problem = self.problem
        return digest([self.language.code, problem.prompt, problem.tests, str(self.timeout)])


class Catalog:
    def __init__(self, options: EvalOptions) -> None:
        self.entries: list[Entry] = []
        self._options = options
        self._benchmark = benchmark_name(options.benchmark)
        self._language = find_language(options.language) if options.language else None
        self._numbers: dict[tuple[str, str | PublishedProblem], int] = {}
        self._load = cache(load_benchmark)
        self._prompt_files = self._read_prompt_files()
        self._problem_file = None if self._prompt_files else options.problem_file
        if self._language is None and len(self._prompt_files) == 1:
            self._language = find_language(*self._prompt_files)

    def number_of(self, record: Record, task_id: str) -> int:
        """The position in `entries` of the problem that this sample answers."""
        language = self._language_of(record)
        own = multipl_e.published_problem(record) if multipl_e.carries_tests(record) else None
        key = (language.code, own or task_id)
        if key not in self._numbers:
            self.entries.append(self._entry(record, task_id, language, own))
            self._numbers[key] = len(self.entries) - 1
        return self._numbers[key]

    def _entry(
        self, record: Record, task_id: str, language: Language, own: PublishedProblem | None
    ) -> Entry:
        wanted = self._options.tests
        origin = multipl_e.origin_of(task_id)
        name = self._benchmark
        if origin and not name.startswith(origin.benchmark):
            if self._options.benchmark:
                raise record.error(f"{task_id!r} is not in the benchmark {name}")
            name = origin.benchmark
        if wanted != Tests.TRANSLATED and (own or self._prompt_files):
            return self._published_entry(record, task_id, language, own)
        translated = wanted == Tests.TRANSLATED or language.code != NATIVE_LANGUAGE
        if translated and wanted == Tests.PUBLISHED:
            raise record.error(
                f"published tests in {language.name} are MultiPL-E's; pass its prompt file with "
                "--problem-file, or use rows that carry `prompt` and `tests`"
            )
        benchmark = self._load(name, self._problem_file, translated)
        source = benchmark.find(task_id) or (origin and benchmark.find(origin.task_id))
        if not source:
            raise record.error(_unknown_task(task_id, benchmark))
        native = language.code == NATIVE_LANGUAGE
        timeout = self._options.timeout or (
            benchmark.python_timeout if native else language.timeout
        )
        problem = source if translated else as_published(source)
        return Entry(source.task_id, language, name, problem, timeout, benchmark.scored)

    def _published_entry(
        self, record: Record, task_id: str, language: Language, own: PublishedProblem | None
    ) -> Entry:
        problems = self._prompt_files.get(language.code, {})
        spellings = (_canonical(task_id), f"Mbpp/{task_id}", f"HumanEval/{task_id}")
        by_lower_case = {key.lower(): problem for key, problem in problems.items()}
        found = (by_lower_case.get(spelling.lower()) for spelling in spellings)
        if not (problem := own or next(filter(None, found), None)):
            raise record.error(
                f"unknown task id {task_id[:80]!r}: {self._options.problem_file} has no such "
                f"problem in {language.name}"
            )
        benchmark = _benchmark_of(problem)
        whole = frozenset(key for key, p in problems.items() if _benchmark_of(p) == benchmark)
        if not whole and benchmark == "humaneval":
            whole = self._load(benchmark, None, False).scored
        timeout = self._options.timeout or language.timeout
        return Entry(_canonical(problem.name), language, benchmark, problem, timeout, whole)

    def _language_of(self, record: Record) -> Language:
        if record.find("language") in (None, ""):
            return self._language or find_language(NATIVE_LANGUAGE)
        stated = language_in(record)
        if self._options.language and self._language and stated is not self._language:
            raise record.error(f"the sample is in {stated.name}, but -l says {self._language.name}")
        return stated

    def _read_prompt_files(self) -> dict[str, dict[str, PublishedProblem]]:
        """MultiPL-E's problems by language and id, if that is what `--problem-file` holds."""
        path = self._options.problem_file
        problems: dict[str, dict[str, PublishedProblem]] = {}
        for record in read_records([path] if path else []):
            if not problems and not multipl_e.carries_tests(record):
                break
            problem = multipl_e.published_problem(record)
            known = problems.setdefault(language_in(record).code, {})
            if known.setdefault(_canonical(problem.name), problem) != problem:
                raise record.error(f"there is more than one version of {problem.name!r}")
        return problems


def language_in(record: Record) -> Language:
    name = record.text("language")
    try:
        return find_language(name)
    except InputError as error:
        raise record.error(str(error)) from None


def as_published(source: SourceProblem) -> PublishedProblem:
    helpers = tuple(
        definition
        for name, definition in source.helpers.items()
        if re.search(rf"\b{name}\b", source.tests)
    )
    return PublishedProblem(source.name, source.lead, source.tests, source.entry_point, helpers)


def build_tasks(entries: list[Entry], sandbox: Sandbox) -> list[Task | UntranslatableError]:
    """A task for each entry, or the reason that it cannot be run in its language."""
    sources = {id(e.problem): e.problem for e in entries if isinstance(e.problem, SourceProblem)}
    neutral = dict(zip(sources, record_problems(sources.values(), sandbox), strict=True))

    def build(entry: Entry) -> Task | UntranslatableError:
        if isinstance(entry.problem, PublishedProblem):
            return PublishedTask(entry.problem, entry.language, entry.timeout)
        if isinstance(problem := neutral[id(entry.problem)], UntranslatableError):
            return problem
        try:
            return TranslatedTask(problem, entry.language, entry.timeout)
        except UntranslatableError as error:
            return error

    return list(map(build, entries))


def _canonical(name: str) -> str:
    origin = multipl_e.origin_of(name)
    return origin.task_id if origin else name.strip()


def _benchmark_of(problem: PublishedProblem) -> str:
    origin = multipl_e.origin_of(problem.name)
    return origin.benchmark if origin else "custom"


def _unknown_task(task_id: str, benchmark: Benchmark) -> str:
    return (
        f"unknown task id {task_id[:80]!r}: ids in {benchmark.name} look like "
        f"{next(iter(benchmark.problems))!r}. Is -b or --problem-file missing?"
    )
