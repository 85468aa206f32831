"""Reads the YAML file of a study: models, benchmarks, languages and how to score."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt, ValidationError

from passglot.benchmarks.registry import choose_benchmark
from passglot.errors import InputError
from passglot.generate.settings import ModelSettings, Settings, first_fault
from passglot.languages import find_languages
from passglot.options import EvalOptions, Extraction, SandboxKind, Tests

Location = Sequence[str | int]


def _known_benchmark(name: str) -> str:
    try:
        choose_benchmark(name)
    except InputError as error:
        raise ValueError(str(error)) from None
    return name.strip().lower()


def _known_language(name: str) -> str:
    try:
        find_languages([name])
    except InputError as error:
        raise ValueError(str(error)) from None
    return name


_ONE_OR_MORE = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
_NAME_OR_MORE = BeforeValidator(lambda value: {"name": value} if isinstance(value, str) else value)
Languages = Annotated[
    list[Annotated[str, AfterValidator(_known_language)]], Field(min_length=1), _ONE_OR_MORE
]


class StudyModel(ModelSettings):
    name: str | None = None  # in the report, where the model's own is long or used twice

    @property
    def label(self) -> str:
        return self.name or self.model

    @property
    def folder(self) -> str:
        return re.sub(r"[^\w.+-]+", "-", self.label).strip(".-").lower()[-100:] or "model"


class StudyBenchmark(Settings):
    name: Annotated[str, AfterValidator(_known_benchmark)]
    languages: Languages | None = None
    problem_file: Path | None = None


class Scoring(Settings):
    k: Annotated[list[PositiveInt], Field(min_length=1), _ONE_OR_MORE] = list(EvalOptions.ks)
    timeout: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    workers: PositiveInt | None = None
    tests: Tests | None = None
    extract: Extraction = Extraction.AUTO
    sandbox: SandboxKind = SandboxKind.AUTO
    runtime: str | None = None


class Study(Settings):
    output: Path
    models: list[StudyModel] = Field(min_length=1)
    benchmarks: Annotated[
        list[Annotated[StudyBenchmark, _NAME_OR_MORE]], Field(min_length=1), _ONE_OR_MORE
    ] = [StudyBenchmark(name="humaneval")]
    languages: Languages
    samples: PositiveInt = 1
    limit: PositiveInt | None = None
    defaults: dict[str, Any] = {}  # for every model
    scoring: Scoring = Scoring()


def read_study(path: Path) -> Study:
    root, fields = _read_yaml(path)

    def error_at(where: Location, cause: str) -> InputError:
        name = ".".join(part for part in where if isinstance(part, str))
        return InputError(": ".join(filter(None, [f"{path}:{_line(root, where)}", name, cause])))

    defaults, models = fields.get("defaults", {}), fields.get("models")
    if not isinstance(defaults, dict):
        raise error_at(["defaults"], "must be a mapping of settings")
    given = {"output": Path("runs", path.stem), **fields}
    if isinstance(models, list):
        given["models"] = [defaults | each if isinstance(each, dict) else each for each in models]
    try:
        study = Study.model_validate(given)
    except ValidationError as error:
        where, cause = first_fault(error)
        match where:
            case ("models", int(n), name, *rest) if name in defaults.keys() - fields["models"][n]:
                where = ("defaults", name, *rest)
        raise error_at(where, cause) from None
    for part, names, cause in (
        ("models", [m.folder for m in study.models], "two have one name; give each a `name`"),
        ("benchmarks", [b.name for b in study.benchmarks], "one is listed twice"),
    ):
        if repeats := [n for n, name in enumerate(names) if name in names[:n]]:
            raise error_at([part, repeats[0]], cause)
    return _beside(study, path.parent)


def _beside(study: Study, folder: Path) -> Study:
    """The study with the files that it reads found from its own folder."""
    models = [
        each.model_copy(update={"template": each.template and folder / each.template})
        for each in study.models
    ]
    benchmarks = [
        each.model_copy(update={"problem_file": each.problem_file and folder / each.problem_file})
        for each in study.benchmarks
    ]
    return study.model_copy(update={"models": models, "benchmarks": benchmarks})


def _read_yaml(path: Path) -> tuple[yaml.Node, dict[str, Any]]:
    try:
        text = path.read_bytes()
        root, fields = yaml.compose(text, yaml.SafeLoader), yaml.safe_load(text)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:  # its own message quotes the line, which may hold a key
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}:{line}: broken YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError, RecursionError):
        raise InputError(f"{path}: this cannot be read as YAML in UTF-8") from None
    if root is None or not isinstance(fields, dict):
        raise InputError(f"{path}:1: expected a mapping with `models` and `languages`")
    return root, fields


def _line(node: yaml.Node, where: Location) -> int:
    """The line of the deepest part of the location that the file has."""
    line: int = node.start_mark.line
    for part in where:
        if isinstance(node, yaml.MappingNode):
            found = [(key, value) for key, value in node.value if key.value == part]
        elif isinstance(node, yaml.SequenceNode):
            found = [(item, item) for number, item in enumerate(node.value) if number == part]
        else:
            found = []
        if not found:
            break
        line, node = found[-1][0].start_mark.line, found[-1][1]
    return line + 1
