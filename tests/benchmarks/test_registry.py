import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from command_line import read_rows, sample
from passglot.benchmarks.ds1000 import TEST_SET
from passglot.benchmarks.registry import BUILT_IN, choose_benchmark
from shared_data import ROOT


def test_every_benchmark_is_listed(passglot):
    lines = passglot("benchmarks").stdout.splitlines()[2:]
    assert [line.split()[0] for line in lines] == list(BUILT_IN)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("MBPP+", ("mbpp-plus", None)),
        ("humanevalplus", ("humaneval-plus", None)),
        ("pal-gsmhard-majority_voting", ("gsm-hard", None)),
        ("perturbed-humaneval-func_name-num_seeds_5", ("recode-func_name", None)),
        ("codexglue_code_to_text-ruby", ("code-to-text", "ruby")),
    ],
)
def test_other_tools_names_work(theirs, ours):
    assert choose_benchmark(theirs) == ours


def test_the_docs_example_adds_a_benchmark(passglot):
    page = (ROOT / "docs/adding-a-benchmark.md").read_text()
    (passglot.folder / "predict_output.py").write_text(
        re.search(r"(?s)```python\n(.*?)```", page)[1]
    )
    installed = passglot.folder / "predict_output-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: predict-output\nVersion: 1\n")
    group, line = re.search(r'entry-points\."(.*)"\]\n(.*)', page).groups()
    (installed / "entry_points.txt").write_text(f"[{group}]\n{line.replace(chr(34), '')}\n")
    assert "predict-output" in passglot("benchmarks").stdout
    problems = passglot.write([{"id": "a", "code": "print(6 * 7)", "output": "42"}], "p.jsonl")
    flags = ["-b", "predict-output", "--problem-file", problems]
    rows, _ = passglot.score([sample("42\n", "a"), sample("41", "a")], *flags)
    assert [row["passed"] for row in rows] == [True, False]
    passglot("translate", *flags, "-l", "py", "-o", ".")
    assert "print(6 * 7)" in read_rows(passglot.folder / "predict-output-py.jsonl")[0]["prompt"]


class Hub(BaseHTTPRequestHandler):
    """Has one data set, with one problem."""

    ROW = {"prompt": "Why?", "code_context": "", "metadata": {"problem_id": 0, "library": "Numpy"}}

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self):
        file = json.dumps(self.ROW).encode()
        listing = [{"type": "file", "path": TEST_SET.pattern, "size": len(file), "oid": "1" * 40}]
        about = {
            "id": TEST_SET.repository,
            "sha": TEST_SET.revision,
            "siblings": [{"rfilename": TEST_SET.pattern}],
        }
        api = json.dumps(listing if "/tree/" in self.path else about).encode()
        body = api if self.path.startswith("/api/") else file
        self.send_response(200 if TEST_SET.repository in self.path else 404)
        self.send_header("Content-Length", len(body))
        self.send_header("X-Repo-Commit", TEST_SET.revision)
        self.send_header("ETag", f'"{"1" * 40}"')
        self.end_headers()
        return body

    def log_message(self, *_):
        pass


def test_data_set_comes_from_the_hub(passglot):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        passglot.environment |= {
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HUB_CACHE": str(passglot.folder / "hub"),
            "HF_HUB_DISABLE_TELEMETRY": "1",
            "no_proxy": "127.0.0.1",
        }
        passglot("translate", "-b", "ds1000", "-l", "py", "-o", ".")
        absent = passglot("translate", "-b", "conala", "-l", "py", "-o", ".", code=1)
        server.shutdown()
    assert read_rows(passglot.folder / "ds1000-py.jsonl")[0]["prompt"] == "Why?"
    assert "--problem-file" in absent.stderr
