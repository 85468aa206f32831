"""Every case of HumanEval+ can be read, answered and judged in every language.

A thousand results are too many to write as literals. So each case gets its expected value as one
more argument, and the generated answer returns that.
"""

import random
from dataclasses import replace

import pytest
from msgspec import structs

from passglot.benchmarks.evalplus.sets import TIMEOUT
from passglot.benchmarks.registry import open_benchmark
from passglot.languages import find_language
from passglot.problems.problem import Case, Parameter
from passglot.problems.recording import record_problems
from passglot.tasks import TranslatedTask
from passglot.verdict import Status
from shared_data import shared

SAMPLE_SIZE = 2


@pytest.fixture(scope="session")
def problems(any_sandbox, pytestconfig):
    benchmark = open_benchmark("humaneval-plus", shared("evalplus/HumanEvalPlus-v0.1.10.jsonl.gz"))
    sources = [entry.problem for entry in benchmark.entries(find_language("js"))]
    assert len(sources) == 164
    if not pytestconfig.option.full:
        sources = random.Random(0).sample(sources, SAMPLE_SIZE)
    return record_problems(sources, any_sandbox)


def told_its_results(problem):
    others = (Parameter(f"given{n}", each.type) for n, each in enumerate(problem.parameters))
    is_root = problem.comparison.rule == "polynomial_root"  # it looks at the first argument
    return replace(
        problem,
        source=replace(problem.source, prompt=f"def {problem.source.entry_point}(x, *given):\n"),
        parameters=(Parameter("x", problem.returns), *others),
        cases=tuple(
            Case((case.expected, *case.arguments), case.expected) for case in problem.cases
        ),
        description=(),
        comparison=structs.replace(problem.comparison, **{"rule": "equal"} if is_root else {}),
    )


def test_right_answers_pass(problems, worker, book):
    failures, cases, left_out = [], 0, 0
    for problem in problems:
        task = TranslatedTask(told_its_results(problem), worker.language, TIMEOUT)
        verdict = task.score(book.render("identity", **task.translation.signature), worker)
        if verdict.status != Status.PASSED or not verdict.measures["base_passed"]:
            failures.append(f"{problem.source.name}: {verdict.status}: {verdict.detail[:400]}")
        cases += len(task.translation.cases)
        left_out += len(task.translation.left_out)
    print(f"{worker.language.code}: {cases} cases pass; {left_out} are left out")
    assert not failures, "\n".join(failures)
    assert cases > 10 * left_out
