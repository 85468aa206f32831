"""What a release stored still opens. Nothing under `stored/` may ever be changed."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from command_line import ADD, read_rows
from passglot.store import Store
from passglot.verdict import Verdict


@pytest.fixture(params=sorted(Path(__file__).with_name("stored").iterdir()), ids=lambda p: p.name)
def stored(request, passglot):
    shutil.copytree(request.param, passglot.folder, dirs_exist_ok=True)
    return passglot


def test_run_folder_is_read_whole(stored):
    report = json.loads(stored("report", "run", "--format", "json").stdout)
    assert {each["language"]: each["score"] for each in report["scores"]} == {"js": 1, "py": 0.5}
    assert "return x - y" in stored("show", "run", ADD, "-l", "py").stdout
    stored("report", "run", "-o", "report.html")
    assert len(stored("export", "run", "-f", "human-eval").stdout.splitlines()) == 3


def test_same_command_is_still_at_home_in_its_folder(stored):
    before = read_rows(stored.folder / "run/results.jsonl")
    stored("eval", "samples.jsonl", "-o", "run")
    after = read_rows(stored.folder / "run/results.jsonl")
    assert [row["status"] for row in after] == [row["status"] for row in before]


def test_cached_verdicts_are_read_whole(stored):
    path = stored.folder / "cache/verdicts.sqlite"
    with closing(sqlite3.connect(path)) as database:
        keys = [key for [key] in database.execute("SELECT key FROM entries")]
    with closing(Store(path)) as store:
        statuses = sorted(Verdict.loads(store.get(key)).status for key in keys)
    assert statuses == ["passed", "passed", "wrong_answer"]
