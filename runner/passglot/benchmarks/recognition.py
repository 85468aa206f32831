"""Tells which problem a program answers, where it includes the prompt but has no id."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise

from passglot.benchmarks.benchmark import Entry
from passglot.errors import InputError

LEAST_LIKENESS = 0.3
LEAST_LEAD = 0.05
NAME_WEIGHT = 0.3
# Ruby's ends in a bracket, and Scala's in a brace.
_PYTHON_SIGNATURE = re.compile(r"(?m)^[ \t]*def \w+\s*\((?!.*\{\s*$).*[:(,]\s*(#.*)?$")


class Recogniser:
    def __init__(self, entries: Sequence[Entry], one_row_each: bool = False) -> None:
        self._one_row_each = one_row_each
        self._taken: set[int] = set()
        self._entries = entries
        self._openings = {n: list(map(_squeezed, e.openings)) for n, e in enumerate(entries)}
        self._last = -1

    def entry_for(self, program: str) -> Entry:
        """Order decides only between problems whose prompts are the same."""
        found = _longest(self._openings, _squeezed(program)) or [self._by_likeness(program)]
        # Some prompts differ only in their blanks.
        found = _longest({n: self._entries[n].openings for n in found}, program) or found
        if self._one_row_each:
            found = [number for number in found if number not in self._taken] or found
        self._last = next((number for number in found if number >= self._last), found[0])
        self._taken.add(self._last)
        return self._entries[self._last]

    @cached_property
    def _phrases(self) -> list[set[str]]:
        return [_phrases(e.openings[0]) if e.openings else set() for e in self._entries]

    def _by_likeness(self, program: str) -> int:
        """For a prompt from another revision of the data set, or in another language."""
        phrases = _phrases(program)
        names = {_plain(name) for name in re.findall(r"\w+", program)}
        likeness = [
            len(own & phrases) / (len(own) or 1)
            + NAME_WEIGHT * (_plain(entry.problem.entry_point) in names)
            for entry, own in zip(self._entries, self._phrases, strict=True)
        ]
        best, second = sorted([*likeness, 0.0], reverse=True)[:2]
        if best < LEAST_LIKENESS or best - second < LEAST_LEAD:
            raise InputError(
                f"cannot tell which problem of {self._entries[0].benchmark} in "
                f"{self._entries[0].language.name} this row answers. Is -b, -l or --problem-file "
                "missing?"
            )
        return likeness.index(best)


def require_python(entry: Entry, program: str) -> None:
    """Problems are worded alike in every language, so a match does not show which it is."""
    if _PYTHON_SIGNATURE.search(entry.problem.prompt) and not _PYTHON_SIGNATURE.search(program):
        raise InputError(
            "this row is not Python, and such files name no language: pass -l, with one run for "
            "each language. `passglot report NAME=RUN NAME=RUN` joins them"
        )


def _longest(openings: Mapping[int, Sequence[str]], program: str) -> list[int]:
    """Those with the longest opening that the program holds."""
    lengths = {
        number: len(text)
        for number, texts in openings.items()
        for text in sorted(map(str.strip, texts), key=len)
        if text and text in program
    }
    longest = max(lengths.values(), default=0)
    return [number for number, length in lengths.items() if length == longest]


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


def _phrases(text: str) -> set[str]:
    """Pairs of words, and quoted symbols: two problems differ only in their kind of bracket."""
    prose = re.sub(r"(?m)^[ \t]*(?:from|import|def) .*|>>>.*", "", text)
    pairs = map(" ".join, pairwise(re.findall(r"[a-z]+", prose.lower())))
    return {*pairs, *re.findall(r"""["']([^\w\s"',]+)(?=["'])""", text)}
