"""A task is a problem in one language on one set of tests: it makes programs and judges them."""

import secrets
from abc import ABC, abstractmethod
from functools import cached_property

from passglot.compare import Comparer
from passglot.extract.extractor import Answer, Extractor, Rule
from passglot.judge import first_wrong, judge_published, judge_results, with_failing_test
from passglot.languages import Language, find_language
from passglot.options import Extraction
from passglot.paths import digest
from passglot.problems.own import OwnProblem, ProgramProblem, TextProblem
from passglot.problems.problem import Problem
from passglot.problems.published import PublishedProblem
from passglot.supervisor.protocol import Outcome
from passglot.translate.translation import Translation
from passglot.translate.translator import Translator, find_translator
from passglot.verdict import Status, Verdict
from passglot.worker import Program, Worker

# Exit code 0 proves nothing, so published tests print this at their end. A model cannot know it.
PROOF = secrets.token_hex(16)
NO_CODE = Verdict(Status.COMPILE_ERROR, "the reply holds no code")


class Task(ABC):
    """A *source* is the prompt and the answer as one text."""

    language: Language  # the toolchain, which may be a variant of the sample's language
    timeout: float
    needs_sandbox = True
    suffix: str | None = None
    expected_seconds = 0.0  # for a program, where it is known to be long

    @property
    @abstractmethod
    def identity(self) -> str:
        """A hash of all, other than the source and the toolchain, that decides a verdict."""

    @property
    @abstractmethod
    def extractor(self) -> Extractor: ...

    @abstractmethod
    def run(self, source: str, worker: Worker) -> Verdict: ...

    def answer(self, text: str, is_program: bool, extraction: Extraction) -> Answer:
        if extraction == Extraction.AUTO and self.suffix is None:
            return self.extractor.extract(text, is_program)
        return Answer(Rule.AS_IS, text if is_program else self.source(text))

    def source(self, completion: str) -> str:
        return self.extractor.prompt + completion + (self.suffix or "")

    def program(self, source: str) -> str:
        """The source as the compiler sees it."""
        return source

    def verdict_of_text(self, source: str) -> Verdict | None:
        """The verdict, if it can be had without running anything."""
        return None if source else NO_CODE

    def score(self, completion: str, worker: Worker) -> Verdict:
        return self.run(self.source(completion), worker)


class TemplateTask(Task):
    """Its tests are made from the language's templates, and run once."""

    translator: Translator

    @abstractmethod
    def files(self, source: str) -> dict[str, str]: ...

    @abstractmethod
    def judge(self, outcome: Outcome) -> Verdict: ...

    def program(self, source: str) -> str:
        braces = self.translator.braces
        return braces.close(self.extractor.prompt, source) if braces else source

    def run(self, source: str, worker: Worker) -> Verdict:
        return self.judge(worker.run(Program(self.files(source), self.timeout)))


class TranslatedTask(TemplateTask):
    def __init__(self, problem: Problem, language: Language, timeout: float) -> None:
        self.language = language
        self.timeout = timeout
        self.translator = find_translator(language.code)
        self.translation = Translation(problem, self.translator)
        self._comparer = Comparer(problem.comparison, self.translator.dialect)

    @cached_property
    def identity(self) -> str:
        problem = self.translation.problem
        return digest([repr(problem), self.language.code, str(self.timeout)])

    @cached_property
    def extractor(self) -> Extractor:
        prompt, stop_tokens = self.translation.prompt(), self.translator.stop_tokens
        return Extractor(self.language, prompt, stop_tokens, self.translation.name)

    def files(self, source: str) -> dict[str, str]:
        return self.translation.files(self.program(source))

    def judge(self, outcome: Outcome) -> Verdict:
        cases, read_result = self.translation.cases, self.translation.read_result
        verdict = judge_results(outcome, self.language, cases, self._comparer, read_result)
        if (count := self.translation.base_count) is None:
            return verdict
        lines = outcome["results"].split("\n", count)[:-1]
        base_passed = verdict.status == Status.PASSED or (
            len(lines) == count and not first_wrong(lines, cases, self._comparer, read_result)
        )
        return verdict._replace(measures={"base_passed": base_passed})


class PublishedTask(TemplateTask):
    def __init__(self, problem: PublishedProblem, language: Language, timeout: float) -> None:
        self.language = find_language(problem.toolchain or language.code)
        self.timeout = timeout
        self.translator = find_translator(self.language.code)
        self.suffix = problem.suffix
        self.problem = problem
        self._written_in = language

    @cached_property
    def identity(self) -> str:
        return digest([repr(self.problem), str(self.timeout)])

    @cached_property
    def extractor(self) -> Extractor:
        problem = self.problem
        stop_tokens = problem.stop_tokens or self.translator.stop_tokens
        # MultiPL-E's rows give the function's name in Python.
        name = problem.entry_point
        if name not in problem.tests:
            name = str(self.translator.macros["function_name"](name))
        return Extractor(self._written_in, problem.prompt, stop_tokens, name, problem.top_level)

    @cached_property
    def known_flaw(self) -> str | None:
        """Why no answer can pass, if that is known."""
        problem = self.problem
        for rule in self.translator.published.unsolvable:
            texts = (problem.name, problem.prompt, problem.tests)
            checks = zip((rule.name, rule.prompt, rule.tests), texts, strict=True)
            if all(pattern.search(text) for pattern, text in checks if pattern):
                return rule.reason
        return None

    def files(self, source: str) -> dict[str, str]:
        braces, problem = self.translator.braces, self.problem
        tests_close_it = problem.tests.lstrip().startswith("}")
        context = {
            **vars(problem),
            "solution": braces.reopen(problem.prompt, source)
            if braces and tests_close_it
            else source,
            "closed_solution": self.program(source),
            "proof": PROOF,
        }
        return self.translator.render_folder("published", context)

    def judge(self, outcome: Outcome) -> Verdict:
        failed_assertion = self.translator.published.failed_assertion
        return judge_published(outcome, self.language, PROOF, failed_assertion)

    def run(self, source: str, worker: Worker) -> Verdict:
        files = self.files(source)
        verdict = self.judge(worker.run(Program(files, self.timeout)))
        return with_failing_test(verdict, files, self.problem.tests)


class OwnTask(Task):
    def __init__(self, problem: OwnProblem, language: Language, timeout: float) -> None:
        variant = problem.toolchain if isinstance(problem, ProgramProblem) else None
        self.language = find_language(variant or language.code)
        self.timeout = timeout
        self.needs_sandbox = isinstance(problem, ProgramProblem)
        self.expected_seconds = problem.expected_seconds
        self.problem = problem
        self._written_in = language

    @cached_property
    def identity(self) -> str:
        return digest([repr(self.problem), self.language.code, str(self.timeout)])

    @cached_property
    def extractor(self) -> Extractor:
        problem = self.problem
        return Extractor(self._written_in, problem.prompt, problem.stop_tokens, problem.entry_point)

    def answer(self, text: str, is_program: bool, extraction: Extraction) -> Answer:
        if is_program and self.problem.prompt_end:
            text = text.rpartition(self.problem.prompt_end)[2]
        if extraction == Extraction.AUTO:
            return self.problem.find_answer(text, is_program, self.extractor)
        return super().answer(text, is_program, extraction)

    def verdict_of_text(self, source: str) -> Verdict | None:
        if isinstance(self.problem, TextProblem):
            return self.problem.judge(source)
        return super().verdict_of_text(source)

    def run(self, source: str, worker: Worker) -> Verdict:
        assert isinstance(self.problem, ProgramProblem)
        return self.problem.run(source, worker, self.timeout)
