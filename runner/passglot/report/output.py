"""Writes the report of several runs, in any format."""

import sys
from collections.abc import Sequence
from pathlib import Path

from passglot.errors import InputError, UnwritableError
from passglot.report.comparison import Contest, compare
from passglot.report.export import as_csv, as_json
from passglot.report.formats import Format
from passglot.report.leaderboard import leaderboard_page, leaderboard_tables
from passglot.report.run_page import run_page
from passglot.report.runs import Run, read_run
from passglot.report.text import as_markdown, as_terminal, plain_console
from passglot.run_folder import PROBLEMS, RESULTS, SUMMARY


class Report:
    def __init__(self, folders: Sequence[tuple[str | None, Path]], k: int) -> None:
        """Takes each run's folder, with a name for its model if its samples' own will not do."""
        self._k = k
        self._runs: dict[Path, tuple[str, Run]] = {}
        for name, folder in folders:
            if folder.resolve() in self._runs:
                raise InputError(f"{folder} is named twice")
            run = read_run(folder)
            self._runs[folder.resolve()] = (name or run.name, run)
        self._contests: list[Contest] = compare(list(self._runs.values()), k)
        if k > 1 and not any(contest.baseline for contest in self._contests):
            raise InputError(f"no run has the {k} samples of every problem that pass@{k} needs")

    def write(self, form: Format, path: Path | None) -> None:
        """To standard output, if there is no path."""
        text = self._render(form, to_terminal=path is None)
        if path is None:
            sys.stdout.write(text)
            return
        if path.name in (RESULTS, PROBLEMS, SUMMARY) and path.resolve().parent in self._runs:
            raise InputError(f"{path} is part of a run; choose another -o")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8", newline="\n")
        except OSError as error:
            raise UnwritableError(path, error) from error

    def _render(self, form: Format, to_terminal: bool) -> str:
        contests, k = self._contests, self._k
        match form:
            case Format.TERMINAL:
                return as_terminal(leaderboard_tables(contests, k), plain_console(to_terminal))
            case Format.MARKDOWN:
                return as_markdown(leaderboard_tables(contests, k))
            case Format.CSV:
                return as_csv(contests, k)
            case Format.JSON:
                return as_json(contests, k)
            case Format.HTML if len(self._runs) == 1:
                name, run = next(iter(self._runs.values()))
                return run_page(run, name).decode()
            case Format.HTML:
                return leaderboard_page(contests, k).decode()
