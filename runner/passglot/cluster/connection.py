"""Joins the running Ray cluster, or starts a private one that contacts no other machine.

Ray reads some settings as it is imported, so it is imported only once they are chosen.
"""

import logging
import os
import signal
import site
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from passglot.console import tell
from passglot.errors import SetupError
from passglot.paths import cache_folder

CONNECT_SECONDS = 10
OBJECT_STORE_BYTES = 500_000_000  # only batches pass through it; the default is 30% of memory
NO_REPORTS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Ray posts one report even when they are off.
    "RAY_USAGE_STATS_REPORT_URL": "http://127.0.0.1:9",
}


@contextmanager
def connect() -> Iterator[bool]:
    """Gives whether the cluster is private, and so will never have another node."""
    if "ray" in sys.modules and sys.modules["ray"].is_initialized():
        yield False  # the caller's connection, which is theirs to close
        return
    address = _running_cluster()
    # Ray prints its notices on standard output, which is for results.
    with redirect_stdout(sys.stderr):
        if address:
            _join(address)
        else:
            _start_private_cluster()
        try:
            yield not address
        finally:
            sys.modules["ray"].shutdown()


def _running_cluster() -> str | None:
    """The address that `ray.init()` would choose."""
    address = os.environ.get("RAY_ADDRESS")
    if address and address != "auto":
        return None if address == "local" else address
    temporary = os.environ.get("TMPDIR") if sys.platform == "linux" else None
    note = Path(os.environ.get("RAY_TMPDIR") or temporary or "/tmp", "ray", "ray_current_cluster")
    return note.read_text().strip() if note.exists() else address


def _join(address: str) -> None:
    if "://" in address:
        raise SetupError(
            f"cannot run through {address}: start passglot on a node of the cluster, "
            "with `ray submit` or `ray job submit`"
        )
    if address != "auto":
        try:  # Ray itself would go on trying for many minutes
            place = urlsplit(f"//{address}")
            socket.create_connection((place.hostname, place.port or 0), CONNECT_SECONDS).close()
        except (OSError, ValueError) as error:
            raise SetupError(
                f"no Ray cluster answers at {address} ({error}); start it, "
                "or set RAY_ADDRESS=local to use this machine alone"
            ) from error
    _init(address)


def _start_private_cluster() -> None:
    tell("No Ray cluster is running; starting one on this machine.")
    # The head probes the clouds' metadata addresses unless its home has this file.
    home = cache_folder("ray-home")
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    for_workers = {"HOME": str(Path.home())}
    if not {"RAY_AUTH_TOKEN", "RAY_AUTH_TOKEN_PATH"} & os.environ.keys():
        for_workers["RAY_AUTH_TOKEN_PATH"] = str(home / ".ray" / "auth_token")
    with _environment(
        HOME=str(home),
        PYTHONUSERBASE=site.getuserbase(),
        RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",  # on Linux too, this keeps Ray on loopback
        **NO_REPORTS,
    ):
        _init(
            "local",
            include_dashboard=False,
            object_store_memory=OBJECT_STORE_BYTES,
            runtime_env={"env_vars": for_workers},
        )


def _init(address: str, **settings: Any) -> None:
    # On a cluster that cannot grow, Ray would print our standing demand as an error.
    os.environ.setdefault("RAY_SCHEDULER_EVENTS", "0")
    import ray

    on_termination = signal.getsignal(signal.SIGTERM)
    try:
        ray.init(address, logging_level=logging.ERROR, **settings)
    except Exception as error:  # Ray raises many kinds, bare `Exception` among them
        raise SetupError(f"cannot use Ray: {error}") from error
    with suppress(ValueError, TypeError):  # off the main thread, or for a handler not in Python
        signal.signal(signal.SIGTERM, on_termination)  # Ray's own prints a stack dump


@contextmanager
def _environment(**values: str) -> Iterator[None]:
    before = {name: os.environ[name] for name in values if name in os.environ}
    os.environ.update(values)
    try:
        yield
    finally:
        for name in values:
            del os.environ[name]
        os.environ.update(before)
