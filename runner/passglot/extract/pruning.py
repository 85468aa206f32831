"""Tells the answer and what it needs from a reply's `main`, demo calls and own tests."""

import re

from passglot.extract.outline import Item

_MAIN = frozenset({"main", "Main"})
_TEST_LIBRARY = re.compile(
    r"(?i)\b(?:pytest|minitest|test/unit|rspec|junit|nunit|xunit|testthat|luaunit|busted"
    r"|Test::\w+|XCTest|phpunit|scalatest|chai|jest|mocha|rackunit|gtest|testify)\b"
)


def needed_names(items: list[Item], entry_point: str) -> set[str]:
    """The entry point, and each name in these items that it uses, directly or not."""
    definers: dict[str, list[Item]] = {}
    for item in items:
        # A variable that holds the function's result is a demo's, whatever its name.
        if item.kind == "definition" or entry_point in item.names or entry_point not in item.words:
            for name in item.names - _MAIN:
                definers.setdefault(name, []).append(item)
    needed, unvisited = {entry_point}, [entry_point]
    while unvisited:
        for item in definers.pop(unvisited.pop(), []):
            found = (item.words & definers.keys()) - needed
            needed |= found
            unvisited += found
    return needed


def prune(items: list[Item], entry_point: str) -> list[Item]:
    needed = needed_names(items, entry_point)
    variables = {name for i in items if i.kind == "variable" for name in i.names} & needed
    variables.discard(entry_point)
    helpers = needed - variables - {entry_point}
    demo = {entry_point}  # the function, and what is made from it
    kept: list[Item] = []
    dropped: list[Item] = []
    past_answer = False
    for item in items:
        is_answer = entry_point in item.names
        if is_answer or item.kind in ("header", "import", "opening"):
            keep = not (is_answer and past_answer and item.broken)
        elif item.kind == "definition" and (item.names & needed or _extends(item, helpers)):
            keep = True
        elif item.words & demo or item.names & _MAIN:
            keep = False
            demo |= item.names - needed
        elif not past_answer or item.names & needed:
            keep = True
        else:
            keep = not item.broken and (item.kind == "definition" or bool(item.words & variables))
        past_answer |= is_answer
        (kept if keep else dropped).append(item)
    used, once_used = _words_in(kept), _words_in(dropped)
    return [i for i in kept if i.kind != "import" or not _served_demo(i, used, once_used)]


def _extends(item: Item, helpers: set[str]) -> bool:
    """Whether it gives methods to a type that is needed, as `impl Pair` does."""
    return not helpers.isdisjoint(
        re.findall(r"\w+", item.code.partition("\n")[0].partition("{")[0])
    )


def _words_in(items: list[Item]) -> set[str]:
    return set().union(*(item.words for item in items if item.kind != "import"))


def _served_demo(item: Item, used: set[str], once_used: set[str]) -> bool:
    if not once_used:
        return False
    # Go refuses an import that nothing uses any more.
    package = re.fullmatch(r'import "(?:.*/)?(\w+)"', item.code)
    return bool(_TEST_LIBRARY.search(item.code) or (package and package[1] in once_used - used))
