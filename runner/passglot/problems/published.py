"""A prompt and tests in some language, to be run as their authors wrote them."""

import re
from dataclasses import dataclass

from passglot.problems.problem import SourceProblem


@dataclass(frozen=True)
class PublishedProblem:
    name: str
    prompt: str
    tests: str
    entry_point: str = ""
    helpers: tuple[str, ...] = ()  # definitions that the tests rely on
    stop_tokens: tuple[str, ...] = ()  # the language's own, unless given
    suffix: str | None = None  # follows the completion, in infilling
    toolchain: str | None = None  # the variant of the language that the tests need
    top_level: bool = False  # top-level code may be the answer, so extraction drops none


def as_published(source: SourceProblem) -> PublishedProblem:
    helpers = tuple(
        definition
        for name, definition in source.helpers.items()
        if re.search(rf"\b{name}\b", source.tests)
    )
    return PublishedProblem(source.name, source.lead, source.tests, source.entry_point, helpers)
