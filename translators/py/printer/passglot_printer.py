"""Prints results and reads arguments in passglot's encoding."""

import os
from collections.abc import Iterator
from typing import Any

RESULTS = 3
SEQUENCES: dict[str, Any] = {"l": list, "t": tuple, "e": set}


def encode(value: Any) -> str:
    if type(value).__module__ == "numpy" and getattr(value, "ndim", None) == 0:
        value = value.item()
    if value is None:
        return "n"
    if isinstance(value, bool):
        return f"b{value:d}"
    if isinstance(value, int):
        return f"i{int(value)}"
    if isinstance(value, float):
        return f"f{float(value)!r}"
    if isinstance(value, str):
        return "s" + value.encode(errors="surrogatepass").hex()
    if isinstance(value, complex):
        return f"c{complex(value)!r}"
    if isinstance(value, dict):
        parts = [encode(part) for pair in value.items() for part in pair]
        return " ".join([f"m{len(value)}", *parts])
    for tag, kind in (*SEQUENCES.items(), ("e", frozenset)):
        if isinstance(value, kind):
            return " ".join([f"{tag}{len(value)}", *map(encode, value)])
    return "o" + type(value).__name__.encode().hex()


def emit(value: Any) -> None:
    os.write(RESULTS, encode(value).encode() + b"\n")


def read_cases(arity: int) -> list[list[Any]]:
    with open("arguments.txt") as file:
        words = iter(file.read().split())
    return [[_read(words) for _ in range(arity)] for _ in range(_read(words))]


def _read(words: Iterator[str]) -> Any:
    word = next(words)
    tag, payload = word[0], word[1:]
    if tag in SEQUENCES:
        return SEQUENCES[tag](_read(words) for _ in range(int(payload)))
    if tag == "m":
        return {_read(words): _read(words) for _ in range(int(payload))}
    if tag == "s":
        return bytes.fromhex(payload).decode()
    if tag in "if":
        return int(payload) if tag == "i" else float(payload)
    return None if tag == "n" else payload == "1"
