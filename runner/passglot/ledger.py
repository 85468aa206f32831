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


class Reply(NamedTuple):
    """A distinct text given for one problem."""

    key: bytes
    entry: int
    text: str
    is_program: bool
    copies: int  # how many samples it stands for


class Job(NamedTuple):
    """A distinct program for one problem. Several replies may hold it."""

    key: bytes
    entry: int
    source: str
    copies: int


class Judged(NamedTuple):
    entry: int
    fields: dict[str, Any]
    rule: str
    source: str
    verdict: str


class Ledger:
    def __init__(self) -> None:
        # The empty name makes a private file that vanishes with the process, however it ends.
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.executescript(f"""
            PRAGMA journal_mode = OFF;
            PRAGMA cache_size = -{PAGE_CACHE_KIB};
            CREATE TABLE samples (reply BLOB, fields TEXT);
            CREATE TABLE replies (
                reply BLOB UNIQUE, entry INT, text BLOB, is_program INT, copies INT);
            CREATE TABLE answers (reply BLOB PRIMARY KEY, rule TEXT, job BLOB);
            CREATE TABLE jobs (job BLOB UNIQUE, entry INT, source BLOB, copies INT);
            CREATE TABLE backlog (language TEXT, job BLOB, seconds REAL);
            CREATE INDEX backlog_by_language ON backlog (language, seconds DESC);
            CREATE TABLE verdicts (job BLOB PRIMARY KEY, verdict TEXT);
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
            rows, replies = [], []
            for entry, text, is_program, fields in batch:
                data = _encode(text)
                key = _key(entry, b"%d%s" % (is_program, data))
                rows.append((key, json.dumps(fields)))
                replies.append((key, entry, data, is_program))
                self._input_hash.update(key + rows[-1][1].encode())
            self._database.executemany("INSERT INTO samples VALUES (?, ?)", rows)
            self._database.executemany(
                "INSERT INTO replies VALUES (?, ?, ?, ?, 1) "
                "ON CONFLICT (reply) DO UPDATE SET copies = copies + 1",
                replies,
            )
            self.size += len(batch)

    def replies(self) -> Iterator[Reply]:
        for key, entry, data, is_program, copies in self._database.execute("SELECT * FROM replies"):
            yield Reply(key, entry, _decode(data), bool(is_program), copies)

    def resolve(self, reply: Reply, rule: str, source: str) -> None:
        """Note the program that a reply holds."""
        data = _encode(source)
        job = _key(reply.entry, data)
        self._database.execute("INSERT INTO answers VALUES (?, ?, ?)", [reply.key, rule, job])
        self._database.execute(
            "INSERT INTO jobs VALUES (?, ?, ?, ?) "
            "ON CONFLICT (job) DO UPDATE SET copies = copies + excluded.copies",
            [job, reply.entry, data, reply.copies],
        )

    def jobs(self) -> Iterator[Job]:
        return self._jobs("SELECT * FROM jobs")

    def postpone(self, job: Job, language: str, expected_seconds: float) -> None:
        row = [language, job.key, expected_seconds]
        self._database.execute("INSERT INTO backlog VALUES (?, ?, ?)", row)
        self.backlog[language] += 1

    def postponed(self, language: str) -> Iterator[Job]:
        """The slowest first, so that none is left running alone at the end."""
        query = """
            SELECT jobs.* FROM backlog JOIN jobs USING (job) WHERE language = ?
            ORDER BY seconds DESC, backlog.rowid
        """
        return self._jobs(query, language)

    def settle(self, job: Job, verdict: str) -> None:
        self._database.execute("INSERT INTO verdicts VALUES (?, ?)", [job.key, verdict])

    def results(self) -> Iterator[Judged]:
        """Each sample, in input order."""
        for entry, fields, rule, source, verdict in self._database.execute("""
            SELECT entry, fields, rule, source, verdict
            FROM samples CROSS JOIN answers USING (reply)
                CROSS JOIN jobs USING (job) CROSS JOIN verdicts USING (job)
            ORDER BY samples.rowid
        """):
            yield Judged(entry, json.loads(fields), rule, _decode(source), verdict)

    def close(self) -> None:
        self._database.close()

    def _jobs(self, query: str, *arguments: str) -> Iterator[Job]:
        for key, entry, data, copies in self._database.execute(query, arguments):
            yield Job(key, entry, _decode(data), copies)


def _key(entry: int, data: bytes) -> bytes:
    """A problem's keys are neighbours in each index, as its samples are in the input."""
    return entry.to_bytes(4) + hashlib.sha256(data).digest()[:16]


def _encode(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _decode(data: bytes) -> str:
    return data.decode(errors="surrogatepass")
