"""The real `ray up` and `ray submit` over SSH, on a head and two workers that start bare.

Not in the default suite: pytest runs a `slow_` file only when it is named.
"""

import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from cluster.driver import slow_samples, slow_statuses, wait_for
from cluster.rig import HOME, ROOT, Rig, obstacle
from command_line import RIGHT, read_rows, sample
from passglot.languages import language_codes

pytestmark = pytest.mark.xdist_group("ssh")

ALIVE = "import ray; ray.init('auto'); print('alive', sum(n['Alive'] for n in ray.nodes()))"


class Cluster:
    def __init__(self, rig):
        wheels = download_wheels(rig.folder / "wheels")
        self.folder, self.file = rig.folder, rig.folder / "cluster.yaml"
        key = rig.folder / "key"
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
        self.laptop = rig.add()
        self.head, *self.workers = (bare_node(rig, key, wheels) for _ in range(3))
        text = (ROOT / "cluster.yaml").read_text()
        for placeholder, value in {
            "head_ip: HEAD_IP": f"head_ip: {self.head.address}",
            "WORKER_IPS": ", ".join(worker.address for worker in self.workers),
            "SSH_USER": "root",
            "SSH_KEY_FILE": str(key),
        }.items():
            text = text.replace(placeholder, value)
        self.file.write_text(text)

    def ray(self, command, *arguments, **options):
        arguments = ["ray", command, self.file, *arguments]
        return self.laptop.run(*arguments, folder=ROOT, timeout=3600, **options).stdout

    def wait_for_nodes(self, count):
        wait_for(lambda: f"alive {count}" in self.ray("exec", f'python -c "{ALIVE}"'), 1800)


def download_wheels(folder):
    """The rig has no route out, so its pip installs from a folder."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needs = [*project["project"]["dependencies"], *project["build-system"]["requires"]]
    [pinned] = {word for word in (ROOT / "cluster.yaml").read_text().split() if "ray==" in word}
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "-qw", folder, pinned, *needs], check=True
    )
    return folder


def bare_node(rig, key, wheels):
    """It has sshd, Python and Docker, but neither Ray nor passglot."""
    node = rig.add(PIP_NO_INDEX="1", PIP_FIND_LINKS=str(wheels), PIP_COMPILE="false")
    (node.home / ".bashrc").write_text(f"export PATH={sys.base_prefix}/bin:$PATH\n")
    passed_on = {n: v for n, v in node.environment.items() if n not in ("PATH", "PYTHONPATH")}
    settings = {
        "HostKey": key,
        "AuthorizedKeysFile": f"{key}.pub",
        "StrictModes": "no",
        "PidFile": "none",
        "SetEnv": " ".join(f"{name}={value}" for name, value in passed_on.items()),
    }
    Path("/run/sshd").mkdir(exist_ok=True)
    options = [f"-o{name}={value}" for name, value in settings.items()]
    node.run(shutil.which("sshd"), "-f", "/dev/null", *options)
    return node


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, open_sandbox):
    open_sandbox("docker")
    if reason := obstacle("sshd", "ssh", "rsync"):
        pytest.skip(reason)
    with Rig(tmp_path_factory.mktemp("rig")) as rig:
        cluster = Cluster(rig)
        cluster.ray("up", "--yes", "--disable-usage-stats")
        yield cluster
    assert rig.refused() <= rig.ADDRESS_DISCOVERY


def test_submit_scores_the_examples_in_every_language(cluster):
    said = cluster.ray("submit", "run.py")
    table = {words[0] for line in said.splitlines() if "humaneval" in (words := line.split())}
    assert table == set(language_codes())
    [run] = (cluster.head.home / "runs").iterdir()
    rows = read_rows(run / "results.jsonl")
    assert len(rows) == sum(len(read_rows(path)) for path in ROOT.glob("examples/samples/*"))
    assert [row["status"] for row in rows] == [row["intended"] for row in rows]
    assert json.loads((run / "summary.json").read_text())["sandbox"] == "docker"


def test_samples_go_up_every_node_works_and_the_run_comes_back(cluster):
    cluster.wait_for_nodes(3)
    samples = slow_samples(300, 0.5)
    samples += [
        sample(f"    open('{HOME}/{secret}').read()\n{RIGHT}")
        for secret in ("ray_bootstrap_key.pem", ".ray/auth_token")
        if (cluster.head.home / secret).stat()
    ]
    (cluster.folder / "samples.jsonl").write_text("".join(json.dumps(s) + "\n" for s in samples))
    cluster.ray("rsync-up", cluster.folder / "samples.jsonl", "samples.jsonl")
    cluster.ray("submit", "run.py", "--", "samples.jsonl", "-o", "my-run", "--k", "1,10")
    cluster.ray("rsync-down", "my-run", cluster.folder)
    statuses = [row["status"] for row in read_rows(cluster.folder / "my-run/results.jsonl")]
    assert statuses == [*slow_statuses(300), "runtime_error", "runtime_error"]
    nodes = json.loads((cluster.folder / "my-run/summary.json").read_text())["nodes"]
    assert [node["programs"] > 0 for node in nodes] == [True] * 3


def test_ray_job_submit(cluster):
    job = cluster.folder / "job"
    job.mkdir()
    shutil.copy(ROOT / "examples/samples/lua.jsonl", job / "two words.jsonl")
    tunnel = cluster.laptop.start("ray", "dashboard", cluster.file, folder=ROOT)
    wait_for(lambda: ":8265" in cluster.laptop.run("ss", "-Hltn").stdout)
    said = cluster.laptop.run(
        *("ray", "job", "submit", "--address", "http://127.0.0.1:8265", "--working-dir", job),
        *("--", "passglot", "eval", "--ray", "two words.jsonl", "-o", f"{HOME}/job-run"),
    )
    assert tunnel.poll() is None
    assert "humaneval" in said.stdout
    rows = read_rows(cluster.head.home / "job-run/results.jsonl")
    assert [row["status"] for row in rows] == [row["intended"] for row in rows]


def test_worker_that_was_cut_off_is_started_again(cluster):
    cluster.wait_for_nodes(3)
    cluster.workers[0].cut_off()
    cluster.wait_for_nodes(2)
    cluster.workers[0].reconnect()
    cluster.wait_for_nodes(3)
