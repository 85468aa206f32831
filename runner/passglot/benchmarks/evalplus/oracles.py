"""When EvalPlus counts a result as right."""

import math
from collections.abc import Callable
from contextlib import suppress
from itertools import zip_longest

from passglot.problems.problem import Case
from passglot.wire import Value

RELATIVE_TOLERANCE, FLOAT_TOLERANCE = 1e-7, 1e-6

Oracle = Callable[[Case, Value, float], bool]


def _same_set(case: Case, actual: Value, _: float) -> bool:
    return set(actual) == set(case.expected)


def _matches(case: Case, actual: Value, _: float) -> bool:
    """The reference returns a regular expression's match, or `None`."""
    found = actual if isinstance(actual, bool) else actual is not None
    return found == (case.expected is not None)


def _is_root(case: Case, actual: Value, tolerance: float) -> bool:
    [coefficients] = case.arguments
    return bool(abs(sum(c * math.pow(actual, n) for n, c in enumerate(coefficients))) <= tolerance)


def _pyramid_by_height(case: Case, actual: Value, tolerance: float) -> bool:
    edge, height = case.arguments
    area = round(edge**2 + 2 * edge * math.sqrt((edge / 2) ** 2 + height**2))
    return bool(actual == case.expected or abs(actual - area) <= tolerance)


def _digits_from_the_right(case: Case, actual: Value, _: float) -> bool:
    pairs = zip_longest(*(reversed(str(number)) for number in case.arguments), fillvalue="0")
    return actual in (case.expected, sum(abs(int(a) - int(b)) for a, b in pairs))


# For problems whose text allows more than one answer, by function name.
_FIRST: dict[str, Oracle] = {
    "find_zero": _is_root,
    "are_equivalent": lambda *_: True,
    "sum_div": lambda case, actual, _: actual in (case.expected, 0),
    **dict.fromkeys(["check_str", "text_match_three", "text_starta_endb"], _matches),
}
_UNORDERED = (
    "similar_elements find_char_long common_in_nested_lists extract_singly larg_nnum "
    "intersection_array find_dissimilar Diff"
)
_SINCE_MBPP_0_2: dict[str, Oracle] = {
    "surface_Area": _pyramid_by_height,
    "digit_distance_nums": _digits_from_the_right,
    **dict.fromkeys(_UNORDERED.split(), _same_set),
}


def special_oracle(entry_point: str, is_first_release: bool) -> Oracle | None:
    """A release is judged by its own rules, so that scores compare with those published on it."""
    return _FIRST.get(entry_point) or (
        None if is_first_release else _SINCE_MBPP_0_2.get(entry_point)
    )


def accepts(oracle: Oracle | None, case: Case, actual: Value, tolerance: float) -> bool:
    with suppress(TypeError, ValueError, OverflowError):  # a result of the wrong kind
        return (oracle or _is_equal)(case, actual, tolerance)
    return False


def _is_equal(case: Case, actual: Value, tolerance: float) -> bool:
    expected = case.expected
    if actual == expected:
        return True
    items = expected if isinstance(expected, list | tuple) else [expected]
    if not tolerance and not all(isinstance(item, float) for item in items):
        return False
    return type(actual) is type(expected) and _is_close(
        actual, expected, tolerance or FLOAT_TOLERANCE
    )


def _is_close(actual: Value, expected: Value, tolerance: float) -> bool:
    if isinstance(expected, list | tuple):
        return all(_is_close(a, e, tolerance) for a, e in zip(actual, expected, strict=True))
    if actual == expected or math.isinf(abs(expected)):
        return bool(actual == expected)
    return bool(abs(actual - expected) <= tolerance + RELATIVE_TOLERANCE * abs(expected))
