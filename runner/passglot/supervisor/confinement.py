"""Turns a freshly forked child into a process that can harm nothing but its scratch folder."""

import os
import resource
import struct
from contextlib import suppress
from pathlib import Path

from passglot.supervisor.kernel import (
    PR_CAP_AMBIENT,
    PR_SET_NO_NEW_PRIVS,
    PR_SET_SECUREBITS,
    call,
    prctl,
)
from passglot.supervisor.landlock import Ruleset, landlock_version
from passglot.supervisor.protocol import FILE_LIMIT, MIB, TASK_LIMIT, Settings
from passglot.supervisor.seccomp import Filter

CANDIDATE_UID, COMPILE_SERVER_UID = 65534, 65533

CLONE_NEWUSER = 0x10000000
CAP_DAC_OVERRIDE, CAP_DAC_READ_SEARCH = 1, 2
CAPABILITY_HEADER = struct.pack("Ii", 0x20080522, 0)
SECBIT_NOROOT_AND_NO_SETUID_FIXUP = 0b101
AMBIENT_RAISE = 2

RESOURCE_LIMITS = {
    resource.RLIMIT_CORE: 0,
    resource.RLIMIT_FSIZE: FILE_LIMIT,
    resource.RLIMIT_NOFILE: 1024,
}
STACK_SIZE = 8 * MIB


class Confinement:
    def __init__(self, settings: Settings, scratch: str) -> None:
        self._place = settings["place"]
        confined = self._place != "unconfined"
        self._filter = Filter(guard_host=self._place == "host") if confined else None
        self._ruleset = None
        if confined and landlock_version():
            self._ruleset = Ruleset(settings["readable"], settings["hidden"], scratch)
        elif self._place == "host":
            raise RuntimeError("this kernel offers no Landlock")
        self._spare_uids = _spare_uids() if self._place == "host" and os.getuid() == 0 else None

    @property
    def can_fork(self) -> bool:
        return self._ruleset is not None or self._place == "unconfined"

    def enter(self, is_compile_server: bool) -> None:
        """Confine the calling process, for good."""
        _volunteer_for_oom_killer()
        for kind, limit in RESOURCE_LIMITS.items():
            _lower_limit(kind, limit, limit)
        _lower_limit(resource.RLIMIT_STACK, STACK_SIZE, None)
        if self._filter is None:
            return
        if self._place == "container":
            _become(COMPILE_SERVER_UID if is_compile_server else CANDIDATE_UID)
        elif self._spare_uids is not None:
            _leave_root(self._spare_uids)
        else:
            _limit_tasks_in_own_namespace()
        prctl(PR_SET_NO_NEW_PRIVS, 1)
        if self._ruleset:
            self._ruleset.enforce()
        self._filter.enforce()


def _volunteer_for_oom_killer() -> None:
    with suppress(OSError):
        fd = os.open("/proc/self/oom_score_adj", os.O_WRONLY)
        os.write(fd, b"1000")
        os.close(fd)


def _lower_limit(kind: int, soft: int, hard: int | None) -> None:
    ceiling = resource.getrlimit(kind)[1]
    if hard is None or (ceiling != resource.RLIM_INFINITY and ceiling < hard):
        hard = ceiling
    resource.setrlimit(kind, (soft if hard == resource.RLIM_INFINITY else min(soft, hard), hard))


def _become(uid: int) -> None:
    os.setgroups([])
    os.setresgid(uid, uid, uid)
    os.setresuid(uid, uid, uid)


def _spare_uids() -> range:
    """The upper half of this namespace's user ids, which no account is likely to have."""
    first, _, count = map(int, Path("/proc/self/uid_map").read_text().splitlines()[-1].split())
    count = min(count, 2**31)
    return range(first + count // 2, first + count - 1)


def _leave_root(spare_uids: range) -> None:
    """Become a user of our own who can still read toolchains in root's home folder."""
    effective = int(Path("/proc/self/status").read_text().split("CapEff:")[1].split()[0], 16)
    reader = CAP_DAC_READ_SEARCH if effective >> CAP_DAC_READ_SEARCH & 1 else CAP_DAC_OVERRIDE
    prctl(PR_SET_SECUREBITS, SECBIT_NOROOT_AND_NO_SETUID_FIXUP)
    if spare_uids:
        # The task limit counts a user across the machine, so no two groups may share one.
        _become(spare_uids[os.getpid() % len(spare_uids)])
        _lower_limit(resource.RLIMIT_NPROC, TASK_LIMIT, TASK_LIMIT)
    call("capset", CAPABILITY_HEADER, struct.pack("6I", *[1 << reader] * 3, 0, 0, 0))
    prctl(PR_CAP_AMBIENT, AMBIENT_RAISE, reader)


def _limit_tasks_in_own_namespace() -> None:
    """Outside a namespace the limit would count the user's other programs; polling remains."""
    with suppress(OSError):
        call("unshare", CLONE_NEWUSER)
        _lower_limit(resource.RLIMIT_NPROC, TASK_LIMIT, TASK_LIMIT)
