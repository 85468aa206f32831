"""How to compile and run each language, as its `language.yaml` declares."""

import re
import shlex
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

import msgspec

from passglot.config import Config, load_config
from passglot.errors import InputError
from passglot.paths import LANGUAGES, TRANSLATORS, read_folder

Command = str


@lru_cache
def words_of(command: Command) -> tuple[str, ...]:
    return tuple(shlex.split(command))


def _check_commands(*commands: object) -> None:
    """Splits them as their file is loaded, so that bad quoting is reported with its name."""
    for command in commands:
        if isinstance(command, Command) and not words_of(command):
            raise ValueError("a command is empty")


class WarmServer(Config, frozen=True):
    server: Command

    def __post_init__(self) -> None:
        _check_commands(self.server)


class Recipe(Config, frozen=True):
    run: WarmServer | Command
    compile: tuple[WarmServer | Command, ...] = ()

    def __post_init__(self) -> None:
        _check_commands(self.run, *self.compile)


class FastRecipe(Recipe, frozen=True):
    only_if: re.Pattern[str] | None = None
    unless: re.Pattern[str] | None = None
    # Outcomes that this recipe may get wrong, and that the plain recipe therefore decides.
    recheck: frozenset[Literal["compile_failure", "run_failure", "timeout"]] = frozenset()
    recheck_if: re.Pattern[str] | None = None  # and failures with this in their messages
    next_if: re.Pattern[str] | None = None  # a failure with this goes to the next recipe that suits

    def suits(self, sources: Iterable[str]) -> bool:
        texts = list(sources)
        wanted = self.only_if is None or any(map(self.only_if.search, texts))
        return wanted and not (self.unless and any(map(self.unless.search, texts)))


class Standalone(Config, frozen=True):
    """How to run a whole program that reads standard input."""

    file: str  # the program's. Here and in the recipe, `{main}` is the class that starts it.
    recipe: Recipe | None = None  # the language's usual ones, unless given
    beside: dict[str, str] = {}  # further files
    # The main class is the last one that `classes` finds before `entry`.
    classes: re.Pattern[str] | None = None
    entry: re.Pattern[str] | None = None

    def files_and_recipe(self, source: str) -> tuple[dict[str, str], Recipe | None]:
        entry = self.entry.search(source) if self.entry else None
        names = self.classes.findall(source[: entry.end()]) if self.classes and entry else []
        main = names[-1] if names else "Main"
        recipe = self.recipe and msgspec.json.decode(
            msgspec.json.encode(self.recipe).replace(b"{main}", main.encode()), type=Recipe
        )
        return {self.file.replace("{main}", main): source, **self.beside}, recipe


class HostToolchain(Config, frozen=True):
    """What the local sandbox needs to find and to read."""

    needs: tuple[str, ...] = ()  # programs on the PATH, or absolute paths
    install: str = ""
    prefix: Command | None = None  # prints the folder that a version manager's shim stands for
    reads: tuple[str, ...] = ()  # glob patterns

    def __post_init__(self) -> None:
        _check_commands(self.prefix)


class Language(Config, frozen=True, kw_only=True):
    code: str
    # Set in a variant: the same language with the libraries and commands of one benchmark.
    extends: str | None = None
    name: str
    aliases: tuple[str, ...] = ()
    version: Command
    timeout: float
    compile_timeout: float = 60
    environment: dict[str, str] = {}
    plain: Recipe
    fast: tuple[FastRecipe, ...] = ()
    standalone: Standalone | None = None
    # Patterns in an interpreter's output that tell these two from other crashes.
    syntax_error: re.Pattern[str] | None = None
    out_of_memory: re.Pattern[str] | None = None
    host: HostToolchain = HostToolchain()
    borrows: tuple[str, ...] = ()  # folders whose files join its kit, under its own

    def __post_init__(self) -> None:
        _check_commands(self.version)

    def kit(self) -> dict[str, bytes]:
        """The files installed beside the toolchain: warm server, result printer, build scripts."""
        files: dict[str, bytes] = {}
        for code in (*self.borrows, self.code):
            files |= read_folder(TRANSLATORS / code / "printer") | read_folder(LANGUAGES / code)
        del files["language.yaml"]
        return files


@cache
def language_codes() -> tuple[str, ...]:
    return tuple(code for code in toolchain_codes() if "-" not in code)


@cache
def toolchain_codes() -> tuple[str, ...]:
    """The languages and their variants, such as `rs-pack`."""
    return tuple(sorted(path.parent.name for path in LANGUAGES.glob("*/language.yaml")))


@cache
def find_language(name: str) -> Language:
    """The language with this code or usual name, in any letter case."""
    wanted = name.strip().lower()
    if wanted in toolchain_codes():
        return _load(wanted)
    for language in map(_load, language_codes()):
        if wanted == language.name.lower() or wanted in language.aliases:
            return language
    raise InputError(f"unknown language {name[:80]!r}; choose from {', '.join(language_codes())}")


def find_languages(names: Iterable[str], everything: Iterable[str] | None = None) -> list[Language]:
    """Languages from names that may be `all` or lists joined by commas."""
    split = [part for name in names for part in name.split(",")]
    if "all" in map(str.lower, split):
        split = list(everything or language_codes())
    return list({language.code: language for language in map(find_language, split)}.values())


@cache
def _load(code: str) -> Language:
    return load_config(Language, LANGUAGES / code / "language.yaml", code=code)
