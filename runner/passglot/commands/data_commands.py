"""`passglot export` and `passglot fim`"""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from passglot.whole_file import whole_file


class Format(StrEnum):
    HUMAN_EVAL = "human-eval"
    MULTIPL_E = "multipl-e"
    PASS_K = "pass-k"
    HARNESS = "harness"


class Level(StrEnum):
    DOCUMENT = "document"
    CONTEXT = "context"


class Order(StrEnum):
    PSM = "psm"
    SPM = "spm"
    BOTH = "both"


class Span(StrEnum):
    CHARACTER = "character"
    LINE = "line"


def export(
    run: Annotated[Path, Argument(help="A run folder.")],
    format_: Annotated[Format, Option("--format", "-f", case_sensitive=False)],
    output: Annotated[
        Path | None,
        Option(
            "--output", "-o", help="A file, or for multipl-e a folder. Default: standard output."
        ),
    ] = None,
) -> None:
    """Write a run's results as human-eval, MultiPL-E or the BigCode harness would.

    Example: passglot export runs/my-model -f human-eval -o samples.jsonl_results.jsonl
    """
    from passglot import export

    if format_ == Format.MULTIPL_E:
        if output is None:
            raise BadParameter("multipl-e needs a folder to write to", param_hint="--output")
        export.write_multipl_e(run, output)
        return
    write = {
        Format.HUMAN_EVAL: export.write_human_eval,
        Format.PASS_K: export.write_pass_k,
        Format.HARNESS: export.write_harness,
    }[format_]
    if output is None:
        write(run, sys.stdout)
        return
    with whole_file(output) as file:
        write(run, file)


def fim(
    documents: Annotated[list[Path], Argument(help="Text files, folders, JSON lines or Parquet.")],
    output: Annotated[Path, Option("--output", "-o", help="The JSON lines file to write.")],
    rate: Annotated[float, Option(min=0, max=1, help="The share that is transformed.")] = 0.5,
    order: Annotated[Order, Option(case_sensitive=False, help="`both` is half each.")] = Order.BOTH,
    span: Annotated[Span, Option(case_sensitive=False)] = Span.CHARACTER,
    level: Annotated[Level, Option(case_sensitive=False)] = Level.DOCUMENT,
    context_length: Annotated[
        int, Option(min=16, help="At context level: tokens, or characters with no tokenizer.")
    ] = 2048,
    tokenizer: Annotated[
        str | None, Option(help="A tokenizer.json or a Hugging Face name. Adds `input_ids`.")
    ] = None,
    sentinels: Annotated[
        str, Option(help="The prefix, suffix, middle and end tokens, joined by commas.")
    ] = "<fim_prefix>,<fim_suffix>,<fim_middle>,<|endoftext|>",
    field: Annotated[str, Option(help="The field that holds a row's document.")] = "text",
    seed: int = 0,
) -> None:
    """Turn documents into fill-in-the-middle training data.

    Example: passglot fim src/ -o train.jsonl --rate 0.9 --span line
    """
    from passglot.console import tell
    from passglot.fim import Sentinel, Transform
    from passglot.fim_files import load_tokenizer, read_documents, write_rows

    names: tuple[Sentinel, ...] = ("prefix", "suffix", "middle", "end")
    tokens = sentinels.split(",")
    if len(tokens) != len(names) or len(set(filter(None, tokens))) != len(names):
        raise BadParameter("must be four different tokens", param_hint="--sentinels")
    if any(output.resolve().is_relative_to(path.resolve()) for path in documents):
        raise BadParameter("must not be among the documents", param_hint="--output")
    spm_rate = {Order.PSM: 0, Order.SPM: 1, Order.BOTH: 0.5}[order]
    transform = Transform(load_tokenizer(tokenizer), rate, spm_rate, span == Span.LINE, seed)
    texts = read_documents(documents, field)
    packed = level == Level.CONTEXT
    sequences = transform.contexts(texts, context_length) if packed else transform.documents(texts)
    with whole_file(output) as file:
        count = write_rows(
            sequences, transform.tokenizer, dict(zip(names, tokens, strict=True)), file
        )
    tell(f"Wrote {count:,} rows to {output}")
