"""A confined process and everything that it starts: launched, watched and ended as one."""

import fcntl
import os
import select
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from passglot.supervisor.confinement import Confinement
from passglot.supervisor.kernel import PR_SET_CHILD_SUBREAPER, PR_SET_PDEATHSIG, prctl
from passglot.supervisor.protocol import MEMORY_LIMIT, TASK_LIMIT, Ending
from passglot.supervisor.scratch import Scratch
from passglot.supervisor.usage import Clock, measure, members

LOOK_INTERVAL = 0.05
# Ends a program that hides its CPU time. No plausible load slows an honest one this much.
WALL_TIME_FACTOR = 60
NOT_EXECUTABLE = 127


class HostGoneError(Exception):
    """The host closed its end of the pipe."""


class Launcher:
    def __init__(self, confinement: Confinement, scratch: Scratch, env: dict[str, str]) -> None:
        self.scratch = scratch
        self._confinement = confinement
        self._env = env
        # Orphans come to us, so that we can wait until a whole group is gone.
        prctl(PR_SET_CHILD_SUBREAPER, 1)
        self.child_events, notify = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.set_wakeup_fd(notify, warn_on_full_buffer=False)

    def launch(self, command: list[str], extra_fds: list[int], is_compile_server: bool) -> int:
        failures, report = os.pipe()
        pid = os.fork()
        if pid == 0:
            try:
                report = fcntl.fcntl(report, fcntl.F_DUPFD_CLOEXEC, 100)
                self._become(command, extra_fds, is_compile_server)
            except BaseException as error:
                os.write(report, repr(error).encode())
            finally:
                os._exit(NOT_EXECUTABLE)
        os.close(report)
        failure = os.read(failures, 4096)
        os.close(failures)
        if failure:
            os.waitpid(pid, 0)
            raise RuntimeError(f"cannot confine {command[0]}: {failure.decode()}")
        return pid

    def _become(self, command: list[str], extra_fds: list[int], is_server: bool) -> NoReturn:
        os.setsid()
        os.chdir(self.scratch.path)
        self._confinement.enter(is_server)
        prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        inherited = [*(stream.fd for stream in self.scratch.streams), *extra_fds]
        # Move them clear of the low numbers first, which they may themselves occupy.
        moved = [fcntl.fcntl(fd, fcntl.F_DUPFD_CLOEXEC, 100) for fd in inherited]
        for number, fd in enumerate(moved):
            os.dup2(fd, number)
        for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored_by_python, signal.SIG_DFL)
        try:
            os.execve(self._find(command[0]), command, self._env)
        except OSError as error:
            os.write(2, f"{command[0]}: {error.strerror}\n".encode())
        os._exit(NOT_EXECUTABLE)

    def _find(self, program: str) -> str:
        if "/" not in program:
            for folder in self._env["PATH"].split(":"):
                if os.access(f"{folder}/{program}", os.X_OK):
                    return f"{folder}/{program}"
        return program


class Group:
    def __init__(self, launcher: Launcher, leader: int) -> None:
        self._launcher = launcher
        self.leader = leader
        self.peak_memory = 0  # of any one process; known once the group has ended

    def watch(
        self, seconds: float, is_done: Callable[[], bool], wake_on: tuple[int, ...] = ()
    ) -> Ending:
        """Wait until `is_done` or until a limit is reached."""
        clock = Clock()
        next_look = LOOK_INTERVAL
        events = self._launcher.child_events
        while not is_done():
            pause = max(0.0, next_look - clock.wall_seconds())
            ready, _, _ = select.select([0, events, *wake_on], [], [], pause)
            if 0 in ready:  # the host says nothing while it waits for an outcome
                raise HostGoneError
            if events in ready:
                os.read(events, 4096)
            if clock.wall_seconds() >= next_look and not is_done():
                if ending := self._limit_reached(clock, seconds):
                    return ending
                next_look = clock.wall_seconds() + LOOK_INTERVAL
        return "exited"

    def leader_ended(self) -> bool:
        return os.waitid(os.P_PID, self.leader, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None

    def leader_stopped(self) -> bool:
        flags = os.WEXITED | os.WSTOPPED | os.WNOHANG | os.WNOWAIT
        return os.waitid(os.P_PID, self.leader, flags) is not None

    def leader_is_alone(self) -> bool:
        return members(self.leader) == [self.leader]

    def end(self) -> int:
        """Kill the whole group and return the leader's exit code."""
        # The leader is not yet reaped, so its id cannot belong to anyone else.
        with suppress(ProcessLookupError):
            os.killpg(self.leader, signal.SIGKILL)
        _, status, usage = os.wait4(self.leader, 0)
        self.peak_memory = usage.ru_maxrss * 1024
        with suppress(ChildProcessError):
            while True:
                os.waitpid(-self.leader, 0)
        return os.waitstatus_to_exitcode(status)

    def _limit_reached(self, clock: Clock, seconds: float) -> Ending | None:
        usage = measure(self.leader)
        scratch = self._launcher.scratch
        if usage.tasks > TASK_LIMIT * 0.9:  # the kernel refuses the last few
            return "processes"
        if scratch.output_overflows():
            return "output"
        if scratch.overflows():
            return "disk"
        if usage.memory > MEMORY_LIMIT:
            return "memory"
        if clock.charge(usage) > seconds or clock.wall_seconds() > seconds * WALL_TIME_FACTOR:
            return "time"
        return None
