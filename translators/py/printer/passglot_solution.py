"""Loads a candidate's code, and ends the process the same way on the fast and the plain path."""

import os
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any, NoReturn

SHOWN_FILES = ("solution.py", "<tests>")
RECURSION_LIMIT = sys.getrecursionlimit()
OWN_FRAMES = 20


def compile_solution() -> CodeType:
    sys.setrecursionlimit(RECURSION_LIMIT + OWN_FRAMES)
    with open("solution.py", encoding="utf-8") as file:
        return compile(file.read(), "solution.py", "exec")


def load_solution(imports: str = "") -> dict[str, Any]:
    """Run solution.py as an imported module, so that its `__main__` block stays unrun."""
    os.unlink("tests.py")
    code = compile_solution()
    module = sys.modules["solution"] = ModuleType("solution")
    if imports:
        exec(imports, vars(module))
    exec(code, vars(module))
    return vars(module)


def run_and_exit(function: Callable[[], object]) -> NoReturn:
    exit_code = 1
    try:
        function()
        exit_code = 0
    except BaseException as error:
        _report(error)
    finally:
        with suppress(BaseException):
            sys.stdout.flush()
        os._exit(exit_code)


def _report(error: BaseException) -> None:
    frames = [
        (frame.f_code.co_filename, line, frame.f_code.co_name, None)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename in SHOWN_FILES
    ]
    lines = ["Traceback (most recent call last):\n"] if frames else []
    lines += traceback.format_list(frames) + traceback.format_exception_only(error)
    os.write(2, "".join(lines).encode(errors="backslashreplace"))
