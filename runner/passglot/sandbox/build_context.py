"""What an image's build can read: the image's own files, and what it borrows from the host."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

BORROWED = "from-host"


@contextmanager
def build_context(files: dict[str, bytes]) -> Iterator[IO[bytes]]:
    with tempfile.TemporaryFile() as context:
        with tarfile.open(fileobj=context, mode="w") as archive:
            for name, content in (files | {"host-certificates.pem": _host_certificates()}).items():
                entry = tarfile.TarInfo(name)
                entry.size = len(content)
                archive.addfile(entry, io.BytesIO(content))
            if script := files.get(f"{BORROWED}.sh"):
                _borrow(script, archive)
        context.seek(0)
        yield context


def _host_certificates() -> bytes:
    path = os.environ.get("SSL_CERT_FILE")
    return Path(path).read_bytes() if path else b""


def _borrow(script: bytes, archive: tarfile.TarFile) -> None:
    """The script prints a folder and then paths in it, or nothing if the host has none to lend."""
    folder = tarfile.TarInfo(BORROWED)
    folder.type, folder.mode = tarfile.DIRTYPE, 0o755
    archive.addfile(folder)
    if sys.platform == "linux":
        done = subprocess.run(["/bin/sh", "-eu"], input=script, capture_output=True, cwd="/")
        lines = os.fsdecode(done.stdout).splitlines() if done.returncode == 0 else []
        for part in lines[1:]:
            archive.add(Path(lines[0], part), f"{BORROWED}/{part}", filter=_readable_by_all)


def _readable_by_all(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.mode = 0o755
    return entry
