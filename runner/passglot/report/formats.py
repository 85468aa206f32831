"""The forms that a leaderboard takes. Light to import, so that `--help` is quick."""

from enum import StrEnum
from pathlib import Path


class Format(StrEnum):
    TERMINAL = "terminal"
    HTML = "html"
    MARKDOWN = "markdown"
    CSV = "csv"
    JSON = "json"


_ENDINGS = {
    ".txt": Format.TERMINAL,
    ".html": Format.HTML,
    ".md": Format.MARKDOWN,
    ".csv": Format.CSV,
    ".json": Format.JSON,
}


def format_of(path: Path) -> Format | None:
    return _ENDINGS.get(path.suffix.lower())
