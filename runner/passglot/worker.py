"""Runs one language's programs in one sandbox session, by the fastest recipe that is safe."""

from collections.abc import Iterator
from typing import NamedTuple

from passglot.languages import FastRecipe, Language, Recipe, WarmServer
from passglot.sandbox.session import Sandbox, Session, SessionLostError
from passglot.supervisor.protocol import Outcome

ATTEMPTS = 3


class Program(NamedTuple):
    files: dict[str, str]
    timeout: float
    compile_timeout: float | None = None  # the language's, unless given
    inputs: list[str] | None = None  # it runs on each as standard input, as far as it gets
    recipe: Recipe | None = None  # in place of the language's


class Worker:
    def __init__(self, sandbox: Sandbox, language: Language, cold: bool = False) -> None:
        self.language = language
        self.cold = cold
        self.fell_back = False  # whether the last program's fast outcome was not trusted
        self.sandbox = sandbox
        self._session: Session | None = None
        self._interrupted = False

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, program: Program) -> Outcome:
        """Raises `SessionLostError` only after new sessions have failed too."""
        for _ in range(ATTEMPTS - 1):
            try:
                return self._attempt(program)
            except SessionLostError:
                continue
        return self._attempt(program)

    def interrupt(self) -> None:
        """Give up the program in hand and take no more. Safe from any thread."""
        self._interrupted = True
        if session := self._session:
            session.hang_up()

    def close(self) -> None:
        session, self._session = self._session, None
        if session:
            session.close()

    def _attempt(self, program: Program) -> Outcome:
        if self._session is None and not self._interrupted:
            self._session = self.sandbox.open(self.language)
        if self._session is None or self._interrupted:
            raise SessionLostError("interrupted")
        self.fell_back = False
        try:
            for fast in self._fast_recipes(program, self._session.can_fork):
                outcome = self._follow(self._session, fast, program)
                if outcome["exit_code"] and fast.next_if and fast.next_if.search(outcome["stderr"]):
                    continue
                if _is_trustworthy(outcome, fast):
                    return outcome
                self.fell_back = True
                break
            return self._follow(self._session, program.recipe or self.language.plain, program)
        except SessionLostError:
            self.close()
            raise

    def _fast_recipes(self, program: Program, can_fork: bool) -> Iterator[FastRecipe]:
        for recipe in () if self.cold or program.recipe else self.language.fast:
            forks = isinstance(recipe.run, WarmServer)
            if (can_fork or not forks) and recipe.suits(program.files.values()):
                yield recipe

    def _follow(self, session: Session, recipe: Recipe, program: Program) -> Outcome:
        compile_timeout = program.compile_timeout or self.language.compile_timeout
        return session.run(recipe, program.files, compile_timeout, program.timeout, program.inputs)


def _is_trustworthy(outcome: Outcome, recipe: FastRecipe) -> bool:
    ending, exit_code = outcome["ending"], outcome["exit_code"]
    if ending in ("server_lost", "server_unavailable"):
        return False
    if ending == "exited" and exit_code == 0:
        return True
    if recipe.recheck_if and recipe.recheck_if.search(outcome["stderr"]):
        return False
    if ending == "time":
        return "timeout" not in recipe.recheck
    return f"{outcome['stage']}_failure" not in recipe.recheck
