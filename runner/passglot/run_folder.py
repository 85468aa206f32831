"""A run's folder: its verdicts as they come, then its results and summary."""

import json
from collections.abc import Iterable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from passglot.errors import InputError
from passglot.exclusive import exclusive
from passglot.input_files import RUN_FOLDER_MARK
from passglot.store import Store
from passglot.whole_file import whole_file

FORMAT_VERSION = 1
RESULTS, PROBLEMS, SUMMARY = "results.jsonl", "problems.jsonl", "summary.json"
# Keys in the store. A verdict's key is a hash, so it is neither of these.
INPUT_KEY, FINISHED_KEY = "input", "finished"


class RunFolder:
    """Holds the folder against other runs for as long as it is open."""

    def __init__(self, path: Path, fingerprint: str) -> None:
        self.path = path
        with ExitStack() as stack:
            taken = f"another run is using {path}; choose another -o"
            stack.enter_context(exclusive(path, path / ".lock", taken))
            has_results = any((path / name).exists() for name in (RESULTS, PROBLEMS, SUMMARY))
            if has_results and not (path / RUN_FOLDER_MARK).exists():
                raise InputError(f"{path} holds files that would be overwritten; choose another -o")
            self.verdicts = stack.enter_context(closing(Store(path / RUN_FOLDER_MARK)))
            self._claim(fingerprint)
            self._stack = stack.pop_all()

    def close(self) -> None:
        self._stack.close()

    def write_results(
        self, rows: Iterable[dict[str, Any]], problems: Iterable[dict[str, Any]]
    ) -> None:
        self.verdicts.flush()
        self._replace(RESULTS, (json.dumps(row) + "\n" for row in rows))
        self._replace(PROBLEMS, (json.dumps(row) + "\n" for row in problems))

    def write_summary(self, summary: dict[str, Any], finished: bool) -> None:
        self._replace(SUMMARY, [json.dumps(summary, indent=2), "\n"])
        if finished:
            self.verdicts.put(FINISHED_KEY, "yes")

    def _claim(self, fingerprint: str) -> None:
        if self.verdicts.get(INPUT_KEY) not in (None, fingerprint):
            raise InputError(
                f"{self.path} holds a run of other samples, problems or limits; "
                "choose another -o, or delete it"
            )
        # Only an unfinished run is resumed. A finished one is judged again, through the cache.
        if self.verdicts.get(FINISHED_KEY) or not self.verdicts.get(INPUT_KEY):
            self.verdicts.reset({INPUT_KEY: fingerprint})

    def _replace(self, name: str, lines: Iterable[str]) -> None:
        with whole_file(self.path / name) as file:
            file.writelines(lines)
