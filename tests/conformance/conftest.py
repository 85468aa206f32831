from types import SimpleNamespace

import pytest

from conformance.answer_book import AnswerBook


@pytest.fixture
def book(worker):
    return AnswerBook(worker.language)


@pytest.fixture(params=["translated", "published"])
def tests(request):
    return request.param


@pytest.fixture
def attempt(worker, book, record_property):
    """Scores a completion, and notes the verdict for the table in the docs."""

    def attempt(completion, problem="add", tests="translated", timeout=20):
        task = book.task(problem, tests, timeout)
        verdict = task.score(completion, worker)
        record_property("verdict", (worker.language.code, verdict.status.value))
        return SimpleNamespace(**verdict._asdict(), program=task.program(task.source(completion)))

    return attempt


@pytest.fixture
def attempt_kind(worker, book, attempt, record_property):
    """The verdict on each of the language's programs of one kind."""

    def attempt_kind(kind, tests="translated", timeout=20):
        programs = book.programs(kind)
        if isinstance(programs, str):
            record_property("verdict", (worker.language.code, "impossible"))
            pytest.skip(programs)
        return [attempt(completion, problem, tests, timeout) for problem, completion in programs]

    return attempt_kind
