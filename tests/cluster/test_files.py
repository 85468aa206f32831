"""What ships for clusters, checked without starting Ray."""

import importlib.resources
import json
import subprocess
import sys

import jsonschema
import pytest
import yaml

from cluster.rig import ROOT
from command_line import sample


@pytest.mark.parametrize("name", ["cluster.yaml", "examples/aws-cluster.yaml"])
def test_cluster_file_is_valid_and_reports_no_usage(name):
    cluster = yaml.safe_load((ROOT / name).read_text())
    schema = importlib.resources.files("ray") / "autoscaler" / "ray-schema.json"
    jsonschema.validate(cluster, json.loads(schema.read_text()))
    assert all((ROOT / path).exists() for path in cluster["file_mounts"].values())
    head, worker = (cluster[f"{role}_start_ray_commands"][-1] for role in ("head", "worker"))
    assert "--disable-usage-stats" in head and "--disable-usage-stats" in worker
    assert "RAY_USAGE_STATS_REPORT_URL=http://127.0.0.1" in head


def test_local_run_does_not_import_ray(passglot):
    script = "import sys, passglot; passglot.evaluate('samples.jsonl'); print('ray' in sys.modules)"
    passglot.write([sample()])
    said = subprocess.check_output(
        [sys.executable, "-c", script], cwd=passglot.folder, env=passglot.environment, text=True
    )
    assert said == "False\n"


def test_registry_needs_ray(passglot):
    refused = passglot("eval", passglot.write([sample()]), "--registry", "images", code=2)
    assert "--registry needs --ray" in refused.stderr
