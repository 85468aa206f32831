"""A conversation with one supervisor, wherever it runs."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, Protocol

from passglot import supervisor
from passglot.errors import SetupError
from passglot.languages import Command, Language, Recipe, WarmServer, words_of
from passglot.paths import PACKAGE
from passglot.supervisor.protocol import Greeting, Outcome, Request, Settings, Step

# Reads the supervisor's source from standard input, so that nothing has to be mounted or copied.
# The alarm ends a container whose host died before sending it.
LOADER = """
import json, os, signal, sys, types
signal.signal(signal.SIGALRM, lambda *_: os._exit(1))
signal.alarm(10)
sources = json.loads(sys.stdin.buffer.readline())
signal.alarm(0)
for name, source in sources.items():
    module = sys.modules[name] = types.ModuleType(name)
    exec(compile(source, name, "exec"), vars(module))
module.main()
"""
LOADER_ARGUMENTS = ("-I", "-S", "-c", LOADER)


class SessionLostError(Exception):
    """The supervisor or its container is gone."""


class Pipe(Protocol):
    def send(self, line: bytes) -> None: ...

    def receive(self) -> bytes:
        """The next line. Raises `SessionLostError` at the end of the stream."""

    def hang_up(self) -> None:
        """End the supervisor's input, which makes it exit. Safe from any thread."""

    def close(self) -> None: ...


class Session:
    def __init__(self, pipe: Pipe, settings: Settings, placeholders: dict[str, str]) -> None:
        self._pipe = pipe
        self._placeholders = placeholders
        environment = {name: self._fill(text) for name, text in settings["environment"].items()}
        try:
            self._send(_supervisor_sources())
            greeting: Greeting = self._ask({**settings, "environment": environment})
        except BaseException:
            pipe.close()
            raise
        self.can_fork = greeting["can_fork"]

    def run(
        self,
        recipe: Recipe,
        files: dict[str, str],
        compile_seconds: float,
        run_seconds: float,
        inputs: list[str] | None = None,
    ) -> Outcome:
        outcome: Outcome = self._ask(
            Request(
                files=files,
                compile=[self._step(step) for step in recipe.compile],
                run=self._step(recipe.run),
                compile_seconds=compile_seconds,
                run_seconds=run_seconds,
                inputs=inputs,
            )
        )
        return outcome

    def hang_up(self) -> None:
        self._pipe.hang_up()

    def close(self) -> None:
        self._pipe.close()

    def _step(self, step: WarmServer | Command) -> Step:
        command = step.server if isinstance(step, WarmServer) else step
        return Step(command=list(map(self._fill, words_of(command))), server=command is not step)

    def _fill(self, text: str) -> str:
        for placeholder, value in self._placeholders.items():
            text = text.replace(placeholder, value)
        return text

    def _send(self, message: object) -> None:
        try:
            self._pipe.send(json.dumps(message).encode() + b"\n")
        except (OSError, ValueError) as error:
            raise SessionLostError(str(error)) from error

    def _ask(self, message: object) -> Any:
        self._send(message)
        try:
            reply = json.loads(self._pipe.receive())
        except (OSError, ValueError) as error:
            raise SessionLostError(str(error)) from error
        if "failure" in reply:
            raise SessionLostError(reply["failure"])
        return reply


class Toolchain(NamedTuple):
    version: str
    identity: str  # changes whenever verdicts might


class Sandbox(ABC):
    name: str

    @abstractmethod
    def install(self, languages: Sequence[Language]) -> None:
        """Make the languages ready to run, or raise `SetupError` saying how to."""

    @abstractmethod
    def open(self, language: Language) -> Session: ...

    @abstractmethod
    def toolchain(self, language: Language) -> Toolchain: ...

    @abstractmethod
    def capacity(self) -> int:
        """How many programs can run side by side."""

    def _ask_version(self, language: Language) -> str:
        recipe = Recipe(run=language.version)
        try:
            session = self.open(language)
            try:
                outcome = session.run(recipe, {}, 0, language.compile_timeout)
            finally:
                session.close()
        except SessionLostError as error:
            raise SetupError(f"cannot start the {self.name} sandbox: {error}") from error
        said = (outcome["stdout"].strip() or outcome["stderr"].strip()).splitlines()
        if outcome["exit_code"] != 0 or not said:
            raise SetupError(f"{language.name} does not run in the {self.name} sandbox: {said}")
        return said[0]


@cache
def _supervisor_sources() -> dict[str, str]:
    return {
        f"passglot.supervisor.{name}": (PACKAGE / "supervisor" / f"{name}.py").read_text("utf-8")
        for name in supervisor.MODULES
    }
