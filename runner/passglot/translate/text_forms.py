"""Layouts for values in a language whose functions take and return only text."""

import json
import math
from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from passglot.compare import Comparer
from passglot.dialect import Dialect
from passglot.problems.problem import Comparison
from passglot.problems.types import in_order
from passglot.wire import Value

_COLLECTIONS = (list, tuple, frozenset)
_USUAL = Comparison()


class TextForm(NamedTuple):
    name: str
    write: Callable[[Value], str]  # raises `TypeError` for a value of another shape
    parse: Callable[[str], Value]

    def read(self, output: str) -> Value:
        """The value in a function's output, or the bare output if it is malformed."""
        try:
            return self.parse(output.rstrip("\n"))
        except (ValueError, RecursionError):
            return output

    def holds(self, value: Value, dialect: Dialect, is_result: bool) -> bool:
        # Bash drops the last line break from output, and from a list that it splits into lines.
        read = self.parse if self.name == "scalar" and not is_result else self.read
        try:
            return Comparer(_USUAL, dialect).equal(read(self.write(value)), value)
        except (TypeError, ValueError):
            return False


def choose_form(values: list[Value], dialect: Dialect, is_result: bool) -> TextForm:
    """The plainest layout that loses nothing of any of these values."""
    for form in _PLAIN_FORMS:
        if all(form.holds(value, dialect, is_result) for value in values):
            return form
    return _JSON


def _scalar(value: Value) -> str:
    if isinstance(value, (*_COLLECTIONS, dict)):
        raise TypeError("not a scalar")
    if isinstance(value, float) and math.isfinite(value):
        return format(Decimal(repr(value)), "f")  # bc reads no exponent
    return str(value).lower() if isinstance(value, bool) else str(value)


def _joined(separator: str, write: Callable[[Value], str]) -> Callable[[Value], str]:
    return lambda value: separator.join(
        map(write, in_order(value) if isinstance(value, _COLLECTIONS) else [value])
    )


def _row(value: Value) -> str:
    if not isinstance(value, _COLLECTIONS):
        raise TypeError("a scalar would look like a row of one")
    return _words(value)


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


def _write_pairs(value: Value) -> str:
    return "\n".join(f"{_scalar(key)},{_scalar(item)}" for key, item in dict.items(value))


def _parse_pairs(text: str) -> Value:
    lines = _lines(text)
    pairs = dict(line.split(",", 1) for line in lines)
    if len(pairs) < len(lines):
        raise ValueError("a key is repeated")
    return pairs


def _as_json(value: Value) -> Value:
    if isinstance(value, dict):
        return {_scalar(key): _as_json(item) for key, item in value.items()}
    return list(map(_as_json, in_order(value))) if isinstance(value, _COLLECTIONS) else value


_words = _joined(" ", _scalar)
_PLAIN_FORMS = (
    TextForm("scalar", _scalar, str),
    TextForm("words", _words, str.split),
    TextForm("lines", _joined("\n", _scalar), _lines),
    TextForm("rows", _joined("\n", _row), lambda text: [row.split() for row in _lines(text)]),
    TextForm("pairs", _write_pairs, _parse_pairs),
)
_JSON = TextForm("json", lambda value: json.dumps(_as_json(value), ensure_ascii=False), json.loads)
