"""The `passglot` command."""

import atexit
import gc
import os
import signal
import sqlite3
import sys

import typer

from passglot.commands import (
    benchmark_commands,
    data_commands,
    eval_command,
    generate_commands,
    machine_commands,
    report_commands,
    translate_command,
)
from passglot.errors import PassglotError

app = typer.Typer(
    help="Score code written by language models.\n\nExample: passglot eval samples.jsonl",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("eval")(eval_command.score_samples)
app.command("translate")(translate_command.translate)
app.command("generate")(generate_commands.generate)
app.command("run")(generate_commands.run)
app.command("report")(report_commands.report)
app.command("show")(report_commands.show)
app.command("export")(data_commands.export)
app.command("fim")(data_commands.fim)
app.command("benchmarks")(benchmark_commands.benchmarks)
app.command("finetune")(benchmark_commands.finetune)
app.command("doctor")(machine_commands.doctor)
app.add_typer(machine_commands.images, name="images")


def main() -> None:
    # What the command allocates mostly lives to its end, so looking for garbage often is waste.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # Looking for them reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app(prog_name="passglot")
    except PassglotError as error:
        _fail(str(error), error.exit_code)
    except (OSError, sqlite3.Error) as error:
        _fail(f"{error}. Once that is fixed, the same command goes on from here.", 1)


def _fail(message: str, exit_code: int) -> None:
    from passglot.console import tell

    tell(f"passglot: {message}")
    sys.exit(exit_code)
