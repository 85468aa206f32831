"""Reads samples, checking each against the catalog before anything runs."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from passglot.benchmarks.benchmark import task_id_of
from passglot.benchmarks.multipl_e import carries_tests
from passglot.catalog import Catalog
from passglot.records import Record, read_records

# Other tools use these for a whole program, for the prompt, or for the answer.
AMBIGUOUS_FIELDS = ("solution", "text")


class Sample(NamedTuple):
    entry: int  # its problem's position in the catalog
    completion: str
    fields: dict[str, Any]


def read_samples(paths: Iterable[Path], catalog: Catalog) -> Iterator[Sample]:
    for record in read_records(paths):
        task_id = _task_id(record)
        entry = catalog.number_of(record, str(task_id))
        if record.find("completions") is None or record.find("completion") is not None:
            yield Sample(entry, _completion(record), {**record.fields, "task_id": task_id})
            continue
        # A problem's prompt, tests and lists are not worth repeating for each of its samples.
        shared = {
            name: value
            for name, value in record.fields.items()
            if name.lower() not in ("prompt", "tests") and not isinstance(value, list)
        }
        for completion in _completions(record):
            yield Sample(
                entry, completion, {**shared, "task_id": task_id, "completion": completion}
            )


def _task_id(record: Record) -> str | int:
    named_only = record.find("task_id", "id") is None and record.find("name") is not None
    return record.text("name") if named_only or carries_tests(record) else task_id_of(record)


def _completion(record: Record) -> str:
    if record.find("completion", "response") is None:
        for name in AMBIGUOUS_FIELDS:
            if record.find(name) is not None:
                raise record.error(
                    f"the field 'completion' is missing, and {name!r} is ambiguous in a sample: "
                    "rename it to 'completion' if it is the text that continues the prompt"
                )
    return record.text("completion", "response")


def _completions(record: Record) -> list[str]:
    completions = record.find("completions")
    if not isinstance(completions, list) or not all(isinstance(c, str) for c in completions):
        raise record.error("'completions' must be a list of strings")
    if not completions:
        raise record.error("'completions' is empty")
    return completions
