"""The supervisor's side of the one protocol that every warm server speaks.

A server writes `ready` to the replies descriptor once it has loaded. Then, for each token that it
reads from the requests descriptor, it does the work that lies in its current folder and writes
`TOKEN EXIT_CODE`. A compile server does that work itself. A fork server does it in a child.
"""

import os
import re
from contextlib import suppress

from passglot.supervisor.group import Group, Launcher
from passglot.supervisor.protocol import MEMORY_LIMIT, Ending
from passglot.supervisor.usage import resident_memory

START_SECONDS = 120
RECYCLE_MEMORY = MEMORY_LIMIT * 0.7


class Server:
    def __init__(self, launcher: Launcher, command: list[str], compiles: bool) -> None:
        self._compiles = compiles
        theirs_to_read, self._requests = os.pipe()
        self._replies, theirs_to_write = os.pipe()
        theirs = [theirs_to_read, theirs_to_write]
        for fd in theirs:
            os.fchmod(fd, 0o666)  # some runtimes can reach a descriptor only through /dev/fd
        self._group = Group(launcher, launcher.launch(command, theirs, compiles))
        self._theirs = theirs  # kept open, so that a dead server causes no broken pipe
        os.set_blocking(self._replies, False)
        os.set_blocking(self._requests, False)
        self._heard = b""
        self.alive = True

    def await_ready(self) -> None:
        self._await_line(START_SECONDS)
        if self._heard != b"ready\n":
            self.stop()

    def ask(self, seconds: float) -> tuple[Ending, int]:
        token = os.urandom(8).hex().encode()
        with suppress(BlockingIOError):
            os.write(self._requests, token + b"\n")
        ending = self._await_line(seconds)
        # A forked candidate can write to these pipes, so only the exact reply is trusted.
        if reply := re.fullmatch(token + rb" (-?\d{1,5})\n", self._heard):
            if self._is_spent():
                self.stop()
            return "exited", int(reply[1])
        candidates_fault = ending != "exited" and not self._compiles
        self.stop()
        return ending if candidates_fault else "server_lost", 0

    def stop(self) -> None:
        if self.alive:
            self.alive = False
            self._group.end()
            for fd in (self._requests, self._replies, *self._theirs):
                os.close(fd)

    def _is_spent(self) -> bool:
        if self._compiles:
            return resident_memory(self._group.leader) > RECYCLE_MEMORY
        return not self._group.leader_is_alone()

    def _await_line(self, seconds: float) -> Ending:
        self._heard = b""
        return self._group.watch(seconds, self._has_spoken_or_stopped, (self._replies,))

    def _has_spoken_or_stopped(self) -> bool:
        with suppress(BlockingIOError):
            self._heard += os.read(self._replies, 4096)
        return b"\n" in self._heard or len(self._heard) > 100 or self._group.leader_stopped()
