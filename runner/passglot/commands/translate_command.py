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
    from passglot.console import printable, tell
    from passglot.prompts import Prompter, write_prompts

    prompter = Prompter(benchmark or "humaneval", problem_file, (examples, terms), sandbox)
    skipped_in = defaultdict(list)
    for each in prompter.languages(language):
        prompts, skipped = prompter.prompts(each)
        path = output / f"{prompter.benchmark.name}-{each.code}.jsonl"
        write_prompts(prompts, path)
        left_out = sum(len(prompt.notes.get("cases_left_out", ())) for prompt in prompts)
        counts = f"{len(skipped)} skipped, {left_out} cases left out"
        print(printable(f"{path}: {len(prompts)} problems ({counts})"))
        for task_id, reason in skipped.items():
            skipped_in[task_id, reason].append(each.code)
    for (task_id, reason), codes in skipped_in.items():
        tell(f"Skipped {task_id} in {', '.join(codes)}: {reason}")
