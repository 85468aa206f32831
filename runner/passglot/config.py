"""Loads the YAML files that declare languages and translators."""

import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from passglot.errors import SetupError


class Config(msgspec.Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    pass


Model = TypeVar("Model")
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), _Loader)


def load_config(model: type[Model], path: Path, flags: int = 0, **extra: object) -> Model:
    """A file that `extends` another folder's has that one's keys, unless it sets them.

    Its patterns are compiled with `flags`.
    """

    def compile_pattern(_: type, text: str) -> re.Pattern[str]:
        try:
            return re.compile(text, flags)
        except re.error as error:
            raise ValueError(error) from error  # to which msgspec adds the key

    try:
        fields = read_yaml(path)
        if parent := fields.get("extends"):
            fields = read_yaml(path.parents[1] / parent / path.name) | fields
        return msgspec.convert(fields | extra, model, strict=False, dec_hook=compile_pattern)
    except (OSError, yaml.YAMLError, msgspec.ValidationError) as error:
        raise SetupError(f"{path}: {error}") from error
