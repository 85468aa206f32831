"""Finds one problem's function in blocks of code."""

import re
import textwrap

from passglot.extract.assembly import Preamble
from passglot.extract.grammar import Grammar
from passglot.extract.outline import Item, outline
from passglot.extract.pruning import needed_names, prune

_ASSIGNED = re.compile(r"\b(\w+) *(?::[^=\n]{0,80})?=(?!=)")
_CALLING_RETURN = re.compile(r"return\b.*\(")


class CodeFinder:
    def __init__(self, prompt: str, grammar: Grammar, entry_point: str) -> None:
        self._prompt, self._grammar, self._entry_point = prompt, grammar, entry_point
        self._preamble = Preamble(prompt, grammar, entry_point)

    def find(self, blocks: list[str]) -> tuple[bool, str]:
        """Whether the blocks define the function rather than continue it, and the program."""
        if program := self._definition(list(map(_dedented, blocks))):
            return True, program
        # It misnames the function. Run alone, it gets a message that says so.
        if self._is_whole_file(blocks[0]):
            return True, blocks[0]
        return False, self._continuation(blocks[0])

    def _definition(self, blocks: list[str]) -> str | None:
        """The program, if a block defines the function. The last such block is the answer."""
        chosen = next((i for i in reversed(range(len(blocks))) if self._defines(blocks[i])), None)
        if chosen is None:
            return None
        items = self._outline(blocks[chosen])
        if not self._is_sound(items):
            items = self._loosely(blocks[chosen], items)
        others = [self._outline(block) for block in blocks[:chosen] + blocks[chosen + 1 :]]
        items = self._borrowed(items, others) + items
        return self._preamble.complete(prune(items, self._entry_point))

    def _is_whole_file(self, code: str) -> bool:
        """Whether the code has a file's header or the prompt's class, and so continues nothing."""
        first = next((item for item in self._outline(code) if item.kind != "import"), None)
        if not first or not self._prompt.strip():
            return False
        return first.kind == "header" or (
            first.kind == "definition" and bool(first.names & self._preamble.class_names)
        )

    def _continuation(self, code: str) -> str:
        """The prompt and the code, without any demo that follows the function."""
        source = self._prompt + code
        items = self._outline(source)
        if not self._is_sound(items):
            return source
        kept = prune(items, self._entry_point)
        if len(kept) == len(items):
            return source
        if any(item.kind == "opening" for item in items):
            return self._preamble.complete(kept)
        return "".join(item.text for item in kept) + "\n"

    def _outline(self, code: str) -> list[Item]:
        return outline(code, self._grammar, self._entry_point)

    def _is_sound(self, items: list[Item]) -> bool:
        answers = [item for item in items if self._entry_point in item.names]
        return bool(answers) and not answers[0].broken

    def _defines(self, code: str) -> bool:
        """Whether the function starts here, and not inside or after a body that goes on."""
        if self._entry_point not in code:
            return False
        items = self._outline(code)
        # A variable in a body may have the function's name too.
        has_body = re.compile(
            rf"\b{re.escape(self._entry_point)}\s*\([^;]*\)[^;]*(?:\{{|=>)"
        ).search
        found = any(self._entry_point in item.names and has_body(item.code) for item in items)
        if not found and self._entry_point not in self._grammar.signature.findall(code):
            return False
        starts_indented = code.lstrip("\n")[:1] in (" ", "\t") and bool(self._prompt.strip())
        is_body = starts_indented and self._is_sound(self._outline(self._prompt + code))
        # An inner function of the same name is followed by the outer one's `return`.
        is_inner = self._is_sound(items) and bool(_CALLING_RETURN.match(items[-1].code))
        is_local = all(item.kind == "expression" for item in items) and bool(items)
        return not is_body and not is_inner and not is_local

    def _loosely(self, code: str, items: list[Item]) -> list[Item]:
        """Where the parser cannot follow the function, only its imports are told from the rest."""
        start = [item for item in items if item.kind in ("header", "import")]
        for item in start:
            code = code.replace(item.code, "", 1)
        if self._grammar.import_parts:
            code = re.sub(r"(?m)^import *\([^)]*\)", "", code)
        if any(item.kind == "opening" for item in items):
            return items
        names = frozenset([self._entry_point, *self._grammar.signature.findall(code)])
        return [*start, Item("definition", "\n", code.strip("\n"), names, frozenset())]

    def _borrowed(self, items: list[Item], others: list[list[Item]]) -> list[Item]:
        """The imports and auxiliary definitions that stand in other blocks."""
        defined = set().union(*(item.names for item in items))
        offered: dict[frozenset[str], Item] = {}
        for item in (item for other in others for item in other):
            if item.kind in ("definition", "variable") and item.names and not item.broken:
                offered[item.names] = item
        # A block that traces the function's own variables is no code.
        assigned = {name for item in items for name in _ASSIGNED.findall(item.code)}
        candidates = [
            item
            for item in offered.values()
            if not item.names & (defined | assigned if item.kind == "variable" else defined)
        ]
        needed = needed_names(items + candidates, self._entry_point)
        wanted = [item for item in candidates if item.names & needed]
        imports = [
            item
            for other in others
            if any(item in wanted for item in other) or all(i.kind == "import" for i in other)
            for item in other
            if item.kind == "import"
        ]
        in_class = any(item.kind == "opening" for item in items)
        for item in wanted:
            item.is_member = in_class
        return imports + wanted


def _dedented(code: str) -> str:
    # `dedent` would also empty the blank lines inside a string.
    return code if re.search(r"(?m)^\S", code) else textwrap.dedent(code)
