"""Real answers get the same rows through Ray as locally, whatever happens to the nodes.

`--language` narrows the input. Not in the default suite: pytest runs this only when it is named.
"""

import re
import time

import pytest

from cluster.driver import Driver, wait_for
from command_line import Command
from passglot.languages import find_languages
from passglot.records import read_records
from shared_data import shared

pytestmark = pytest.mark.xdist_group("parity")

# Programs print their own timings, addresses and build ids, which differ in any two runs.
VARYING = re.compile(r"(?<=in )\d+\.\d+(?= seconds)|[\d.]+(?= \w+/s)|0x[0-9a-f]+|<[0-9a-f]{32}>")


@pytest.fixture(scope="module")
def samples(pytestconfig):
    codes = {language.code for language in find_languages([pytestconfig.option.language])}
    paths = [
        path for path in sorted(shared("parity").iterdir()) if path.name.split(".")[0] in codes
    ]
    return [record.fields for record in read_records(paths)]


@pytest.fixture(scope="module")
def local_rows(samples, tmp_path_factory, open_sandbox):
    open_sandbox("docker")
    return Command(tmp_path_factory.mktemp("local")).score(samples, "--no-cache")[0]


@pytest.fixture
def head(rig, local_rows):
    return rig.add().start_ray(cpus=0)


def steady(row):
    return row | {"detail": VARYING.sub("#", row["detail"])}


def check(driver, local_rows):
    rows = driver.finish()
    pairs = list(zip(rows, local_rows, strict=True))
    print(len(rows), "rows;", sum(ours == theirs for ours, theirs in pairs), "are identical")
    print(driver.messages)
    differences = [
        (ours["language"], ours["task_id"], name, ours[name], theirs[name])
        for ours, theirs in pairs
        for name in theirs
        if steady(ours)[name] != steady(theirs)[name]
    ]
    assert not differences, "\n".join(map(repr, differences))


def at_work(driver, machine):
    driver.wait_for_more(50)
    driver.wait_until(lambda: machine.processes("SlotActor.judge"))


def test_steady_cluster(rig, head, samples, local_rows):
    workers = [rig.add().start_ray(head) for _ in range(2)]
    driver = Driver(head, samples)
    check(driver, local_rows)
    assert all(driver.node(worker)["programs"] for worker in workers)


def test_nodes_are_killed_cut_off_and_join_late(rig, head, samples, local_rows):
    doomed, flaky = (rig.add().start_ray(head) for _ in range(2))
    driver = Driver(head, samples, "--ray-wait", "600")
    at_work(driver, doomed)
    doomed.kill()

    at_work(driver, flaky)
    flaky.cut_off()
    time.sleep(5)  # too short for Ray to give it up
    flaky.reconnect()
    at_work(driver, flaky)
    flaky.cut_off()
    driver.wait_until(lambda: f"Node {flaky.address} has left" in driver.messages)
    flaky.reconnect()
    # A node that finds itself given up exits. Under `ray up`, the autoscaler then starts it.
    wait_for(lambda: not flaky.processes("raylet/raylet"))
    flaky.start_ray(head)

    at_work(driver, flaky)  # it is the only worker now
    late = rig.add().start_ray(head)
    check(driver, local_rows)
    assert driver.node(flaky)["programs"]
    assert driver.node(late)["programs"]
