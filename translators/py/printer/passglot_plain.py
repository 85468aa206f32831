"""Strips results of behaviour of their own, so that no object can claim to equal anything."""

import builtins
import sys
from collections.abc import Callable, Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any

# Functions below look built-ins up in this copy, which a candidate cannot change.
globals()["__builtins__"] = dict(vars(builtins))

# Subclasses of these become the built-in value that they hold. DS-1000 needs Python 3.10.
SCALARS: dict[type, Callable[[Any], Any]] = {
    int: int.__int__,
    float: float.__float__,
    complex: lambda value: complex.__pos__(value),
    str: str.__str__,
    bytes: lambda value: bytes.__getitem__(value, slice(None)),
}
COLLECTIONS: tuple[Any, ...] = (list, tuple, set, frozenset)
SAFE = frozenset({type(None), bool, range, bytearray, *SCALARS})
IMMUTABLE = 1 << 8
# A class with no special methods but these can only be equal to itself.
HARMLESS = frozenset({"__init__", "__repr__", "__str__", "__annotate_func__"})


class Opaque:
    """Stands for an object with operators of its own. It is equal only to others of its class."""

    def __init__(self, value: Any) -> None:
        self._value = value

    def __eq__(self, other: Any) -> bool:
        same_class = type(other) is Opaque and type(other._value) is type(self._value)
        return same_class and bool(self._value == other._value)

    def __bool__(self) -> bool:
        return bool(self._value)

    def __len__(self) -> int:
        return len(self._value)

    def __iter__(self) -> Iterator[Any]:
        return map(plain, self._value)

    def __getitem__(self, key: Any) -> Any:
        return plain(self._value[key])

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return plain(self._value(*map(unwrapped, arguments), **keywords))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return plain(getattr(self._value, name))

    def __repr__(self) -> str:
        return f"<{type(self._value).__name__}>"


def plain(value: Any) -> Any:
    kind = type(value)
    # A metaclass could make its class equal to `int`, so only an ordinary one is looked up.
    if type(kind) is type and kind in SAFE:
        return value
    for base in COLLECTIONS:
        if issubclass(kind, base):
            return base(map(plain, base.__iter__(value)))
    if issubclass(kind, dict):
        return {plain(key): plain(item) for key, item in dict.items(value)}
    for base, convert in SCALARS.items():
        if issubclass(kind, base):
            return convert(value)
    return _plain_object(value, kind)


def unwrapped(value: Any) -> Any:
    return value._value if type(value) is Opaque else value


def _plain_object(value: Any, kind: type) -> Any:
    if kind is Decimal or (kind is Fraction and type(value.numerator) is int):
        return value
    if (numpy := sys.modules.get("numpy")) and issubclass(kind, numpy.generic):
        return plain(value.item())
    # A class written in Python cannot pose as the array type, which is immutable.
    if numpy and kind is numpy.ndarray and kind.__flags__ & IMMUTABLE and not value.dtype.hasobject:
        return value
    return value if is_inert(kind) else Opaque(value)


def is_inert(kind: type) -> bool:
    special = (
        name
        for ancestor in kind.__mro__[:-1]
        if not (issubclass(ancestor, BaseException) and ancestor.__flags__ & IMMUTABLE)
        for name, member in vars(ancestor).items()
        if name.startswith("__") and (callable(member) or hasattr(member, "__get__"))
    )
    return type(kind) is type and HARMLESS.issuperset(set(special) - {"__dict__", "__weakref__"})
