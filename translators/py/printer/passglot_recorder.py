"""Runs a problem's tests on its reference solution and prints every call that they make."""

import copy
import inspect
import random
from typing import Any

from passglot_printer import emit


def record(reference: str, tests: str, entry_point: str) -> None:
    solution: dict[str, Any] = {"__name__": "solution"}
    exec(reference, solution)
    function = solution[entry_point]
    signature = inspect.signature(function)
    calls = []

    def recording(*arguments: Any, **keywords: Any) -> Any:
        before = signature.bind(*copy.deepcopy(arguments), **copy.deepcopy(keywords))
        result = function(*arguments, **keywords)
        try:
            calls.append((before, copy.deepcopy(result)))
        except TypeError:
            calls.append((before, result))
        return result

    random.seed(0)
    # Recursive calls look the function up in `solution`, so they are not recorded.
    exec(tests, {**solution, entry_point: recording})

    # A parameter that no test passes is a detail of the reference solution.
    names = [name for name in signature.parameters if any(name in c.arguments for c, _ in calls)]
    for call, _ in calls:
        call.apply_defaults()
    emit([names, [(tuple(c.arguments[name] for name in names), result) for c, result in calls]])
