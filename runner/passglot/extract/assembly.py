"""Joins a reply that defines the function itself with what it relies on from the prompt."""

import re

from passglot.extract.grammar import NOTHING, Grammar
from passglot.extract.outline import Item, outline

_CLASS = re.compile(r"^(?:public )?(?:class|object) (\w+).*\{", re.MULTILINE)


class Preamble:
    """What a prompt holds before its function: header, imports, auxiliary functions, class."""

    def __init__(self, prompt: str, grammar: Grammar, entry_point: str) -> None:
        self._grammar = grammar
        starts = [s.start() for s in grammar.signature.finditer(prompt) if s[1] == entry_point]
        head = prompt[: starts[0]] if starts else ""
        self._opening, self._members = None, []
        if grammar.classes != NOTHING and (found := _CLASS.search(head)):
            self._opening = Item("opening", "", found[0], frozenset([found[1]]), frozenset())
            self._members = outline(head[found.end() :], grammar, entry_point)
            head = head[: found.start()]
        self._items = outline(head, grammar, entry_point)

    @property
    def class_names(self) -> frozenset[str]:
        return self._opening.names if self._opening else frozenset()

    def complete(self, items: list[Item]) -> str:
        defined = set().union(*(item.names for item in items))
        headers = [item for item in self._items if item.kind == "header"]
        leading = [item for item in items if self._grammar.leading.match(item.code)]
        imports = self._imports([i for i in items if i.kind == "import" and i not in leading])
        start = "".join(f"{item.code.strip()}\n" for item in [*headers, *leading, *imports])
        helpers = _missing(self._items, defined)
        rest = [item for item in items if item.kind not in ("header", "import", "opening")]
        if not self._opening:
            return f"{start}{helpers}{_joined(rest)}\n"
        own = next((item for item in items if item.kind == "opening"), None)
        members = _joined([item for item in rest if item.is_member or not own])
        outside = _joined([item for item in rest if own and not item.is_member])
        opening = own if own and own.names == self._opening.names else self._opening
        helpers += f"{outside}\n{opening.code}\n{_missing(self._members, defined)}"
        program = f"{start}{helpers}{members}\n}}\n"
        # The tests know the class by the prompt's name for it.
        if own and own is not opening and len(own.names) == 1:
            [old], [new] = own.names, opening.names
            program = re.sub(rf"(?<![\"\w]){old}\b(?=[.(:]| \w+ =)", new, program)
        return program

    def _imports(self, replys: list[Item]) -> list[Item]:
        prompts = [item for item in self._items if item.kind == "import"]
        if self._grammar.exclusive_imports:
            known = set().union(*map(_imported_names, prompts))
            replys = [item for item in replys if not set() < _imported_names(item) <= known]
            taken = set().union(*map(_imported_names, replys))
            prompts = [item for item in prompts if not _imported_names(item) & taken]
        return list({" ".join(item.code.split()): item for item in prompts + replys}.values())


def _imported_names(item: Item) -> set[str]:
    names = re.findall(r"(\w+)(?:::\{[^{}]*\bself\b|\s*[,;}])", item.code)
    return set(names) - {"self"}


def _missing(items: list[Item], defined: set[str]) -> str:
    kinds = ("definition", "variable")
    missing = [i for i in items if i.kind in kinds and not i.names & (defined | {"main"})]
    return "".join(f"{item.code}\n" for item in missing)


def _joined(items: list[Item]) -> str:
    # A prefix may be the blank between two items on one line, of which the first is gone.
    return "".join(i.text if "\n" in i.prefix else f"\n{i.prefix}{i.code}" for i in items)
