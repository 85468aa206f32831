"""Needs the `transformers` extra, and PASSGLOT_TEST_ENCODER, such as distilbert-base-uncased."""

import os

import pytest

from command_line import read_rows

ENCODER = os.environ.get("PASSGLOT_TEST_ENCODER")


@pytest.mark.skipif(not ENCODER, reason="PASSGLOT_TEST_ENCODER is not set")
def test_encoder_learns_and_its_predictions_are_scored(passglot):
    def rows(numbers):
        calls = ("check(size)", "gets(buffer)")
        return [
            {"idx": n, "func": f"void f{n}() {{ {calls[n % 2]}; }}", "target": n % 2}
            for n in numbers
        ]

    problems = ["--problem-file", passglot.write(rows(range(100, 120)), "test.jsonl")]
    training = ["--train-file", passglot.write(rows(range(64)), "train.jsonl"), "--model", ENCODER]
    settings = ["--batch-size", 8, "--learning-rate", 1e-4, "-o", "predictions.jsonl"]
    passglot("finetune", "-b", "defect-detection", *problems, *training, *settings)
    assert len(read_rows(passglot.folder / "predictions.jsonl")) == 20
    _, scores = passglot.score(passglot.folder / "predictions.jsonl", *problems)
    assert scores["cpp"]["metrics"]["accuracy"] > 0.9


def test_other_benchmarks_are_refused(passglot):
    assert "defect-detection" in passglot("finetune", "-b", "mbpp", "-o", "x", code=2).stderr
