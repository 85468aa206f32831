"""`passglot translate`"""

from collections import defaultdict
from pathlib import Path
from typing import Annotated

from typer import Option

from passglot.commands.shared import BenchmarkOption, ProblemFileOption, SandboxOption
from passglot.options import Examples, SandboxKind, Terms


def translate(
    language: Annotated[
        list[str], Option("--language", "-l", help="A language, several with commas, or `all`.")
    ],
    output: Annotated[Path, Option("--output", "-o", help="The folder for the prompt files.")],
    benchmark: BenchmarkOption = None,
    problem_file: ProblemFileOption = None,
    examples: Annotated[
        Examples, Option(case_sensitive=False, help="What to do with a description's examples.")
    ] = Examples.TRANSLATE,
    terms: Annotated[
        Terms, Option(case_sensitive=False, help="What to do with words such as `list` and `None`.")
    ] = Terms.REWORD,
    sandbox: SandboxOption = SandboxKind.AUTO,
) -> None:
    """Write a benchmark's prompts and stop tokens in other languages.

    Example: passglot translate -l all -o prompts
    """
    from passglot.benchmarks.registry import benchmark_name
    from passglot.console import printable, tell
    from passglot.languages import find_languages
    from passglot.prompts import write_prompts

    name, languages = benchmark_name(benchmark), find_languages(language)
    skipped_in = defaultdict(list)
    files = write_prompts(name, problem_file, languages, output, (examples, terms), sandbox)
    for each, file in zip(languages, files, strict=True):
        counts = f"{len(file.skipped)} skipped, {file.cases_left_out} cases left out"
        print(printable(f"{file.path}: {file.problems} problems ({counts})"))
        for task_id, reason in file.skipped.items():
            skipped_in[task_id, reason].append(each.code)
    for (task_id, reason), codes in skipped_in.items():
        tell(f"Skipped {task_id} in {', '.join(codes)}: {reason}")
