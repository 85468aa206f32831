"""The supervisor's loop: read a request, compile, run, clean up, answer."""

import json
import os
import signal
import sys
from contextlib import suppress

from passglot.supervisor.confinement import Confinement
from passglot.supervisor.group import Group, HostGoneError, Launcher
from passglot.supervisor.protocol import (
    MEMORY_LIMIT,
    RESULTS_LIMIT,
    Ending,
    Failure,
    Greeting,
    Outcome,
    Request,
    Settings,
    Step,
)
from passglot.supervisor.scratch import EXCERPT_BYTES, Scratch, Stream
from passglot.supervisor.server import Server

CONTAINER_SCRATCH = "/tmp"


class Supervisor:
    def __init__(self, settings: Settings, folder: str) -> None:
        self._scratch = Scratch(folder)
        self.confinement = Confinement(settings, folder)
        environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": folder}
        environment["TMPDIR"] = folder
        environment |= {name: self._fill(text) for name, text in settings["environment"].items()}
        self._launcher = Launcher(self.confinement, self._scratch, environment)
        self._servers: dict[tuple[str, ...], Server] = {}

    def handle(self, request: Request) -> Outcome:
        try:
            return self._compile_and_run(request)
        finally:
            self._scratch.clear()
            self._scratch.clear_streams()

    def close(self) -> None:
        for server in self._servers.values():
            server.stop()

    def _compile_and_run(self, request: Request) -> Outcome:
        # Servers start before the files exist, so that none holds anything of a candidate's.
        for step in (*request["compile"], request["run"]):
            if step["server"] and not self._start_server(step, step is not request["run"]):
                return self._outcome(False, "server_unavailable", 0)
        self._scratch.write(request["files"])
        for step in request["compile"]:
            ending, exit_code = self._perform(step, request["compile_seconds"])
            if ending != "exited" or exit_code != 0:
                return self._outcome(False, ending, exit_code)
        program = request["run"]["command"][0]
        if program.startswith("./"):
            self._scratch.make_executable(program)
        if request["inputs"] is not None:
            return self._run_on_each(request["inputs"], request["run"], request["run_seconds"])
        return self._outcome(True, *self._perform(request["run"], request["run_seconds"]))

    def _run_on_each(self, inputs: list[str], step: Step, seconds: float) -> Outcome:
        runs, room = [], RESULTS_LIMIT
        for text in inputs:
            run = self._outcome(True, *self._perform(step, seconds, text))
            if self._scratch.stdout.size() <= RESULTS_LIMIT:
                run["stdout"] = self._scratch.stdout.text(RESULTS_LIMIT)
            elif run["ending"] == "exited":
                run["ending"] = "output"
            runs.append(run)
            room -= len(run["stdout"]) + len(run["results"])
            server_is_gone = step["server"] and not self._servers[tuple(step["command"])].alive
            if run["ending"] != "exited" or server_is_gone or room < 0:
                break
        return {**runs[-1], "stdout": "", "results": "", "runs": runs}

    def _start_server(self, step: Step, compiles: bool) -> bool:
        key = tuple(step["command"])
        if key not in self._servers or not self._servers[key].alive:
            self._servers[key] = Server(self._launcher, self._command(step), compiles)
            self._servers[key].await_ready()
            self._scratch.clear()
        return self._servers[key].alive

    def _perform(self, step: Step, seconds: float, stdin: str = "") -> tuple[Ending, int]:
        self._scratch.clear_streams()
        if stdin:
            self._scratch.stdin.offer(stdin)
        if step["server"]:
            return self._servers[tuple(step["command"])].ask(seconds)
        group = Group(self._launcher, self._launcher.launch(self._command(step), [], False))
        try:
            ending = group.watch(seconds, group.leader_ended)
        finally:
            exit_code = group.end()
        # A peak between two looks counts too, or the verdict would depend on when we looked.
        return "memory" if group.peak_memory > MEMORY_LIMIT else ending, exit_code

    def _outcome(self, ran: bool, ending: Ending, exit_code: int) -> Outcome:
        if ending == "exited" and self._scratch.output_overflows():
            ending = "output"
        return Outcome(
            stage="run" if ran else "compile",
            ending=ending,
            exit_code=exit_code,
            stdout=self._excerpt(self._scratch.stdout),
            stderr=self._excerpt(self._scratch.stderr),
            results=self._scratch.results.text(RESULTS_LIMIT),
        )

    def _excerpt(self, stream: Stream) -> str:
        # Without the folder's name, a message is the same in every run and every sandbox.
        return stream.text(EXCERPT_BYTES).replace(f"{self._scratch.path}/", "")

    def _command(self, step: Step) -> list[str]:
        return [self._fill(word) for word in step["command"]]

    def _fill(self, text: str) -> str:
        return text.replace("{scratch}", self._scratch.path)


def _send(message: Greeting | Outcome | Failure) -> None:
    sys.stdout.buffer.write(json.dumps(message).encode() + b"\n")
    sys.stdout.buffer.flush()


def _serve(settings: Settings, folder: str) -> None:
    supervisor = Supervisor(settings, folder)
    try:
        _send(Greeting(can_fork=supervisor.confinement.can_fork))
        for line in sys.stdin.buffer:
            if line.endswith(b"\n"):
                _send(supervisor.handle(json.loads(line)))
    finally:
        supervisor.close()


def _serve_in_private_folder(settings: Settings) -> None:
    # The outer folder keeps other users out; the inner one is open to the candidate's own user.
    outer = f"{os.environ['TMPDIR']}/passglot-{os.urandom(8).hex()}"
    os.mkdir(outer, 0o700)
    try:
        os.mkdir(f"{outer}/work")
        _serve(settings, f"{outer}/work")
    finally:
        Scratch(outer).clear()
        os.rmdir(outer)


def main() -> None:
    os.umask(0)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with suppress(HostGoneError, BrokenPipeError):
        try:
            settings: Settings = json.loads(sys.stdin.buffer.readline())
            if settings["place"] == "container":
                os.chmod(CONTAINER_SCRATCH, 0o777)  # not sticky: programs delete files of ours
                _serve(settings, CONTAINER_SCRATCH)
            else:
                _serve_in_private_folder(settings)
        except (OSError, RuntimeError) as error:
            _send(Failure(failure=str(error)))
