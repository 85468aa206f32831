"""Makes fill-in-the-middle training data, as in Bavarian et al., 2022."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, NamedTuple, Protocol

# A sentinel is kept apart from text, so that a document which spells one cannot pose as it.
Sentinel = Literal["prefix", "suffix", "middle", "end"]
Token = int | Sentinel


class Tokenizer(Protocol):
    def encode(self, text: str) -> list[int]: ...

    def decode(self, ids: Sequence[int]) -> str: ...


class Characters:
    """Stands in where no tokenizer is chosen."""

    def encode(self, text: str) -> list[int]:
        return list(map(ord, text))

    def decode(self, ids: Sequence[int]) -> str:
        return "".join(map(chr, ids))


class Pieces(NamedTuple):
    prefix: str
    middle: str
    suffix: str


@dataclass(frozen=True)
class Transform:
    tokenizer: Tokenizer
    rate: float = 0.5
    spm_rate: float = 0.5
    by_lines: bool = False
    seed: int = 0

    def documents(self, texts: Iterable[str]) -> Iterator[list[Token]]:
        """Document level: each is transformed whole, before any packing."""
        chance = random.Random(self.seed)
        for text in texts:
            chosen = chance.random() < self.rate
            yield [
                *(self._rearranged(text, chance) if chosen else self.tokenizer.encode(text)),
                "end",
            ]

    def contexts(self, texts: Iterable[str], length: int) -> Iterator[list[Token]]:
        """Context level: documents are packed first, then each part in a context is transformed.

        A part is cut so that it fits once transformed. No context is over `length`, no text is
        lost, and no example is split between two contexts.
        """
        chance = random.Random(self.seed)
        context: list[Token] = []
        for text in texts:
            start = 0
            while True:
                chosen = chance.random() < self.rate
                part, size = self._fitting(text, start, length - len(context), chosen, chance)
                if not part and not context:
                    raise ValueError(f"a context of {length} tokens cannot hold one character")
                context += part
                start += size
                if part and start == len(text):
                    break
                yield context
                context = []
        if context:
            yield context

    def split(self, text: str, chance: random.Random) -> Pieces:
        places: Sequence[int] = range(len(text) + 1)
        if self.by_lines:
            places = [0, *accumulate(map(len, text.splitlines(keepends=True)))]
        first, second = sorted(chance.choices(places, k=2))
        return Pieces(text[:first], text[first:second], text[second:])

    def _rearranged(self, text: str, chance: random.Random) -> list[Token]:
        prefix, middle, suffix = map(self.tokenizer.encode, self.split(text, chance))
        if chance.random() < self.spm_rate:
            # The paper's variant of SPM: an empty prefix first, so that it is also valid PSM.
            return ["prefix", "suffix", *suffix, "middle", *prefix, *middle]
        return ["prefix", *prefix, "suffix", *suffix, "middle", *middle]

    def _fitting(
        self, text: str, start: int, room: int, chosen: bool, chance: random.Random
    ) -> tuple[list[Token], int]:
        """The tokens of as much of the text as fits, and how many characters that is."""
        size = min(len(text) - start, room * 8)  # few tokenizers average more for each token
        while size > 0 or (start == len(text) and size == 0):
            part = text[start : start + size]
            if self.by_lines and start + size < len(text) and "\n" in part:
                part = part[: part.rindex("\n") + 1]
            tokens: list[Token] = [
                *(self._rearranged(part, chance) if chosen else self.tokenizer.encode(part))
            ]
            if chosen or start + len(part) == len(text):
                tokens.append("end")
            if len(tokens) <= room:
                return tokens, len(part)
            size = min(len(part) - 1, len(part) * room // len(tokens))
        return [], 0
