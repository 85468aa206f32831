"""Neutral types: inferred from values, joined, and used to bring values into one shape."""

import ast
from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from passglot.errors import UntranslatableError
from passglot.wire import Value, hashable

SEQUENCES = ("list", "tuple", "set")


class Type(NamedTuple):
    """`kind` is one of the constants below, or list, tuple, set, dict, optional or union."""

    kind: str
    args: tuple["Type", ...] = ()

    def __str__(self) -> str:
        return f"{self.kind}[{', '.join(map(str, self.args))}]" if self.args else self.kind

    def kinds(self) -> set[str]:
        return {self.kind}.union(*(arg.kinds() for arg in self.args))


BOOL, INT, FLOAT, STR, NONE, ANY = map(Type, ("bool", "int", "float", "str", "none", "any"))
UNKNOWN = Type("unknown")  # what an empty collection holds
NUMBER = Type("union", (INT, FLOAT))

_SCALARS = {bool: BOOL, int: INT, float: FLOAT, str: STR, type(None): NONE}
_SEQUENCE_KINDS: dict[type, str] = {list: "list", tuple: "tuple", frozenset: "set"}
_UNION_ORDER = ("bool", "int", "float", "str", *SEQUENCES, "dict")


def infer(values: Iterable[Value]) -> Type:
    """The narrowest type that holds all of these values."""
    return settle(join_all(map(_type_of, values)))


def join_all(types: Iterable[Type]) -> Type:
    return reduce(_join, types, UNKNOWN)


def settle(type_: Type) -> Type:
    """Where no value said what belongs, anything does."""
    if type_ in (UNKNOWN, NONE):
        return ANY
    return Type(type_.kind, tuple(map(settle, type_.args)))


def numbers_as_floats(type_: Type) -> Type:
    return FLOAT if type_ == NUMBER else Type(type_.kind, tuple(map(numbers_as_floats, type_.args)))


def parse_type(annotation: str) -> Type:
    """A type written as `str` writes it, such as `list[optional[int]]`."""

    def convert(node: ast.expr) -> Type:
        if not isinstance(node, ast.Subscript):
            return Type(ast.unparse(node))
        args = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        return Type(ast.unparse(node.value), tuple(map(convert, args)))

    return convert(ast.parse(annotation, mode="eval").body)


def coerce(value: Value, type_: Type) -> Value:
    """The same value in the shape that the type has. Raises if it has none."""
    kind, args = type_.kind, type_.args
    own = _SCALARS.get(type(value))
    if kind == "any" or (own and own.kind == kind):
        return value
    if kind == "optional":
        return None if value is None else coerce(value, args[0])
    if kind == "union":
        return coerce(value, member_for(value, type_))
    if (type_, own) == (FLOAT, INT) and abs(value) <= 2**53:
        return float(value)
    if (type_, own) == (INT, FLOAT) and value.is_integer():
        return int(value)
    if kind == "dict" and isinstance(value, dict):
        return {hashable(coerce(k, args[0])): coerce(v, args[1]) for k, v in value.items()}
    if kind in SEQUENCES and type(value) in _SEQUENCE_KINDS:
        items = in_order(value)
        if kind == "list" and all_of_type(items, args[0]):
            return items
        if kind == "list":
            return [coerce(item, args[0]) for item in items]
        if kind == "set":
            return frozenset(hashable(coerce(item, args[0])) for item in items)
        if len(items) == len(args):
            return tuple(map(coerce, items, args))
    raise UntranslatableError(f"{value!r:.60} is not of type {type_}")


def all_of_type(items: Iterable[Value], scalar: Type) -> bool:
    """Far quicker than looking at each, which counts where a list has a million."""
    return all(_SCALARS.get(kind) == scalar for kind in set(map(type, items)))


def member_for(value: Value, union: Type) -> Type:
    family = _family(_type_of(value))
    for member in union.args:
        if _family(member) == family:
            return member
    if family == "int" and FLOAT in union.args:
        return FLOAT
    raise UntranslatableError(f"{value!r:.60} is not of type {union}")


def in_order(items: Value) -> list[Value]:
    """A sequence's items. Those of a set come in an order that is the same on every run."""
    return sorted(items, key=_sort_key) if isinstance(items, frozenset) else list(items)


def _sort_key(item: Value) -> tuple[int, Value]:
    return (0, item) if isinstance(item, int | float) else (1, repr(item))


def _type_of(value: Value) -> Type:
    if type(value) in _SCALARS:
        return _SCALARS[type(value)]
    if isinstance(value, dict):
        return Type(
            "dict", tuple(join_all(map(_type_of, side)) for side in (value, value.values()))
        )
    if type(value) not in _SEQUENCE_KINDS:
        raise UntranslatableError(f"{value!r:.60} is a value that only Python has")
    kind, items = _SEQUENCE_KINDS[type(value)], tuple(map(_type_of, value))
    if kind == "tuple" and len(items) > 1:
        return Type(kind, items)
    return Type("set" if kind == "set" else "list", (join_all(items),))


def _family(type_: Type) -> str:
    return "list" if type_.kind in SEQUENCES else type_.kind


def _join(first: Type, second: Type) -> Type:
    if second in (first, UNKNOWN):
        return first
    if first == UNKNOWN:
        return second
    if ANY in (first, second):
        return ANY
    if {first.kind, second.kind} & {"none", "optional"}:
        return Type("optional", (_join(_required(first), _required(second)),))
    if first.kind == second.kind != "union" and len(first.args) == len(second.args):
        return Type(first.kind, tuple(map(_join, first.args, second.args)))
    if _family(first) == _family(second) == "list":
        return Type("list", (join_all([*first.args, *second.args]),))
    members: dict[str, Type] = {}
    for member in (*_members(first), *_members(second)):
        members[_family(member)] = _join(members.get(_family(member), UNKNOWN), member)
    return Type("union", tuple(sorted(members.values(), key=lambda t: _UNION_ORDER.index(t.kind))))


def _required(type_: Type) -> Type:
    return type_.args[0] if type_.kind == "optional" else UNKNOWN if type_ == NONE else type_


def _members(type_: Type) -> tuple[Type, ...]:
    return type_.args if type_.kind == "union" else (type_,)
