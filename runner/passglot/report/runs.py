"""A finished run, reduced to the verdicts of each problem in each language."""

from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any

from passglot.errors import InputError
from passglot.input_files import natural_order
from passglot.metrics import pass_at_k
from passglot.report.rows import Row, is_cut_off, problem_of, read_rows
from passglot.report.summary import LanguageSummary, Summary, read_summary
from passglot.run_folder import RESULTS, SUMMARY
from passglot.verdict import Status

# A sample may hold anything under `model` or `generation`, so few distinct values are kept.
MOST_VARIANTS = 20

_STATUS_NAMED = {status.value: status for status in Status}


@dataclass
class Attempts:
    """The samples of one problem in one language, in input order."""

    statuses: list[Status] = field(default_factory=list)
    offsets: "array[int]" = field(default_factory=lambda: array("q"))
    similarities: list[float] = field(default_factory=list)  # where answers are texts

    @property
    def passed(self) -> int:
        return self.statuses.count(Status.PASSED)

    @property
    def scored(self) -> int:
        unscored = self.statuses.count(Status.SKIPPED) + self.statuses.count(Status.ERROR)
        return len(self.statuses) - unscored


@dataclass
class LanguageRun:
    code: str
    summary: LanguageSummary
    attempts: dict[str, Attempts] = field(default_factory=lambda: defaultdict(Attempts))
    cut_off: int = 0

    def pass_at(self, k: int) -> dict[str, float]:
        """Each scored problem's pass@k. Empty if any has fewer than k samples."""
        counts = {name: (a.scored, a.passed) for name, a in self.attempts.items() if a.scored}
        if any(scored < k for scored, _ in counts.values()):
            return {}
        return {name: pass_at_k(*counts[name], k) for name in sorted(counts, key=natural_order)}

    @property
    def is_text(self) -> bool:
        """Whether hardly any answer can equal the reference, so that pass@k would say nothing."""
        return any(attempts.similarities for attempts in self.attempts.values())

    def ranked_by(self, k: int) -> str:
        return "sentence BLEU" if self.is_text else f"pass@{k}"

    def ranking_scores(self, k: int) -> dict[str, float]:
        if not self.is_text:
            return self.pass_at(k)
        return {name: fmean(a.similarities) for name, a in self.attempts.items() if a.similarities}

    @property
    def statuses(self) -> Counter[Status]:
        return sum((Counter(a.statuses) for a in self.attempts.values()), Counter())

    @property
    def notes(self) -> list[str]:
        cut_off = [f"{self.cut_off:,} cut off by the token limit"] if self.cut_off else []
        return self.summary.notes + cut_off


@dataclass
class Run:
    folder: Path
    summary: Summary
    languages: dict[str, LanguageRun]
    models: list[str] = field(default_factory=list)
    generation: list[dict[str, Any]] = field(default_factory=list)
    extraction: Counter[str] = field(default_factory=Counter)

    @property
    def name(self) -> str:
        return " + ".join(self.models) or self.folder.resolve().name

    def add(self, offset: int, row: Row) -> None:
        language = self.languages[row["language"]]
        attempts = language.attempts[problem_of(row)]
        attempts.statuses.append(_STATUS_NAMED[row["status"]])
        attempts.offsets.append(offset)
        if language.summary.metrics and isinstance(
            similarity := row.get("similarity"), int | float
        ):
            attempts.similarities.append(similarity)
        language.cut_off += is_cut_off(row)
        if isinstance(rule := row.get("extraction"), str):
            self.extraction[rule] += 1
        if isinstance(model := row.get("model"), str):
            _note_variant(self.models, model)
        if isinstance(settings := row.get("generation"), dict):
            _note_variant(self.generation, settings)


def read_run(folder: Path) -> Run:
    summary = read_summary(folder)
    run = Run(folder, summary, {c: LanguageRun(c, s) for c, s in summary.languages.items()})
    for offset, row in read_rows(folder):
        if row["language"] not in run.languages:
            raise InputError(f"{folder}: {SUMMARY} lacks {row['language']!r}, which {RESULTS} has")
        run.add(offset, row)
    for code, language in run.languages.items():
        found = sum(attempts.scored for attempts in language.attempts.values())
        if found != language.summary.samples:
            raise InputError(
                f"{folder}: {RESULTS} has {found} scored samples in {code}, "
                f"but {SUMMARY} says {language.summary.samples}; score the samples again"
            )
    return run


def _note_variant(seen: list[Any], value: object) -> None:
    if value and len(seen) < MOST_VARIANTS and value not in seen:
        seen.append(value)
