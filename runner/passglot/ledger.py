"""A run's samples and distinct programs, kept in a temporary database so that memory stays flat."""

import hashlib
import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from passglot.samples import Sample

BATCH = 500
PAGE_CACHE_KIB = 100_000


class Job(NamedTuple):
    """A distinct completion of one problem."""

    key: bytes
    entry: int
    completion: str
    copies: int  # how many samples it stands for


class Ledger:
    def __init__(self) -> None:
        # The empty name makes a private file that vanishes with the process, however it ends.
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.executescript(f"""
            PRAGMA journal_mode = OFF;
            PRAGMA cache_size = -{PAGE_CACHE_KIB};
            CREATE TABLE samples (key BLOB, fields TEXT);
            CREATE TABLE jobs (key BLOB UNIQUE, entry INT, completion BLOB, copies INT);
            CREATE TABLE backlog (language TEXT, key BLOB);
            CREATE INDEX backlog_by_language ON backlog (language);
            CREATE TABLE verdicts (key BLOB PRIMARY KEY, verdict TEXT);
        """)
        self.size = 0
        self.backlog: Counter[str] = Counter()
        self._input_hash = hashlib.sha256()

    @property
    def input_digest(self) -> str:
        return self._input_hash.hexdigest()

    def add(self, samples: Iterable[Sample]) -> None:
        samples = iter(samples)
        while batch := list(islice(samples, BATCH)):
            rows, jobs = [], []
            for entry, completion, fields in batch:
                text = completion.encode(errors="surrogatepass")
                key = hashlib.sha256(b"%d:%s" % (entry, text)).digest()[:16]
                rows.append((key, json.dumps(fields)))
                jobs.append((key, entry, text))
                self._input_hash.update(key + rows[-1][1].encode())
            self._database.executemany("INSERT INTO samples VALUES (?, ?)", rows)
            self._database.executemany(
                "INSERT INTO jobs VALUES (?, ?, ?, 1) "
                "ON CONFLICT (key) DO UPDATE SET copies = copies + 1",
                jobs,
            )
            self.size += len(batch)

    def jobs(self) -> Iterator[Job]:
        return self._jobs("SELECT * FROM jobs")

    def postpone(self, job: Job, language: str) -> None:
        self._database.execute("INSERT INTO backlog VALUES (?, ?)", [language, job.key])
        self.backlog[language] += 1

    def postponed(self, language: str) -> Iterator[Job]:
        query = "SELECT jobs.* FROM backlog JOIN jobs USING (key) WHERE language = ?"
        return self._jobs(query, language)

    def settle(self, job: Job, verdict: str) -> None:
        self._database.execute("INSERT INTO verdicts VALUES (?, ?)", [job.key, verdict])

    def results(self) -> Iterator[tuple[int, dict[str, Any], str]]:
        """Each sample's entry, fields and verdict, in input order."""
        for entry, fields, verdict in self._database.execute("""
            SELECT entry, fields, verdict
            FROM samples CROSS JOIN jobs USING (key) CROSS JOIN verdicts USING (key)
            ORDER BY samples.rowid
        """):
            yield entry, json.loads(fields), verdict

    def close(self) -> None:
        self._database.close()

    def _jobs(self, query: str, *arguments: str) -> Iterator[Job]:
        for key, entry, text, copies in self._database.execute(query, arguments):
            yield Job(key, entry, text.decode(errors="surrogatepass"), copies)
