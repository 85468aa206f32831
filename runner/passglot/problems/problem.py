"""The two forms of a problem."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from passglot.config import Config
from passglot.problems.types import Type
from passglot.wire import Value


class Comparison(Config, frozen=True):
    """When a result counts as the expected one."""

    # `multiset` ignores the order of a result's items; `set` ignores repeats too.
    rule: Literal["equal", "multiset", "set", "polynomial_root"] = "equal"
    relative_tolerance: float = 1e-6
    absolute_tolerance: float = 1e-9


class Override(Config, frozen=True):
    """What cannot be learnt from a problem's own text and tests."""

    entry_point: str  # guards against another problem with the same id
    parameters: dict[str, str] = {}
    returns: str | None = None
    comparison: Comparison | None = None
    rewrite: dict[str, str] = {}  # applied to the description before it is translated
    helpers: str | None = None  # stands for functions that the prompt defines


class Extension(Protocol):
    """More cases than a problem's own tests have."""

    def reference_files(self) -> dict[str, str]:
        """A Python program that prints the reference solution's results on them."""

    def extend(self, problem: "Problem", printed: str) -> "Problem": ...


@dataclass(frozen=True)
class SourceProblem:
    """A problem as it is published, in Python."""

    task_id: str
    name: str
    entry_point: str
    prompt: str
    lead: str  # the code that a completion continues
    description: str
    reference: str  # a whole program
    tests: str  # calls its own checks
    # Functions that the prompt defines for its tests or its description, by name.
    helpers: dict[str, str] = field(default_factory=dict)
    split: str | None = None
    override: Override | None = None
    extension: Extension | None = field(default=None, repr=False)


class Parameter(NamedTuple):
    name: str
    type: Type


class Case(NamedTuple):
    arguments: tuple[Value, ...]
    expected: Value


class Example(NamedTuple):
    """A call and its result, found in a description."""

    case: Case
    note: str
    original: str


class LeftOut(NamedTuple):
    case: Case
    reason: str


@dataclass(frozen=True)
class Problem:
    """A problem in no language in particular."""

    source: SourceProblem
    parameters: tuple[Parameter, ...]
    returns: Type
    description: tuple[str | Example, ...]
    cases: tuple[Case, ...]
    comparison: Comparison
    left_out: tuple[LeftOut, ...] = ()
    # Where there are two scores, how many of the first cases count for the base one. Only those
    # shape the prompt, so that it is the same with and without the others.
    base_count: int | None = None
