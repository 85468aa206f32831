"""A node's sandbox, and its toolchains described so that nodes can be compared."""

import importlib.metadata
from collections.abc import Sequence
from typing import NamedTuple

from filelock import FileLock

from passglot.console import tell
from passglot.errors import SetupError
from passglot.languages import Language
from passglot.options import SandboxKind
from passglot.paths import cache_folder, digest
from passglot.sandbox.choice import choose_sandbox
from passglot.sandbox.containers import ENGINE_ERRORS, DockerSandbox
from passglot.sandbox.images import image_of
from passglot.sandbox.session import Sandbox, Toolchain


class Setup(NamedTuple):
    """What is the same on every node of a run."""

    kind: SandboxKind
    runtime: str | None
    registry: str | None
    cold: bool

    def open(self) -> Sandbox:
        if self.registry:
            return RegistrySandbox(self.registry, self.runtime)
        return choose_sandbox(self.kind, self.runtime)

    def toolchain(self, sandbox: Sandbox, language: Language) -> Toolchain:
        """A sandbox's own identity has image ids or file times, which no two nodes share."""
        version = sandbox.toolchain(language).version
        contents = []
        if self.kind == SandboxKind.DOCKER:
            contents = [image_of(language).tag]
        elif "{python}" in language.version:  # candidates can import the node's libraries
            contents = sorted({f"{d.name} {d.version}" for d in importlib.metadata.distributions()})
        return Toolchain(version, digest([self.kind, self.runtime or "", version, *contents]))


class RegistrySandbox(DockerSandbox):
    """Pulls the images that it lacks instead of building them."""

    def __init__(self, registry: str, runtime: str | None) -> None:
        super().__init__(runtime)
        self._registry = registry.rstrip("/")

    def install(self, languages: Sequence[Language]) -> None:
        for language in languages:
            with FileLock(cache_folder("locks") / f"pull-{language.code}"):
                self._pull(language)
        super().install(languages)

    def _pull(self, language: Language) -> None:
        tag = image_of(language).tag
        source = f"{self._registry}/{tag}"
        try:
            if not self.is_built(language):
                tell(f"Pulling {source} (once)")
                self._client.images.pull(source).tag(*tag.split(":"))
        except ENGINE_ERRORS as error:
            cause = getattr(error, "explanation", error)
            raise SetupError(f"cannot pull {source}: {cause}") from error
