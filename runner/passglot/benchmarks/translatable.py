"""Benchmarks that were published in Python and that we translate into the other languages."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from passglot.benchmarks.benchmark import NATIVE_LANGUAGE, Benchmark, Entry
from passglot.benchmarks.prompt import Prompt, asking_for_a_program
from passglot.config import read_yaml
from passglot.errors import InputError
from passglot.languages import Language
from passglot.options import Tests
from passglot.problems.problem import Override, SourceProblem
from passglot.problems.published import as_published


class Sources(NamedTuple):
    problems: dict[str, SourceProblem]
    scored: Iterable[str]


class Translatable(Benchmark):
    has_multipl_e_version = True
    python_timeout: float
    _translated: Sources | None = None

    @abstractmethod
    def read(self, translated: bool) -> Sources: ...

    def adapt(self, prompt: Prompt, entry: Entry) -> Prompt:
        if entry.tests == Tests.TRANSLATED or entry.problem.prompt:
            return prompt
        return asking_for_a_program(prompt, *entry.openings)

    def _load(self, language: Language) -> list[Entry]:
        native = language.code == NATIVE_LANGUAGE
        translated = self.tests == Tests.TRANSLATED or not native
        if translated and self.tests == Tests.PUBLISHED:
            raise InputError(
                f"published tests in {language.name} are MultiPL-E's; pass its prompt file with "
                "--problem-file, or use rows that carry `prompt` and `tests`"
            )
        if translated:  # all languages share these, so that each is recorded once
            sources = self._translated = self._translated or self.read(translated)
        else:
            sources = self.read(translated)
        timeout = self.python_timeout if native else language.timeout
        whole = frozenset(sources.scored)
        return [
            Entry(
                task_id,
                language,
                self.name,
                source if translated else as_published(source),
                timeout,
                whole,
                openings=(source.prompt,),
                groups={"split": source.split} if source.split else {},
            )
            for task_id, source in sources.problems.items()
        ]


def override_for(benchmark: str, task_id: str, entry_point: str) -> Override | None:
    override = _overrides(benchmark).get(task_id)
    return override if override and override.entry_point == entry_point else None


@cache
def _overrides(benchmark: str) -> dict[str, Override]:
    declared = read_yaml(Path(__file__).with_name(f"{benchmark}.yaml"))
    return msgspec.convert(declared, dict[str, Override], strict=False)
