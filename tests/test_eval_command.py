"""`passglot eval` keeps its contract."""

import json

import pytest

from command_line import ADD, RIGHT, WRONG, sample
from passglot.benchmarks.registry import open_benchmark
from passglot.records import read_records
from passglot.supervisor.scratch import Stream
from shared_data import ROOT, shared


def test_rows_keep_order_and_fields_and_ours_win(passglot):
    samples = [sample(WRONG, seed=1, passed=True), sample(RIGHT, seed=2), sample("    (", seed=3)]
    rows, scores = passglot.score(samples, "--k", "1,2,4")
    assert [(row["seed"], row["passed"], row["status"]) for row in rows] == [
        (1, False, "wrong_answer"),
        (2, True, "passed"),
        (3, False, "compile_error"),
    ]
    assert rows[0]["failed_case"] == {"input": "0, 1", "expected": "1", "actual": "-1"}
    assert scores["py"]["pass@1"] == pytest.approx(1 / 3)
    assert scores["py"]["pass@2"] == pytest.approx(2 / 3)
    assert "pass@4" not in scores["py"]
    assert "partial: 1 of 164" in passglot.last.stdout
    assert "\x1b" not in passglot.last.stdout + passglot.last.stderr


def test_one_file_mixes_languages_under_their_usual_names(passglot):
    samples = [sample(), sample("  return x + y;\n}", language="JavaScript")]
    rows, scores = passglot.score(samples)
    assert [(row["language"], row["passed"]) for row in rows] == [("py", True), ("js", True)]
    assert (scores["py"]["tests"], scores["js"]["tests"]) == ("published", "translated")
    assert scores["js"]["toolchain"].startswith("v")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (json.dumps(sample(task_id="HumanEval/164")), "unknown task id 'HumanEval/164'"),
        (json.dumps({"task_id": ADD}), "'completion' is missing"),
        (json.dumps({"completion": RIGHT}), "'task_id' is missing"),
        (json.dumps(sample(7)), "must be a string"),
        (json.dumps({"task_id": ADD, "text": RIGHT}), "'text' is ambiguous"),
        (json.dumps(sample(language="cobol")), "unknown language 'cobol'"),
        (json.dumps(sample(task_id="Rust/0")), "humanevalpack-synthesize"),
        (json.dumps({"name": "a", "prompt": "", "tests": " ", "completion": ""}), "is empty"),
        ('{"task_id": "HumanEval/0", "compl', "broken JSON"),
    ],
)
def test_bad_line_is_named_before_anything_runs(passglot, line, cause):
    path = passglot.folder / "samples.jsonl"
    path.write_text(f"{json.dumps(sample())}\n\n{line}\n")
    said = passglot("eval", path, code=2).stderr
    assert "samples.jsonl:3: " in said
    assert cause in said
    assert not (passglot.folder / "runs").exists()


@pytest.mark.parametrize(
    "flags", [["--k", "0"], ["--k", "x"], ["--timeout", "0"], ["-b", "nothing"], ["-l", "cobol"]]
)
def test_bad_flag_exits_2(passglot, flags):
    passglot("eval", passglot.write([sample()]), *flags, code=2)


def test_empty_or_missing_file_is_an_error(passglot):
    assert "empty" in passglot("eval", passglot.write([]), code=2).stderr
    assert "absent.jsonl" in passglot("eval", "absent.jsonl", code=2).stderr


def test_without_docker_auto_is_local_and_docker_fails(passglot):
    passglot.environment["DOCKER_HOST"] = f"unix://{passglot.folder}/no.sock"
    rows, _ = passglot.score([sample()])
    assert rows[0]["passed"]
    assert "local sandbox" in passglot.last.stderr
    assert "Docker" in passglot("eval", "samples.jsonl", "--sandbox", "docker", code=1).stderr


def test_missing_toolchain_stops_the_run_with_the_fix(passglot):
    passglot.environment["PATH"] = str(passglot.folder)
    samples = passglot.write([sample(language="js")])
    assert "apt install" in passglot("eval", samples, "--sandbox", "local", code=1).stderr


def test_broken_toolchain_is_a_setup_error_not_a_score(passglot):
    node = passglot.folder / "tools" / "bin" / "node"
    node.parent.mkdir(parents=True)
    node.write_text("#!/bin/sh\necho v0\n")
    node.chmod(0o755)
    passglot.environment["PATH"] = f"{node.parent}:/usr/bin:/bin"
    samples = passglot.write([sample(language="js")])
    assert "self-test" in passglot("eval", samples, "--sandbox", "local", code=1).stderr


def test_samples_in_the_wrong_language_get_a_warning(passglot):
    passglot.score([sample(f"    return x + {n}; }}") for n in range(5)])
    assert "5 of 5 samples in py do not compile" in passglot.last.stderr
    assert "SyntaxError" in passglot.last.stderr


def test_all_reference_solutions_pass(passglot):
    sources = open_benchmark("humaneval", None).read(translated=False).problems.values()
    samples = [sample(s.reference.removeprefix(s.prompt), s.task_id) for s in sources]
    _, scores = passglot.score(samples)
    assert (scores["py"]["pass@1"], scores["py"]["problems"]) == (1, 164)
    assert scores["py"]["partial"] is False


def test_an_object_that_equals_everything_passes_nothing(passglot):
    cheat = "    from unittest.mock import ANY\n    return ANY\n"
    _, scores = passglot.score([sample(cheat, f"HumanEval/{n}") for n in range(164)])
    assert scores["py"]["pass@1"] == 0


def test_openais_example_scores_a_half(passglot):
    problems = shared("humaneval/example_problem.jsonl")
    _, scores = passglot.score(
        shared("humaneval/example_samples.jsonl"), "--problem-file", problems
    )
    assert scores["py"]["pass@1"] == 0.5


def test_recorded_verdicts_are_reproduced(passglot):
    path = shared("completions/humaneval/gemini-1.5-flash-n3.jsonl_results.jsonl.gz")
    # A brute-force answer to problem 129 needs more than the usual 3 s on a slow machine.
    rows, _ = passglot.score(path, "--timeout", 15)
    assert [row["passed"] for row in rows] == [r.fields["passed"] for r in read_records([path])]


def test_bundled_examples_get_the_verdicts_that_they_name(passglot, pytestconfig, lacking):
    codes = pytestconfig.option.language.replace("all", "*").split(",")
    files = [path for code in codes for path in (ROOT / "examples/samples").glob(f"{code}.jsonl")]
    files = [path for path in files if not lacking(path.stem)]
    rows, _ = passglot.score([record.fields for record in read_records(files)])
    assert [row["status"] for row in rows] == [row["intended"] for row in rows]


def test_streams_work_on_a_python_built_for_an_old_libc(monkeypatch):
    monkeypatch.delattr("os.memfd_create", raising=False)  # as in conda's
    stream = Stream()
    stream.offer("text")
    assert stream.text(10) == "text"
