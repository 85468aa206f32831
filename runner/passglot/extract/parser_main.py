"""The parsers' own process. It answers each search with a line of JSON."""

import json
import pickle
import signal
import sys
from contextlib import suppress
from functools import lru_cache

from passglot.extract.finder import CodeFinder
from passglot.extract.parser_process import Search

_finder_for = lru_cache(maxsize=4096)(CodeFinder)


def _find(search: Search) -> tuple[bool, str] | None:
    try:
        finder = _finder_for(search.prompt, search.grammar, search.entry_point)
        return finder.find(search.blocks)
    except RecursionError:
        return None


def main() -> None:
    with suppress(EOFError, BrokenPipeError):
        while True:
            search, cpu_seconds = pickle.load(sys.stdin.buffer)
            if hasattr(signal, "setitimer"):
                # Its signal ends the process, since nothing else interrupts a parser.
                signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
            print(json.dumps(_find(search)), flush=True)


if __name__ == "__main__":
    main()
