"""Tells which problem a program answers, where it includes the prompt but has no id."""

import re
from collections.abc import Sequence
from itertools import pairwise

from passglot.benchmarks.benchmark import Entry
from passglot.errors import InputError

LEAST_LIKENESS = 0.3
LEAST_LEAD = 0.05
NAME_WEIGHT = 0.3


class Recogniser:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._openings = [[_squeezed(text) for text in entry.openings] for entry in entries]
        self._phrases = [
            _phrases(entry.openings[0]) if entry.openings else set() for entry in entries
        ]
        self._last = -1

    def entry_for(self, program: str) -> Entry:
        """Order decides only between problems whose prompts are the same."""
        found = self._by_opening(_squeezed(program)) or [self._by_likeness(program)]
        self._last = next((number for number in found if number >= self._last), found[0])
        return self._entries[self._last]

    def _by_opening(self, program: str) -> list[int]:
        lengths = [
            max((len(text) for text in openings if text and text in program), default=0)
            for openings in self._openings
        ]
        longest = max(lengths)
        return [number for number, length in enumerate(lengths) if longest and length == longest]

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


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


def _phrases(text: str) -> set[str]:
    """Pairs of words, and quoted symbols: two problems differ only in their kind of bracket."""
    prose = re.sub(r"(?m)^\s*(?:from|import|def) .*|>>>.*", "", text)
    pairs = map(" ".join, pairwise(re.findall(r"[a-z]+", prose.lower())))
    return {*pairs, *re.findall(r"""["']([^\w\s"',]+)(?=["'])""", text)}
