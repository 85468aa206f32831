"""Finds the examples in a description, in the many ways that people write them."""

import ast
import re
import warnings
from collections.abc import Callable, Iterator

from passglot.errors import UntranslatableError
from passglot.problems.assertions import literal
from passglot.problems.problem import Case, Example
from passglot.wire import Value

_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_SCALAR = re.compile(
    rf"{_STRING}|-?\d+(?:\.\d+)?(?:e-?\d+)?(?!\w)|(?:[Tt]rue|[Ff]alse|None)\b", re.DOTALL
)
_BRACKET_OR_STRING = re.compile(rf"{_STRING}|[\[\](){{}}]", re.DOTALL)

_CALL = re.compile(r" *(?P<prefix>>>>|\*|assert|for)? *\w+(?=\()")
_CALL_GIVES = re.compile(r" *(?:# *)?(?:==>|=>|==|->|➞|=|returns|should return|\n)\s*")
_ARITHMETIC = re.compile(r"[-+*\d ]+= *(?=-?\d+ *$)", re.MULTILINE)
_INPUT = re.compile(r" *(?:For(?= +\w+ *=)|Input *:)")
_NEXT_ARGUMENT = re.compile(r"\s*,?\s*(?:(?!Output)\w+ *[=:] *)?")
_INPUT_GIVES = re.compile(r"(?:\s*Output *:|[^\n]*?(?:output|result) +should +be)\s*")
_REST_OF_LINE = re.compile(r"[ .,]*(?:# *(?P<note>.*)|(?P<aside>\(.*\))[ .]*)?(?:\n|\Z)")

Found = tuple[tuple[Value, ...], int]  # the arguments, and where the result starts


def split_description(text: str, conform: Callable[[Case], Case]) -> Iterator[str | Example]:
    """Lines of prose, and examples. `conform` raises for what is no case of this function."""
    # Beside doctests, a line such as `fib(0) == 0` is part of a definition.
    doctests_only = ">>>" in text
    start = 0
    while start < len(text):
        try:
            example = _example_at(text, start, doctests_only, conform)
        except (ValueError, SyntaxError, UntranslatableError):
            line = text[start:].partition("\n")[0]
            yield line
            start += len(line) + 1
        else:
            yield example
            start += len(example.original) + 1


def _example_at(
    text: str, start: int, doctests_only: bool, conform: Callable[[Case], Case]
) -> Example:
    call = _CALL.match(text, start)
    if doctests_only and not (call and call["prefix"] == ">>>"):
        raise ValueError("not a doctest")
    arguments, position = _call(text, call.end()) if call else _named_inputs(text, start)
    if call and (text.startswith(">>>", position) or position == len(text)):
        # A doctest shows `None` by showing nothing.
        original = text[start:position].rstrip()
        return Example(conform(Case(arguments, None)), "", original)
    if arithmetic := _ARITHMETIC.match(text, position):
        position = arithmetic.end()
    expected, position = _value_at(text, position)
    rest = _expect(_REST_OF_LINE, text, position)
    original = text[start : rest.end()].removesuffix("\n")
    return Example(
        conform(Case(arguments, expected)), rest["note"] or rest["aside"] or "", original
    )


def _call(text: str, position: int) -> Found:
    end = _end_of_brackets(text, position)
    arguments = tuple(_evaluate(f"[{text[position + 1 : end - 1]}]"))
    return arguments, _expect(_CALL_GIVES, text, end).end()


def _named_inputs(text: str, start: int) -> Found:
    position = _expect(_INPUT, text, start).end()
    arguments: list[Value] = []
    while True:
        try:
            value, position = _value_at(text, _expect(_NEXT_ARGUMENT, text, position).end())
        except ValueError:
            return tuple(arguments), _expect(_INPUT_GIVES, text, position).end()
        arguments.append(value)


def _value_at(text: str, start: int) -> tuple[Value, int]:
    bracketed = text.startswith(("[", "(", "{"), start)
    end = _end_of_brackets(text, start) if bracketed else _expect(_SCALAR, text, start).end()
    return _evaluate(text[start:end]), end


def _end_of_brackets(text: str, start: int) -> int:
    depth = 0
    for token in _BRACKET_OR_STRING.finditer(text, start):
        depth += (token[0] in "[({") - (token[0] in "])}")
        if depth == 0:
            return token.end()
    raise ValueError("the bracket is never closed")


def _evaluate(source: str) -> Value:
    if source in ("true", "false"):
        return source == "true"
    # The description has had its escapes resolved, so a string may hold a real line break.
    source = _BRACKET_OR_STRING.sub(lambda token: token[0].replace("\n", "\\n"), source)
    with warnings.catch_warnings(action="ignore"):
        return literal(ast.parse(source, mode="eval").body)


def _expect(pattern: re.Pattern[str], text: str, position: int) -> re.Match[str]:
    if match := pattern.match(text, position):
        return match
    raise ValueError("not an example")
