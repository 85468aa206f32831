"""A durable map from keys to text, in SQLite: the caches, and a run's verdicts."""

import sqlite3
import time
from pathlib import Path

from filelock import FileLock

from passglot.errors import SetupError

FORMAT_VERSION = 1
FLUSH_SECONDS = 0.1
BUSY_SECONDS = 120


class Store:
    """Writes are gathered briefly, so that processes sharing a file seldom wait for each other."""

    def __init__(self, path: Path) -> None:
        self._unwritten: dict[str, str] = {}
        self._last_flush = 0.0
        self._database = sqlite3.connect(path, timeout=BUSY_SECONDS)
        # Turning the write-ahead log on does not wait for other connections, so we take turns.
        with FileLock(path.with_name(f".{path.name}.lock")):
            [version] = self._database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise SetupError(f"{path} was written by a newer passglot; upgrade to open it")
            if version == 0:
                self._database.executescript(f"""
                    PRAGMA journal_mode = WAL;
                    CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value TEXT NOT NULL);
                    PRAGMA user_version = {FORMAT_VERSION};
                """)
        self._database.execute("PRAGMA synchronous = NORMAL")

    def get(self, key: str) -> str | None:
        row = self._database.execute("SELECT value FROM entries WHERE key = ?", [key]).fetchone()
        return self._unwritten.get(key, row[0] if row else None)

    def put(self, key: str, value: str) -> None:
        self._unwritten[key] = value
        if time.monotonic() - self._last_flush > FLUSH_SECONDS:
            self.flush()

    def flush(self) -> None:
        if self._unwritten:
            with self._database:
                self._database.executemany(
                    "INSERT OR REPLACE INTO entries VALUES (?, ?)", self._unwritten.items()
                )
            self._unwritten.clear()
            self._last_flush = time.monotonic()

    def reset(self, entries: dict[str, str]) -> None:
        """Replace everything, in one transaction."""
        self._database.execute("DELETE FROM entries")
        self._unwritten = dict(entries)
        self.flush()

    def close(self) -> None:
        try:
            self.flush()
        finally:
            self._database.close()
