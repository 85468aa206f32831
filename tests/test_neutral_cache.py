import base64
import os
import pickle
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from passglot.benchmarks.registry import open_benchmark
from passglot.paths import own_source
from passglot.problems import neutral_cache, recording
from passglot.problems.recording import record_problems


@pytest.fixture
def sources(need, monkeypatch, tmp_path):
    need("py")
    monkeypatch.setenv("PASSGLOT_CACHE", str(tmp_path))
    return list(open_benchmark("humaneval", None, None).read(True).problems.values())


def test_kept_forms_are_the_ones_that_were_made(sources, any_sandbox, monkeypatch):
    made = record_problems(sources, any_sandbox)
    monkeypatch.delattr(recording, "neutral_form")
    assert list(map(repr, record_problems(sources, any_sandbox))) == list(map(repr, made))


def test_edited_problem_is_made_again(sources, any_sandbox):
    record_problems(sources[:1], any_sandbox)
    [edited] = record_problems([replace(sources[0], description="Other words.")], any_sandbox)
    assert edited.description == ("Other words.",)


def test_another_passglots_form_is_replaced(sources, any_sandbox, monkeypatch, tmp_path):
    [made] = record_problems(sources[:1], any_sandbox)
    newer = replace(made, description=("Other words.",))
    monkeypatch.setattr(neutral_cache, "own_source", lambda: "newer")
    monkeypatch.setattr(recording, "neutral_form", lambda *_: newer)
    assert record_problems(sources[:1], any_sandbox) == [newer]
    with closing(sqlite3.connect(tmp_path / "neutral-forms.sqlite")) as database:
        assert database.execute("SELECT count(*) FROM entries").fetchone() == (1,)


def test_cache_cannot_run_code(sources, any_sandbox, tmp_path):
    class Planted:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    made = record_problems(sources[:1], any_sandbox)
    with closing(sqlite3.connect(tmp_path / "neutral-forms.sqlite")) as database, database:
        planted = f"{own_source()} {base64.b64encode(pickle.dumps(Planted())).decode()}"
        assert database.execute("UPDATE entries SET value = ?", [planted]).rowcount == 1
    assert record_problems(sources[:1], any_sandbox) == made
    assert not (tmp_path / "ran").exists()
