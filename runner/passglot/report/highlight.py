"""Splits a program into coloured spans. The page gets text and lengths, never markup."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import groupby

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, String, _TokenType
from pygments.util import ClassNotFound

from passglot.errors import InputError
from passglot.languages import find_language

PLAIN = "p"
# The letters are class names in the style sheet.
_LETTERS = {Comment: "c", String: "s", Number: "n", Keyword: "k", Name.Builtin: "f"}
_LETTERS |= {Name.Function: "f", Name.Class: "f"}
LEXER_SECONDS = 0.25


def spans(program: str, language: str) -> str:
    """Such as `k3p1f3`: three characters of keyword, one plain, three of a function's name."""
    return "".join(f"{letter}{len(text)}" for letter, text in pieces(program, language))


def pieces(program: str, language: str) -> list[tuple[str, str]]:
    """The whole program, as texts with the letter of their kind."""
    try:
        lexer = _lexer(language)
        with _cpu_limit():
            tokens = list(lexer.get_tokens_unprocessed(program))
    except (InputError, ClassNotFound, TimeoutError, RecursionError):
        tokens = []
    if "".join(text for _, _, text in tokens) != program:
        return [(PLAIN, program)]
    return [
        (letter, "".join(text for _, _, text in group))
        for letter, group in groupby(tokens, lambda token: _letter(token[1]))
    ]


@cache
def _lexer(language: str) -> Lexer:
    # PHP's lexer would otherwise wait for an opening tag. The others ignore the option.
    return get_lexer_by_name(find_language(language).name.lower(), startinline=True)


@cache
def _letter(kind: _TokenType) -> str:
    return _LETTERS.get(kind) or (_letter(kind.parent) if kind.parent else PLAIN)


@contextmanager
def _cpu_limit() -> Iterator[None]:
    """Lexers are regular expressions, and degenerate text can keep one busy for very long."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return

    def give_up(*_: object) -> None:
        raise TimeoutError

    previous = signal.signal(signal.SIGVTALRM, give_up)
    # It repeats, because Python ignores an exception that is raised inside a finalizer.
    signal.setitimer(signal.ITIMER_VIRTUAL, LEXER_SECONDS, LEXER_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
