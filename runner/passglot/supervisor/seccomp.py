"""A system call filter for what Landlock and a read-only root leave open."""

import ctypes
import errno
import os
import struct

from passglot.supervisor.kernel import PR_SET_SECCOMP, prctl
from passglot.supervisor.landlock import SIGNAL_VERSION, TRUNCATE_VERSION, landlock_version

# Each call has its number on x86-64, then on AArch64.
Calls = dict[str, tuple[int, int | None]]

REFUSED: Calls = {
    # The network, and the host's Unix sockets
    "socket": (41, 198),
    "connect": (42, 203),
    "bind": (49, 200),
    "io_uring_setup": (425, 425),
    # Other processes
    "ptrace": (101, 117),
    "process_vm_readv": (310, 270),
    "process_vm_writev": (311, 271),
    "pidfd_getfd": (438, 438),
    # State that would outlive the candidate
    "shmget": (29, 194),
    "shmat": (30, 196),
    "shmctl": (31, 195),
    "semget": (64, 190),
    "semop": (65, 193),
    "semtimedop": (220, 192),
    "semctl": (66, 191),
    "msgget": (68, 186),
    "msgsnd": (69, 189),
    "msgrcv": (70, 188),
    "msgctl": (71, 187),
    "mq_open": (240, 180),
    "mq_unlink": (241, 181),
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "setxattr": (188, 5),
    "lsetxattr": (189, 6),
    "fsetxattr": (190, 7),
    "setxattrat": (463, 463),
    "removexattr": (197, 14),
    "lremovexattr": (198, 15),
    "fremovexattr": (199, 16),
    "removexattrat": (466, 466),
    "file_setattr": (469, 469),
    # Parts of the kernel that no answer needs
    "unshare": (272, 97),
    "setns": (308, 268),
    "bpf": (321, 280),
    "perf_event_open": (298, 241),
    "userfaultfd": (323, 282),
    "open_by_handle_at": (304, 265),
}

# Compilers and ordinary programs make these calls, so they report success but do nothing.
IGNORED: Calls = {
    # Nothing leaves the process group, so one signal ends all that a candidate started.
    "setsid": (112, 157),
    "setpgid": (109, 154),
    # Landlock does not guard a file's mode, owner or times.
    "chmod": (90, None),
    "fchmod": (91, 52),
    "fchmodat": (268, 53),
    "fchmodat2": (452, 452),
    "chown": (92, None),
    "fchown": (93, 55),
    "lchown": (94, None),
    "fchownat": (260, 54),
    "utime": (132, None),
    "utimes": (235, None),
    "futimesat": (261, None),
    "utimensat": (280, 88),
    # Nor the priority of a warm server, which later candidates would inherit.
    "setpriority": (141, 140),
    "sched_setparam": (142, 118),
    "sched_setscheduler": (144, 119),
    "sched_setaffinity": (203, 122),
    "sched_setattr": (314, 274),
    "ioprio_set": (251, 30),
}

SIGNALS: Calls = {
    "kill": (62, 129),
    "tkill": (200, 130),
    "tgkill": (234, 131),
    "rt_sigqueueinfo": (129, 138),
    "rt_tgsigqueueinfo": (297, 240),
    "pidfd_send_signal": (424, 424),
}
TRUNCATE: Calls = {"truncate": (76, 45)}
PRLIMIT: Calls = {"prlimit64": (302, 261)}
SOCKETPAIR: Calls = {"socketpair": (53, 199)}

ARCHITECTURES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
X32_CALLS = 0x40000000

LOAD, AND, JUMP_IF_EQUAL, JUMP_IF_AT_LEAST, RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
NUMBER_OFFSET, ARCHITECTURE_OFFSET, ARGUMENTS_OFFSET = 0, 4, 16
ALLOW, SUCCEED, REFUSE = 0x7FFF0000, 0x00050000, 0x00050000 | errno.EPERM
FILTER_MODE = 2
CONNECTED_SOCKET = 1  # the low two bits of SOCK_STREAM and SOCK_SEQPACKET


class Filter:
    """With `guard_host`, also covers what an old Landlock lacks: signals and truncation."""

    def __init__(self, guard_host: bool) -> None:
        self._column, architecture = ARCHITECTURES[os.uname().machine]
        abi = landlock_version()
        self._guard_signals = guard_host and abi < SIGNAL_VERSION
        refused = REFUSED | (TRUNCATE if guard_host and abi < TRUNCATE_VERSION else {})
        self._rules = b"".join(
            [
                _instruction(LOAD, ARCHITECTURE_OFFSET),
                _instruction(JUMP_IF_EQUAL, architecture, if_true=1),
                _instruction(RETURN, REFUSE),
                _instruction(LOAD, NUMBER_OFFSET),
                _instruction(JUMP_IF_AT_LEAST, X32_CALLS, if_false=1),
                _instruction(RETURN, REFUSE),
                self._always(refused, REFUSE),
                self._always(IGNORED, SUCCEED),
                self._only_with(PRLIMIT, argument=0, value=0),
                # One of a datagram pair could write to any socket on the host.
                self._only_with(SOCKETPAIR, argument=1, value=CONNECTED_SOCKET, mask=0x3),
            ]
        )

    def enforce(self) -> None:
        rules = self._rules
        if self._guard_signals:
            rules += self._only_with(SIGNALS, argument=0, value=os.getpid())
        rules += _instruction(RETURN, ALLOW)
        buffer = ctypes.create_string_buffer(rules)
        program = struct.pack("HP", len(rules) // 8, ctypes.addressof(buffer))
        prctl(PR_SET_SECCOMP, FILTER_MODE, program)

    def _numbers(self, calls: Calls) -> list[int]:
        return [number for both in calls.values() if (number := both[self._column]) is not None]

    def _always(self, calls: Calls, action: int) -> bytes:
        return b"".join(
            _instruction(JUMP_IF_EQUAL, number, if_false=1) + _instruction(RETURN, action)
            for number in self._numbers(calls)
        )

    def _only_with(self, calls: Calls, argument: int, value: int, mask: int = 0xFFFFFFFF) -> bytes:
        return b"".join(
            _instruction(JUMP_IF_EQUAL, number, if_false=5)
            + _instruction(LOAD, ARGUMENTS_OFFSET + 8 * argument)
            + _instruction(AND, mask)
            + _instruction(JUMP_IF_EQUAL, value, if_false=1)
            + _instruction(RETURN, ALLOW)
            + _instruction(RETURN, REFUSE)
            for number in self._numbers(calls)
        )


def _instruction(code: int, operand: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, if_true, if_false, operand)
