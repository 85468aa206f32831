"""A file of JSON lines that grows as answers come, and that a later run goes on with."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from passglot.errors import InputError
from passglot.whole_file import whole_file

Row = dict[str, Any]
ROW_START = b'{"task_id": '
KINDS = {"language": str, "task_id": str, "sample": int, "completion": str, "generation": dict}


class Key(NamedTuple):
    language: str
    task_id: str
    sample: int


class Journal:
    def __init__(self, path: Path, objection: Callable[[Row], str | None]) -> None:
        """`objection` says why a row that is already there does not belong in this run."""
        self.path = path
        self._offsets: dict[Key, int] = {}
        if path.exists():
            self._recover(objection)

    def __contains__(self, key: Key) -> bool:
        return key in self._offsets

    def __len__(self) -> int:
        return len(self._offsets)

    def get(self, key: Key) -> Row:
        with self.path.open("rb") as file:
            file.seek(self._offsets[key])
            row: Row = json.loads(file.readline())
        return row

    def add(self, key: Key, fields: Row) -> None:
        row = {"task_id": key.task_id, "language": key.language, "sample": key.sample, **fields}
        with self.path.open("ab") as file:
            self._offsets[key] = file.tell()
            file.write(json.dumps(row).encode() + b"\n")

    def copy(self, keys: Iterable[Key], target: Path) -> None:
        with self.path.open("rb") as source, whole_file(target) as file:
            for key in keys:
                source.seek(self._offsets[key])
                file.buffer.write(source.readline())

    def put_in_order(self, first: Iterable[Key]) -> None:
        """Answers come in any order. After this, the journal can no longer be read or added to."""
        order = [key for key in dict.fromkeys([*first, *self._offsets]) if key in self]
        if order != list(self._offsets):
            self.copy(order, self.path)

    def _recover(self, objection: Callable[[Row], str | None]) -> None:
        with self.path.open("r+b") as file:
            offset = 0
            for number, line in enumerate(file, 1):
                row, is_whole = _parse(line), line.endswith(b"\n")
                if row is None and not is_whole and ROW_START.startswith(line[: len(ROW_START)]):
                    file.truncate(offset)  # the run was killed while it wrote this row
                    return
                if line.strip() and (cause := self._take(row, offset, objection)):
                    raise InputError(f"{self.path}:{number}: {cause}; choose another output")
                if not is_whole:
                    file.write(b"\n")
                offset += len(line)

    def _take(
        self, row: Row | None, offset: int, objection: Callable[[Row], str | None]
    ) -> str | None:
        if row is None or any(type(row.get(name)) is not kind for name, kind in KINDS.items()):
            return "this is not a sample that `passglot generate` wrote"
        key = Key(row["language"], row["task_id"], row["sample"])
        if self._offsets.setdefault(key, offset) != offset:
            return f"sample {key.sample} of {key.task_id} in {key.language} is there twice"
        return objection(row)


def _parse(line: bytes) -> Row | None:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return row if isinstance(row, dict) else None
