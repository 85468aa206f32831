"""Checks what a Python caller passes, as the command line checks flags and files."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, TypedDict

from pydantic import TypeAdapter, ValidationError

from passglot.errors import InputError
from passglot.options import EvalOptions
from passglot.records import Record


class Settings(TypedDict, total=False):
    """Each is the flag of `passglot eval` with that name."""

    benchmark: str | None
    language: str | None
    problem_file: Path | str | None
    tests: Literal["translated", "published"] | None
    extract: Literal["auto", "none"]
    timeout: float | None
    workers: int | None
    sandbox: Literal["auto", "docker", "local", "none"]
    runtime: str | None
    cold: bool


def options_from(settings: Settings, **more: Any) -> EvalOptions:
    if unknown := settings.keys() - Settings.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    fields: dict[str, Any] = {**settings, **more}
    fields["extraction"] = fields.pop("extract", "auto")
    try:
        return TypeAdapter(EvalOptions).validate_python(fields)
    except ValidationError as error:
        problem = error.errors()[0]
        raise InputError(f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}") from None


def records_from(samples: Iterable[Mapping[str, Any]]) -> Iterator[Record]:
    """Errors name a sample as `samples:N`, counting from 1."""
    for number, sample in enumerate(samples, 1):
        record = Record({}, Path("samples"), number)
        try:
            record.fields.update(json.loads(json.dumps({**sample}, default=str)))
        except (TypeError, ValueError) as error:
            raise record.error(f"a sample must be a dict of plain values: {error}") from None
        yield record
