"""`passglot benchmarks` and `passglot finetune`"""

from pathlib import Path
from typing import Annotated

from typer import Option

from passglot.commands.shared import ProblemFileOption


def benchmarks() -> None:
    """List the benchmarks, with their languages, size, metric and licence.

    Example: passglot benchmarks
    """
    from passglot.benchmarks.registry import benchmark_class, benchmark_names
    from passglot.console import tell
    from passglot.errors import SetupError
    from passglot.table import print_table

    rows = []
    for name in benchmark_names():
        try:
            rows.append([name, *benchmark_class(name).about])
        except SetupError as error:
            tell(str(error))
    print_table(["benchmark", "languages", "problems", "metric", "licence"], rows)


def finetune(
    benchmark: Annotated[
        str,
        Option("--benchmark", "-b", help="defect-detection, clone-detection or code-complexity."),
    ],
    output: Annotated[Path, Option("--output", "-o", help="The predictions, as samples.")],
    model: Annotated[
        str, Option(help="An encoder: its Hugging Face name, or a folder.")
    ] = "microsoft/unixcoder-base-nine",
    train_file: Annotated[
        Path | None, Option(help="Train on this file instead of the usual training set.")
    ] = None,
    problem_file: ProblemFileOption = None,
    epochs: Annotated[float, Option(min=0.001)] = 3,
    learning_rate: Annotated[float, Option(min=0)] = 2e-5,
    batch_size: Annotated[int, Option(min=1)] = 16,
    max_length: Annotated[int, Option(min=8, help="Tokens; longer code is cut.")] = 512,
    limit: Annotated[
        int | None, Option(min=1, help="Train on, and predict, only this many problems.")
    ] = None,
    seed: int = 0,
) -> None:
    """Fine-tune an encoder on a classification benchmark, and write its predictions.

    Example: passglot finetune -b defect-detection -o predictions.jsonl
    """
    from passglot.console import tell
    from passglot.finetune import Training, finetune

    training = Training(model, epochs, learning_rate, batch_size, max_length, limit, seed)
    count = finetune(benchmark, train_file, problem_file, training, output)
    tell(f"{count:,} predictions are in {output}; `passglot eval` scores them.")
