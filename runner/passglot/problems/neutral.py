"""Makes a problem's neutral form from its source and the calls that its tests were seen to make."""

import re
from functools import partial
from typing import NamedTuple

from passglot import wire
from passglot.errors import UntranslatableError
from passglot.problems.assertions import Assertions, read_assertions
from passglot.problems.examples import split_description
from passglot.problems.problem import (
    Case,
    Comparison,
    LeftOut,
    Override,
    Parameter,
    Problem,
    SourceProblem,
)
from passglot.problems.types import Type, coerce, infer, join_all, numbers_as_floats, parse_type


class Recording(NamedTuple):
    parameter_names: list[str]
    calls: list[Case]


def neutral_form(source: SourceProblem, recording: Recording) -> Problem:
    override = source.override or Override(entry_point=source.entry_point)
    if override.comparison:
        assertions = Assertions(override.comparison, truth_only=False, stated={})
    else:
        assertions = read_assertions(source.tests, source.entry_point)
    calls = _distinct([_as_asserted(call, assertions) for call in recording.calls])
    if not calls:
        raise UntranslatableError("its tests never call the function")
    parameters = tuple(
        Parameter(name, _type([c.arguments[i] for c in calls], override.parameters.get(name)))
        for i, name in enumerate(recording.parameter_names)
    )
    returns = numbers_as_floats(_type([call.expected for call in calls], override.returns))
    if returns.kind == "tuple" and assertions.comparison.rule != "equal":
        # Items in no order make no record, even if each case happens to have as many.
        returns = Type("list", (join_all(returns.args),))
    return _assemble(source, override, parameters, returns, calls, assertions.comparison)


def conform(case: Case, parameters: tuple[Parameter, ...], returns: Type) -> Case:
    """The case in the shape of a signature. Raises `UntranslatableError` if it has none."""
    if len(case.arguments) != len(parameters):
        raise UntranslatableError("it has another number of arguments")
    arguments = tuple(map(coerce, case.arguments, (p.type for p in parameters)))
    return Case(arguments, coerce(case.expected, returns))


def _assemble(
    source: SourceProblem,
    override: Override,
    parameters: tuple[Parameter, ...],
    returns: Type,
    calls: list[Case],
    comparison: Comparison,
) -> Problem:
    fit = partial(conform, parameters=parameters, returns=returns)
    cases, left_out = [], []
    for call in calls:
        try:
            cases.append(fit(call))
        except UntranslatableError as error:
            left_out.append(LeftOut(call, str(error)))
    description = tuple(split_description(_description(source, override), fit))
    return Problem(
        source, parameters, returns, description, tuple(cases), comparison, tuple(left_out)
    )


def _type(values: list[wire.Value], declared: str | None) -> Type:
    return parse_type(declared) if declared else infer(values)


def _as_asserted(call: Case, assertions: Assertions) -> Case:
    if assertions.truth_only:
        return Case(call.arguments, bool(call.expected))
    stated = assertions.stated.get(repr(call.arguments), call.expected)
    return Case(call.arguments, stated if stated == call.expected else call.expected)


def _distinct(calls: list[Case]) -> list[Case]:
    return list({repr(call): call for call in calls}.values())


def _description(source: SourceProblem, override: Override) -> str:
    text = source.description
    for old, new in override.rewrite.items():
        text = text.replace(old, new)
    if override.helpers is not None:
        return f"{text}\n{override.helpers}".strip()
    for name, definition in source.helpers.items():
        if re.search(rf"\b{name}\b", text):
            text += f"\n\nIn Python, {name} is:\n{definition}"
    return text
