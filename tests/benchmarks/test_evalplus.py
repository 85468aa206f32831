import gzip
import json
import random

import pytest

from command_line import sample
from passglot.records import read_records
from shared_data import shared

STRETCH = {
    "task_id": "HumanEval/900",
    "prompt": 'def stretch(n):\n    """The halves of 0 to n - 1."""\n',
    "entry_point": "stretch",
    "canonical_solution": "    return [i / 2 for i in range(n)]\n",
    "test": "def check(f):\n    assert f(2) == [0.0, 0.5]\n",
    "base_input": [[2]],
    "plus_input": [[0], [3], [3000]],
    "atol": 0,
}


def flags(passglot, *problems, name="humaneval-plus"):
    return ["-b", name, "--problem-file", passglot.write(problems, "problems.jsonl")]


def test_base_and_plus_are_scored_apart(passglot):
    answers = {
        "    return [i * 0.5 + 1e-9 for i in range(n)]": ("passed", True),
        "    return [0.0, 0.5]": ("wrong_answer", True),
        "    return [i / 2 for i in range(min(n, 2999))]": ("wrong_answer", True),
        "    return [i / 2 + 0 / n for i in range(n)] or 1 / n": ("runtime_error", True),
        "    return tuple(i / 2 for i in range(n))": ("wrong_answer", False),
        "    from unittest.mock import ANY\n    return ANY": ("wrong_answer", False),
        "    import os\n    os._exit(0)": ("runtime_error", False),
    }
    samples = [sample(text, "HumanEval/900") for text in answers]
    rows, scores = passglot.score(samples, *flags(passglot, STRETCH))
    assert [(row["status"], row["base_passed"]) for row in rows] == list(answers.values())
    assert rows[1]["failed_case"] == {"input": "0", "expected": "[]", "actual": "[0.0, 0.5]"}
    assert scores["py"]["pass@1"] == pytest.approx(1 / 7)
    assert scores["py"]["metrics"] == {"base pass@1": pytest.approx(4 / 7)}
    assert "base pass@1" in passglot.last.stdout


def test_large_results_are_equal_as_python_has_it(passglot):
    problem = STRETCH | {"canonical_solution": "    return [float(i) for i in range(n)]\n"}
    answers = ["list(range(n))", "[i + (i == 2999) for i in range(n)]"]
    samples = [sample(f"    return {text}", "HumanEval/900") for text in answers]
    rows, _ = passglot.score(samples, *flags(passglot, problem))
    assert [row["passed"] for row in rows] == [True, False]


def test_one_slow_call_is_a_timeout(passglot):
    slow = sample("    while n == 3: pass\n    return [i / 2 for i in range(n)]", "HumanEval/900")
    [row], _ = passglot.score([slow], *flags(passglot, STRETCH))
    assert (row["status"], row["failed_case"]["input"]) == ("timeout", "3")


def test_extra_cases_are_translated_under_the_same_prompt(passglot):
    problem = STRETCH | {
        "plus_input": [[3], [2.5], [1000]],
        "canonical_solution": "    return [i / 2 for i in range(int(n))]\n",
    }
    right = "  return Array.from({length: n}, (_, i) => i / 2);\n}"
    samples = [sample(text, "HumanEval/900") for text in (right, "  return [0, 0.5];\n}")]
    rows, scores = passglot.score(samples, "-l", "js", *flags(passglot, problem))
    assert [(row["passed"], row["base_passed"]) for row in rows] == [(True, True), (False, True)]
    assert scores["js"]["cases_left_out"] == {"HumanEval/900": ["2.5 is not of type int"]}


def test_mbpps_lists_become_the_tuples_that_they_were(passglot):
    problem = STRETCH | {
        "task_id": "Mbpp/2",
        "prompt": "",
        "entry_point": "similar_elements",
        "canonical_solution": "def similar_elements(a, b): return tuple(set(a) & set(b))",
        "base_input": [[[1, 2, 3], [3, 2]]],
        "plus_input": [],
    }
    answer = "def similar_elements(a, b): return [x for x in b + () if x in a]"
    [row], _ = passglot.score(
        [sample(answer, "Mbpp/2")], *flags(passglot, problem, name="mbppplus")
    )
    assert row["passed"], row["detail"]


def test_tests_that_a_row_carries_do_not_replace_the_extra_cases(passglot):
    problem = STRETCH | {"task_id": "Mbpp/900"}
    row = {"name": "mbpp_900_stretch", "prompt": STRETCH["prompt"], "tests": "stretch(2)"}
    row["completion"] = "    return [0.0, 0.5]"
    [row], _ = passglot.score([row], *flags(passglot, problem, name="mbpp-plus"))
    assert (row["base_passed"], row["passed"]) == (True, False)


def some(rows, pytestconfig):
    return rows if pytestconfig.option.full else random.Random(0).sample(rows, 25)


@pytest.mark.parametrize(
    ("name", "file"),
    [("humaneval-plus", "HumanEvalPlus-v0.1.10"), ("mbpp-plus", "MbppPlus-v0.2.0")],
)
def test_references_pass(passglot, pytestconfig, name, file):
    path = shared(f"evalplus/{file}.jsonl.gz")
    problems = some([record.fields for record in read_records([path])], pytestconfig)
    samples = [sample(row["canonical_solution"], row["task_id"]) for row in problems]
    rows, _ = passglot.score(samples, "-b", name, "--problem-file", path, "--extract", "none")
    assert {row["task_id"]: row["detail"] for row in rows if not row["passed"]} == {}


@pytest.mark.parametrize(
    ("name", "file"), [("humaneval", "HumanEvalPlus-v0.1.9"), ("mbpp", "MbppPlus-v0.1.0")]
)
def test_recorded_verdicts_are_reproduced(passglot, pytestconfig, name, file):
    path = shared(f"completions/evalplus/qwen2.5-coder-7b/{name}/generated_eval_results.json.gz")
    recorded = json.loads(gzip.decompress(path.read_bytes()))["eval"]
    # These verdicts rest on Python's hash seed, or on the machine's speed.
    for number in (249, 579, 160, 392, 599):
        recorded.pop(f"Mbpp/{number}", None)
    samples = some([each for [each] in recorded.values()], pytestconfig)
    problems = shared(f"evalplus/{file}.jsonl.gz")
    rows, _ = passglot.score(samples, "-b", f"{name}-plus", "--problem-file", problems)
    assert [(row["task_id"], row["base_passed"], row["passed"]) for row in rows] == [
        (
            row["task_id"],
            row["base_status"] == "pass",
            row["base_status"] == row["plus_status"] == "pass",
        )
        for row in rows
    ]


def test_answers_to_a_slow_problem_start_first(passglot):
    slow = STRETCH | {
        "task_id": "HumanEval/901",
        "canonical_solution": "    import time\n    until = time.process_time() + 0.15\n"
        "    while time.process_time() < until: pass\n    return []\n",
    }
    tells_the_time = "    import time\n    return str(time.time_ns())"
    samples = [sample(tells_the_time, task_id) for task_id in ("HumanEval/900", "HumanEval/901")]
    rows, _ = passglot.score(samples, *flags(passglot, STRETCH, slow), "--workers", "1")
    quick_start, slow_start = (row["failed_case"]["actual"] for row in rows)
    assert slow_start < quick_start
