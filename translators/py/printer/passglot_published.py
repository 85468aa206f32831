"""Runs published Python tests, unchanged, where the candidate's code cannot bend them."""

import ast
import builtins
import copy
import json
import linecache
import math
import os
import random
import reprlib
import string
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any, NoReturn

from passglot_plain import is_inert, plain, unwrapped
from passglot_printer import RESULTS
from passglot_solution import load_solution, run_and_exit

TESTS_FILE = "<tests>"


def _snapshot(module: ModuleType) -> ModuleType:
    untouched = ModuleType(module.__name__)
    vars(untouched).update(vars(module))
    return untouched


def _import_untouched(name: str, *arguments: Any) -> ModuleType:
    return MODULES.get(name) or REAL_IMPORT(name, *arguments)


# The tests get copies made before any candidate ran, in case it replaces `abs` or `math.fabs`.
REAL_IMPORT, SET_TRACE = builtins.__import__, sys.settrace
MODULES = {module.__name__: _snapshot(module) for module in (copy, math, random, string)}
BUILTINS = {**vars(builtins), "__import__": _import_untouched}

SHORT = reprlib.Repr()
SHORT.maxlist = SHORT.maxtuple = SHORT.maxdict = SHORT.maxset = 50
SHORT.maxstring = SHORT.maxlong = SHORT.maxother = 500


class Tests:
    def __init__(self, source: str, entry_point: str, helpers: tuple[str, ...]) -> None:
        self._source = source
        self._entry_point = entry_point
        self._code = compile(source, TESTS_FILE, "exec")
        self._helpers = [compile(helper, "<prompt>", "exec") for helper in helpers]
        self._last_call: dict[str, Any] = {}
        linecache.cache[TESTS_FILE] = (len(source), None, source.splitlines(True), TESTS_FILE)

    def run(self, solution: dict[str, Any]) -> None:
        namespace = {"__name__": "tests", "__builtins__": BUILTINS}
        # With no entry point known, a name such as `max` is it if the tests use nothing else.
        used = solution.keys() & _names_in(self._code)
        may_shadow = {self._entry_point} if self._entry_point or used - BUILTINS.keys() else used
        for code in (*self._helpers, self._code):
            for name in _names_in(code):
                if name in solution and (name in may_shadow or name not in BUILTINS):
                    namespace.setdefault(name, self._borrowed(name, solution[name]))
            random.seed(0)
            try:
                exec(code, namespace)
            except BaseException as error:
                with suppress(Exception):
                    os.write(RESULTS, json.dumps(self._failed_case(error)).encode())
                raise

    def _borrowed(self, name: str, value: Any) -> Any:
        if name in MODULES:
            return MODULES[name]
        if type(value) is ModuleType:
            return value
        # Tests of one's own may catch a candidate's exception or ask for an instance of its class.
        if not self._entry_point and type(value) is type and is_inert(value):
            return value
        return self._guarded(value) if callable(value) else plain(value)

    def _guarded(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **keywords: Any) -> Any:
            self._last_call = {"input": arguments}
            result = plain(function(*map(unwrapped, arguments), **keywords))
            SET_TRACE(None)  # a tracer could jump over an assertion
            self._last_call["actual"] = result
            return result

        return call

    def _failed_case(self, error: BaseException) -> dict[str, str]:
        case = {key: SHORT.repr(value) for key, value in self._last_call.items()}
        if "input" in case:
            case["input"] = ", ".join(map(SHORT.repr, self._last_call["input"]))
        trace = error.__traceback__
        while trace and trace.tb_next:
            trace = trace.tb_next
        if trace and trace.tb_frame.f_code.co_filename == TESTS_FILE:
            with suppress(Exception):
                frame = trace.tb_frame
                expected = self._expected_on(trace.tb_lineno)
                case["expected"] = SHORT.repr(eval(expected, frame.f_globals, frame.f_locals))
        return case

    def _expected_on(self, line: int) -> str:
        """The source of what the assertion on this line expects."""
        for node in ast.walk(ast.parse(self._source)):
            if isinstance(node, ast.Assert) and node.lineno <= line <= (node.end_lineno or 0):
                match node.test:
                    case ast.Compare(_, [ast.Eq() | ast.Is()], [expected]):
                        return ast.unparse(expected)
                    case ast.UnaryOp(ast.Not()):
                        return "False"
                    case ast.Call(ast.Name()):
                        return "True"
        raise LookupError(line)


def run_published(
    source: str, entry_point: str, helpers: tuple[str, ...], proof: str, imports: str = ""
) -> NoReturn:
    def run() -> None:
        tests = Tests(source, entry_point, helpers)
        solution = load_solution(imports)
        SET_TRACE(None)
        tests.run(solution)
        os.write(RESULTS, proof.encode())

    for name in ("passglot_published", "passglot_plain", "passglot_solution", "__main__"):
        sys.modules[name] = ModuleType(name)  # out of reach of a plain `import`
    run_and_exit(run)


def warm_up() -> None:
    """Do once, in a fork server, what the first use in each child would otherwise repeat."""
    exec(compile("from typing import List\nList[int]", "<warm-up>", "exec"), {})
    ast.parse("0")


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
