"""Keeps neutral forms across runs: making one parses its tests and its examples."""

import base64
import io
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from passglot.paths import cache_folder, digest, own_source
from passglot.problems.problem import (
    Case,
    Comparison,
    Example,
    LeftOut,
    Parameter,
    Problem,
    SourceProblem,
)
from passglot.problems.types import Type
from passglot.store import Store

_PARTS = {part.__name__: part for part in (Case, Comparison, Example, LeftOut, Parameter, Type)}


class NeutralCache:
    def __init__(self) -> None:
        self._store = Store(cache_folder() / "neutral-forms.sqlite")

    def get(self, source: SourceProblem, printed: str, make: Callable[[], Problem]) -> Problem:
        """What `make` gives for this source and recording."""
        # The maker is not in the key, so that each passglot's forms replace the last one's.
        key = digest([repr(source), printed])
        maker, _, kept = (self._store.get(key) or "").partition(" ")
        if maker == own_source():
            with suppress(pickle.UnpicklingError):
                return Problem(source, **_PartsOnly(io.BytesIO(base64.b64decode(kept))).load())
        problem = make()
        parts = {name: part for name, part in vars(problem).items() if name != "source"}
        self._store.put(key, f"{own_source()} {base64.b64encode(pickle.dumps(parts)).decode()}")
        return problem

    def close(self) -> None:
        self._store.close()


class _PartsOnly(pickle.Unpickler):
    """A cache folder may be shared, so what it holds must not be able to run code."""

    def find_class(self, module: str, name: str) -> Any:
        if name not in _PARTS:
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a problem")
        return _PARTS[name]
