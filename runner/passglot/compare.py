"""Equality of a printed result and an expected value, written once for all languages."""

import math
import re
from collections.abc import Collection

from passglot.dialect import Dialect, ScalarWords
from passglot.problems.problem import Case, Comparison
from passglot.wire import Value

_INTEGER = re.compile(r"[-+]?[0-9]{1,4000}")
_FLOAT = re.compile(r"[-+]?(([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]+)?|inf|nan)", re.IGNORECASE)


class Comparer:
    def __init__(self, comparison: Comparison, dialect: Dialect) -> None:
        self._comparison = comparison
        self._dialect = dialect

    def accepts(self, actual: Value, case: Case) -> bool:
        rule = self._comparison.rule
        if rule == "polynomial_root":
            return self._is_root(self._as_scalar(actual, 0.0), case.arguments[0])
        if rule != "equal" and isinstance(case.expected, list | tuple | frozenset):
            items = self._as_list(actual, len(case.expected))
            return items is not None and self._same_items(items, case.expected, rule == "set")
        return self.equal(actual, case.expected)

    def equal(self, actual: Value, expected: Value) -> bool:
        """Follows the expected value's type, not the text that was printed."""
        if isinstance(expected, dict):
            return self._same_entries(actual, expected)
        if not isinstance(expected, list | tuple | frozenset):
            return self._same_scalar(self._as_scalar(actual, expected), expected)
        items = self._as_list(actual, len(expected))
        if items is None:
            return False
        if isinstance(expected, frozenset):
            return self._same_items(items, expected, repeats_allowed=False)
        if isinstance(actual, frozenset):  # it has no order to be right in
            return False
        return len(items) == len(expected) and all(map(self.equal, items, expected))

    def _same_scalar(self, actual: Value, expected: Value) -> bool:
        if expected is None or isinstance(expected, bool):
            if self._dialect.null_is_false and not expected:
                return actual is None or actual is False
            return actual is expected
        if isinstance(expected, str):
            return isinstance(actual, str) and actual == expected
        if not _is_number(actual):
            return False
        if isinstance(expected, int):
            return bool(actual == expected)
        try:
            return (math.isnan(expected) and math.isnan(actual)) or math.isclose(
                actual,
                expected,
                rel_tol=self._comparison.relative_tolerance,
                abs_tol=self._comparison.absolute_tolerance,
            )
        except OverflowError:
            return False

    def _same_items(
        self, actual: list[Value], expected: Collection[Value], repeats_allowed: bool
    ) -> bool:
        if repeats_allowed:
            return all(any(self.equal(a, e) for e in expected) for a in actual) and all(
                any(self.equal(a, e) for a in actual) for e in expected
            )
        if len(actual) != len(expected):
            return False
        unmatched = list(actual)
        for wanted in expected:
            found = next((i for i, item in enumerate(unmatched) if self.equal(item, wanted)), None)
            if found is None:
                return False
            del unmatched[found]
        return True

    def _same_entries(self, actual: Value, expected: dict[Value, Value]) -> bool:
        first_index = self._dialect.lists_are_maps_from
        if first_index is not None and isinstance(actual, list):
            actual = dict(enumerate(actual, first_index))
        if self._dialect.vectors and actual in (None, []):
            actual = {}
        if self._dialect.null_means_absent:
            expected = {key: value for key, value in expected.items() if value is not None}
        if not isinstance(actual, dict) or len(actual) != len(expected):
            return False
        unmatched = {repr(key): (key, value) for key, value in actual.items()}
        for wanted, wanted_value in expected.items():
            # Looking a key up by its spelling first keeps large maps linear.
            likely = [name for name in (repr(wanted), repr(str(wanted))) if name in unmatched]
            for name in likely or unmatched:
                key, value = unmatched[name]
                if self._same_key(key, wanted) and self.equal(value, wanted_value):
                    del unmatched[name]
                    break
            else:
                return False
        return True

    def _same_key(self, actual: Value, expected: Value) -> bool:
        if self._dialect.text_keys:
            if isinstance(expected, str):
                return str(actual) == expected
            if isinstance(actual, str):
                actual = _read_scalar(actual, expected, _JSON_WORDS)
        return self.equal(actual, expected)

    def _as_scalar(self, actual: Value, expected: Value) -> Value:
        if self._dialect.vectors and isinstance(actual, list) and len(actual) == 1:
            actual = actual[0]
        words = self._dialect.untyped_scalars
        return (
            _read_scalar(actual, expected, words) if words and isinstance(actual, str) else actual
        )

    def _as_list(self, actual: Value, length: int) -> list[Value] | None:
        dialect = self._dialect
        if dialect.null_means_absent and isinstance(actual, list | dict):
            first = dialect.lists_are_maps_from or 0
            entries = actual if isinstance(actual, dict) else dict(enumerate(actual, first))
            indexes = range(first, first + length)
            if all(type(key) is int and key in indexes for key in entries):
                return [entries.get(index) for index in indexes]
        if isinstance(actual, list | tuple | frozenset):
            return list(actual)
        if dialect.vectors and not isinstance(actual, dict):
            return [] if actual is None else [actual]
        return None

    def _is_root(self, actual: Value, coefficients: list[float]) -> bool:
        try:
            return _is_number(actual) and (
                abs(sum(c * math.pow(actual, i) for i, c in enumerate(coefficients)))
                < self._comparison.absolute_tolerance
            )
        except OverflowError:
            return False


_JSON_WORDS = ScalarWords(true=("true",), false=("false",), null=("null",))


def _is_number(value: Value) -> bool:
    return type(value) in (int, float)


def _read_scalar(text: str, expected: Value, words: ScalarWords) -> Value:
    """The text as the kind of value that is expected, or unchanged if it is not one."""
    if expected is None:
        return None if text in words.null else text
    if isinstance(expected, bool):
        return True if text in words.true else False if text in words.false else text
    if _is_number(expected):
        if _INTEGER.fullmatch(text.strip()):
            return int(text)
        if _FLOAT.fullmatch(text.strip()):
            return float(text)
    return text
