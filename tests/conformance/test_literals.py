"""Every type of value goes through the real toolchain and comes back the same."""

import math
import random

import pytest

from conformance.answer_book import make_problem
from passglot.problems.types import infer
from passglot.tasks import TranslatedTask
from passglot.translate import translation
from passglot.verdict import Status

SEEDED = random.Random(0)
ALPHABET = "ab 01\"'\\$@#{}%`?!*/-\n\r\t\x01\x7fé\u00a0\u2028\u202e世😀"

VALUES = {
    "booleans": [True, False],
    "integers": [0, -1, 2**31, -(2**31) - 1, 2**53 - 1, 2**63 - 1, -(2**63)],
    "floats": [
        *(0.0, -1.5, 0.1 + 0.2, 3.0, 1e22, -1e-7, 5e-324, 1.7976931348623157e308),
        *(SEEDED.uniform(-1, 1) * 10.0 ** SEEDED.randint(-30, 30) for _ in range(10)),
        *(math.inf, -math.inf, math.nan),
    ],
    "strings": [
        *("", " a  b ", '"', "'", "\\", "\\n", "$x ${x} #{x} @x \\(x) $(x) `x`", "a\nb", "-n"),
        *("é世😀", "\\u0041", "??/", "*/ ]]", "007", "a\x001", "\x011", "%s"),
        *("".join(SEEDED.choices(ALPHABET, k=12)) for _ in range(15)),
    ],
    "lists": [[], [7], [1, -2, 3]],
    "lists_of_strings": [[], [""], ["a b"], ["a", "b"], ["é", '"']],
    "nested_lists": [[], [[]], [[1.5], [], [2.5, 3.0]]],
    "tuples": [(1, "a"), (-2, "")],
    "lists_of_tuples": [[], [(1, True, [2]), (3, False, [])]],
    "sets": [frozenset(), frozenset({3, 1, 2})],
    "maps": [{}, {"a": 1}, {f"key {n}": n for n in range(12)}],
    "maps_by_number": [{1: ["a"], -2: []}, {0: ["b", "c"]}],
    "maps_by_tuple": [{}, {(1, 2): 3}],
    "optionals": [None, 0, 5],
    "lists_of_optionals": [[1], [None, 2]],
    "mixed": [1, "a", [2, "b", 1.5, True], {"k": 1}, None],
}


def round_trip(worker, book, values):
    type_ = infer(values)
    cases = [((value,), value) for value in values]
    problem = make_problem("same", {"x": type_}, type_, cases, exact=True)
    task = TranslatedTask(problem, worker.language, 20)
    verdict = task.score(book.render("identity", **task.translation.signature), worker)
    assert verdict.status == Status.PASSED, verdict.detail
    assert len(task.translation.cases) >= len(values) / 2


@pytest.mark.parametrize("kind", VALUES)
def test_as_literals(worker, book, kind):
    round_trip(worker, book, VALUES[kind])


@pytest.mark.parametrize("kind", VALUES)
def test_as_data(worker, book, kind, monkeypatch):
    monkeypatch.setattr(translation, "LITERAL_VALUES_LIMIT", 0)
    round_trip(worker, book, VALUES[kind])


def test_a_thousand_cases(worker, book):
    round_trip(worker, book, [list(range(n, n + 20)) for n in range(1000)])
