"""Runs a contest answer on one case, which is on standard input."""

import ast
import json
import re
import sys
import threading
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any, NoReturn

from passglot_plain import plain
from passglot_printer import emit
from passglot_solution import compile_solution, run_and_exit

# What APPS gives every answer, and what many of its reference solutions rely on.
IMPORTS = """
import collections, fractions, heapq, itertools, math, random, sys, time
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque
from functools import lru_cache
from heapq import *
from itertools import accumulate, combinations, permutations, product
from math import ceil, cos, exp, fabs, floor, gcd, log, log2, sin, sqrt, tan
from typing import List, Tuple
from sys import stdin, stdout
"""


def run_script() -> NoReturn:
    def run() -> None:
        try:
            _load("__main__")
        except SystemExit as leaving:
            if leaving.code:
                raise
        # Answers start a thread to get a deeper stack.
        for thread in set(threading.enumerate()) - {threading.current_thread()}:
            if not thread.daemon:
                thread.join()

    run_and_exit(run)


def run_function(name: str) -> NoReturn:
    def run() -> None:
        arguments = json.load(sys.stdin, object_hook=_with_number_keys)
        solution = _load("solution")
        function = getattr(solution["Solution"](), name, None) if "Solution" in solution else None
        emit(plain((function or solution[name])(*arguments)))

    run_and_exit(run)


def _load(name: str) -> dict[str, Any]:
    sys.set_int_max_str_digits(0)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115 (a fork's own has a stale position)
    module = sys.modules[name] = ModuleType(name)
    exec(IMPORTS, vars(module))
    with open("solution.py", encoding="utf-8") as file:
        source = file.read()
    if re.search(r"\bnp\.", source):
        exec("import numpy as np", vars(module))
    try:
        code = compile_solution()
    except SyntaxError:
        code = _inside_a_function(source)
    exec(code, vars(module))
    return vars(module)


def _inside_a_function(source: str) -> CodeType:
    """APPS runs every program so, and its reference solutions `return` where others would exit."""
    wrapper = ast.parse("def program(): pass\nprogram()")
    function: Any = wrapper.body[0]
    for statement in ast.parse(source, "solution.py").body:
        is_star = isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*"
        if is_star:
            wrapper.body.insert(-1, statement)
        else:
            function.body.append(statement)
    return compile(wrapper, "solution.py", "exec")


def _with_number_keys(entries: dict[str, Any]) -> dict[Any, Any]:
    """JSON has only strings as keys."""
    with suppress(ValueError):
        return {int(key): value for key, value in entries.items()}
    return entries
