"""Runs a contest answer on each of its cases, compiled once, and compares outside the sandbox."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from passglot.extract.extractor import Answer, Extractor, Rule
from passglot.extract.whole_program import whole_program
from passglot.judge import ended_well, failure_of, read_line, shorten
from passglot.problems.own import ProgramProblem
from passglot.supervisor.protocol import Outcome
from passglot.verdict import FailedCase, Status, Verdict
from passglot.wire import Value
from passglot.worker import Program, Worker

TOLERANCE = 1e-5
# Some problems have hundreds of cases. After this many reach a limit, the rest count as failed.
MOST_LIMITS_REACHED = 3


@dataclass(frozen=True, eq=False, kw_only=True)
class ContestProblem(ProgramProblem):
    """The answer is a whole program, which reads standard input."""

    tests: str  # JSON, with the lists `inputs` and `outputs`
    starter: str
    prompt_end = "\nANSWER:\n"

    def run(self, source: str, worker: Worker, timeout: float) -> Verdict:
        try:
            tests = json.loads(self.tests)
            cases = list(zip(map(self._input, tests["inputs"]), tests["outputs"], strict=True))
        except (ValueError, TypeError, KeyError) as error:
            return Verdict(Status.SKIPPED, f"its tests cannot be read: {error}")
        assert worker.language.standalone
        files, recipe = worker.language.standalone.files_and_recipe(source)
        program = Program(files | self._more_files(), timeout, recipe=recipe)
        outcomes = _outcomes(program, [given for given, _ in cases], worker)
        verdicts = [
            self._judge(given, expected, outcome, worker)
            for (given, expected), outcome in zip(cases, outcomes, strict=False)
        ]
        failures = [verdict for verdict in verdicts if verdict.status != Status.PASSED]
        share = (len(verdicts) - len(failures)) / len(cases)
        return (failures or verdicts)[0]._replace(measures={"share_passed": share})

    def _judge(self, given: str, expected: Any, outcome: Outcome, worker: Worker) -> Verdict:
        case = FailedCase(input=shorten(given), expected=shorten(_as_text(expected)))
        if outcome["stage"] == "compile" or not ended_well(outcome):
            failure = failure_of(outcome | {"stdout": shorten(outcome["stdout"])}, worker.language)
            compiled = failure.status != Status.COMPILE_ERROR
            return failure._replace(failed_case=case if compiled else None)
        actual, is_right = self._compare(outcome, expected)
        if is_right:
            return Verdict(Status.PASSED)
        case["actual"] = shorten(actual)
        return Verdict(Status.WRONG_ANSWER, "the result is not the expected one", case)

    def _input(self, given: Any) -> str:
        return _as_text(given)

    def _more_files(self) -> dict[str, str]:
        return {}

    def _compare(self, outcome: Outcome, expected: Any) -> tuple[str, bool]:
        words, wanted = outcome["stdout"].split(), _as_text(expected).split()
        is_right = words == wanted or (
            len(words) == len(wanted) and all(map(_same_word, words, wanted))
        )
        return outcome["stdout"], is_right


@dataclass(frozen=True, eq=False, kw_only=True)
class CallProblem(ContestProblem):
    """The answer is a Python function, or a method of the class `Solution`."""

    function: str

    def find_answer(self, reply: str, is_program: bool, extractor: Extractor) -> Answer:
        rule, code = whole_program(reply, extractor.language, f"def {self.function}")
        if code and not re.search(rf"(?m)(def |^){self.function}\s*[(=]", code):
            return Answer(Rule.CONTINUATION, f"{self.starter.rstrip()}\n{code}")
        return Answer(rule, code)

    def _input(self, given: Any) -> str:
        return json.dumps(given)

    def _more_files(self) -> dict[str, str]:
        call = f"run_function({self.function!r})"
        return {"tests.py": f"from passglot_standalone import run_function\n{call}\n"}

    def _compare(self, outcome: Outcome, expected: Any) -> tuple[str, bool]:
        actual = read_line(outcome["results"])
        # Some of the data wraps each result in a list.
        wrapped = isinstance(expected, list) and len(expected) == 1
        return repr(actual), _same(actual, expected) or (wrapped and _same(actual, expected[0]))


def _outcomes(program: Program, inputs: list[str], worker: Worker) -> Iterator[Outcome]:
    """A run ends early at a limit, so the next goes on from there."""
    limits_reached = 0
    while inputs and limits_reached < MOST_LIMITS_REACHED:
        outcome = worker.run(program._replace(inputs=inputs))
        yield from outcome.get("runs", [outcome])
        if "runs" not in outcome:
            return
        inputs = inputs[len(outcome["runs"]) :]
        limits_reached += outcome["ending"] != "exited"


def _as_text(value: Any) -> str:
    is_lines = isinstance(value, list) and all(isinstance(line, str) for line in value)
    return "\n".join(value) if is_lines else str(value)


def _same_word(actual: str, expected: str) -> bool:
    with suppress(ValueError):
        if "." in expected:
            return _is_close(float(actual), float(expected))
    return expected in (actual, re.sub(r"\.0+$", "", actual))


def _same(actual: Value, expected: Any) -> bool:
    """Equality with a value that has been through JSON."""
    if isinstance(expected, list):
        is_alike = isinstance(actual, list | tuple) and len(actual) == len(expected)
        return is_alike and all(map(_same, actual, expected))
    if isinstance(expected, dict) and isinstance(actual, dict):
        named = {str(key): item for key, item in actual.items()}
        return named.keys() == expected.keys() and all(_same(named[k], expected[k]) for k in named)
    if isinstance(expected, float) and isinstance(actual, float):
        return _is_close(actual, expected)
    return bool(actual == expected)


def _is_close(actual: float, expected: float) -> bool:
    return math.isclose(actual, expected, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
