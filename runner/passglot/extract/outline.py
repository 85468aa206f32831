"""Cuts code into its top-level items, with a real parser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from tree_sitter import Language, Node, Parser
from tree_sitter_language_pack import get_language

from passglot.extract.grammar import Grammar

Kind = Literal["header", "import", "definition", "variable", "statement", "expression", "opening"]

_PREFIX_NODES = re.compile(r"comment|^attribute_item$|^pod$|^string_literal$")
_SUFFIX_NODES = re.compile(r"^heredoc|^empty_statement$")
_NAME_FIELDS = ("definition", "declaration", "declarator", "name")
_BEFORE_NAME = re.compile(r"modifier|attribute|comment|type$|type_identifier|generic_name|_list$")


@dataclass
class Item:
    kind: Kind
    prefix: str  # the blanks, comments and attributes before it
    code: str
    names: frozenset[str]  # that it defines or assigns
    words: frozenset[str]
    broken: bool = False
    is_member: bool = False  # of the class that holds the function

    @property
    def text(self) -> str:
        return self.prefix + self.code


def outline(code: str, grammar: Grammar, entry_point: str) -> list[Item]:
    """The items in order. The class that holds the entry point is an opening, then its members."""
    source = code.encode(errors="replace")
    root = Parser(_language(grammar.parser)).parse(source).root_node
    nodes = root.children if root.type != "ERROR" or root.children else [root]
    return list(_Outliner(source, grammar, entry_point).items(nodes, 0))


class _Outliner:
    def __init__(self, source: bytes, grammar: Grammar, entry_point: str) -> None:
        self._source, self._grammar, self._entry_point = source, grammar, entry_point

    def items(self, nodes: list[Node], start: int, is_member: bool = False) -> Iterator[Item]:
        heads = [n for n in nodes if n.is_named and not _is_attached(n)]
        for node, end in zip(heads, _ends(heads, nodes), strict=True):
            prefix = self._text(start, node.start_byte)
            yield from self._items_of(node, prefix, self._text(node.start_byte, end), is_member)
            start = end

    def _items_of(self, node: Node, prefix: str, code: str, is_member: bool) -> Iterator[Item]:
        grammar = self._grammar
        body = node.child_by_field_name("body")
        if grammar.namespaces.match(node.type):
            inside = (
                (_inside(body), body.start_byte + 1) if body else (node.children, node.start_byte)
            )
            yield from self.items(*inside)
            return
        if body and not is_member and grammar.classes.match(node.type):
            members = list(self.items(_inside(body), body.start_byte + 1, is_member=True))
            if any(self._entry_point in member.names for member in members):
                opening = self._text(node.start_byte, body.start_byte + 1)
                yield Item("opening", prefix, opening, self._names(node), frozenset())
                yield from members
                return
        if grammar.import_parts and grammar.imports.match(code):
            for part in _descendants(node, grammar.import_parts):
                line = f"{code.split()[0].rstrip('(')} {self._text(*part.byte_range)}"
                yield Item("import", "\n", line, frozenset(), self._words(line))
            return
        if wrapping := grammar.wrapping.match(code):
            code = code[wrapping.end() :]
        kind, names = self._classify(node, code)
        words = self._words(code)
        if kind == "definition" and (parameters := node.child_by_field_name("parameters")):
            words -= frozenset().union(*map(self._names, parameters.named_children))
        yield Item(kind, prefix, code, names, words, node.has_error, is_member)

    def _classify(self, node: Node, code: str) -> tuple[Kind, frozenset[str]]:
        grammar = self._grammar
        if grammar.header.match(code):
            return "header", frozenset()
        if grammar.imports.match(code) or grammar.leading.match(code):
            return "import", frozenset()
        if grammar.expressions.match(node.type):
            return "expression", frozenset()
        if signature := grammar.signature.match(code):
            return "definition", frozenset([signature[1]])
        if variables := grammar.variables.match(code):
            return "variable", self._words(variables[1])
        if grammar.definitions.search(node.type):
            return "definition", self._names(node)
        return "statement", frozenset()

    def _names(self, node: Node) -> frozenset[str]:
        while node.named_child_count:
            fields = filter(None, map(node.child_by_field_name, _NAME_FIELDS))
            others = (child for child in node.named_children if not _BEFORE_NAME.search(child.type))
            if (child := next(fields, None) or next(others, None)) is None:
                return frozenset()
            node = child
        return self._words(self._text(*node.byte_range))

    def _words(self, code: str) -> frozenset[str]:
        return frozenset(self._grammar.word.findall(code))

    def _text(self, start: int, end: int) -> str:
        return self._source[start:end].decode(errors="replace")


def _is_attached(node: Node) -> bool:
    return bool(_PREFIX_NODES.search(node.type) or _SUFFIX_NODES.search(node.type))


def _ends(heads: list[Node], nodes: list[Node]) -> list[int]:
    """Where each item ends: after the semicolons and here-documents that follow it."""
    ends: list[int] = []
    starts = {head.id for head in heads}
    for node in nodes:
        if node.id in starts:
            ends.append(node.end_byte)
        elif ends and not _PREFIX_NODES.search(node.type) and (node.text or b"").strip():
            ends[-1] = node.end_byte
    return ends


def _inside(body: Node) -> list[Node]:
    children = body.children[1:]
    return children[:-1] if children and children[-1].type == "}" else children


def _descendants(node: Node, type_: str) -> Iterator[Node]:
    for child in node.named_children:
        yield from [child] if child.type == type_ else _descendants(child, type_)


@cache
def _language(name: Any) -> Language:
    return get_language(name)
