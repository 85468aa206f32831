"""What a source of answers is given, and what it gives back."""

from typing import NamedTuple, Protocol

from passglot.errors import PassglotError


class Question(NamedTuple):
    text: str
    is_chat: bool
    system: str | None = None
    suffix: str | None = None
    stop: tuple[str, ...] = ()

    @property
    def messages(self) -> list[dict[str, str]]:
        system = [{"role": "system", "content": self.system}] if self.system else []
        return [*system, {"role": "user", "content": self.text}]


class Answer(NamedTuple):
    text: str
    finish_reason: str | None
    usage: dict[str, int] | None = None

    def cut_at(self, stops: tuple[str, ...]) -> "Answer":
        """A server may be told only some of the stop strings, or leave one in its reply."""
        found = [position for stop in stops if (position := self.text.find(stop)) >= 0]
        return self._replace(text=self.text[: min(found)], finish_reason="stop") if found else self


class Backend(Protocol):
    concurrency: int

    async def ask(self, question: Question, count: int, seed: int | None) -> list[Answer]:
        """At least one answer, and at most `count`."""

    async def close(self) -> None: ...


class RequestError(PassglotError):
    """One request got no answer. Others still may."""


class RefusedError(RequestError):
    """Sending the same request again would not help."""


class UnavailableError(RequestError):
    """The same request may work later."""

    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after
