"""MultiPL-E's rows (Cassano et al., 2023), each of which carries a prompt and tests."""

import re
from typing import NamedTuple

from passglot.records import Record
from passglot.tasks import PublishedProblem

_NAME = re.compile(r"(humaneval|mbpp)_(\d+)_(\w+)", re.IGNORECASE)
_ID_PREFIXES = {"humaneval": "HumanEval", "mbpp": "Mbpp"}


class Origin(NamedTuple):
    benchmark: str
    task_id: str
    entry_point: str


def origin_of(name: str) -> Origin | None:
    """The problem that a name such as `HumanEval_53_add` was translated from."""
    if not (match := _NAME.fullmatch(name.strip())):
        return None
    benchmark = match[1].lower()
    return Origin(benchmark, f"{_ID_PREFIXES[benchmark]}/{match[2]}", match[3])


def carries_tests(record: Record) -> bool:
    return isinstance(record.find("tests"), str) and record.find("name") is not None


def published_problem(record: Record) -> PublishedProblem:
    name, tests = record.text("name"), record.text("tests")
    if not tests.strip():
        raise record.error("'tests' is empty, so any answer would pass")
    origin = origin_of(name)
    entry_point = origin.entry_point if origin else ""
    return PublishedProblem(name, record.text("prompt", "text"), tests, entry_point)
