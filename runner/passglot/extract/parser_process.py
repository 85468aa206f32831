"""Keeps the parsers in a process of their own: degenerate text crashes some and stalls most."""

import atexit
import json
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from passglot.errors import SetupError
from passglot.extract.grammar import Grammar

# Real replies take milliseconds.
CPU_SECONDS = 5.0
UNCAUGHT_EXCEPTION = 1
KILLED_FROM_OUTSIDE = (-9, -15)


class Search(NamedTuple):
    prompt: str
    grammar: Grammar
    entry_point: str
    blocks: list[str]


class Found(NamedTuple):
    is_definition: bool
    source: str


def find_code(search: Search) -> Found | None:
    """`None` if the text defeats the parser."""
    return _parser_of(os.getpid()).find(search)


@atexit.register
def stop_parser() -> None:
    """The next search starts it again."""
    _parser_of(os.getpid()).stop()


class _Parser:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._process: subprocess.Popen[bytes] | None = None

    def find(self, search: Search) -> Found | None:
        with self._lock:
            try:
                return self._ask(search)
            except BaseException:
                self.stop()  # or its reply would be taken for the next search's
                raise

    def stop(self) -> None:
        with self._lock:
            process, self._process = self._process, None
            if process:
                with suppress(BrokenPipeError), process:
                    process.kill()

    def _ask(self, search: Search, is_retry: bool = False) -> Found | None:
        if not self._process or self._process.poll() is not None:
            self.stop()
            self._process = _start()
        process = self._process
        assert process.stdin and process.stdout
        with suppress(BrokenPipeError):
            pickle.dump((search, CPU_SECONDS), process.stdin)
            process.stdin.flush()
        if (line := process.stdout.readline()).endswith(b"\n"):
            return Found(*found) if (found := json.loads(line)) else None
        if process.wait() == UNCAUGHT_EXCEPTION:
            raise SetupError("the process that finds the code in replies failed; see its traceback")
        if process.returncode in KILLED_FROM_OUTSIDE and not is_retry:
            return self._ask(search, is_retry=True)
        return None


@cache
def _parser_of(pid: int) -> _Parser:
    """A fork must not share its parent's."""
    return _Parser()


def _start() -> subprocess.Popen[bytes]:
    # `multiprocessing` would import the caller's main script again, or fork its threads.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "passglot.extract.parser_main"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        start_new_session=True,  # Ctrl-C is for the caller
    )
