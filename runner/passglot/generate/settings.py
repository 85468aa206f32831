"""Which model to ask, and how. The command line and a study's file both fill this in."""

from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    ValidationError,
    field_validator,
    model_validator,
)

from passglot.generate import choices
from passglot.generate.choices import BackendKind, Mode, PromptEnding

# Fields of a request that `extra_body` may not replace.
RESERVED = ("model", "messages", "prompt", "suffix", "n", "stream", "echo")


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class ModelSettings(Settings):
    model_config = ConfigDict(allow_inf_nan=False)

    # These decide the answers.
    model: str = Field(min_length=1)
    backend: BackendKind = BackendKind.OPENAI
    mode: Mode | None = None
    temperature: float = Field(choices.TEMPERATURE, ge=0)
    top_p: float = Field(choices.TOP_P, gt=0, le=1)
    max_tokens: int = Field(choices.MAX_TOKENS, ge=1)
    seed: int | None = None
    prompt_ending: PromptEnding | None = None
    template: Path | None = None
    system: str | None = None
    extra_body: dict[str, JsonValue] = {}

    # These only decide how they are fetched, so they may change when a run is resumed.
    base_url: str | None = None
    api_key_env: str | None = None
    concurrency: int = Field(choices.CONCURRENCY, ge=1, le=1000)
    per_request: int = Field(1, ge=1)
    retries: int = Field(choices.RETRIES, ge=0)
    request_timeout: float = Field(choices.REQUEST_SECONDS, gt=0)

    @field_validator("base_url")
    @classmethod
    def _is_plain_url(cls, url: str | None) -> str | None:
        # These messages never quote the address, which may hold a secret.
        try:
            parts = urlsplit(url or "")
            is_address = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_address = False
        if url is not None and not (is_address and url.isprintable() and " " not in url):
            raise ValueError("must be an address such as http://localhost:8000/v1")
        if url is not None and ("@" in parts.netloc or parts.query):
            raise ValueError("may hold no password or query; a key goes in OPENAI_API_KEY")
        return url

    @field_validator("extra_body")
    @classmethod
    def _leaves_reserved_fields(cls, body: dict[str, JsonValue]) -> dict[str, JsonValue]:
        if taken := [name for name in RESERVED if name in body]:
            raise ValueError(f"may not set {taken[0]!r}")
        return body

    @model_validator(mode="after")
    def _suits_backend(self) -> Self:
        if self.backend == BackendKind.OPENAI and not self.base_url:
            raise ValueError("a server needs its base URL, such as http://localhost:8000/v1")
        if self.backend == BackendKind.TRANSFORMERS and self.extra_body:
            raise ValueError("an extra body is for a server, not for the transformers backend")
        return self


def first_fault(error: ValidationError) -> tuple[tuple[str | int, ...], str]:
    """Where it is and what is wrong, but not the value: that might be a key."""
    # A misspelled name also makes the right one missing, and the misspelling is the cause.
    fault = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    if fault["type"] == "extra_forbidden":
        return fault["loc"], "there is no such setting"
    cause = fault["msg"].removeprefix("Value error, ")
    return fault["loc"], cause[0].lower() + cause[1:]
