"""Builds the images. A tag is a hash of what went into it, so an edit rebuilds."""

import os
import shutil
import subprocess
import tempfile
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import docker
from docker.errors import APIError, ImageNotFound
from filelock import FileLock

from passglot.console import tell
from passglot.errors import SetupError
from passglot.languages import Language
from passglot.paths import IMAGES, cache_folder, digest, digest_files, read_folder
from passglot.sandbox.build_context import build_context

DEBIAN = "debian:trixie-slim"
BOOTSTRAPPED_DEBIAN = "passglot-debian:trixie"
PARALLEL_BUILDS = 3
LOG_LINES_SHOWN = 30


class Image(NamedTuple):
    name: str
    files: dict[str, bytes]
    parents: dict[str, "Image"]  # by the build argument that names each

    @property
    def tag(self) -> str:
        parents = [parent.tag for parent in self.parents.values()] or [_chosen_base()]
        return f"passglot-{self.name}:{digest([digest_files(self.files), *parents])[:12]}"


def image_of(language: Language) -> Image:
    base = Image("base", read_folder(IMAGES / "base"), {})
    files = read_folder(IMAGES / (language.extends or language.code))
    if language.extends:
        # Its lines follow the language's, whose layers it so shares, unless they start anew.
        own = read_folder(IMAGES / language.code).get("Dockerfile", b"")
        files["Dockerfile"] = own if b"\nFROM " in own else files["Dockerfile"] + own
    parents = {"BASE": base}
    if b"$CONDA" in files["Dockerfile"]:
        parents["CONDA"] = Image("conda", read_folder(IMAGES / "conda"), {"BASE": base})
    files["Dockerfile"] += (IMAGES / "kit.Dockerfile").read_bytes()
    files |= {f"kit/{name}": content for name, content in language.kit().items()}
    return Image(language.code, files, parents)


class Builder:
    def __init__(self, client: docker.DockerClient) -> None:
        self._client = client

    def build_missing(self, languages: Sequence[Language]) -> None:
        with ThreadPoolExecutor(PARALLEL_BUILDS) as threads:
            list(threads.map(self.ensure, map(image_of, languages)))

    def ensure(self, image: Image) -> str:
        if not self._exists(image.tag):
            with FileLock(cache_folder("locks") / f"image-{image.name}"):
                if not self._exists(image.tag):
                    parents = {name: self.ensure(parent) for name, parent in image.parents.items()}
                    self._build(image, parents or {"BASE": self._debian()})
        return image.tag

    def _exists(self, tag: str) -> bool:
        try:
            self._client.api.inspect_image(tag)
        except ImageNotFound:
            return False
        return True

    def _build(self, image: Image, arguments: dict[str, str]) -> None:
        tell(f"Building {image.tag} (once)")
        with build_context(image.files) as context:
            events = self._client.api.build(
                fileobj=context,
                custom_context=True,
                tag=image.tag,
                buildargs=arguments,
                network_mode="host",
                forcerm=True,
                decode=True,
            )
        log: deque[str] = deque(maxlen=LOG_LINES_SHOWN)
        for event in events:
            log.extend(event.get("stream", "").splitlines())
            if event.get("stream", "").startswith("Step") and " : RUN " in event["stream"]:
                tell(f"  {image.name}: {event['stream'].strip()[:88]}")
            if "error" in event:
                raise SetupError("\n".join([f"cannot build {image.tag}:", *log, event["error"]]))

    def _debian(self) -> str:
        base = _chosen_base()
        if self._exists(base):
            return base
        if base == DEBIAN and self._exists(BOOTSTRAPPED_DEBIAN):
            return BOOTSTRAPPED_DEBIAN
        try:
            tell(f"Pulling {base}")
            self._client.images.pull(base)
        except APIError as error:
            if base != DEBIAN or not shutil.which("apt-get"):
                raise SetupError(
                    f"cannot pull {base}: {error.explanation}\n"
                    "Set PASSGLOT_BASE_IMAGE to a Debian trixie image that this engine can get."
                ) from error
            return self._bootstrap_debian()
        return base

    def _bootstrap_debian(self) -> str:
        tell(f"Cannot pull {DEBIAN}; making {BOOTSTRAPPED_DEBIAN} with mmdebstrap")
        with tempfile.TemporaryDirectory() as folder:
            archive = Path(folder, "trixie.tar")
            script = IMAGES / "base" / "bootstrap.sh"
            done = subprocess.run(["sh", script, archive], capture_output=True, text=True)
            if done.returncode != 0:
                raise SetupError(
                    f"cannot make a base image:\n{(done.stdout + done.stderr)[-2000:]}"
                )
            self._client.api.import_image_from_file(str(archive), *BOOTSTRAPPED_DEBIAN.split(":"))
        return BOOTSTRAPPED_DEBIAN


def _chosen_base() -> str:
    return os.environ.get("PASSGLOT_BASE_IMAGE") or DEBIAN
