"""Reads `summary.json`. All that its format does not promise has a default."""

import json
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from passglot.errors import InputError
from passglot.run_folder import FORMAT_VERSION, SUMMARY
from passglot.table import score_notes

Shape = TypeVar("Shape")


class LanguageSummary(msgspec.Struct):
    stored: dict[str, Any]  # as the file has it, with the scores
    problems: int
    samples: int
    benchmark: str = "unknown"
    tests: str = "unknown"
    problems_hash: str | None = None
    toolchain: str | None = None
    timeout: float | None = None
    exact_match: float | None = None
    warning: str | None = None
    partial: bool | None = None
    benchmark_problems: int | None = None
    problems_outside_benchmark: int = 0
    statuses: dict[str, int] = {}
    skipped: dict[str, str] = {}
    known_unsolvable: dict[str, str] = {}
    cases_left_out: dict[str, list[str]] = {}
    metrics: dict[str, float] = {}
    metric_settings: str = ""

    @property
    def ks(self) -> list[int]:
        endings = (name.removeprefix("pass@") for name in self.stored)
        return sorted(int(ending) for ending in endings if ending.isdecimal())

    @property
    def notes(self) -> list[str]:
        return list(score_notes(msgspec.structs.asdict(self)))


class Summary(msgspec.Struct):
    languages: dict[str, LanguageSummary]
    stored: dict[str, Any]

    @property
    def settings(self) -> dict[str, Any]:
        """How the run was scored: sandbox, limits, passglot's version and so on."""
        return {n: v for n, v in self.stored.items() if n not in _Outline.__struct_fields__}


class _Outline(msgspec.Struct):
    format_version: int
    languages: dict[str, dict[str, Any]]


def read_summary(folder: Path) -> Summary:
    path = folder / SUMMARY
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(f"{folder} is not a finished run's folder: it has no {SUMMARY}") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: Invalid JSON: {error}") from None
    outline = _checked(stored, _Outline, str(path))
    if outline.format_version > FORMAT_VERSION:
        raise InputError(f"{path}: format {outline.format_version} needs a newer passglot")
    languages = {
        code: _checked(fields | {"stored": fields}, LanguageSummary, f"{path}: languages.{code}")
        for code, fields in outline.languages.items()
    }
    return Summary(languages, stored)


def _checked(fields: object, shape: type[Shape], place: str) -> Shape:
    try:
        return msgspec.convert(fields, shape, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{place}: {error}") from None
