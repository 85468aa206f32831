"""Limits the files that a process may open and the processes that it may signal or trace."""

import os
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from passglot.supervisor.kernel import call

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446

EXECUTE, WRITE_FILE, READ_FILE, READ_DIR = 1, 2, 4, 8
MAKE_DEVICES = 1 << 6 | 1 << 11
TRUNCATE = 1 << 14
FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE
READ_RIGHTS = EXECUTE | READ_FILE | READ_DIR
SCOPE_SOCKETS_AND_SIGNALS = 3

TRUNCATE_VERSION = 3
SIGNAL_VERSION = 6

DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom")


def landlock_version() -> int:
    """The kernel's Landlock ABI version, or 0 if it has none."""
    try:
        return call("syscall", CREATE_RULESET, None, 0, 1)
    except OSError:
        return 0


class Ruleset:
    def __init__(self, readable: list[str], hidden: list[str], writable: str) -> None:
        abi = landlock_version()
        # Versions 2 and 3 each added a right to the first thirteen.
        self._known_rights = (1 << 12 + min(abi, TRUNCATE_VERSION)) - 1
        scopes = SCOPE_SOCKETS_AND_SIGNALS if abi >= SIGNAL_VERSION else 0
        attributes = struct.pack("QQQ", self._known_rights, 0, scopes)
        self._fd = call("syscall", CREATE_RULESET, attributes, len(attributes), 0)

        secrets = [Path(path).resolve() for path in hidden]
        for root in readable:
            for path, rights in _around(Path(root).resolve(), secrets):
                self._allow(path, rights)
        for device in DEVICES:
            self._allow(Path(device), FILE_RIGHTS)
        self._allow(Path(writable), ~MAKE_DEVICES)

    def enforce(self) -> None:
        """Put this process, and all that it starts, in a new domain with these rules."""
        call("syscall", RESTRICT_SELF, self._fd, 0)

    def _allow(self, path: Path, rights: int) -> None:
        try:
            fd = os.open(path, os.O_PATH)
        except OSError:
            return
        if not path.is_dir():
            rights &= FILE_RIGHTS
        rule = struct.pack("=Qi", rights & self._known_rights, fd)
        call("syscall", ADD_RULE, self._fd, 1, rule, 0)
        os.close(fd)


def _around(path: Path, secrets: list[Path]) -> Iterator[tuple[Path, int]]:
    """Rules that open `path` except for the secrets in it: Landlock cannot deny, only allow."""
    if path in secrets:
        return
    if not any(secret.is_relative_to(path) for secret in secrets):
        yield path, READ_RIGHTS
        return
    yield path, READ_DIR
    with suppress(OSError):
        for child in path.iterdir():
            if not child.is_symlink():
                yield from _around(child, secrets)
