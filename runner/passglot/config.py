"""Loads the YAML files that declare languages and translators."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from passglot.errors import SetupError


class Config(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


Model = TypeVar("Model", bound=Config)
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), _Loader)


def load_config(model: type[Model], path: Path, **extra: object) -> Model:
    """A file that `extends` another folder's has that one's keys, unless it sets them."""
    try:
        fields = read_yaml(path)
        if parent := fields.get("extends"):
            fields = read_yaml(path.parents[1] / parent / path.name) | fields
        return model.model_validate({**fields, **extra})
    except (OSError, yaml.YAMLError, ValidationError) as error:
        raise SetupError(f"{path}: {error}") from error
