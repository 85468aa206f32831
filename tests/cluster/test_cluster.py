"""Real Ray in the rig. The head has no CPU to offer and no Docker."""

import json

import pytest

from benchmarks.test_apps import PROBLEMS as APPS
from benchmarks.test_evalplus import STRETCH
from cluster.driver import Driver, slow_samples, slow_statuses, wait_for
from cluster.rig import HOME, ROOT
from command_line import RIGHT, read_rows, sample
from passglot.languages import find_language

pytestmark = pytest.mark.xdist_group("ray")

NO_DOCKER = {"DOCKER_HOST": "unix:///tmp/no-docker.sock"}
EXAMPLES = [ROOT / "examples/samples" / f"{code}.jsonl" for code in ("py", "lua", "pl")]


@pytest.fixture(scope="module")
def head(module_rig):
    return module_rig.add(**NO_DOCKER).start_ray(cpus=0)


@pytest.fixture(scope="module")
def sound(module_rig, head):
    return module_rig.add().start_ray(head)


def node_with_perl(rig, head, script):
    tools = rig.folder / f"tools-{len(rig.machines)}" / "bin"
    tools.mkdir(parents=True)
    (tools / "perl").write_text(f"#!/bin/sh\n{script}\n")
    (tools / "perl").chmod(0o755)
    return rig.add(PATH=f"{tools}:{rig.environment['PATH']}").start_ray(head)


class TestEmptyCluster:
    """These come first, before the head has a worker."""

    def test_it_shows_demand_and_then_says_that_no_node_is_usable(self, head):
        driver = Driver(head, [sample()], "--ray-wait", "20")
        driver.wait_until(lambda: "pending tasks/actors" in head.run("ray", "status").stdout)
        driver.finish(code=1)
        assert "no usable node" in driver.messages

    def test_address_that_does_not_answer(self, head):
        failed = head.run(
            *("passglot", "eval", EXAMPLES[0], "--ray"),
            environment={"RAY_ADDRESS": f"{head.address}:6380"},
            code=1,
        )
        assert "no Ray cluster answers" in failed.stderr


def test_rows_equal_a_local_runs(head, sound, passglot, open_sandbox):
    open_sandbox("docker")
    samples = [row for path in EXAMPLES for row in read_rows(path)]
    expected, _ = passglot.score(samples, "--sandbox", "docker")
    driver = Driver(head, samples)
    assert driver.finish() == expected
    assert [row["status"] for row in expected] == [row["intended"] for row in samples]
    assert driver.output == passglot.last.stdout


@pytest.mark.parametrize(
    ("benchmark", "problem", "samples"),
    [
        ("humaneval-plus", STRETCH, [sample("    return [0.0, 0.5]", "HumanEval/900")]),
        ("apps", APPS[0], [sample("print(int(input()) // 2)", 0)]),
        ("gsm8k", {"question": "?", "answer": "#### 7"}, [sample("print(7)", 0)]),
        ("conala", {"intent": "?", "snippet": "a.b(c)"}, [sample("a.b(d)", 0)]),
    ],
)
def test_benchmarks_own_ways_of_judging_travel(head, sound, passglot, benchmark, problem, samples):
    problems = head.rig.folder / f"{benchmark}.json"
    problems.write_text(json.dumps(problem))
    flags = ["-b", benchmark, "--problem-file", problems]
    driver = Driver(head, samples, *flags)
    assert driver.finish() == passglot.score(samples, *flags)[0]
    assert driver.output == passglot.last.stdout


@pytest.mark.parametrize("kind", ["docker", "local"])
def test_candidates_reach_nothing_of_rays(head, sound, open_sandbox, kind):
    open_sandbox(kind)
    (sound.home / "ray_bootstrap_key.pem").write_text("not a real key")
    attempts = [
        f"import socket; socket.create_connection(('{head.address}', 6379), 2)",
        f"open('{HOME}/.ray/auth_token').read()",
        f"open('{HOME}/ray_bootstrap_key.pem').read()",
    ]
    for attempt in attempts:
        sound.run("python", "-I", "-S", "-c", attempt)  # the node itself can
    attempts += ["import os; [k for k in os.environ if k.startswith('RAY')][0]", "pass"]
    samples = [sample(f"    {attempt}\n{RIGHT}") for attempt in attempts]
    rows = Driver(head, samples, "--sandbox", kind, "--extract", "none").finish()
    assert [row["status"] for row in rows] == ["runtime_error"] * 4 + ["passed"]


def test_nothing_outlives_a_killed_driver(head, sound, open_sandbox):
    open_sandbox("local")
    sleeper = sample("    import os; os.system('sleep 614.25')\n")
    driver = Driver(head, [sleeper], "--sandbox", "local", "--timeout", "600")
    driver.wait_until(lambda: sound.processes("sleep 614.25"))
    driver.kill()
    wait_for(lambda: not sound.processes("sleep 614.25"), 60)
    wait_for(lambda: not list(sound.home.parent.glob("passglot*")), 60)


def test_late_nodes_work_only_if_their_toolchain_is_sound_and_the_same(
    module_rig, head, sound, open_sandbox
):
    if missing := open_sandbox("local").missing_tools(find_language("pl")):
        pytest.skip(missing)
    # Enough to last until the test ends it, however slow the machine.
    answer = "    return $x + $y;\n}\nsleep 1; # %d"
    samples = [sample(answer % n, language="pl") for n in range(600)]
    driver = Driver(head, samples, "--sandbox", "local", "--extract", "none")
    driver.wait_for_more(1)
    broken = node_with_perl(module_rig, head, "exit 0")
    other = node_with_perl(
        module_rig, head, '[ "$1" = -e ] && echo Perl v4 || exec /usr/bin/perl "$@"'
    )
    late = module_rig.add().start_ray(head)
    for said in (
        f"Node {broken.address} gets no work: Perl fails its self-test",
        f"Node {other.address} gets no work: its Perl is 'Perl v4', but this run uses",
    ):
        driver.wait_until(lambda: said in driver.messages)  # noqa: B023
    driver.wait_until(lambda: late.processes("SlotActor.judge"))
    driver.wait_until(lambda: not broken.processes("SlotActor") + other.processes("SlotActor"))
    driver.kill()
    for machine in (broken, other, late):  # unlike a kill, this tells the head at once
        machine.run("ray", "stop")


def freeze_busy_slots(machine):
    slots = machine.processes("SlotActor.judge")
    for slot in slots:
        slot.suspend()
    return slots


def test_losing_a_driver_a_slot_and_a_node_changes_no_result(module_rig, head, sound):
    doomed = module_rig.add().start_ray(head)
    driver = Driver(head, slow_samples(300, 0.02))
    driver.wait_for_more(20)
    driver.kill()
    kept = driver.verdicts
    driver.start()
    driver.wait_for_more(20)
    # Otherwise the node that is ready first could finish the run before the other has any work.
    driver.wait_until(lambda: all([freeze_busy_slots(sound), freeze_busy_slots(doomed)]))
    doomed.kill()
    for slot in sound.processes("SlotActor"):
        slot.kill()
    statuses = [row["status"] for row in driver.finish()]
    assert statuses == slow_statuses(300)
    assert f"{kept} of 300 samples need no running" in driver.messages
    assert driver.node(sound)["programs"] + driver.node(doomed)["programs"] == 300 - kept


def test_private_cluster_contacts_nothing_and_ends_with_the_run(rig):
    alone = rig.add()
    driver = Driver(alone, EXAMPLES[:1])
    rows = driver.finish()
    assert [row["status"] for row in rows] == [row["intended"] for row in rows]
    assert not rig.refused()
    wait_for(lambda: not alone.processes("raylet") + alone.processes("gcs_server"), 30)
