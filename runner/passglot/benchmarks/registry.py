"""Finds a benchmark by name."""

from pathlib import Path

from passglot.benchmarks import humaneval, mbpp
from passglot.benchmarks.benchmark import Benchmark
from passglot.errors import InputError

NAMES = ("humaneval", "mbpp", "mbpp-sanitized")
DEFAULT = "humaneval"
NATIVE_LANGUAGE = "py"  # the one in which these benchmarks were published


def benchmark_name(given: str | None) -> str:
    name = (given or DEFAULT).strip().lower()
    if name not in NAMES:
        raise InputError(f"unknown benchmark {given!r}; choose from {', '.join(NAMES)}")
    return name


def load_benchmark(name: str, problem_file: Path | None, translated: bool) -> Benchmark:
    if name == "humaneval":
        return humaneval.load(problem_file)
    return mbpp.load(name, problem_file, translated)
