"""Nodes pull their images from a real registry, which runs on this machine's loopback.

Not in the default suite: pytest runs a `slow_` file only when it is named.
"""

import json
import os
import shutil
import socket
import subprocess
from contextlib import suppress

import docker
import pytest

from cluster.driver import Driver, wait_for
from command_line import WRONG, sample
from passglot.languages import find_language
from passglot.sandbox.images import image_of


@pytest.fixture
def registry(tmp_path):
    if not shutil.which("docker-registry"):
        pytest.skip("docker-registry is not installed")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    storage = {"filesystem": {"rootdirectory": str(tmp_path / "images")}}
    settings, log = tmp_path / "registry.yml", tmp_path / "registry.log"
    settings.write_text(
        json.dumps({"version": "0.1", "storage": storage, "http": {"addr": address}})
    )
    with log.open("w") as file:
        server = subprocess.Popen(["docker-registry", "serve", settings], stdout=file, stderr=file)
    try:
        wait_for(lambda: "listening on" in log.read_text(), 60)
        yield address
    finally:
        server.kill()
        server.wait()


def test_image_is_pulled_and_never_built(rig, registry, open_sandbox, monkeypatch):
    python, engine = find_language("py"), docker.from_env()
    open_sandbox("docker").install([python])
    image = engine.images.get(image_of(python).tag)
    # Another base gives a tag that the engine lacks, with no image of anyone's removed.
    base = f"no-such-base-{os.urandom(4).hex()}"
    monkeypatch.setenv("PASSGLOT_BASE_IMAGE", base)
    tag = image_of(python).tag
    node, pushed = rig.add(PASSGLOT_BASE_IMAGE=base), f"{registry}/{tag}"
    driver = Driver(node, [sample(), sample(WRONG)], "--registry", registry)
    driver.finish(code=1)
    assert f"cannot pull {pushed}" in driver.messages
    try:
        image.tag(pushed)
        engine.images.push(pushed)
        engine.images.remove(pushed, noprune=True)
        driver.start()
        assert [row["status"] for row in driver.finish()] == ["passed", "wrong_answer"]
        assert driver.messages.count(f"Pulling {pushed}") == 1
    finally:
        for name in (pushed, tag):
            with suppress(docker.errors.ImageNotFound):
                engine.images.remove(name, noprune=True)
