"""Reads `results.jsonl`, noting where each row lies so that a few can be read again."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from passglot.errors import InputError
from passglot.run_folder import RESULTS
from passglot.verdict import Status

Row = dict[str, Any]

_STATUSES = tuple(Status)


def open_results(folder: Path) -> BinaryIO:
    try:
        return (folder / RESULTS).open("rb")
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(f"{folder} is not a finished run's folder: it has no {RESULTS}") from None
    except OSError as error:
        raise InputError(f"{folder / RESULTS}: {error.strerror}") from error


def read_rows(folder: Path) -> Iterator[tuple[int, Row]]:
    """Each row with its offset in the file."""
    with open_results(folder) as file:
        offset = 0
        for number, line in enumerate(file, 1):
            try:
                if line.strip():
                    yield offset, _parse(line)
            except (ValueError, RecursionError) as error:
                raise InputError(f"{folder / RESULTS}:{number}: {error}") from None
            offset += len(line)


def row_at(file: BinaryIO, offset: int) -> Row:
    file.seek(offset)
    return _parse(file.readline())


def problem_of(row: Row) -> str:
    """The one id of the row's problem, however its sample spelled it."""
    return str(row.get("problem", row["task_id"]))


def is_cut_off(row: Row) -> bool:
    return row.get("finish_reason") == "length"


def _parse(line: bytes) -> Row:
    try:
        row = json.loads(line.decode())
    except json.JSONDecodeError as error:
        raise ValueError(f"broken JSON at character {error.pos + 1}") from None
    if not isinstance(row, dict) or "task_id" not in row or type(row.get("language")) is not str:
        raise ValueError("a result needs 'task_id' and 'language'")
    if row.get("status") not in _STATUSES:
        raise ValueError(f"unknown status {str(row.get('status'))[:40]!r}")
    return row
