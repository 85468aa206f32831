"""Adds HumanEval+'s inputs to the neutral form of a HumanEval problem, for translation."""

from dataclasses import dataclass, replace

from msgspec import structs

from passglot import wire
from passglot.benchmarks.evalplus.inputs import Inputs
from passglot.benchmarks.evalplus.oracles import FLOAT_TOLERANCE
from passglot.benchmarks.evalplus.problem import call_files, read_recording
from passglot.compare import Comparer
from passglot.dialect import Dialect
from passglot.errors import UntranslatableError
from passglot.problems.neutral import conform
from passglot.problems.problem import Case, LeftOut, Problem

LARGE_BYTES = 100_000


@dataclass(frozen=True)
class ExtraCases:
    reference: str
    entry_point: str
    inputs: Inputs
    tolerance: float

    def reference_files(self) -> dict[str, str]:
        return call_files(self.reference, self.entry_point, [self.inputs], large=LARGE_BYTES)

    def extend(self, problem: Problem, printed: str) -> Problem:
        """The signature stays HumanEval's, so that the same answers serve for both."""
        tolerance = max(problem.comparison.absolute_tolerance, self.tolerance or FLOAT_TOLERANCE)
        comparison = structs.replace(problem.comparison, absolute_tolerance=tolerance)
        comparer = Comparer(comparison, Dialect())
        cases, left_out = list(problem.cases), list(problem.left_out)
        lines, _ = read_recording(printed, self.inputs.count)
        for arguments, line in zip(self.inputs.unpack(), lines, strict=True):
            case = Case(tuple(arguments), wire.decode(line))
            try:
                if isinstance(case.expected, wire.Foreign):
                    raise UntranslatableError("its result is too large")
                if comparison.rule != "equal" and not comparer.accepts(case.expected, case):
                    raise UntranslatableError("the reference solution's own result is not right")
                cases.append(conform(case, problem.parameters, problem.returns))
            except UntranslatableError as error:
                left_out.append(LeftOut(case, str(error)))
        return replace(
            problem,
            cases=tuple(cases),
            left_out=tuple(left_out),
            comparison=comparison,
            base_count=len(problem.cases),
        )
