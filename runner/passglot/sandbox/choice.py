"""Picks the sandbox that the user asked for."""

from passglot.console import tell
from passglot.errors import InputError, SetupError
from passglot.options import SandboxKind
from passglot.sandbox.containers import DockerSandbox
from passglot.sandbox.local import LocalSandbox
from passglot.sandbox.session import Sandbox


def choose_sandbox(kind: SandboxKind, runtime: str | None = None) -> Sandbox:
    if kind in (SandboxKind.LOCAL, SandboxKind.NONE):
        if runtime:
            raise InputError(f"--runtime needs Docker, not `--sandbox {kind}`")
        if kind == SandboxKind.NONE:
            tell("Running untrusted programs with no confinement.")
        return LocalSandbox(confined=kind == SandboxKind.LOCAL)
    try:
        return DockerSandbox(runtime)
    except SetupError as error:
        if kind == SandboxKind.DOCKER or runtime:
            raise
        tell(f"Using the local sandbox and this machine's toolchains ({error}).")
        return LocalSandbox()
