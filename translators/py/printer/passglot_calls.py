"""Calls a function on a great many arguments, each under its own time limit."""

import base64
import hashlib
import json
import marshal
import os
import pickle
import signal
import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from typing import Any, NoReturn

from passglot_plain import plain
from passglot_printer import RESULTS, encode
from passglot_solution import load_solution, run_and_exit

SLOW_SECONDS = 0.1
LONGEST_INTEGER_BITS = 10_000  # Python refuses to print one that is much longer
SLICE = 10_000
SIMPLE, SEQUENCES = {int, str}, {list, tuple}
MARSHAL_VERSION = 2  # the last in which equal values give equal bytes


def run_calls(
    name: str, large: int | None, least: float = 0, longer: dict[int, float] | None = None
) -> NoReturn:
    """With no limit, a last line lists the calls that were slow."""

    def run() -> None:
        with open("arguments.txt") as file:
            calls = [call for line in file for call in pickle.loads(base64.b64decode(line))]
        function, limits, slow = load_solution()[name], longer or {}, []
        for number, arguments in enumerate(calls):
            # CPU time, so that load changes no verdict. The signal ends the process.
            signal.setitimer(signal.ITIMER_PROF, max(least, limits.get(number, 0)))
            started = 0 if least else time.process_time()
            result = function(*arguments)
            if not least and (seconds := time.process_time() - started) > SLOW_SECONDS:
                slow.append((number, seconds))
            signal.setitimer(signal.ITIMER_PROF, 0)
            os.write(RESULTS, _line(result, large).encode() + b"\n")
            del result
        if not least:
            os.write(RESULTS, json.dumps(slow).encode())

    run_and_exit(run)


def _line(value: Any, large: int | None) -> str:
    if type(value) is int and value.bit_length() > LONGEST_INTEGER_BITS:
        return _hashed([value], 0)
    if large and isinstance(value, str | list | tuple):
        value = value if type(value) in (str, list, tuple) else plain(value)
        # In slices, because a result may take most of the memory that there is.
        slices = (value[start : start + SLICE] for start in range(0, len(value), SLICE))
        with suppress(ValueError):
            return _hashed(map(_canonical, slices), large)
    return encode(plain(value))


def _canonical(value: Any, depth: int = 0) -> Any:
    """One form for all equal values. Raises `ValueError` where a hash could not tell equality."""
    kind = type(value)
    if kind in SIMPLE or value is None:
        return value
    if kind in SEQUENCES:
        kinds = set(map(type, value))
        if SEQUENCES.issuperset(kinds):
            kinds = set(map(type, chain.from_iterable(value)))
        return value if kinds <= SIMPLE else kind([_canonical(item, depth + 1) for item in value])
    if kind is bool or (kind is float and value.is_integer()):
        return int(value)
    if kind is float and depth > 1:  # only a flat list of floats is compared with a tolerance
        return value
    if kind in (set, frozenset, dict):
        parts = value.items() if kind is dict else value
        return {
            kind is dict: sorted(
                marshal.dumps(_canonical(part, 2), MARSHAL_VERSION) for part in parts
            )
        }
    if type(simpler := plain(value)) is not kind:
        return _canonical(simpler, depth)
    raise ValueError


def _hashed(parts: Iterable[Any], large: int) -> str:
    """Raises `ValueError` unless the parts take more than `large` bytes."""
    hasher, size = hashlib.sha256(), 0
    for part in parts:
        hasher.update(data := marshal.dumps(part, MARSHAL_VERSION))
        size += len(data)
    if size <= large:
        raise ValueError
    return "o" + f"large value, hash {hasher.hexdigest()[:32]}".encode().hex()
