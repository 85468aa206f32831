"""`passglot eval` as a function."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any, Unpack

from passglot import evaluation
from passglot.api.arguments import Settings, options_from, records_from
from passglot.errors import InputError

File = str | PathLike[str]


def evaluate(
    samples: File | Iterable[File] | Iterable[Mapping[str, Any]],
    *,
    output: File | None = None,
    k: Sequence[int] = (1, 10, 100),
    cache: bool = True,
    ray: bool = False,
    **settings: Unpack[Settings],
) -> evaluation.Run:
    """Score files, or samples given as dicts, into a run folder."""
    options = options_from(settings, run_folder=output, ks=tuple(k), use_cache=cache, ray=ray)
    items: Any = iter([samples] if isinstance(samples, str | PathLike) else samples)
    if (first := next(items, None)) is None:
        raise InputError("there are no samples")
    if isinstance(first, str | PathLike):
        return evaluation.evaluate([Path(each) for each in chain([first], items)], options)
    return evaluation.evaluate_records(records_from(chain([first], items)), "samples", options)
