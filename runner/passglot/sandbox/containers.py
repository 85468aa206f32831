"""The Docker sandbox: a long-lived container for each worker, fed over its standard input."""

import os
import socket
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import docker
import psutil
from docker.errors import DockerException
from docker.utils.socket import STDOUT, SocketError, frames_iter
from requests import RequestException

from passglot.errors import SetupError
from passglot.languages import Language
from passglot.paths import cache_folder, digest
from passglot.sandbox.capacity import usable_cpus, workers_for
from passglot.sandbox.images import Builder, image_of
from passglot.sandbox.session import (
    LOADER_ARGUMENTS,
    Sandbox,
    Session,
    SessionLostError,
    Toolchain,
)
from passglot.supervisor.protocol import MEMORY_LIMIT, SCRATCH_LIMIT, TASK_LIMIT, Settings

ENGINE_ERRORS = (DockerException, RequestException)
ENGINE_TIMEOUT = 600
OWNER_LABEL = "passglot.owner"
ABANDONED_SECONDS = 3600
PLACEHOLDERS = {"{kit}": "/opt/passglot", "{python}": "python3"}

# The supervisor enforces each candidate's limits. These hold if a candidate outruns it, and leave
# room for a warm server.
CONTAINER_MEMORY = 2 * MEMORY_LIMIT + SCRATCH_LIMIT
HOST_CONFIG: dict[str, Any] = {
    "auto_remove": True,
    "network_mode": "none",
    "ipc_mode": "none",
    "read_only": True,
    "tmpfs": {"/tmp": f"exec,size={2 * SCRATCH_LIMIT}"},
    "mem_limit": CONTAINER_MEMORY,
    "memswap_limit": CONTAINER_MEMORY,
    "pids_limit": 2 * TASK_LIMIT,
    "cap_drop": ["ALL"],
    # For the supervisor: to become the candidate's user, end its processes and delete its files.
    "cap_add": ["SETUID", "SETGID", "KILL", "DAC_OVERRIDE", "FOWNER"],
    "security_opt": ["no-new-privileges"],
    "log_config": {"type": "none"},
}


class DockerSandbox(Sandbox):
    name = "docker"

    def __init__(self, runtime: str | None = None) -> None:
        try:
            self._client = docker.from_env(timeout=ENGINE_TIMEOUT)
            self._engine = self._client.info()
        except ENGINE_ERRORS as error:
            raise SetupError(_explain_no_engine(error)) from error
        if runtime and runtime not in self._engine.get("Runtimes", {}):
            raise SetupError(
                f"Docker has no runtime named {runtime!r}; add it to `runtimes` in daemon.json"
            )
        self._runtime = runtime
        self._image_ids: dict[str, str] = {}

    def install(self, languages: Sequence[Language]) -> None:
        missing = [language for language in languages if language.code not in self._image_ids]
        try:
            self._remove_abandoned_containers()
            Builder(self._client).build_missing(missing)
            for language in missing:
                image = self._client.api.inspect_image(image_of(language).tag)
                self._image_ids[language.code] = image["Id"]
        except ENGINE_ERRORS as error:
            raise SetupError(f"Docker failed: {error}") from error

    def is_built(self, language: Language) -> bool:
        return bool(self._client.api.images(image_of(language).tag, quiet=True))

    def open(self, language: Language) -> Session:
        try:
            pipe = ContainerPipe(self._client.api, self._image_ids[language.code], self._runtime)
        except ENGINE_ERRORS as error:
            raise SessionLostError(str(error)) from error
        settings = Settings(
            place="container", environment=language.environment, readable=["/"], hidden=[]
        )
        return Session(pipe, settings, PLACEHOLDERS)

    def toolchain(self, language: Language) -> Toolchain:
        identity = digest([self._image_ids[language.code], self._runtime or "", language.version])
        remembered = cache_folder("versions") / identity
        if not (version := remembered.read_text("utf-8") if remembered.exists() else ""):
            version = self._ask_version(language)
            remembered.write_text(version, "utf-8")
        return Toolchain(version, identity)

    def capacity(self) -> int:
        cpus = self._engine["NCPU"]
        if self._engine["Name"] == socket.gethostname():
            cpus = min(cpus, usable_cpus())
        return workers_for(cpus, self._engine["MemTotal"])

    def _remove_abandoned_containers(self) -> None:
        """A run killed between creating a container and starting it leaves one that never ran."""
        unstarted = {"label": OWNER_LABEL, "status": "created"}
        for container in self._client.api.containers(all=True, filters=unstarted):
            host, _, pid = container["Labels"][OWNER_LABEL].rpartition(":")
            owner_is_dead = host == socket.gethostname() and not psutil.pid_exists(int(pid))
            if owner_is_dead or time.time() - container["Created"] > ABANDONED_SECONDS:
                with suppress(*ENGINE_ERRORS):
                    self._client.api.remove_container(container["Id"], force=True)


class ContainerPipe:
    def __init__(self, api: docker.APIClient, image: str, runtime: str | None) -> None:
        self._api = api
        # Undetached with open input, the engine closes that input when we go, however we go.
        self._id = api.create_container(
            image,
            ["python3", *LOADER_ARGUMENTS],
            stdin_open=True,
            labels={OWNER_LABEL: f"{socket.gethostname()}:{os.getpid()}"},
            host_config=api.create_host_config(runtime=runtime, **HOST_CONFIG),
            use_config_proxy=False,
            network_disabled=True,  # as well as `none`, whose set-up costs half of a start
        )["Id"]
        try:
            streams = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
            self._stream: Any = api.attach_socket(self._id, streams)
            api.start(self._id)
        except BaseException:
            self._remove()
            raise
        # Over a Unix socket the SDK hands out only the reading side.
        self._socket = getattr(self._stream, "_sock", self._stream)
        self._socket.settimeout(None)
        self._frames = frames_iter(self._stream, tty=False)

    def send(self, line: bytes) -> None:
        self._socket.sendall(line)

    def receive(self) -> bytes:
        line, complaints = bytearray(), bytearray()
        with suppress(SocketError):
            for stream, data in self._frames:
                (line if stream == STDOUT else complaints).extend(data)
                if line.endswith(b"\n"):
                    return bytes(line)
        raise SessionLostError(complaints.decode(errors="replace") or "the container stopped")

    def hang_up(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.hang_up()
        # The SDK ties the HTTP response to the stream; closed second, it would complain.
        getattr(self._stream, "_response", self._stream).close()
        self._socket.close()

    def _remove(self) -> None:
        with suppress(*ENGINE_ERRORS):
            self._api.remove_container(self._id, force=True)


def _explain_no_engine(error: Exception) -> str:
    if "Permission denied" in str(error):
        return "no permission to use Docker's socket; join the `docker` group and log in again"
    if "ssh://" in str(error):
        return "Docker is not reached over ssh://; forward its socket and point DOCKER_HOST at that"
    return "no Docker engine answers; start Docker, or point DOCKER_HOST at an engine"
