"""Fetches a data set from its origin once, and checks that it is the expected one."""

import hashlib
from pathlib import Path
from typing import NamedTuple

import requests
from filelock import FileLock

from passglot.console import tell
from passglot.errors import SetupError
from passglot.paths import cache_folder

TIMEOUT = 60


class Download(NamedTuple):
    url: str
    sha256: str

    def fetch(self) -> Path:
        path = cache_folder("downloads", self.sha256[:16]) / self.url.rpartition("/")[2]
        with FileLock(cache_folder("locks") / self.sha256[:16]):
            if not path.exists() or not self._is_expected(path.read_bytes()):
                path.write_bytes(self._get())
        return path

    def _get(self) -> bytes:
        tell(f"Downloading {self.url}")
        advice = "Pass a local copy with --problem-file."
        try:
            response = requests.get(self.url, timeout=TIMEOUT)
            response.raise_for_status()
        except requests.RequestException as error:
            cause = error.response.reason if error.response is not None else "no connection"
            raise SetupError(f"cannot download {self.url}: {cause}. {advice}") from error
        if not self._is_expected(response.content):
            raise SetupError(f"{self.url} no longer has the expected checksum. {advice}")
        return response.content

    def _is_expected(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256
