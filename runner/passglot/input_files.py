"""Finds the files in what a user names: a file, a folder or an archive."""

import gzip
import re
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from io import BufferedReader
from pathlib import Path
from typing import IO, Any, NamedTuple

from passglot.errors import InputError

GZIP_MAGIC = b"\x1f\x8b"
RUN_FOLDER_MARK = "run.sqlite"

_JSON_FILE = re.compile(r"(?i)\.jsonl?(\.gz)?$")
_RESULTS_FILE = re.compile(r"(?i)\.results(?=\.json)")
_PROGRAM_FILE = re.compile(r"(?i)(?:^|/)(\w+)_(\d+)/\d+\.py$")


class InputFile(NamedTuple):
    path: Path
    opener: Callable[[], Any]

    @property
    def program_task_id(self) -> str | None:
        """EvalPlus keeps each program as `HumanEval_0/1.py`."""
        found = _PROGRAM_FILE.search(self.path.as_posix())
        return f"{found[1]}/{found[2]}" if found else None

    def open(self, stack: ExitStack) -> IO[bytes]:
        stream: Any = BufferedReader(stack.enter_context(self.opener()))
        return gzip.GzipFile(fileobj=stream) if stream.peek(2)[:2] == GZIP_MAGIC else stream  # type: ignore[return-value]


def files_in(given: Path) -> Iterator[InputFile]:
    name = given.name.lower()
    with ExitStack() as stack:
        if given.is_dir():
            found = [InputFile(p, partial(p.open, "rb")) for p in given.rglob("*") if p.is_file()]
        elif name.endswith((".tar", ".tar.gz", ".tgz")):
            tar = stack.enter_context(tarfile.open(given))
            found = [
                InputFile(given / m.name, partial(tar.extractfile, m)) for m in tar if m.isfile()
            ]
        elif name.endswith(".zip"):
            archive = stack.enter_context(zipfile.ZipFile(given))
            found = [InputFile(given / n, partial(archive.open, n)) for n in archive.namelist()]
        else:
            yield InputFile(given, partial(given.open, "rb"))
            return
        if not (chosen := _inputs_among(found)):
            raise InputError(f"{given}: it holds no .json or .jsonl file")
        # Going back in a compressed archive would mean unpacking it again.
        if given.is_dir():
            chosen.sort(key=lambda file: natural_order(str(file.path)))
        yield from chosen


def _inputs_among(files: list[InputFile]) -> list[InputFile]:
    if programs := [file for file in files if file.program_task_id]:
        return programs
    names = {str(file.path) for file in files}
    return [
        file
        for file in files
        if _JSON_FILE.search(name := str(file.path))
        and not file.path.name.startswith(".")
        and str(file.path.with_name(RUN_FOLDER_MARK)) not in names
        # MultiPL-E's verdicts lie beside the completions that they repeat.
        and not (_RESULTS_FILE.search(name) and _RESULTS_FILE.sub("", name) in names)
    ]


def natural_order(name: str) -> list[str]:
    """A sort key that puts HumanEval/9 before HumanEval/10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"([0-9]+)", name)]
