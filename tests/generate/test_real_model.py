"""A real model, behind a real server and in this process. See docs/generating.md to run it."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from .helpers import passglot, rows_of

MODEL = os.environ.get("PASSGLOT_TEST_MODEL")
pytestmark = pytest.mark.skipif(not MODEL, reason="set PASSGLOT_TEST_MODEL to a small chat model")


@pytest.fixture
def url():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    program = Path(sys.executable).with_name("transformers")
    command = [program, "serve", MODEL, "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen([*command, "--dtype", "float32"]) as server:
        try:
            while not listens(port):
                assert server.poll() is None, "the server did not start"
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_from_a_server_to_a_report_in_three_languages(url, tmp_path):
    samples, run = tmp_path / "samples.jsonl", tmp_path / "run"
    options = ["-l", "py,js,cpp", "--limit", 1, "--max-tokens", 48, "--concurrency", 1]
    result = passglot("generate", "--model", MODEL, "--base-url", url, *options, "-o", samples)
    assert result.returncode == 0, result.stderr
    rows = rows_of(samples)
    assert all(row["completion"] and row["usage"]["completion_tokens"] <= 48 for row in rows)

    assert passglot("eval", samples, "-o", run).returncode == 0
    languages = json.loads((run / "summary.json").read_text())["languages"]
    assert {code: each["samples"] for code, each in languages.items()} == {
        "py": 1,
        "js": 1,
        "cpp": 1,
    }
    cut_off = sum(row["finish_reason"] == "length" for row in rows)
    assert f"{cut_off} cut off by the token limit" in (run / "report.html").read_text()


@pytest.mark.parametrize("mode", ["chat", "completion"])
def test_a_local_model_follows_its_seed(tmp_path, mode):
    def answers(name):
        options = ["--backend", "transformers", "--mode", mode, "--temperature", 1.5, "--seed", 1]
        options += ["-l", "py", "--limit", 1, "-n", 3, "--per-request", 2, "--max-tokens", 8]
        result = passglot("generate", "--model", MODEL, *options, "-o", tmp_path / name)
        assert result.returncode == 0, result.stderr
        rows = rows_of(tmp_path / name)
        assert all(row["usage"]["completion_tokens"] <= 8 for row in rows)
        return [row["completion"] for row in rows]

    first = answers("first")
    assert len(set(first)) == 3
    assert answers("second") == first
