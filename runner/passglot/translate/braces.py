"""Lets a completion either close its function or leave that to us, as MultiPL-E's do."""

import re
from functools import cached_property

from passglot.config import Config


class BraceSyntax(Config, frozen=True):
    # Patterns for comments and literals, whose braces do not count. To stay linear on hostile
    # text, each should also match when it is never closed.
    opaque: tuple[str, ...]
    closer: str = "\n}"

    @cached_property
    def _tokens(self) -> re.Pattern[str]:
        return re.compile("|".join([*self.opaque, "[{}]"]), re.DOTALL)

    def close(self, prompt: str, source: str) -> str:
        """The source with the prompt's braces closed. Those of the answer are its own job."""
        depth = self._depth(source)
        return source + self.closer * (depth if depth <= self._depth(prompt) or not prompt else 0)

    def reopen(self, prompt: str, source: str) -> str:
        """The source without the prompt's closing braces, for tests that start with them."""
        surplus = self._depth(prompt) - self._depth(source) if prompt.strip() else 0
        end = len(source)
        for token in reversed(list(self._tokens.finditer(source)) if surplus > 0 else []):
            if source[token.end() : end].strip(" \t\r\n;") or token[0] == "{":
                break
            end = token.start()
            surplus -= token[0] == "}"
            if surplus == 0:
                return source[:end]
        return source

    def _depth(self, source: str) -> int:
        return sum((t[0] == "{") - (t[0] == "}") for t in self._tokens.finditer(source))
