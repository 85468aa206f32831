"""A stand-in for Hugging Face's `code_eval` metric."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, Literal

from passglot.api.evaluator import Evaluator
from passglot.benchmarks.humanevalpack import toolchain_for
from passglot.errors import InputError, PassglotError
from passglot.export import human_eval_result
from passglot.languages import find_language
from passglot.metrics import mean_pass_at_k
from passglot.problems.published import PublishedProblem
from passglot.tasks import PublishedTask
from passglot.verdict import Status

Records = dict[int, list[tuple[int, dict[str, Any]]]]


def code_eval(
    *,
    predictions: Sequence[Sequence[str]],
    references: Sequence[str],
    k: Sequence[int] = (1, 10, 100),
    num_workers: int | None = None,
    timeout: float = 3.0,
    language: str = "python",
    sandbox: Literal["auto", "docker", "local", "none"] = "auto",
) -> tuple[dict[str, float], Records]:
    """Run each problem's whole programs against its tests. Returns pass@k and every verdict."""
    _check(predictions, references, k)
    written_in = find_language(language)
    # Python's tests get no imports added; the other five run as in `code_eval_octopack`.
    toolchain = None if written_in.code == "py" else toolchain_for(written_in)
    problems = [
        PublishedProblem(str(n), "", t, toolchain=toolchain) for n, t in enumerate(references)
    ]
    tasks = [PublishedTask(problem, written_in, timeout) for problem in problems]
    work = [(t, program) for t, each in zip(tasks, predictions, strict=True) for program in each]
    with Evaluator(workers=num_workers, timeout=timeout, sandbox=sandbox) as evaluator:
        verdicts = iter(evaluator.judge(work))
    records: Records = {}
    for task_id, programs in enumerate(predictions):
        for number, (status, detail, *_) in enumerate(islice(verdicts, len(programs))):
            if status == Status.ERROR:
                raise PassglotError(f"predictions[{task_id}][{number}] was not judged: {detail}")
            record = {
                "task_id": task_id,
                "passed": status == Status.PASSED,
                "result": human_eval_result(status, detail),
                "completion_id": number,
            }
            records.setdefault(task_id, []).append((number, record))
    counts = [(len(each), sum(record["passed"] for _, record in each)) for each in records.values()]
    return mean_pass_at_k(counts, k), records


def _check(
    predictions: Sequence[Sequence[str]], references: Sequence[str], k: Sequence[int]
) -> None:
    if len(predictions) != len(references):
        raise InputError(
            f"{len(predictions)} lists of predictions for {len(references)} references"
        )
    if min(k, default=0) < 1:
        raise InputError("k must hold positive whole numbers")
    for number, (programs, tests) in enumerate(zip(predictions, references, strict=True)):
        if (
            isinstance(programs, str)
            or not programs
            or not all(isinstance(p, str) for p in programs)
        ):
            raise InputError(f"predictions[{number}] must be a list of one program or more")
        if not isinstance(tests, str) or not tests.strip():
            raise InputError(f"references[{number}] holds no tests, so any answer would pass")
