"""Runs DS-1000's tests on an answer. Both paths load the same libraries first."""
# ruff: noqa: F401

import os
import random
import sys
from typing import Any, NoReturn

import matplotlib.pyplot
import numpy
import pandas
import scipy.stats
import seaborn
import sklearn

from passglot_printer import RESULTS
from passglot_solution import run_and_exit


def run_snippet(tests: str, proof: str) -> NoReturn:
    def run() -> None:
        os.unlink("tests.py")
        with open("solution.py", encoding="utf-8") as file:
            answer = file.read()
        random.seed(0)
        numpy.random.seed(0)
        namespace: dict[str, Any] = {}
        exec(compile(tests, "<tests>", "exec"), namespace)
        if torch := sys.modules.get("torch"):
            torch.manual_seed(0)
        for check in [namespace["test_execution"], namespace.get("test_string")]:
            if check:
                check(answer)
        os.write(RESULTS, proof.encode())

    run_and_exit(run)
