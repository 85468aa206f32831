"""Finds a benchmark by its name, by the BigCode harness's name for it, or by a task id."""

import re
from pathlib import Path
from typing import NamedTuple

from passglot.benchmarks import humanevalpack, infilling, multipl_e
from passglot.benchmarks.benchmark import Benchmark
from passglot.benchmarks.humaneval import HumanEval
from passglot.benchmarks.mbpp import Mbpp
from passglot.errors import InputError
from passglot.options import Tests
from passglot.records import read_records

DEFAULT = "humaneval"
BENCHMARKS: dict[str, type[Benchmark]] = {
    "humaneval": HumanEval,
    "mbpp": Mbpp,
    "mbpp-sanitized": Mbpp,
    **dict.fromkeys([infilling.NAME, *infilling.SETS], infilling.Infilling),
    **dict.fromkeys(humanevalpack.NAMES, humanevalpack.HumanEvalPack),
}
# The harness's names end in the language.
HARNESS_TASKS = {
    "multiple": "humaneval",
    "humanevalsynthesize": "humanevalpack-synthesize",
    "humanevalfixtests": "humanevalpack-fix",
    "humanevalfixdocs": "humanevalpack-fixdocs",
    "humanevalexplainsynthesize": "humanevalpack-explain",
    "humanevalexplaindescribe": "humanevalpack-explain",
}


class Choice(NamedTuple):
    name: str
    language: str | None = None


def choose_benchmark(given: str) -> Choice:
    name = given.strip().lower().removesuffix("-unstripped")
    if name in BENCHMARKS:
        return Choice(name)
    task, _, language = name.partition("-")
    if task in HARNESS_TASKS and language:
        return Choice(HARNESS_TASKS[task], language)
    raise InputError(f"unknown benchmark {given[:80]!r}; choose from {', '.join(BENCHMARKS)}")


def benchmark_in(task_id: str) -> str | None:
    """The one benchmark that has ids like this, if there is just one."""
    if origin := multipl_e.origin_of(task_id):
        return origin.benchmark
    return "mbpp" if re.match(r"(?i)\s*mbpp/", task_id) else infilling.set_of(task_id)


def open_benchmark(name: str, problem_file: Path | None, tests: Tests | None = None) -> Benchmark:
    if problem_file and multipl_e.carries_tests(next(read_records([problem_file]))):
        if tests != Tests.TRANSLATED:
            return multipl_e.PromptFiles(name, problem_file, tests)
        problem_file = None
    return BENCHMARKS[name](name, problem_file, tests)
