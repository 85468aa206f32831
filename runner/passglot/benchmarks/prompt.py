"""What a model is asked."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Prompt:
    task_id: str
    name: str
    language: str
    benchmark: str
    entry_point: str
    prompt: str  # for a base model to continue
    instruction: str  # the user's message, for a chat model
    stop_tokens: tuple[str, ...]
    suffix: str | None = None  # in infilling, the code after the gap
    notes: dict[str, Any] = field(default_factory=dict)  # more for a prompt file's row
    # Set where the reply is a description, from which a second prompt asks for the code.
    follow_up: Callable[[str], "Prompt"] | None = None

    @property
    def has_second_step(self) -> bool:
        return self.follow_up is not None

    def second_step(self, description: str) -> "Prompt":
        if self.follow_up is None:
            raise ValueError(f"{self.benchmark} has only one step")
        return self.follow_up(description)


def asking_for_a_program(prompt: Prompt, docstring: str) -> Prompt:
    """In MBPP's style. The prompt starts no function, so a `def` does not end the answer."""
    return replace(
        prompt,
        prompt=docstring,
        instruction=f"Solve this task in Python.\n\n{fenced(docstring, 'python')}",
        stop_tokens=('\n"""', "\nassert ", "\nprint(", "\nif __name__"),
    )


def fenced(code: str, language_name: str) -> str:
    return f"```{language_name.lower()}\n{code.strip(chr(10))}\n```"
