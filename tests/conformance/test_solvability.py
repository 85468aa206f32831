"""Every problem can be passed in every language, and a constant does not pass it."""

import random

import pytest

from passglot.benchmarks.registry import open_benchmark
from passglot.errors import UntranslatableError
from passglot.problems.recording import record_problems
from passglot.tasks import TranslatedTask
from passglot.verdict import Status
from shared_data import shared

SAMPLE_SIZE = 6
FEWEST_PROBLEMS = {"humaneval": 164, "mbpp": 400}


@pytest.fixture(scope="session")
def recorded():
    return {}


@pytest.fixture(params=FEWEST_PROBLEMS)
def tasks(request, worker, any_sandbox, recorded):
    name = request.param
    if name not in recorded:
        problem_file = shared("mbpp/sanitized-mbpp.json") if name == "mbpp" else None
        sources = open_benchmark(name, problem_file).read(translated=True).problems.values()
        recorded[name] = record_problems(sources, any_sandbox)
    tasks = []
    for problem in recorded[name]:
        if not isinstance(problem, UntranslatableError):
            try:
                tasks.append(TranslatedTask(problem, worker.language, worker.language.timeout))
            except UntranslatableError:
                continue
    assert len(tasks) >= FEWEST_PROBLEMS[name]
    if request.config.option.full:
        return tasks
    return random.Random(worker.language.code).sample(tasks, SAMPLE_SIZE)


def failures(tasks, answer, wanted, worker):
    verdicts = {t.translation.problem.source.name: t.score(answer(t), worker) for t in tasks}
    return "\n".join(
        f"{name}: {verdict.status}: {verdict.detail[:400]}"
        for name, verdict in verdicts.items()
        if verdict.status != wanted
    )


def test_right_answers_pass(tasks, worker, book):
    if found := failures(tasks, lambda t: book.replay(t.translation), Status.PASSED, worker):
        pytest.fail(found, pytrace=False)


def test_constant_answers_fail(tasks, worker, book):
    varied = [t for t in tasks if len({repr(case.expected) for case in t.translation.cases}) > 1]
    print(
        "one value only:", [t.translation.problem.source.task_id for t in tasks if t not in varied]
    )
    if found := failures(
        varied, lambda t: book.constant(t.translation), Status.WRONG_ANSWER, worker
    ):
        pytest.fail(found, pytrace=False)
