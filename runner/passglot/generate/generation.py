"""One `generate`, from a plan to a file of samples."""

import asyncio
from collections import defaultdict
from pathlib import Path

from passglot.console import tell
from passglot.errors import InputError, PassglotError
from passglot.exclusive import exclusive
from passglot.generate.backend import Backend
from passglot.generate.choices import BackendKind
from passglot.generate.journal import Journal
from passglot.generate.plan import Plan
from passglot.generate.sampler import Sampler
from passglot.generate.settings import ModelSettings
from passglot.progress import progress_bar
from passglot.records import read_records


def open_backend(settings: ModelSettings) -> Backend:
    if settings.backend == BackendKind.TRANSFORMERS:
        from passglot.generate.local_model import LocalModel

        return LocalModel(settings)
    from passglot.generate.server import Server

    return Server(settings)


def generate(plan: Plan, path: Path, selection: Path | None = None) -> None:
    """Adds what the file lacks. `selection` gets a copy without what earlier plans left in it."""
    if path.suffix.lower() == ".gz" or (path.exists() and not path.is_file()):
        raise InputError(f"{path}: the output must be a plain file, such as samples.jsonl")
    with exclusive(path, path.with_name(f".{path.name}.lock"), f"another run is writing {path}"):
        samples = Journal(path, plan.objection)
        descriptions = Journal(path.with_name(f".{path.name}.descriptions"), plan.objection)
        keys = list(plan.keys())
        done = sum(key in samples for key in keys)
        if done:
            tell(f"{done:,} of {len(keys):,} samples are already in {path}.")
        if done < len(keys):
            backend = open_backend(plan.settings)
            with progress_bar(len(keys), done) as advance:
                sampler = Sampler(plan, backend, samples, descriptions, advance)
                asyncio.run(sampler.run())
            if missing := sum(key not in samples for key in keys):
                raise PassglotError(
                    f"{missing:,} of {len(keys):,} samples are missing from {path}; the same "
                    f"command asks for only those. The first failure: {sampler.first_failure}"
                )
        descriptions.path.unlink(missing_ok=True)
        if selection:
            samples.copy(keys, selection)
        samples.put_in_order(keys)


def describe(path: Path) -> str:
    """How many samples a file holds, how many were cut off, and what they cost."""
    samples = cut_off = 0
    tokens: dict[str, float] = defaultdict(float)
    for row, *_ in read_records([path]):
        samples += 1
        cut_off += row.get("finish_reason") == "length"
        for usage in filter(None, (row.get("usage"), row.get("description_usage"))):
            for kind in ("prompt", "completion"):
                tokens[kind] += usage.get(f"{kind}_tokens", 0) / usage.get("shared_by", 1)
    costs = [f"{count:,.0f} {kind} tokens" for kind, count in tokens.items()]
    return ", ".join([f"{samples:,} samples", f"{cut_off:,} cut off by the token limit", *costs])
