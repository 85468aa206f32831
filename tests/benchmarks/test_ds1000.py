"""The image takes gigabytes, so what needs it runs only where it is built, or with `--full`."""

import random

import pytest

from command_line import sample
from passglot.benchmarks.ds1000 import Snippet
from passglot.languages import find_language
from passglot.options import Extraction
from passglot.records import read_records
from passglot.tasks import OwnTask
from shared_data import shared


@pytest.mark.parametrize(
    "reply",
    [
        "    x = 1\n",
        "    x = 1\n</code>\nEND SOLUTION\n<code>\nprint(x)",
        "<code>    x = 1\n</code>",
        "    x = 1\nEND SOLUTION\nprint(x)",
        "```python\n    x = 1\n```\n```python\nEND SOLUTION\n</code>",
        "Use this:\n```python\n    x = 1\n```\nDone.",
    ],
)
def test_answer_keeps_its_indentation(reply):
    task = OwnTask(Snippet(name="0", tests=""), find_language("py"), 1)
    assert task.answer(reply, False, Extraction.AUTO).source == "    x = 1\n"


def test_return_after_the_marker_is_kept():
    task = OwnTask(Snippet(name="0", tests=""), find_language("py"), 1)
    reply = "    x = 1\n    ### END SOLUTION\n    return x\n"
    assert task.answer(reply, False, Extraction.AUTO).source == reply


def test_its_own_answer_files_need_no_flag(passglot):
    metadata = {"problem_id": 53, "library": "Matplotlib"}
    problem = {"prompt": "?", "code_context": "sns.load_dataset('tips')", "metadata": metadata}
    answers = [{"id": 53, "code": ["x = 1", "x = 2"], "metadata": metadata}]
    rows, scores = passglot.score(answers, "--problem-file", passglot.write([problem], "p.jsonl"))
    assert [row["completion"] for row in rows] == ["x = 1", "x = 2"]
    assert scores["py"]["skipped"] == {"53": "its tests download data"}


@pytest.fixture
def score(passglot, open_sandbox, pytestconfig):
    if not (
        pytestconfig.option.full or open_sandbox("docker").is_built(find_language("py-ds1000"))
    ):
        pytest.skip("run `passglot images build py-ds1000` first")

    def score(rows):
        rows = rows if pytestconfig.option.full else random.Random(0).sample(rows, 30)
        return passglot.score(
            rows, "-b", "ds1000", "--problem-file", shared("ds1000/ds1000.jsonl.gz")
        )

    return score


def rows_of(name):
    return [record.fields for record in read_records([shared(name)])]


def test_references_pass(score):
    problems = rows_of("ds1000/ds1000.jsonl.gz")
    rows, scores = score(
        [sample(row["reference_code"], row["metadata"]["problem_id"]) for row in problems]
    )
    failures = {row["task_id"]: row["detail"] for row in rows if not row["passed"]}
    print(failures)
    assert len(failures) <= 0.03 * len(rows)
    assert {"Pandas", "Numpy"} <= scores["py"]["by_library"].keys()


@pytest.mark.parametrize(
    ("model", "recorded"), [("gpt-4-0613", 0.51), ("gpt-3.5-turbo-0125", 0.394)]
)
def test_recorded_scores_are_reproduced(score, pytestconfig, model, recorded):
    if not pytestconfig.option.full:
        pytest.skip("only the score of the whole set is recorded")
    _, scores = score(rows_of(f"completions/ds1000/{model}-answers.jsonl.gz"))
    assert scores["py"]["pass@1"] == pytest.approx(recorded, abs=0.01)
