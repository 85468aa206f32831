import json
import re

import pytest

from command_line import read_rows, sample
from shared_data import shared


def problem(number, inputs, outputs, difficulty="introductory", starter="", **more):
    tests = json.dumps({"inputs": inputs, "outputs": outputs, **more})
    row = {"id": number, "question": f"Question {number}.", "input_output": tests}
    return row | {"difficulty": difficulty, "starter_code": starter}


PROBLEMS = [
    problem(0, ["1\n", "2\n", ["3"], "4\n"], ["0.5\n", "1.0", ["1.5"], "2\n"]),
    problem(
        1,
        [[[1, 2]], [[]]],
        [[[[1, 1], [2, 2]]], [[]]],
        "interview",
        "def pair(xs):\n\t",
        fn_name="pair",
    ),
    problem(2, ["a\n"], ["1 2\n010\n"], "interview"),
    problem(3, [], []),
]


@pytest.fixture
def score(passglot):
    path = passglot.write(PROBLEMS, "problems.jsonl")
    return lambda rows, *flags: passglot.score(rows, "-b", "apps", "--problem-file", path, *flags)


def test_every_case_counts_towards_the_share(score, passglot):
    answers = {
        "print(int(input()) / 2)": ("passed", 1),
        "Here:\n```python\nprint(int(open(0).read()) / 2)\n```\nIt prints\n```\n0.5\n```": (
            "passed",
            1,
        ),
        "print(int(input()) // 2)": ("wrong_answer", 0.5),
        "n = int(input())\nwhile n == 2: pass\nprint(n / 2)": ("timeout", 0.75),
        "n = int(input())\nprint(n / 2)\nsys.exit(n == 1)": ("runtime_error", 0.75),
        "print(": ("compile_error", 0),
    }
    rows, scores = score([sample(text, "0000") for text in answers], "--timeout", "0.5")
    assert [(row["status"], row["share_passed"]) for row in rows] == list(answers.values())
    assert scores["py"]["metrics"] == pytest.approx(
        {"strict accuracy": 2 / 6, "tests passed": 4 / 6}
    )


def test_endless_answer_is_not_run_on_every_case(score):
    [row], _ = score(
        [sample("n = int(input())\nwhile n < 4: pass\nprint(2)", 0)], "--timeout", "0.2"
    )
    assert (row["status"], row["share_passed"]) == ("timeout", 0)


def test_default_limit_has_room_for_a_slow_reference(score):
    # A real one sieves ten million numbers for each case. Sleeping takes as long on any machine.
    [row], _ = score([sample("import time\ntime.sleep(5)\nprint('1 2 010')", 2)])
    assert row["status"] == "passed"


def test_words_keep_their_order_and_their_zeros(score):
    outputs = ["1  2 \\n\\n010", "2 1\\n010", "1 2\\n10", "1 2\\n010\\n010"]
    rows, _ = score([sample(f"print('{text}')", 2) for text in outputs])
    assert [row["passed"] for row in rows] == [True, False, False, False]


def test_functions_are_called(score):
    answers = [
        "def pair(xs):\n    return [(x, x) for x in xs]",
        "class Solution:\n    def pair(self, xs: List[int]):\n        return [[x, x] for x in xs]",
        "\treturn [[x, x] for x in xs]",
        "def pair(xs):\n    from unittest.mock import ANY\n    return ANY",
    ]
    rows, scores = score([sample(text, "APPS/1") for text in answers])
    assert [row["passed"] for row in rows] == [True, True, True, False]
    assert scores["py"]["by_difficulty"]["interview"]["pass@1"] == 0.75


def test_difficulties_are_shown_apart(score, passglot):
    score([sample("print(1)", number) for number in (0, 2)])
    assert re.search(r"(?s)by difficulty.*interview.*introductory", passglot.last.stdout)


def test_huge_integers_are_compared(passglot):
    huge = problem(0, [[9000]], ["HUGE"], fn_name="power")
    huge["input_output"] = huge["input_output"].replace('"HUGE"', "1" + "0" * 9000)
    samples = [sample(f"def power(n): return {base}**n", 0) for base in (10, 11)]
    flags = ["-b", "apps", "--problem-file", passglot.write([huge], "huge.jsonl")]
    rows, _ = passglot.score(samples, *flags)
    assert [row["status"] for row in rows] == ["passed", "wrong_answer"]


def test_what_cannot_be_run_is_skipped(score):
    halve = "console.log(require('fs').readFileSync(0, 'utf8') / 2)"
    rows, _ = score([sample(halve, number) for number in (0, 1, 3)], "-l", "js")
    assert [row["status"] for row in rows] == ["passed", "skipped", "skipped"]


def test_prompts_name_the_language(passglot):
    path = passglot.write(PROBLEMS, "problems.jsonl")
    passglot("translate", "-b", "apps", "-l", "py,rs", "--problem-file", path, "-o", ".")
    assert len(read_rows(passglot.folder / "apps-py.jsonl")) == 3
    assert all("Rust" in row["instruction"] for row in read_rows(passglot.folder / "apps-rs.jsonl"))


def test_real_references_pass(passglot):
    folder = shared("apps/train")
    samples = [
        sample(text, path.parent.name)
        for path in sorted(folder.glob("*/solutions.json"))
        for text in json.loads(path.read_text())
    ]
    rows, _ = passglot.score(samples, "-b", "apps", "--problem-file", folder)
    assert [
        (row["task_id"], row["detail"], row["failed_case"]) for row in rows if not row["passed"]
    ] == []


def test_recorded_verdicts_are_reproduced(passglot):
    samples = [
        sample(row["code"], path.name[:4], recorded=row["result"] is True)
        for path in sorted(shared("completions/apps/coderl").iterdir())
        for row in json.loads(path.read_text())
    ]
    rows, _ = passglot.score(
        samples, "-b", "apps", "--problem-file", shared("apps/train"), "--timeout", "1"
    )
    assert [
        (row["task_id"], row["detail"], row["failed_case"])
        for row in rows
        if row["passed"] != row["recorded"]
    ] == []
