"""Gets what a problem's reference solution returns, by running it in the sandbox."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing

from passglot import wire
from passglot.errors import SetupError, UntranslatableError
from passglot.languages import find_language
from passglot.paths import cache_folder, digest, digest_files
from passglot.pool import Pool
from passglot.problems.neutral import Recording, neutral_form
from passglot.problems.neutral_cache import NeutralCache
from passglot.problems.own import ReferenceProblem
from passglot.problems.problem import Case, Problem, SourceProblem
from passglot.sandbox.session import Sandbox, SessionLostError
from passglot.store import Store
from passglot.worker import Program, Worker

TIMEOUT = 120
LANGUAGE = "py"

Files = dict[str, str]
Recordable = SourceProblem | ReferenceProblem
Recorded = Problem | ReferenceProblem | UntranslatableError


def record_problems(problems: Iterable[Recordable], sandbox: Sandbox) -> list[Recorded]:
    """Each problem made ready to judge, or the reason that it cannot be."""
    kit = digest_files(find_language(LANGUAGE).kit())
    jobs = [
        (problem, {digest([kit, json.dumps(files)]): files for files in _programs_of(problem)})
        for problem in problems
    ]
    printed = _results({key: files for _, own in jobs for key, files in own.items()}, sandbox)
    with closing(NeutralCache()) as forms:
        return [_finish(problem, [printed[key] for key in own], forms) for problem, own in jobs]


def _programs_of(problem: Recordable) -> Iterator[Files]:
    if isinstance(problem, ReferenceProblem):
        yield problem.reference_files()
    elif problem.reference:
        call = f"record({problem.reference!r}, {problem.tests!r}, {problem.entry_point!r})"
        yield {"tests.py": f"from passglot_recorder import record\n{call}\n"}
        if problem.extension:
            yield problem.extension.reference_files()


def _finish(
    problem: Recordable, results: list[str | UntranslatableError], forms: NeutralCache
) -> Recorded:
    if not results:
        return UntranslatableError("it has no reference solution to record cases from")
    if failures := [each for each in results if isinstance(each, UntranslatableError)]:
        return failures[0]
    first, *more = map(str, results)
    try:
        if isinstance(problem, ReferenceProblem):
            return problem.with_reference_results(first)
        neutral = forms.get(problem, first, lambda: neutral_form(problem, _parse(first)))
        return problem.extension.extend(neutral, *more) if problem.extension else neutral
    except UntranslatableError as error:
        return error


def _results(programs: dict[str, Files], sandbox: Sandbox) -> dict[str, str | UntranslatableError]:
    found: dict[str, str | UntranslatableError] = {}
    with closing(Store(cache_folder() / "recordings.sqlite")) as recordings:
        found |= {key: printed for key in programs if (printed := recordings.get(key))}
        if not (missing := [key for key in programs if key not in found]):
            return found
        sandbox.install([find_language(LANGUAGE)])
        pool = Pool[str, str | UntranslatableError](
            sandbox, sandbox.capacity(), False, lambda _: None, lambda k, w: _run(programs[k], w)
        )
        finishing = pool.run({LANGUAGE: iter(missing)}, Counter({LANGUAGE: len(missing)}))
        with closing(finishing):
            for key, result in filter(None, finishing):
                found[key] = result
                if isinstance(result, str):
                    recordings.put(key, result)
    return found


def _run(files: Files, worker: Worker) -> str | UntranslatableError:
    try:
        outcome = worker.run(Program(files, TIMEOUT))
    except SessionLostError as error:
        raise SetupError(f"cannot run a reference solution: {error}") from error
    if outcome["ending"] != "exited":
        return UntranslatableError(f"its reference solution exceeds the {outcome['ending']} limit")
    if outcome["exit_code"] != 0 or not outcome["results"]:
        cause = outcome["stderr"].strip().rpartition("\n")[2]
        return UntranslatableError(f"its reference solution does not pass its tests: {cause}")
    return outcome["results"]


def _parse(printed: str) -> Recording:
    try:
        names, calls = wire.decode(printed)
    except ValueError as error:
        raise UntranslatableError(f"its values cannot be read: {error}") from error
    return Recording(names, [Case(*call) for call in calls])
