"""Proves a toolchain with one right and one wrong program, so that a broken one is never 0%."""

from passglot.console import tell_once
from passglot.errors import SetupError
from passglot.languages import Language, find_language
from passglot.problems.problem import Case, Comparison, Parameter, Problem, SourceProblem
from passglot.problems.published import PublishedProblem
from passglot.problems.types import INT
from passglot.sandbox.session import SessionLostError
from passglot.tasks import PublishedTask, TemplateTask, TranslatedTask
from passglot.translate.translator import find_translator
from passglot.verdict import Status
from passglot.worker import Worker

_PROMPT = "def add(x, y):\n"
ADDITION = Problem(
    source=SourceProblem("self-test", "add", "add", _PROMPT, _PROMPT, "", "", ""),
    parameters=(Parameter("x", INT), Parameter("y", INT)),
    returns=INT,
    description=("Add two integers.",),
    cases=(Case((2, 3), 5), Case((10, -4), 6)),
    comparison=Comparison(),
)


def prove(worker: Worker, for_published_tests: bool = False) -> None:
    """Raises `SetupError` unless the worker is sound. One whose fast path is not turns it off."""
    language = worker.language
    task = _addition_in(language, for_published_tests)
    complaint = _complaint(task, worker)
    if worker.fell_back or (complaint and not worker.cold and language.fast):
        worker.cold = True
        complaint = _complaint(task, worker)
        if not complaint:
            tell_once(
                f"{language.name}'s fast path fails on this toolchain, so it takes the slower, "
                f"plain one. Outside Docker it needs: {language.host.install}"
            )
    if complaint:
        raise SetupError(f"{language.name} fails its self-test: {complaint}")


def _addition_in(language: Language, for_published_tests: bool) -> TemplateTask:
    declared = find_translator(language.code).self_test
    if not (language.extends or (for_published_tests and declared.tests)):
        return TranslatedTask(ADDITION, language, language.compile_timeout)
    problem = PublishedProblem(
        "self-test", declared.prompt, declared.tests, toolchain=language.code
    )
    written_in = find_language(language.extends or language.code)
    return PublishedTask(problem, written_in, language.compile_timeout)


def _complaint(task: TemplateTask, worker: Worker) -> str:
    answers = task.translator.self_test
    for completion, expected in (
        (answers.wrong, Status.WRONG_ANSWER),
        (answers.right, Status.PASSED),
    ):
        try:
            verdict = task.score(completion, worker)
        except SessionLostError as error:
            return f"the sandbox failed: {error}"
        if verdict.status != expected:
            return f"a program that should be `{expected}` was `{verdict.status}`. {verdict.detail}"
    return ""
