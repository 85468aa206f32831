"""A task is a problem in one language on one set of tests: it makes programs and judges them."""

import secrets
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

from passglot.compare import Comparer
from passglot.judge import judge_published, judge_results
from passglot.languages import Language
from passglot.paths import digest
from passglot.problems.problem import Problem
from passglot.supervisor.protocol import Outcome
from passglot.translate.translation import Translation
from passglot.translate.translator import find_translator
from passglot.verdict import Status, Verdict
from passglot.worker import Program, Worker

# Exit code 0 proves nothing, so published tests print this at their end. A model cannot know it.
PROOF = secrets.token_hex(16)


class Task(ABC):
    language: Language
    timeout: float

    @property
    @abstractmethod
    def identity(self) -> str:
        """A hash of all, other than the completion and the toolchain, that decides a verdict."""

    @abstractmethod
    def solution(self, completion: str) -> str: ...

    @abstractmethod
    def files(self, completion: str) -> dict[str, str]: ...

    @abstractmethod
    def judge(self, outcome: Outcome) -> Verdict: ...

    def score(self, completion: str, worker: Worker) -> Verdict:
        verdict = self.judge(worker.run(Program(self.files(completion), self.timeout)))
        if verdict.status in (Status.COMPILE_ERROR, Status.RUNTIME_ERROR):
            return verdict._replace(failed_program=self.solution(completion))
        return verdict


class TranslatedTask(Task):
    def __init__(self, problem: Problem, language: Language, timeout: float) -> None:
        self.language = language
        self.timeout = timeout
        self.translation = Translation(problem, find_translator(language.code))
        self._comparer = Comparer(problem.comparison, self.translation.translator.dialect)

    @cached_property
    def identity(self) -> str:
        problem = self.translation.problem
        expected = [repr(self.translation.cases), repr(problem.comparison), str(self.timeout)]
        return digest([*self.files("").values(), *expected])

    def solution(self, completion: str) -> str:
        return self.translation.solution(completion)

    def files(self, completion: str) -> dict[str, str]:
        return self.translation.files(completion)

    def judge(self, outcome: Outcome) -> Verdict:
        cases, read_result = self.translation.cases, self.translation.read_result
        return judge_results(outcome, self.language, cases, self._comparer, read_result)


@dataclass(frozen=True)
class PublishedProblem:
    """A prompt and tests in some language, to be run as their authors wrote them."""

    name: str
    prompt: str
    tests: str
    entry_point: str = ""
    helpers: tuple[str, ...] = ()  # definitions that the tests rely on

    def known_flaw(self, language: Language) -> str | None:
        """Why no answer can pass, if that is known."""
        for rule in find_translator(language.code).published.unsolvable:
            checks = ((rule.name, self.name), (rule.prompt, self.prompt), (rule.tests, self.tests))
            if all(pattern.search(text) for pattern, text in checks if pattern):
                return rule.reason
        return None


class PublishedTask(Task):
    def __init__(self, problem: PublishedProblem, language: Language, timeout: float) -> None:
        self.language = language
        self.timeout = timeout
        self._problem = problem
        self._translator = find_translator(language.code)

    @cached_property
    def identity(self) -> str:
        return digest([repr(self._problem), str(self.timeout)])

    def solution(self, completion: str) -> str:
        braces, prompt = self._translator.braces, self._problem.prompt
        if braces and self._problem.tests.lstrip().startswith("}"):
            return braces.reopen(prompt, completion)
        return prompt + completion

    def files(self, completion: str) -> dict[str, str]:
        braces, prompt = self._translator.braces, self._problem.prompt
        solution = self.solution(completion)
        closed = braces.close(prompt, completion) if braces else solution
        context = {**vars(self._problem), "solution": solution, "closed_solution": closed}
        return self._translator.render_folder("published", {**context, "proof": PROOF})

    def judge(self, outcome: Outcome) -> Verdict:
        failed_assertion = self._translator.published.failed_assertion
        return judge_published(outcome, self.language, PROOF, failed_assertion)
