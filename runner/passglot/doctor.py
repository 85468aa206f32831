"""Checks that each language works in a sandbox."""

from typing import NamedTuple

from passglot.errors import SetupError
from passglot.languages import Language
from passglot.sandbox.containers import DockerSandbox
from passglot.sandbox.session import Sandbox
from passglot.self_test import prove
from passglot.worker import Worker


class Diagnosis(NamedTuple):
    version: str
    finding: str
    is_installed: bool = True
    is_healthy: bool = True


def examine(language: Language, sandbox: Sandbox) -> Diagnosis:
    if isinstance(sandbox, DockerSandbox) and not sandbox.is_built(language):
        advice = f"no image yet; `eval` builds it, as does `passglot images build {language.code}`"
        return Diagnosis("-", advice, is_installed=False)
    try:
        sandbox.install([language])
    except SetupError as error:
        return Diagnosis("-", str(error), is_installed=False)
    version = "-"
    try:
        version = sandbox.toolchain(language).version
        with Worker(sandbox, language) as worker:
            prove(worker)
    except SetupError as error:
        return Diagnosis(version, str(error), is_healthy=False)
    return Diagnosis(version, "ok, on the plain path only" if worker.cold else "ok")
