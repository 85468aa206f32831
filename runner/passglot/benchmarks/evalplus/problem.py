"""Runs a Python answer on EvalPlus's inputs, and judges what it returns outside the sandbox."""

import json
import signal
from dataclasses import dataclass, field, replace
from typing import Self

from passglot import wire
from passglot.benchmarks.evalplus import oracles
from passglot.benchmarks.evalplus.inputs import Inputs
from passglot.errors import UntranslatableError
from passglot.judge import describe, ended_well, failure_of, read_line, shorten, wrong_answer
from passglot.problems.own import ReferenceProblem
from passglot.problems.problem import Case
from passglot.verdict import FailedCase, Status, Verdict
from passglot.worker import Program, Worker

# As in EvalPlus 0.3.1, a call gets a multiple of the reference solution's time, or at least this.
TIME_FACTOR, LEAST_SECONDS = 4, 1.0
LARGE_BYTES = 1000  # a larger result comes as a hash


def call_files(
    source: str, entry_point: str, inputs: list[Inputs], **settings: object
) -> dict[str, str]:
    """A program that prints a line for each call. The settings are those of `run_calls`."""
    script = f"from passglot_calls import run_calls\nrun_calls({entry_point!r}, **{settings!r})\n"
    packed = "\n".join(each.packed for each in inputs)
    return {"solution.py": source, "tests.py": script, "arguments.txt": packed}


def read_recording(printed: str, count: int) -> tuple[list[str], dict[int, float]]:
    """A line for each call, and the seconds of those that were slow."""
    *lines, slow = printed.splitlines()
    if len(lines) != count:
        raise UntranslatableError("its reference solution does not return for every input")
    return lines, dict(json.loads(slow))


@dataclass(frozen=True, eq=False, kw_only=True)
class PlusProblem(ReferenceProblem):
    reference: str
    base: Inputs
    extra: Inputs
    tolerance: float
    is_first_release: bool
    expected: tuple[str, ...] = field(default=(), repr=False)
    slow_calls: dict[int, float] = field(default_factory=dict, repr=False)

    @property
    def expected_seconds(self) -> float:
        return sum(self.slow_calls.values())

    def reference_files(self) -> dict[str, str]:
        inputs = [self.base, self.extra]
        return call_files(self.reference, self.entry_point, inputs, large=self._large)

    def with_reference_results(self, printed: str) -> Self:
        lines, slow = read_recording(printed, self.base.count + self.extra.count)
        return replace(self, expected=tuple(lines), slow_calls=slow)

    def run(self, source: str, worker: Worker, timeout: float) -> Verdict:
        verdict = self._run_on(self.base, 0, source, worker, timeout)
        base_passed = verdict.status == Status.PASSED
        if base_passed and self.extra.count:
            verdict = self._run_on(self.extra, self.base.count, source, worker, timeout)
        return verdict._replace(measures={"base_passed": base_passed})

    @property
    def _large(self) -> int | None:
        return None if self._oracle or self.tolerance else LARGE_BYTES

    @property
    def _oracle(self) -> oracles.Oracle | None:
        return oracles.special_oracle(self.entry_point, self.is_first_release)

    def _run_on(
        self, inputs: Inputs, start: int, source: str, worker: Worker, timeout: float
    ) -> Verdict:
        longer = {n - start: TIME_FACTOR * seconds for n, seconds in self.slow_calls.items()}
        files = call_files(
            source,
            self.entry_point,
            [inputs],
            large=self._large,
            least=LEAST_SECONDS,
            longer=longer,
        )
        outcome = worker.run(Program(files, timeout))
        lines = outcome["results"].split("\n", inputs.count)[:-1]
        expected = self.expected[start : start + inputs.count]
        unlike = [n for n, line in enumerate(lines) if line != expected[n]]
        finished = len(lines) == inputs.count and ended_well(outcome)
        calls = inputs.unpack() if unlike or not finished else []

        def case(number: int) -> Case:
            return Case(tuple(calls[number]), wire.decode(expected[number]))

        for number in unlike:
            actual = read_line(lines[number])
            if not oracles.accepts(self._oracle, case(number), actual, self.tolerance):
                shown = FailedCase(**describe(case(number)), actual=shorten(repr(actual)))
                return wrong_answer(shown)
        if finished:
            return Verdict(Status.PASSED)
        failure = failure_of(outcome, worker.language)
        if outcome["exit_code"] == -signal.SIGPROF:
            failure = Verdict(Status.TIMEOUT, "one call ran out of time")
        if len(lines) == inputs.count or failure.status == Status.COMPILE_ERROR:
            return failure
        return failure._replace(failed_case=describe(case(len(lines))))
