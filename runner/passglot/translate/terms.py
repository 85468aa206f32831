"""Rewords Python's terms in a description, by whole words only."""

import re
from collections.abc import Callable
from functools import cache

_PLURALS = {"dictionary": "dictionaries"}
_VOWELS = "aeiou"
_QUOTED = r"""(?<!\w)(?:"[^"\n]*"|'[^'\n]*')(?!\w)"""


def rewording(terms: dict[str, str], kept: set[str]) -> Callable[[str], str]:
    """A function that rewords a line, leaving quoted text and the `kept` names alone."""
    return _rewording(tuple((old, new) for old, new in terms.items() if old not in kept))


@cache
def _rewording(terms: tuple[tuple[str, str], ...]) -> Callable[[str], str]:
    table = dict(terms)
    for old, new in list(table.items()):
        if old.islower():
            table[_plural(old)] = _plural(new)
    for old, new in list(table.items()):
        table.setdefault(old.capitalize(), new[0].upper() + new[1:])
    if not table:
        return str
    words = "|".join(map(re.escape, table))
    pattern = re.compile(rf"{_QUOTED}|\b(?:(?P<article>[Aa])n? +)?(?P<term>{words})\b")

    def replace(match: re.Match[str]) -> str:
        if not match["term"]:
            return match[0]
        new = table[match["term"]]
        if not match["article"]:
            return new
        return f"{match['article']}{'n' if new[0].lower() in _VOWELS else ''} {new}"

    return lambda line: pattern.sub(replace, line)


def _plural(noun: str) -> str:
    return _PLURALS.get(noun, noun + ("es" if noun.endswith(("s", "sh")) else "s"))
