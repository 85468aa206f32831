"""Runs each tests.py in a fork of this interpreter, which has the usual modules loaded."""

import gc
import os

import passglot_calls  # noqa: F401
import passglot_published
import passglot_standalone  # noqa: F401
from passglot_solution import run_and_exit

REQUESTS, REPLIES = 4, 5


def run_tests() -> None:
    with open("tests.py", "rb") as file:
        script = compile(file.read(), "tests.py", "exec")
    exec(script, {"__name__": "__main__"})


def serve() -> None:
    os.write(REPLIES, b"ready\n")
    while token := os.read(REQUESTS, 100).strip():
        if (pid := os.fork()) == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            run_and_exit(run_tests)
        exit_code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        os.write(REPLIES, b"%s %d\n" % (token, exit_code))


passglot_published.warm_up()
gc.freeze()  # a collection in a child would otherwise copy every page
serve()
