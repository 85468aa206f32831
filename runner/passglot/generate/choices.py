"""The choices that `generate` offers. Light to import, so that `--help` is quick."""

from enum import StrEnum


class BackendKind(StrEnum):
    OPENAI = "openai"
    TRANSFORMERS = "transformers"


class Mode(StrEnum):
    CHAT = "chat"
    COMPLETION = "completion"
    INFILLING = "infilling"


class PromptEnding(StrEnum):
    KEEP = "keep"
    STRIP = "strip"
    NEWLINE = "newline"


TEMPERATURE, TOP_P, MAX_TOKENS = 0.2, 0.95, 1024
CONCURRENCY, RETRIES, REQUEST_SECONDS = 8, 8, 600.0
