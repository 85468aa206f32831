"""How many programs this process may run side by side."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from passglot.supervisor.protocol import MEMORY_LIMIT

CGROUPS = Path("/sys/fs/cgroup")
MEMBERSHIP = Path("/proc/self/cgroup")


def workers_for(cpus: float, memory: float) -> int:
    return max(1, int(min(math.ceil(cpus), memory // MEMORY_LIMIT)))


def usable_cpus(cgroups: Path = CGROUPS, membership: Path = MEMBERSHIP) -> float:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    limits = [float(allowed or 1)]
    for folder in _cgroup_folders(cgroups, membership):
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            if len(numbers := _numbers(folder, names)) == 2:
                limits.append(numbers[0] / numbers[1])
    return min(limits)


def usable_memory(cgroups: Path = CGROUPS, membership: Path = MEMBERSHIP) -> int:
    limits: list[int] = [psutil.virtual_memory().total]
    for folder in _cgroup_folders(cgroups, membership):
        limits += _numbers(folder, ["memory.max", "memory.limit_in_bytes"])
    return min(limits)


def own_cgroups(cgroups: Path, membership: Path) -> Iterator[Path]:
    """The folders of a process's control groups, in version 1 or 2."""
    for line in membership.read_text().splitlines():
        _, controllers, path = line.split(":", 2)
        yield cgroups / controllers / path.lstrip("/")


def _cgroup_folders(cgroups: Path, membership: Path) -> Iterator[Path]:
    """A limit on any ancestor holds too."""
    with suppress(OSError):
        for own in own_cgroups(cgroups, membership):
            yield from (each for each in (own, *own.parents) if each.is_relative_to(cgroups))


def _numbers(folder: Path, names: list[str]) -> list[int]:
    """The limits in these files. Both spellings of no limit, `max` and `-1`, drop out."""
    words = []
    for name in names:
        with suppress(OSError):
            words += (folder / name).read_text().split()
    return [int(word) for word in words if word.isdigit()]
