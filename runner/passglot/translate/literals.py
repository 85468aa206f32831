"""Writes types and values in a language. Recursion and escaping are here; syntax is in macros."""

import math
from functools import cache, lru_cache

from passglot.problems.types import Type, coerce, in_order
from passglot.translate.lowering import Lowering
from passglot.translate.translator import Translator, find_translator
from passglot.wire import Value

SCALARS_KEPT = 4096


class TypeView:
    """A type as templates see it. Printing it spells it in the language."""

    def __init__(self, type_: Type, translator: Translator) -> None:
        self._macros = translator.macros
        self.kind = type_.kind
        self.args = [TypeView(arg, translator) for arg in type_.args]

    @property
    def item(self) -> "TypeView":
        """What a list, a set or an optional holds, and a dict's key."""
        return self.args[0]

    key = item

    @property
    def value(self) -> "TypeView":
        return self.args[1]

    @property
    def reader(self) -> str:
        """An expression that reads the next value of this type from the arguments file."""
        return str(self._macros[f"read_{self.kind}"](self))

    def __str__(self) -> str:
        return str(self._macros[f"type_{self.kind}"](self))


class Literals:
    def __init__(self, translator: Translator) -> None:
        self._translator = translator
        self.lowering = Lowering(translator)
        # Problems share most of their types and scalars, and calling a macro is slow.
        self.view = cache(lambda type_: TypeView(type_, translator))
        self._scalar = lru_cache(SCALARS_KEPT)(self._spell)

    def write(self, value: Value, type_: Type, in_key: bool = False) -> str:
        value = coerce(value, type_)
        if type_.kind in ("int", "bool", "str"):  # not floats, as 0.0 equals -0.0
            return self._scalar(type_.kind, value)
        kind, args, view = type_.kind, type_.args, self.view(type_)
        if value is None:
            return self._macro("null", view)
        if kind in ("optional", "union", "any"):
            narrow = self.lowering.narrow(value, type_)
            inner = self.write(value, narrow, in_key)
            if kind == "any":
                return self._macro("any", inner, self.view(narrow))
            return self._macro("some", inner, view) if kind == "optional" else inner
        if kind == "dict":
            pairs = [
                (self.write(k, args[0], True), self.write(v, args[1])) for k, v in value.items()
            ]
            return self._macro(kind, pairs, view)
        if kind == "tuple":
            items = [self.write(*pair, in_key) for pair in zip(value, args, strict=True)]
            return self._macro(kind, items, view)
        if kind in ("list", "set"):
            items = [self.write(item, args[0], in_key or kind == "set") for item in in_order(value)]
            has_own_form = in_key and f"{kind}_in_key" in self._translator.macros
            return self._macro(f"{kind}_in_key" if has_own_form else kind, items, view)
        if kind == "float" and not math.isfinite(value):
            return self._translator.non_finite[repr(value)]
        return self._macro(kind, value)

    def _spell(self, kind: str, value: Value) -> str:
        return self._macro(kind, "".join(map(self._escape, value)) if kind == "str" else value)

    def _macro(self, name: str, *arguments: object) -> str:
        return str(self._translator.macros[name](*arguments))

    def _escape(self, character: str) -> str:
        strings = self._translator.strings
        if character in strings.escapes:
            return strings.escapes[character]
        if character.isprintable():
            return character
        escape = strings.control_escape if character.isascii() else strings.invisible_escape
        return escape % ord(character) if escape else character


@cache
def find_literals(code: str) -> Literals:
    return Literals(find_translator(code))
