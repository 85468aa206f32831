"""One language's `translator.yaml` and templates."""

import re
from functools import cache, cached_property
from typing import Any

import jinja2

from passglot.config import Config, load_config
from passglot.dialect import Dialect
from passglot.paths import TRANSLATORS
from passglot.translate.braces import BraceSyntax


class Strings(Config, frozen=True):
    escapes: dict[str, str]
    # `%` formats, given the code point. Other characters are written as they are.
    control_escape: str
    invisible_escape: str | None = None  # for what is neither ASCII nor printable


class Unsolvable(Config, frozen=True):
    """Marks each published problem that matches all of the patterns given."""

    reason: str
    name: re.Pattern[str] | None = None
    prompt: re.Pattern[str] | None = None
    tests: re.Pattern[str] | None = None


class Published(Config, frozen=True):
    # In the output, tells a failed assertion from a crash.
    failed_assertion: re.Pattern[str]
    unsolvable: tuple[Unsolvable, ...] = ()
    cannot_run: dict[str, str] = {}  # problems that are skipped, by name, with the reason


class SelfTest(Config, frozen=True):
    """Completions for `add(x, y)` on integers."""

    right: str
    wrong: str
    # The problem in the style of published tests. A variant runs no others, and a language may
    # have another warm server for them.
    prompt: str = ""
    tests: str = ""


class Translator(Config, frozen=True, kw_only=True):
    code: str
    extends: str | None = None  # a variant has only its own `published` templates
    dialect: Dialect = Dialect()
    stop_tokens: tuple[str, ...]
    terms: dict[str, str] = {}
    reserved: frozenset[str] = frozenset()  # such a name gets an underscore after it
    renames: dict[str, str] = {}  # names that MultiPL-E replaces in another way
    strings: Strings
    non_finite: dict[str, str] = {}  # the spelling of `inf`, `-inf` and `nan`
    comment_escapes: dict[str, str] = {}  # for what would end a comment, or break it
    braces: BraceSyntax | None = None  # set where a completion may lack its closing brace
    self_test: SelfTest
    published: Published

    @cached_property
    def macros(self) -> dict[str, Any]:
        """The language's own macros, over the ones that most languages share."""
        return {
            name: macro
            for template in ("defaults.j2", f"{self.extends or self.code}/values.j2")
            for name, macro in vars(_environment().get_template(template).module).items()
            if isinstance(macro, jinja2.runtime.Macro)
        }

    def render_prompt(self, context: dict[str, Any]) -> str:
        return _environment().get_template(f"{self.extends or self.code}/prompt.j2").render(context)

    def render_folder(self, folder: str, context: dict[str, Any]) -> dict[str, str]:
        """A program's files: one for each template in the folder."""
        templates = _templates_in(f"{self.code}/{folder}")
        return {name: template.render(context) for name, template in templates.items()}


@cache
def find_translator(code: str) -> Translator:
    return load_config(Translator, TRANSLATORS / code / "translator.yaml", code=code)


@cache
def _templates_in(folder: str) -> dict[str, jinja2.Template]:
    return {
        path.stem: _environment().get_template(f"{folder}/{path.name}")
        for path in sorted((TRANSLATORS / folder).glob("*.j2"))
    }


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TRANSLATORS),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters["repr"] = repr
    environment.filters["findall"] = lambda text, pattern: re.findall(pattern, text)
    return environment
