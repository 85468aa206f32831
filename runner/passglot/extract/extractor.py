"""Chooses the rule that fits a reply, and applies it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from passglot.extract.grammar import Grammar, find_grammar
from passglot.extract.parser_process import Found, Search, find_code
from passglot.extract.reply import Block, answer_text, blocks_in, has_markup, without_chat
from passglot.languages import Language

# Parsing is not linear on hostile text. Past this, fences and chat go but nothing is parsed.
PARSE_LIMIT = 200_000


class Rule(StrEnum):
    AS_IS = "as_is"
    CONTINUATION = "continuation"  # it goes on from the prompt
    DEFINITION = "definition"  # it defines the function itself
    TOP_LEVEL = "top_level"  # all of its code is the answer
    NO_CODE = "no_code"


class Answer(NamedTuple):
    rule: Rule
    source: str  # the whole program, the prompt's part included


@dataclass(frozen=True)
class Extractor:
    language: Language
    prompt: str
    stop_tokens: tuple[str, ...]
    known_entry_point: str = ""
    top_level: bool = False  # whether top-level code may be the answer, so that none is dropped

    def extract(self, reply: str, is_program: bool = False) -> Answer:
        """With `is_program`, the text is known to hold the prompt's part already."""
        as_is = Answer(Rule.AS_IS, reply if is_program else self.prompt + reply)
        if not has_markup(reply) and self._is_cut(reply, is_program):
            return as_is
        text = answer_text(reply)
        if not text.strip():
            return Answer(Rule.NO_CODE, "")
        blocks = self._own(blocks_in(text))
        if self.top_level or not self.entry_point:
            code = blocks[-1] if blocks else text
            return Answer(Rule.TOP_LEVEL, self.prompt + code)
        answer = self._from(blocks or [without_chat(text, self.entry_point)])
        unchanged = answer.source.rstrip() == as_is.source.replace("\r\n", "\n").rstrip()
        return as_is if unchanged else answer

    @cached_property
    def entry_point(self) -> str:
        """The last function that the prompt starts, whatever this language calls it."""
        names = self._grammar.signature.findall(self.prompt)
        return self.known_entry_point if self.known_entry_point in names or not names else names[-1]

    @property
    def _grammar(self) -> Grammar:
        return find_grammar(self.language.code)

    def _is_cut(self, reply: str, is_program: bool) -> bool:
        """Whether this is what a harness leaves once it has cut a reply at its stop tokens."""
        if self.top_level or not self.entry_point or not reply.strip():
            return True
        if is_program:
            return self.entry_point in reply
        has_stop = any(token in f"\n{reply}" for token in self.stop_tokens)
        return not has_stop and self.entry_point not in reply

    def _own(self, blocks: list[Block]) -> list[str]:
        """The code in this language or in none that is named; failing that, all of it."""
        tags = {"", *tags_of(self.language)}
        own = [block.code for block in blocks if block.tag in tags]
        if any(self.entry_point in code for code in own):
            return own
        others = [b.code for b in blocks if b.tag not in tags and self.entry_point in b.code]
        return own + others if own else [block.code for block in blocks]

    def _from(self, blocks: list[str]) -> Answer:
        found = self._search(blocks)
        if not found and len(blocks) > 1:
            # A model that falls into a loop has often answered in another block.
            longest = max(blocks, key=len)
            found = self._search([block for block in blocks if block is not longest])
        if not found:
            return Answer(Rule.CONTINUATION, self.prompt + blocks[0])
        return Answer(Rule.DEFINITION if found.is_definition else Rule.CONTINUATION, found.source)

    def _search(self, blocks: list[str]) -> Found | None:
        if sum(map(len, blocks)) > PARSE_LIMIT:
            return None
        return find_code(Search(self.prompt, self._grammar, self.entry_point, blocks))


def tags_of(language: Language) -> set[str]:
    """What a fence may call it."""
    parser = find_grammar(language.code).parser
    return {language.code, language.name.lower(), *language.aliases, parser}
