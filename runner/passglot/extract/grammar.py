"""What extraction needs to know of a language, as its `grammar.yaml` declares."""

import re
from functools import cache

from msgspec import Struct

Pattern = re.Pattern[str]
NOTHING = re.compile("(?!)")


class Grammar(Struct, frozen=True, forbid_unknown_fields=True):
    """Patterns are matched at the start of a top-level item's text, unless they say otherwise."""

    parser: str  # its name in tree-sitter-language-pack
    signature: Pattern  # a function's first line; the group is its name
    definitions: Pattern  # the node types of functions, types and other declarations
    imports: Pattern = NOTHING
    variables: Pattern = NOTHING  # the group holds the names that are declared or assigned
    header: Pattern = NOTHING  # starts or ends a file; the prompt's stands for the reply's
    leading: Pattern = NOTHING  # must come before all imports
    wrapping: Pattern = NOTHING  # a keyword that only says who may see a definition
    word: Pattern = re.compile(r"\w+")
    classes: Pattern = NOTHING  # the node types that hold a function that must be in one
    namespaces: Pattern = NOTHING  # the node types whose contents count as top-level
    expressions: Pattern = NOTHING  # the node types that hide what they define, as `let ... in`
    import_parts: str | None = None  # the node type of one name in a list of imports
    exclusive_imports: bool = False  # importing a name twice is an error


@cache
def find_grammar(code: str) -> Grammar:
    # The parsers' process needs only the class, and these would double its start-up.
    from passglot.config import load_config
    from passglot.paths import TRANSLATORS

    return load_config(Grammar, TRANSLATORS / code / "grammar.yaml", re.MULTILINE)
