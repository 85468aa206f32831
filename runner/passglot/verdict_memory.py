"""Remembers verdicts: all of them for the run in hand, and the lasting ones across runs."""

from passglot.paths import cache_folder, digest, own_source
from passglot.sandbox.session import Toolchain
from passglot.store import Store
from passglot.tasks import Task
from passglot.verdict import Status, Verdict


class VerdictMemory:
    def __init__(
        self, run: Store, toolchains: dict[str, Toolchain], cold: bool, use_cache: bool
    ) -> None:
        self._run = run
        self._cache = Store(cache_folder() / "verdicts.sqlite") if use_cache else None
        # `--cold` is the check on the fast path, so it never reuses that path's verdicts.
        self._environments = {
            code: digest([toolchain.identity, own_source(), str(cold)])
            for code, toolchain in toolchains.items()
        }

    def recall(self, task: Task, source: str) -> str | None:
        """The verdict, as `Verdict.dumps` writes it."""
        key = self._key(task, source)
        return self._run.get(key) or (self._cache.get(key) if self._cache else None)

    def remember(self, task: Task, source: str, verdict: Verdict) -> None:
        if verdict.status == Status.ERROR:
            return
        key, text = self._key(task, source), verdict.dumps()
        self._run.put(key, text)
        # These can be the machine's doing: a kill from outside looks like running out of memory.
        passing = verdict.status in (Status.TIMEOUT, Status.OUT_OF_MEMORY)
        if self._cache and not passing and not verdict.detail.endswith("SIGKILL"):
            self._cache.put(key, text)

    def flush(self) -> None:
        for store in filter(None, (self._run, self._cache)):
            store.flush()

    def close(self) -> None:
        if self._cache:
            self._cache.close()

    def _key(self, task: Task, source: str) -> str:
        whole = digest([self._environments[task.language.code], task.identity, source])
        # Samples come problem by problem, so with this prefix a flush rewrites few index pages.
        return task.identity[:8] + whole
