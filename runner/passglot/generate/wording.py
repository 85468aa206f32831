"""Turns a benchmark's prompt into what the model is sent."""

from pathlib import Path

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, meta
from jinja2.sandbox import SandboxedEnvironment

from passglot.benchmarks.prompt import Prompt
from passglot.errors import InputError
from passglot.generate.backend import Question
from passglot.generate.choices import BackendKind, Mode, PromptEnding
from passglot.generate.settings import ModelSettings
from passglot.languages import find_language

PROMPT_FIELDS = ("prompt", "instruction", "suffix", "task_id", "name", "language", "benchmark")
VARIABLES = (*PROMPT_FIELDS, "language_name", "step")


class Wording:
    def __init__(self, settings: ModelSettings, has_suffix: bool) -> None:
        self._settings = settings
        self.mode = settings.mode or (Mode.INFILLING if has_suffix else Mode.CHAT)
        self.source = _read(settings.template) if settings.template else None
        self._template = None if self.source is None else _compile(self.source, settings.template)
        # A line break at the end splits a token, such as a break and its indentation, that the
        # model knows only whole. Before a gap, though, every character counts.
        is_bare = self.mode != Mode.CHAT and self._template is None
        usual = PromptEnding.STRIP if is_bare and not has_suffix else PromptEnding.KEEP
        self.ending = settings.prompt_ending or usual

        if self.mode == Mode.INFILLING and not has_suffix:
            raise InputError("infilling needs a benchmark with gaps, such as humaneval-infilling")
        if is_bare and has_suffix and self.ending != PromptEnding.KEEP:
            raise InputError("the text before a gap is exact, so its prompt ending must be `keep`")
        if is_bare and self.mode == Mode.INFILLING and settings.backend != BackendKind.OPENAI:
            raise InputError("infilling with transformers needs a template with the model's tokens")
        if settings.system and self.mode != Mode.CHAT:
            raise InputError("a system message needs chat mode")

    def question(self, prompt: Prompt, step: int = 1) -> Question:
        text = prompt.instruction if self.mode == Mode.CHAT else prompt.prompt
        if self._template:
            text = self._render(self._template, prompt, step)
        if self.ending != PromptEnding.KEEP:
            text = text.rstrip() + "\n" * (self.ending == PromptEnding.NEWLINE)
        if self.mode == Mode.CHAT:
            return Question(text, is_chat=True, system=self._settings.system)
        # A template places the suffix itself, between the model's own tokens.
        suffix = prompt.suffix if self.mode == Mode.INFILLING and not self._template else None
        stop = tuple(filter(None, prompt.stop_tokens))
        return Question(text, is_chat=False, suffix=suffix, stop=stop)

    def _render(self, template: Template, prompt: Prompt, step: int) -> str:
        variables = {name: getattr(prompt, name) or "" for name in PROMPT_FIELDS}
        language_name = find_language(prompt.language).name
        try:
            text = template.render(variables, language_name=language_name, step=step)
        except Exception as error:  # a template's expressions can raise anything
            raise InputError(f"{self._settings.template}: on {prompt.task_id}: {error}") from error
        if not text.strip():
            raise InputError(f"{self._settings.template}: gives no text for {prompt.task_id}")
        return text


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError:
        raise InputError(f"{path}: this is not UTF-8 text; save the file as UTF-8") from None


def _compile(source: str, path: Path | None) -> Template:
    environment = SandboxedEnvironment(undefined=StrictUndefined)
    try:
        template = environment.from_string(source)
    except TemplateSyntaxError as error:
        raise InputError(f"{path}:{error.lineno}: {error.message}") from None
    if unknown := meta.find_undeclared_variables(environment.parse(source)) - {*VARIABLES}:
        name = min(unknown)
        line = source.count("\n", 0, source.find(name)) + 1
        raise InputError(f"{path}:{line}: unknown variable {name!r}; use {', '.join(VARIABLES)}")
    return template
