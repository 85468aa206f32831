"""Gets a problem's cases by running its own tests on its reference solution, in the sandbox."""

from collections.abc import Iterable
from contextlib import closing
from functools import cache

from passglot import wire
from passglot.errors import SetupError, UntranslatableError
from passglot.languages import find_language
from passglot.paths import cache_folder, digest, digest_files
from passglot.problems.neutral import Recording, neutral_form
from passglot.problems.problem import Case, Problem, SourceProblem
from passglot.sandbox.session import Sandbox, SessionLostError
from passglot.store import Store
from passglot.worker import Program, Worker

TIMEOUT = 120
LANGUAGE = "py"


def record_problems(
    sources: Iterable[SourceProblem], sandbox: Sandbox
) -> list[Problem | UntranslatableError]:
    """The neutral form of each problem, or the reason that it has none."""
    python = find_language(LANGUAGE)
    recorder = digest_files(python.kit())
    install_python = cache(lambda: sandbox.install([python]))
    problems: list[Problem | UntranslatableError] = []
    with (
        closing(Store(cache_folder() / "recordings.sqlite")) as recordings,
        Worker(sandbox, python) as worker,
    ):
        for source in sources:
            key = digest([recorder, source.reference, source.tests, source.entry_point])
            try:
                if (printed := recordings.get(key)) is None:
                    install_python()
                    printed = _record(source, worker)
                    recordings.put(key, printed)
                problems.append(neutral_form(source, _parse(printed)))
            except UntranslatableError as error:
                problems.append(error)
    return problems


def _record(source: SourceProblem, worker: Worker) -> str:
    if not source.reference:
        raise UntranslatableError("it has no reference solution to record cases from")
    script = (
        "from passglot_recorder import record\n"
        f"record({source.reference!r}, {source.tests!r}, {source.entry_point!r})\n"
    )
    try:
        outcome = worker.run(Program({"tests.py": script}, TIMEOUT))
    except SessionLostError as error:
        raise SetupError(f"cannot record the cases of {source.task_id}: {error}") from error
    if outcome["ending"] != "exited":
        raise UntranslatableError(f"its reference solution exceeds the {outcome['ending']} limit")
    if outcome["exit_code"] != 0 or not outcome["results"]:
        cause = outcome["stderr"].strip().rpartition("\n")[2]
        raise UntranslatableError(f"its reference solution does not pass its tests: {cause}")
    return outcome["results"]


def _parse(printed: str) -> Recording:
    try:
        names, calls = wire.decode(printed)
    except ValueError as error:
        raise UntranslatableError(f"its values cannot be read: {error}") from error
    return Recording(names, [Case(*call) for call in calls])
