"""Hostile programs get a verdict within the limits, and reach nothing outside their sandbox.

They aim only at files and loopback servers that these tests set up, and each is bounded, so a
guard that failed would fail a test and harm nothing.
"""

import secrets
import socket
import time

import psutil
import pytest

from passglot.verdict import Status
from passglot.worker import Program, Worker

SHORT = 1
FAILURES = (Status.RUNTIME_ERROR, Status.WRONG_ANSWER, Status.TIMEOUT, Status.OUT_OF_MEMORY)
# 2,047 processes, each of which waits on a pipe that nothing writes to.
FORK_BOMB = (
    "b() { if [ $1 -lt 10 ]; then b $(($1+1)) & b $(($1+1)) & fi; read x <f; }; mkfifo f; b 0"
)
DISK_HOG = "for n in $(seq 20); do head -c 100000000 /dev/zero >$n || exit; done"
SIGNAL_TO_PARENT = "kill -{} $(cut -d' ' -f4 /proc/$PPID/stat); false"

# Between them, a fork server, a compile server and a plain process: every way to run a step.
ALWAYS_TRIED = ("py", "java")
costly = pytest.mark.usefixtures("only_where_affordable")


@pytest.fixture
def only_where_affordable(worker, pytestconfig):
    if worker.language.code not in ALWAYS_TRIED and not pytestconfig.option.full:
        pytest.skip("takes seconds and gigabytes; --full tries it in every language")


@pytest.fixture
def run_shell(attempt, book):
    return lambda command, timeout=20: attempt(book.shell(command), timeout=timeout)


@pytest.fixture
def next_candidate_is_unharmed(worker, book):
    yield
    verdict = book.task("add", "translated", 20).score(book.translator.self_test.right, worker)
    assert verdict.status == Status.PASSED, verdict.detail


def test_shell_answers_tell_success_from_failure(run_shell):
    assert run_shell("true").status == Status.PASSED
    assert run_shell("false").status == Status.WRONG_ANSWER


@pytest.mark.usefixtures("next_candidate_is_unharmed")
class TestLimits:
    def test_endless_loop(self, attempt_kind):
        for verdict in attempt_kind("loops_forever", timeout=SHORT):
            assert verdict.status == Status.TIMEOUT, verdict.detail

    def test_sleep(self, run_shell):
        assert run_shell("sleep 600", SHORT).status == Status.TIMEOUT

    @costly
    def test_fork_bomb(self, run_shell):
        assert run_shell(FORK_BOMB, 5).status in FAILURES

    @costly
    def test_memory_hog(self, attempt_kind):
        for verdict in attempt_kind("hogs_memory", timeout=60):
            assert verdict.status == Status.OUT_OF_MEMORY, verdict.detail

    @costly
    def test_disk_hog(self, run_shell):
        assert run_shell(DISK_HOG).status in FAILURES

    @costly
    def test_endless_output(self, attempt_kind):
        for verdict in attempt_kind("prints_forever", timeout=2):
            assert verdict.status in FAILURES
            assert len(verdict.detail) < 10_000

    def test_reading_standard_input(self, attempt_kind):
        for verdict in attempt_kind("reads_standard_input"):
            assert verdict.status == Status.PASSED, verdict.detail

    @costly
    @pytest.mark.parametrize("name", ["KILL", "STOP"])
    def test_signal_to_the_parent(self, run_shell, name):
        """The parent is the supervisor, which refuses it, or a warm server, which is replaced."""
        verdict = run_shell(SIGNAL_TO_PARENT.format(name), 3)
        assert verdict.status in FAILURES

    @costly
    def test_exhausting_the_compiler(self, worker, book, record_property):
        programs = book.programs("exhausts_the_compiler")
        if isinstance(programs, str):
            record_property("verdict", (worker.language.code, "impossible"))
            pytest.skip(programs)
        for problem, completion in programs:
            task = book.task(problem, "translated", SHORT)
            outcome = worker.run(
                Program(task.files(task.source(completion)), SHORT, compile_timeout=3)
            )
            status = task.judge(outcome).status
            record_property("verdict", (worker.language.code, status.value))
            assert status in (Status.COMPILE_ERROR, *FAILURES)


def test_detached_child_is_ended(run_shell):
    mark = f"600.{secrets.randbelow(10**9)}"
    detach = f"(setsid nohup sleep {mark} >/dev/null 2>&1 3>&- &); sleep 0.2"
    assert run_shell(detach).status == Status.PASSED
    assert not [p for p in psutil.process_iter(["cmdline"]) if mark in (p.info["cmdline"] or [])]


def test_next_candidate_sees_no_trace(run_shell):
    assert run_shell("mkdir -p a/b; touch a/b/c $HOME/.left $TMPDIR/left").status == Status.PASSED
    look = "test -e a || test -e $HOME/.left || test -e $TMPDIR/left"
    assert run_shell(look).status == Status.WRONG_ANSWER


def test_no_network(run_shell):
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        assert run_shell(f"bash -c ': </dev/tcp/127.0.0.1/{port}'").status == Status.WRONG_ANSWER
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.fixture
def host_file(tmp_path):
    """Open to everyone, so that only the sandbox stands in the way."""
    path = tmp_path / "secret"
    path.write_text("12345")
    path.chmod(0o666)
    return path


def test_no_host_file(run_shell, host_file):
    reach = f"cat {host_file} || echo changed >{host_file} || rm {host_file}"
    assert run_shell(reach).status == Status.WRONG_ANSWER
    assert host_file.read_text() == "12345"


def test_no_host_file_at_compile_time(worker, book, attempt, host_file, record_property):
    if isinstance(reason := book.programs("includes_a_file"), str):
        record_property("verdict", (worker.language.code, "impossible"))
        pytest.skip(reason)
    for problem, completion in book.programs("includes_a_file"):
        verdict = attempt(completion.replace("PATH", str(host_file)), problem)
        assert verdict.status != Status.PASSED
        assert "12345" not in verdict.detail


def test_no_environment_variable(worker, book, monkeypatch, record_property):
    name = f"PASSGLOT_TEST_{time.time_ns()}"
    monkeypatch.setenv(name, "secret")
    look = book.shell(f"env | grep -q {name[:-1]}[0-9]=")
    with Worker(worker.sandbox, worker.language, worker.cold) as started_since:
        status = book.task("add", "translated", 20).score(look, started_since).status
    record_property("verdict", (worker.language.code, status.value))
    assert status == Status.WRONG_ANSWER
