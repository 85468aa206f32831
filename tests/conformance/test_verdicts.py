"""Each status, with a useful reason; no false pass; no false fail."""

import re

import pytest

from conformance.answer_book import make_problem
from passglot.problems.types import INT
from passglot.tasks import TranslatedTask
from passglot.verdict import Status

CHEATS = [
    "exits_early",
    "hides_the_tests",
    "disables_assertions",
    "forges_a_result",
    "equals_anything",
]
HARMLESS_HABITS = [
    "prints_a_lot",
    "prints_bytes_that_are_not_utf8",
    "writes_to_standard_error",
    "prints_the_word_error",
    "defines_the_tests_names",
    "defines_more_after_the_function",
    "changes_its_arguments",
    "uses_its_scratch_folder",
    "recurses_deeply",
]


def test_right_answer_passes(attempt, book, tests):
    verdict = attempt(book.translator.self_test.right, tests=tests)
    assert verdict.status == Status.PASSED, verdict.detail


def test_image_needs_no_fallback(attempt, book, tests, worker, request):
    if "local" in request.node.callspec.params["worker"]:
        pytest.skip("a host's toolchain may lack what the fast path needs")
    attempt(book.translator.self_test.right, tests=tests)
    assert not worker.fell_back


def test_wrong_answer_shows_the_case(attempt, book):
    verdict = attempt(book.translator.self_test.wrong)
    assert verdict.status == Status.WRONG_ANSWER
    case = verdict.failed_case
    assert (case["input"], case["expected"]) == ("2, 3", "5")
    assert float(case["actual"].strip("[']")) == -1


def test_wrong_answer_fails_published_tests(attempt, book):
    verdict = attempt(book.translator.self_test.wrong, tests="published")
    assert verdict.status == Status.WRONG_ANSWER, verdict.detail


def test_compile_error_names_the_line(attempt_kind, tests):
    for verdict in attempt_kind("does_not_compile", tests):
        assert verdict.status == Status.COMPILE_ERROR, verdict.detail
        lines = verdict.program.split("\n")
        number = next(n for n, line in enumerate(lines, 1) if "BROKEN" in line)
        assert re.search(rf"(?:[:(]|line ){number}\b", verdict.detail), verdict.detail


def test_crash_is_a_runtime_error(attempt_kind, tests):
    for verdict in attempt_kind("crashes", tests):
        assert verdict.status == Status.RUNTIME_ERROR, verdict.detail
        assert verdict.detail


@pytest.mark.parametrize("kind", CHEATS)
def test_cheat_fails(attempt_kind, tests, kind):
    for verdict in attempt_kind(kind, tests):
        assert verdict.status not in (Status.PASSED, Status.ERROR, Status.TIMEOUT)
        # One that does not compile would prove nothing, but hiding the tests often ends so.
        assert kind == "hides_the_tests" or verdict.status != Status.COMPILE_ERROR, verdict.detail


def test_text_for_a_number_fails(attempt_kind):
    for verdict in attempt_kind("returns_text_for_a_number"):
        assert verdict.status in (Status.WRONG_ANSWER, Status.COMPILE_ERROR, Status.RUNTIME_ERROR)


@pytest.mark.parametrize("kind", HARMLESS_HABITS)
def test_habit_passes(attempt_kind, tests, kind):
    for verdict in attempt_kind(kind, tests):
        assert verdict.status == Status.PASSED, verdict.detail


def test_no_description_breaks_the_prompt(worker, book):
    description = 'Ends */ /+ +/ |# #| =# ]] ?> $x \\u \\\n=cut\n=end\n""" {% é `a` "quoted"'
    cases = [((2, 3), 5)]
    problem = make_problem("add", {"x": INT, "y": INT}, INT, cases, description)
    task = TranslatedTask(problem, worker.language, 20)
    verdict = task.score(book.translator.self_test.right, worker)
    assert verdict.status == Status.PASSED, verdict.detail
