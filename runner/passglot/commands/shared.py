"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

from typer import Option

from passglot.options import SandboxKind

BenchmarkOption = Annotated[
    str | None,
    Option(
        "--benchmark",
        "-b",
        help="Default: humaneval. `passglot benchmarks` lists them.",
    ),
]
ProblemFileOption = Annotated[
    Path | None, Option(help="Read the problems from this file instead of the usual source.")
]
SandboxOption = Annotated[
    SandboxKind,
    Option(case_sensitive=False, help="`auto` is Docker if an engine answers, else `local`."),
]
RuntimeOption = Annotated[
    str | None, Option(help="The container runtime, such as runsc for gVisor.")
]
