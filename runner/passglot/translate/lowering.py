"""Fits a problem's types and values to what one language has, and lists what does not fit."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from passglot.errors import UntranslatableError
from passglot.problems.problem import Case, LeftOut, Parameter, Problem
from passglot.problems.types import (
    ANY,
    INT,
    STR,
    Type,
    all_of_type,
    coerce,
    in_order,
    join_all,
    member_for,
    numbers_as_floats,
    settle,
)
from passglot.translate.translator import Translator
from passglot.wire import Value

_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Lowered:
    parameters: tuple[Parameter, ...]
    returns: Type
    cases: tuple[Case, ...]  # still neutral, for judging
    left_out: tuple[LeftOut, ...]


class Lowering:
    def __init__(self, translator: Translator) -> None:
        self._dialect = translator.dialect
        self._macros = translator.macros

    def problem(self, problem: Problem) -> Lowered:
        parameters = tuple(Parameter(p.name, self.type(p.type)) for p in problem.parameters)
        returns = self.type(problem.returns)
        held, left_out = [], list(problem.left_out)
        for case in problem.cases:
            try:
                self.check(case, parameters, returns)
                held.append(case)
            except UntranslatableError as error:
                left_out.append(LeftOut(case, str(error)))
        clashing = self._clashing(held)
        left_out += [LeftOut(held[i], "it looks like a case with another result") for i in clashing]
        cases = tuple(case for i, case in enumerate(held) if i not in clashing)
        if not cases:
            raise UntranslatableError(f"no case can be expressed: {left_out[0].reason}")
        return Lowered(parameters, returns, cases, tuple(left_out))

    def type(self, type_: Type) -> Type:
        if self._dialect.typed:
            type_ = numbers_as_floats(type_)
        if type_.kind == "tuple" and not self._has_tuple(len(type_.args)):
            return self.type(Type("list", (settle(join_all(type_.args)),)))
        kind, args = type_.kind, tuple(map(self.type, type_.args))
        if kind == "set" and "set" not in self._macros:
            return Type("list", args)
        if kind == "union" and "type_union" not in self._macros:
            return ANY
        if kind == "optional" and args == (ANY,):
            return ANY
        if kind == "dict" and self._dialect.typed and args[0].kinds() & {"any", "union"}:
            return Type(kind, (STR, args[1]))
        return Type(kind, args)

    def own_type(self, value: Value) -> Type:
        """The type that a value has where any is allowed. Its items may again be anything."""
        if isinstance(value, dict):
            return self.type(Type("dict", (ANY, ANY)))
        if isinstance(value, tuple) and not self._dialect.typed and self._has_tuple(len(value)):
            return Type("tuple", (ANY,) * len(value))
        if isinstance(value, list | tuple | frozenset):
            return self.type(Type("set" if isinstance(value, frozenset) else "list", (ANY,)))
        return Type("none" if value is None else type(value).__name__)

    def value(self, value: Value, type_: Type) -> Value:
        """The value as the language will see it. Raises if it cannot hold it."""
        return self._within(coerce(value, type_), type_)

    def check(self, case: Case, parameters: tuple[Parameter, ...], returns: Type) -> None:
        self.value(case.expected, returns)
        for argument, parameter in zip(case.arguments, parameters, strict=True):
            self.value(argument, parameter.type)
            if self._dialect.null_means_absent and None in islice(_parts(argument), 1, None):
                raise UntranslatableError("a collection cannot hold null")

    def _within(self, value: Value, type_: Type) -> Value:
        kind, args = type_.kind, type_.args
        if value is None:
            return None
        if kind in ("any", "union", "optional"):
            return self.value(value, self.narrow(value, type_))
        if kind == "dict":
            self._check_keys(value)
            for key in value:
                self.value(key, args[0])
            return {key: self.value(item, args[1]) for key, item in value.items()}
        if kind == "tuple":
            return tuple(map(self.value, value, args))
        if kind == "list" and value and args[0] in (INT, STR):  # the extremes stand for all
            for item in ["".join(value)] if args[0] == STR else [min(value), max(value)]:
                self._check_scalar(item)
            return value
        if kind in ("list", "set"):
            items = [self.value(item, args[0]) for item in value]
            return items if kind == "list" else value
        self._check_scalar(value)
        return value

    def narrow(self, value: Value, type_: Type) -> Type:
        """What an optional, union or any type stands for, for this value."""
        if type_.kind == "optional":
            return type_.args[0]
        return member_for(value, type_) if type_.kind == "union" else self.own_type(value)

    def _has_tuple(self, length: int) -> bool:
        return "tuple" in self._macros and length <= self._dialect.largest_tuple

    def _check_scalar(self, value: Value) -> None:
        bits, lacks = self._dialect.integer_bits, self._dialect.cannot_hold
        if isinstance(value, int) and bits and not -(2 ** (bits - 1)) <= value < 2 ** (bits - 1):
            raise UntranslatableError(f"{value} is beyond the language's integers")
        if isinstance(value, float) and not math.isfinite(value) and "non_finite" in lacks:
            raise UntranslatableError(f"the language has no {value}")
        if isinstance(value, str):
            if "\0" in value and "nul_characters" in lacks:
                raise UntranslatableError("a string cannot hold the character NUL")
            if _SURROGATE.search(value):
                raise UntranslatableError("a string is not valid Unicode")

    def _check_keys(self, keys: dict[Value, Value]) -> None:
        lacks = self._dialect.cannot_hold
        for key in keys:
            if isinstance(key, tuple | frozenset) and "collection_keys" in lacks:
                raise UntranslatableError("a collection cannot be a map's key")
            if not isinstance(key, str) and "non_text_keys" in lacks:
                raise UntranslatableError("a map's keys must be strings")
            if key == "" and "empty_keys" in lacks:
                raise UntranslatableError("a map's key cannot be empty")

    def _clashing(self, cases: list[Case]) -> list[int]:
        """Cases that the language cannot tell from another that expects something else."""
        alike = defaultdict(list)
        for index, case in enumerate(cases):
            alike[repr(self._blurred(case.arguments))].append(index)
        clashing = []
        for group in (group for group in alike.values() if len(group) > 1):
            if len({repr(self._blurred(cases[index].expected)) for index in group}) > 1:
                blurred = [i for i in group if any(map(_is_whole, _parts(cases[i].arguments)))]
                clashing += blurred if 0 < len(blurred) < len(group) else group
        return clashing

    def _blurred(self, value: Value) -> Value:
        """The value without the distinctions that the language lacks."""
        dialect = self._dialect
        if isinstance(value, dict):
            return [(self._blurred(key), self._blurred(item)) for key, item in value.items()]
        if isinstance(value, list | tuple | frozenset):
            items = in_order(value)
            if not (all_of_type(items, INT) or all_of_type(items, STR)):
                items = list(map(self._blurred, items))
            elif dialect.untyped_scalars:
                items = list(map(str, items))
            is_tuple = isinstance(value, tuple) and self.own_type(value).kind == "tuple"
            return tuple(items) if is_tuple else items
        if _is_whole(value) and (dialect.typed or not dialect.whole_floats):
            value = int(value)
        return str(value) if dialect.untyped_scalars else value


def _is_whole(value: Value) -> bool:
    return isinstance(value, float) and value.is_integer()


def _parts(value: Value) -> Iterator[Value]:
    """The value, then everything inside it."""
    yield value
    if isinstance(value, list | tuple | frozenset | dict):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _parts(item)
