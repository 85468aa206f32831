"""Scores code written by language models. docs/python-api.md describes these names."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from passglot.api.batch import evaluate
    from passglot.api.evaluator import Evaluator, Result
    from passglot.api.hugging_face import code_eval
    from passglot.benchmarks.prompt import Prompt
    from passglot.errors import InputError, PassglotError, SetupError
    from passglot.evaluation import Run
    from passglot.prompts import load_prompts
    from passglot.verdict import Status

__all__ = [
    "Evaluator",
    "InputError",
    "PassglotError",
    "Prompt",
    "Result",
    "Run",
    "SetupError",
    "Status",
    "code_eval",
    "evaluate",
    "load_prompts",
]

# Imported on first use, so that the command starts at once.
_HOMES = {
    "api.batch": ["evaluate"],
    "api.evaluator": ["Evaluator", "Result"],
    "api.hugging_face": ["code_eval"],
    "benchmarks.prompt": ["Prompt"],
    "errors": ["InputError", "PassglotError", "SetupError"],
    "evaluation": ["Run"],
    "prompts": ["load_prompts"],
    "verdict": ["Status"],
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f"passglot.{module}"), name)
    raise AttributeError(f"module 'passglot' has no attribute {name!r}")
