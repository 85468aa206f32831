"""A progress bar on a terminal, and an occasional line anywhere else."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.progress import BarColumn, Progress, TextColumn

from passglot.console import messages, tell

LOG_SECONDS = 30


@contextmanager
def progress_bar(total: int, already_done: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number of samples that have just finished."""
    bar = Progress(
        BarColumn(),
        TextColumn("{task.description}", markup=False),
        console=messages,
        transient=True,
        refresh_per_second=4,
        disable=not messages.is_terminal,
    )
    line = bar.add_task("starting", total=total, completed=already_done)
    started = last_shown = time.monotonic()
    interval = 0.2 if messages.is_terminal else LOG_SECONDS
    done = already_done

    def advance(count: int) -> None:
        nonlocal done, last_shown
        done += count
        if (now := time.monotonic()) - last_shown < interval or done == already_done:
            return
        last_shown = now
        rate = (done - already_done) / (now - started)
        left = timedelta(seconds=round((total - done) / rate))
        text = f"{done:,} of {total:,} samples, {rate:,.1f} a second, {left} left"
        bar.update(line, completed=done, description=text)
        if not messages.is_terminal:
            tell(text)

    with bar:
        yield advance
