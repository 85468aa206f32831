"""Writes a benchmark's prompts in each language."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from passglot.benchmarks.benchmark import Benchmark
from passglot.benchmarks.registry import NATIVE_LANGUAGE, load_benchmark
from passglot.errors import InputError, UntranslatableError
from passglot.languages import Language
from passglot.options import Examples, SandboxKind, Terms
from passglot.problems.problem import SourceProblem
from passglot.problems.recording import record_problems
from passglot.sandbox.choice import choose_sandbox
from passglot.translate.translation import Translation
from passglot.translate.translator import find_translator


class PromptFile(NamedTuple):
    path: Path
    problems: int
    skipped: dict[str, str]  # reasons by task id
    cases_left_out: int


def write_prompts(
    name: str,
    problem_file: Path | None,
    languages: Sequence[Language],
    folder: Path,
    variant: tuple[Examples, Terms],
    sandbox: SandboxKind,
) -> Iterator[PromptFile]:
    load = cache(lambda translated: load_benchmark(name, problem_file, translated))
    recorded = cache(lambda: record_problems(load(True).problems.values(), choose_sandbox(sandbox)))
    for language in languages:
        rows, skipped = [], {}
        if language.code == NATIVE_LANGUAGE:
            rows = _native_rows(load(False))
        else:
            for source, problem in zip(load(True).problems.values(), recorded(), strict=True):
                try:
                    if isinstance(problem, UntranslatableError):
                        raise problem
                    translation = Translation(problem, find_translator(language.code))
                    rows.append(_translated_row(translation, variant))
                except UntranslatableError as error:
                    skipped[source.task_id] = str(error)
        path = folder / f"{name}-{language.code}.jsonl"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
        except OSError as error:
            raise InputError(f"cannot write to {folder}: {error.strerror}") from error
        left_out = sum(len(row.get("cases_left_out", ())) for row in rows)
        yield PromptFile(path, len(rows), skipped, left_out)


def _native_rows(benchmark: Benchmark) -> list[dict[str, Any]]:
    sources = [p for p in benchmark.problems.values() if p.task_id in benchmark.scored]
    rows = [_row(source, NATIVE_LANGUAGE, source.prompt, source.entry_point) for source in sources]
    for source, row in zip(sources, rows, strict=True):
        if not source.lead:  # the answer is top-level code, so a `def` does not end it
            row["stop_tokens"] = ['\n"""', "\nassert ", "\nprint(", "\nif __name__"]
    return rows


def _translated_row(translation: Translation, variant: tuple[Examples, Terms]) -> dict[str, Any]:
    source, code = translation.problem.source, translation.translator.code
    return _row(source, code, translation.prompt(*variant), translation.name) | {
        "examples": variant[0],
        "terms": variant[1],
        "cases_left_out": [
            {"input": repr(list(case.arguments))[1:-1], "reason": reason}
            for case, reason in translation.left_out
        ],
    }


def _row(source: SourceProblem, code: str, prompt: str, entry_point: str) -> dict[str, Any]:
    # There is no `tests` field: ours only print results, so another harness would pass anything.
    return {
        "task_id": source.task_id,
        "name": source.name,
        "language": code,
        "prompt": prompt,
        "entry_point": entry_point,
        "stop_tokens": find_translator(code).stop_tokens,
        **({"split": source.split} if source.split else {}),
    }
