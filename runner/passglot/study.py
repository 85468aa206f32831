"""A study: every model on every benchmark and language, from prompts to a leaderboard."""

import hashlib
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from passglot.console import tell
from passglot.errors import PassglotError
from passglot.evaluation import evaluate
from passglot.generate.api_key import ApiKey
from passglot.generate.choices import BackendKind
from passglot.generate.generation import generate
from passglot.generate.plan import Plan, choose_prompts
from passglot.generate.study_file import Scoring, Study, StudyBenchmark
from passglot.options import EvalOptions
from passglot.paths import digest
from passglot.prompts import Prompter
from passglot.report.formats import Format
from passglot.report.output import Report
from passglot.sandbox.choice import choose_sandbox

LEADERBOARDS = {
    Format.HTML: "report.html",
    Format.MARKDOWN: "report.md",
    Format.CSV: "report.csv",
    Format.JSON: "report.json",
}


def run_study(study: Study, output: Path | None) -> None:
    output = output or study.output
    plans = _plans(study)
    runs: list[tuple[str | None, Path]] = []
    failed = []
    for model in study.models:
        for benchmark in study.benchmarks:
            title = f"{model.label} on {benchmark.name}"
            tell(title)
            folder = output / model.folder / benchmark.name
            options = _eval_options(study.scoring, benchmark)
            try:
                run = _generate_and_score(plans[model.folder, benchmark.name], folder, options)
                runs.append((model.label, run))
            except PassglotError as error:  # one server's trouble should not hold up the others
                tell(f"{title} failed: {error}")
                failed.append((title, type(error)))
    if runs:
        report = Report(runs, k=1)
        for form, name in LEADERBOARDS.items():
            report.write(form, output / name)
        report.write(Format.TERMINAL, None)
        tell(f"The report is in {output / LEADERBOARDS[Format.HTML]}")
    if failed:
        titles = "; ".join(title for title, _ in failed)
        error_type = (
            PassglotError if any(kind.exit_code == 1 for _, kind in failed) else failed[0][1]
        )
        raise error_type(f"the report lacks {titles}. The same command goes on from here.")


def _plans(study: Study) -> dict[tuple[str, str], Plan]:
    """All that can be checked is, before any request is paid for."""
    choose_sandbox(study.scoring.sandbox, study.scoring.runtime)
    for model in study.models:
        if model.backend == BackendKind.OPENAI:
            ApiKey(model.api_key_env)
    plans = {}
    for benchmark in study.benchmarks:
        languages = benchmark.languages or study.languages
        prompter = Prompter(benchmark.name, benchmark.problem_file, sandbox=study.scoring.sandbox)
        prompts = choose_prompts(prompter, languages, study.limit)
        for model in study.models:
            plans[model.folder, benchmark.name] = Plan(model, prompts, study.samples)
    return plans


def _generate_and_score(plan: Plan, folder: Path, options: EvalOptions) -> Path:
    with TemporaryDirectory() as scratch:
        selection = Path(scratch, "samples.jsonl")
        generate(plan, folder / "samples.jsonl", selection)
        # A run folder holds one set of samples and limits, so a changed study gets a new one.
        with selection.open("rb") as file:
            samples_hash = hashlib.file_digest(file, "sha256").digest()
        name = "run-" + digest([samples_hash, str(options.timeout), str(options.tests)])[:8]
        run = evaluate([selection], replace(options, run_folder=folder / name))
    if run.errors:
        raise PassglotError(f"{run.errors} samples were not judged")
    tell(f"Results are in {run.folder}")
    return run.folder


def _eval_options(scoring: Scoring, benchmark: StudyBenchmark) -> EvalOptions:
    return EvalOptions(
        problem_file=benchmark.problem_file,
        tests=scoring.tests,
        extraction=scoring.extract,
        timeout=scoring.timeout,
        ks=tuple(sorted(set(scoring.k))),
        workers=scoring.workers,
        sandbox=scoring.sandbox,
        runtime=scoring.runtime,
    )
