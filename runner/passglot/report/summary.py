"""Reads `summary.json`. All that its format does not promise has a default."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from passglot.errors import InputError
from passglot.run_folder import FORMAT_VERSION, SUMMARY
from passglot.table import score_notes


class LanguageSummary(BaseModel):
    model_config = ConfigDict(extra="allow")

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
        endings = (name.removeprefix("pass@") for name in self.model_extra or {})
        return sorted(int(ending) for ending in endings if ending.isdecimal())

    @property
    def notes(self) -> list[str]:
        return list(score_notes(self.model_dump()))


class Summary(BaseModel):
    model_config = ConfigDict(extra="allow")

    format_version: int
    languages: dict[str, LanguageSummary]

    @property
    def settings(self) -> dict[str, Any]:
        """How the run was scored: sandbox, limits, passglot's version and so on."""
        return self.model_extra or {}


def read_summary(folder: Path) -> Summary:
    path = folder / SUMMARY
    try:
        summary = Summary.model_validate_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(f"{folder} is not a finished run's folder: it has no {SUMMARY}") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise InputError(": ".join(filter(None, [str(path), where, first["msg"]]))) from None
    if summary.format_version > FORMAT_VERSION:
        raise InputError(f"{path}: format {summary.format_version} needs a newer passglot")
    return summary
