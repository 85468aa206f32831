"""A run loses nothing, mixes with no other, and runs no program twice."""

import random
import resource
import signal
import sqlite3
import time
from contextlib import closing, suppress

import docker
import psutil
import pytest

from command_line import RIGHT, WRONG, read_rows, sample
from passglot.sandbox.containers import OWNER_LABEL

SLOW = "    import time; time.sleep(0.001)\n"


def many(count):
    return [sample(f"{SLOW}{RIGHT if n % 3 else WRONG}# {n}\n", number=n) for n in range(count)]


def stored(folder):
    with suppress(sqlite3.Error), closing(sqlite3.connect(folder / "run.sqlite")) as database:
        return database.execute("SELECT count(*) FROM entries").fetchone()[0]
    return 0


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def containers_of(process):
    listed = docker.from_env().api.containers(all=True, filters={"label": OWNER_LABEL})
    return [c for c in listed if c["Labels"][OWNER_LABEL].endswith(f":{process.pid}")]


@pytest.fixture(params=["docker", "local"])
def flags(request, open_sandbox):
    open_sandbox(request.param)
    return ["eval", "samples.jsonl", "--no-cache", "--sandbox", request.param]


def test_twenty_kills_change_no_result(passglot, flags):
    passglot.write(many(400))
    passglot(*flags, "-o", "whole")
    chance, folder, killed = random.Random(0), passglot.folder / "broken", []
    for attempt in range(20):
        before = stored(folder)
        process = passglot.start(*flags, "-o", "broken")
        if attempt % 2:  # while it scores
            wait_for(lambda: stored(folder) > before + 2 or process.poll() is not None)  # noqa: B023
        time.sleep(chance.uniform(0, 0.05 if attempt % 2 else 1.2))
        process.send_signal(chance.choice([signal.SIGKILL, signal.SIGKILL, signal.SIGINT]))
        process.communicate()
        killed.append(process)
    assert sum(process.returncode != 0 for process in killed) >= 15
    passglot(*flags, "-o", "broken")
    assert read_rows(folder / "results.jsonl") == read_rows(passglot.folder / "whole/results.jsonl")
    if "docker" in flags:
        wait_for(lambda: not any(map(containers_of, killed)), 30)


def test_killed_run_goes_on_from_where_it_was(passglot):
    command = ["eval", passglot.write(many(400)), "--no-cache", "-o", "run"]
    process = passglot.start(*command)
    wait_for(lambda: stored(passglot.folder / "run") > 10)
    process.kill()
    process.communicate()
    kept = stored(passglot.folder / "run") - 1  # one entry names the input
    assert f"{kept} of 400 samples need no running" in passglot(*command).stderr


def test_nothing_outlives_a_killed_run(passglot, flags):
    passglot.write([sample("    import os; os.system('sleep 613.25')\n")])

    def sleepers():
        return [
            p for p in psutil.process_iter(["cmdline"]) if "613.25" in (p.info["cmdline"] or [])
        ]

    process = passglot.start(*flags, "--timeout", "600")
    wait_for(sleepers)
    process.kill()
    process.communicate()
    wait_for(lambda: not sleepers() and not ("docker" in flags and containers_of(process)), 20)


def test_killed_container_costs_no_verdict(passglot, open_sandbox):
    open_sandbox("docker")
    passglot.write(many(300))
    process = passglot.start("eval", "samples.jsonl", "-o", "run", "--sandbox", "docker")
    wait_for(lambda: stored(passglot.folder / "run") > 20)
    for container in containers_of(process):
        docker.from_env().api.kill(container["Id"])
    _, said = process.communicate()
    assert process.returncode == 0, said
    rows = read_rows(passglot.folder / "run/results.jsonl")
    assert [row["status"] for row in rows] == [
        "passed" if n % 3 else "wrong_answer" for n in range(300)
    ]


def test_full_disk_stops_the_run_and_loses_nothing(passglot):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, resource.RLIM_INFINITY))

    passglot.score([sample()])  # so that nothing is left to install
    command = [
        "eval",
        passglot.write([row | {"notes": "x" * 3000} for row in many(200)]),
        "-o",
        "run",
    ]
    assert "same command" in passglot(*command, code=1, preexec_fn=small_disk).stderr
    assert not (passglot.folder / "run/results.jsonl").exists()
    assert "need no running" in passglot(*command).stderr
    assert [row["number"] for row in read_rows(passglot.folder / "run/results.jsonl")] == [
        *range(200)
    ]


def test_folder_is_not_overwritten_by_other_input(passglot):
    passglot("eval", passglot.write([sample()]), "-o", "run")
    before = (passglot.folder / "run/results.jsonl").read_bytes()
    assert (
        "other samples"
        in passglot("eval", passglot.write([sample(WRONG)]), "-o", "run", code=2).stderr
    )
    assert (passglot.folder / "run/results.jsonl").read_bytes() == before


def test_someone_elses_results_are_not_overwritten(passglot):
    passglot.write([{"theirs": 1}], "run/results.jsonl")
    passglot("eval", passglot.write([sample()]), "-o", "run", code=2)


def test_two_runs_do_not_share_a_folder(passglot):
    passglot.write([sample("    import time; time.sleep(600)\n")])
    command = ["eval", "samples.jsonl", "-o", "run", "--timeout", "600"]
    first = passglot.start(*command)
    try:
        wait_for(lambda: stored(passglot.folder / "run"))
        assert "another run" in passglot(*command, code=2).stderr
    finally:
        first.kill()
        first.communicate()


class TestCache:
    # Each time that it runs, its verdict has another detail.
    ONCE = "    import os\n    raise ValueError(os.urandom(8).hex())\n"

    def details(self, passglot, samples, *flags):
        return [row["detail"] for row in passglot.score(samples, *flags)[0]]

    def test_identical_programs_run_once_in_a_run(self, passglot):
        replies = [f"{intro}\n```python\n{self.ONCE}```" for intro in ("Sure:", "Here:", "Here:")]
        assert len(set(self.details(passglot, list(map(sample, replies)), "--no-cache"))) == 1

    def test_key_covers_the_tests_and_limits(self, passglot):
        samples = [sample(self.ONCE)]
        first = self.details(passglot, samples)
        assert self.details(passglot, samples) == first
        for flags in (["--no-cache"], ["--timeout", "4"], ["--tests", "translated"], ["--cold"]):
            assert self.details(passglot, samples, *flags) != first

    def test_key_covers_the_toolchain(self, passglot, open_sandbox):
        open_sandbox("docker")
        samples = [sample(self.ONCE)]
        in_docker = self.details(passglot, samples, "--sandbox", "docker")
        assert self.details(passglot, samples, "--sandbox", "local") != in_docker

    def test_timeouts_are_not_kept(self, passglot):
        for _ in range(2):
            rows, _ = passglot.score([sample("    while True: pass\n")], "--timeout", "0.2")
            assert rows[0]["status"] == "timeout"
            assert "need no running" not in passglot.last.stderr


def test_brief_peak_of_memory_counts(passglot):
    peak = "    import os\n    held = b'x' * 2**31\n    os._exit(0)\n"
    assert (
        passglot.score([sample(peak)], "--cold", "--timeout", "60")[0][0]["status"]
        == "out_of_memory"
    )


def test_waiting_for_a_cpu_is_not_charged(passglot):
    busy = "    import time\n    while time.process_time() < 0.5: pass\n" + RIGHT
    samples = [sample(f"{busy}# {n}\n") for n in range(12)]
    rows, _ = passglot.score(samples, "--workers", "12", "--timeout", "1", "--sandbox", "local")
    assert {row["status"] for row in rows} == {"passed"}
