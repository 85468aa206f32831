"""Measures a process group through /proc."""

import os
import time
from contextlib import suppress
from typing import NamedTuple

TICKS_PER_SECOND = os.sysconf("SC_CLK_TCK")
PAGE_SIZE = os.sysconf("SC_PAGE_SIZE")
BUSY_STATES = (b"R", b"D")

# Positions in /proc/PID/stat, counted from the state.
CPU_FIELDS, THREADS_FIELD, RESIDENT_FIELD = slice(11, 15), 17, 21


class Usage(NamedTuple):
    cpu_seconds: float
    memory: int
    tasks: int
    asleep: bool


def members(group: int) -> list[int]:
    found = []
    for name in os.listdir("/proc"):
        try:
            if name.isdigit() and os.getpgid(int(name)) == group:
                found.append(int(name))
        except OSError:
            continue
    return found


def measure(group: int) -> Usage:
    pids = members(group)
    ticks = memory = tasks = 0
    asleep = True
    for pid in pids:
        try:
            fields = _stat(f"/proc/{pid}/stat")
            ticks += sum(map(int, fields[CPU_FIELDS]))
            tasks += int(fields[THREADS_FIELD])
            memory += int(fields[RESIDENT_FIELD]) * PAGE_SIZE
            asleep = asleep and not _is_busy(pid)
            memory += _unnamed_file_bytes(pid)
        except (OSError, IndexError):
            asleep = False
    # A parent that waits for a child born since the first look is not asleep.
    return Usage(ticks / TICKS_PER_SECOND, memory, tasks, asleep and pids == members(group))


def resident_memory(group: int) -> int:
    """A part of what `measure` finds, at a fraction of its cost."""
    pages = 0
    for pid in members(group):
        with suppress(OSError, IndexError):
            pages += int(_stat(f"/proc/{pid}/stat")[RESIDENT_FIELD])
    return pages * PAGE_SIZE


class Clock:
    """Time spent computing or sleeping, but not waiting for a CPU: load changes no verdict."""

    def __init__(self) -> None:
        self._started = self._last_look = time.monotonic()
        self._first_cpu: float | None = None
        self._slept = 0.0

    def charge(self, usage: Usage) -> float:
        now = time.monotonic()
        if usage.asleep:
            self._slept += now - self._last_look
        self._last_look = now
        if self._first_cpu is None:  # a warm server's past is not this program's
            self._first_cpu = usage.cpu_seconds
        return usage.cpu_seconds - self._first_cpu + self._slept

    def wall_seconds(self) -> float:
        return time.monotonic() - self._started


def _stat(path: str) -> list[bytes]:
    with open(path, "rb", buffering=0) as file:
        return file.read(4096).rpartition(b")")[2].split()


def _is_busy(pid: int) -> bool:
    threads = os.listdir(f"/proc/{pid}/task")
    return any(_stat(f"/proc/{pid}/task/{tid}/stat")[0] in BUSY_STATES for tid in threads)


def _unnamed_file_bytes(pid: int) -> int:
    """Deleted and in-memory files that a process holds. In a container, the cgroup counts them."""
    sizes = {}
    with suppress(OSError):
        for name in os.listdir(f"/proc/{pid}/fd"):
            status = os.stat(f"/proc/{pid}/fd/{name}")
            if status.st_nlink == 0:
                sizes[status.st_ino] = status.st_blocks * 512
    return sum(sizes.values())
