"""A whole program is compiled once, and gets each case as its standard input."""

import json
from pathlib import Path

import pytest

from passglot.benchmarks.contest import ContestProblem
from passglot.config import read_yaml
from passglot.verdict import Status

PROGRAMS = read_yaml(Path(__file__).with_name("standalone.yaml"))


def test_each_case_is_judged(worker):
    tests = {"inputs": ["2 3\n", "10 -4\n", "1 1\n", "7 7"], "outputs": ["5\n", "6", "3\n", "14"]}
    problem = ContestProblem(name="sum", tests=json.dumps(tests), starter="")
    verdict = problem.run(PROGRAMS[worker.language.code], worker, 20)
    assert verdict.status == Status.WRONG_ANSWER, verdict.detail
    assert (verdict.failed_case["input"], verdict.failed_case["actual"].strip()) == ("1 1\n", "2")
    assert verdict.measures == {"share_passed": pytest.approx(3 / 4)}
