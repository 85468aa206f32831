"""Problems that say for themselves how an answer is found and judged."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar, Self

from passglot.extract.extractor import Answer, Extractor
from passglot.extract.whole_program import whole_program
from passglot.verdict import Verdict
from passglot.worker import Worker


@dataclass(frozen=True, eq=False, kw_only=True)
class OwnProblem:
    """Its fields must hold all that decides a verdict, as plain data that can be pickled."""

    name: str
    prompt: str = ""  # code that an answer continues
    entry_point: str = ""
    stop_tokens: tuple[str, ...] = field(default=(), repr=False)
    # What ends the model's prompt, which a harness's row repeats before the answer.
    prompt_end: ClassVar[str] = ""

    @property
    def expected_seconds(self) -> float:
        """How long a program runs, where that is known to be long. Such programs start first."""
        return 0

    def find_answer(self, reply: str, is_program: bool, extractor: Extractor) -> Answer:
        if self.entry_point:
            return extractor.extract(reply, is_program)
        return whole_program(reply, extractor.language)


@dataclass(frozen=True, eq=False, kw_only=True)
class TextProblem(OwnProblem, ABC):
    """Nothing is run."""

    @abstractmethod
    def judge(self, answer: str) -> Verdict: ...


@dataclass(frozen=True, eq=False, kw_only=True)
class ProgramProblem(OwnProblem, ABC):
    toolchain: ClassVar[str | None] = None  # a variant of the language, if one is needed

    @abstractmethod
    def run(self, source: str, worker: Worker, timeout: float) -> Verdict: ...


@dataclass(frozen=True, eq=False, kw_only=True)
class ReferenceProblem(ProgramProblem, ABC):
    """Its expected values come from running a reference solution, once."""

    @abstractmethod
    def reference_files(self) -> dict[str, str]:
        """A Python program, whose results are cached."""

    @abstractmethod
    def with_reference_results(self, printed: str) -> Self: ...
