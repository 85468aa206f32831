"""The benchmarks that run nothing."""

import csv
import gzip
import json
import random

import pytest
from nltk.translate.bleu_score import corpus_bleu
from sklearn.metrics import accuracy_score, f1_score, precision_score, recall_score

from command_line import sample
from passglot import evaluate, load_prompts
from passglot.benchmarks.classification import COMPLEXITIES
from passglot.benchmarks.conala import tokens
from passglot.records import read_records
from shared_data import shared


@pytest.fixture
def score(tmp_path):
    def score(samples, benchmark, problems):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        run = evaluate(samples, benchmark=benchmark, problem_file=problems, output=folder)
        return list(run.results()), run.summary["languages"]

    return score


def test_conala_equals_nltks_bleu(score):
    path = shared("completions/conala/conala-aggregated-grades.json.gz")
    # NLTK counts an n-gram even in an answer that is too short to have one.
    rows = {
        n: r.fields for n, r in enumerate(read_records([path])) if len(tokens(r.text("codex"))) > 3
    }
    _, scores = score([sample(row["codex"], n) for n, row in rows.items()], "conala", path)
    references = [list(map(tokens, row["snippet"])) for row in rows.values()]
    theirs = corpus_bleu(references, [tokens(row["codex"]) for row in rows.values()])
    assert scores["py"]["metrics"]["BLEU"] == pytest.approx(theirs)


def test_conala_is_near_the_published_scores(score):
    """Their authors have a tokenizer of their own."""
    path = shared("completions/conala/conala-aggregated-grades.json.gz")
    published = json.loads(shared("completions/conala/conala-model-scores.json").read_text())
    rows = [record.fields for record in read_records([path])]
    ours = {}
    for model in ("baseline", "tranx-annot", "best-tranx", "best-tranx-rerank", "codex"):
        _, scores = score([sample(row[model], n) for n, row in enumerate(rows)], "conala", path)
        ours[model] = scores["py"]["metrics"]["BLEU"]
    assert ours == pytest.approx({model: published[model]["bleu"] for model in ours}, abs=0.002)
    assert "smooth:exp" in scores["py"]["metric_settings"]


def test_texts_are_ranked_by_bleu_with_no_sandbox(passglot):
    passglot.environment["DOCKER_HOST"] = f"unix://{passglot.folder}/absent"
    problems = passglot.write([{"intent": "sort `xs`", "snippet": "xs.sort(key=len)"}], "p.jsonl")
    for name, text in (("far", "ys.pop()"), ("near", "```python\nxs.sort(key=str)\n```")):
        flags = ["-b", "conala", "--problem-file", problems, "--sandbox", "docker", "-o", name]
        passglot("eval", passglot.write([sample(text, 0)]), *flags)
    lines = csv.DictReader(passglot("report", "far", "near", "--format", "csv").stdout.splitlines())
    assert [(line["model"], line["rank"], line["metric"]) for line in lines] == [
        ("near", "1", "sentence BLEU"),
        ("far", "2", "sentence BLEU"),
    ]


def test_code_to_text_equals_codexglues_evaluator(score):
    """The figures are from its copy in lm-eval 0.4.13, on these same made-up answers."""
    folder = shared("codexglue/code-to-text")
    samples = [
        sample(
            f"{row.text('func_name')} {row.text('docstring').strip().splitlines()[0]}",
            number,
            language=path.stem,
        )
        for path in sorted(folder.iterdir())
        for number, row in enumerate(read_records([path]))
    ]
    _, scores = score(samples, "code-to-text", folder)
    ours = {code: each["metrics"]["smoothed BLEU-4"] for code, each in scores.items()}
    assert ours == pytest.approx(
        {
            "go": 0.578962,
            "java": 0.307696,
            "js": 0.749530,
            "php": 0.501507,
            "py": 0.588710,
            "rb": 0.365773,
        },
        abs=1e-6,
    )


def test_python_prompt_does_not_hold_its_answer():
    path = shared("codexglue/code-to-text/python.jsonl")
    for prompt, row in zip(
        load_prompts("code-to-text", "py", path), read_records([path]), strict=True
    ):
        assert row.text("docstring").splitlines()[0] not in prompt.instruction
        assert prompt.prompt.count('"""') % 2 == 1


def test_defect_scores_equal_scikit_learns(score):
    path = shared("completions/codexglue/astraios-7b-fft-defect-detection.json.gz")
    recorded = [each for [each] in json.loads(gzip.decompress(path.read_bytes()))]
    problems = shared("codexglue/defect-detection-test.jsonl.gz")
    samples = [
        {"task_id": row.find("idx"), "prediction": each["prediction"]}
        for row, each in zip(read_records([problems]), recorded, strict=True)
    ]
    _, scores = score(samples, "defect-detection", problems)
    truth, said = ([each[name] for each in recorded] for name in ("true_label", "prediction"))
    of_yes = {"labels": ["1"], "average": "macro"}
    assert scores["cpp"]["metrics"] == pytest.approx(
        {
            "accuracy": accuracy_score(truth, said),
            "precision": precision_score(truth, said, **of_yes),
            "recall": recall_score(truth, said, **of_yes),
            "F1": f1_score(truth, said, **of_yes),
        }
    )


def test_mean_f1_equals_scikit_learns(score, passglot):
    truth, said = (random.Random(seed).choices(list(dict(COMPLEXITIES)), k=200) for seed in (0, 1))
    problems = passglot.write([{"src": "class A {}", "complexity": label} for label in truth])
    _, scores = score(
        [sample(label, n) for n, label in enumerate(said)], "code-complexity", problems
    )
    assert scores["java"]["metrics"]["F1"] == pytest.approx(f1_score(truth, said, average="macro"))


@pytest.mark.parametrize(
    ("benchmark", "replies"),
    [
        (
            "clone-detection",
            {
                "Yes, they are. No doubt.": "yes",
                "<think>Yes?</think>\n**No**": "no",
                "There is no loop in the first. The answer is yes.": "yes",
                "Nothing says so.": None,
                "-1": None,
            },
        ),
        (
            "code-complexity",
            {
                "O(n log n)": "nlogn",
                "It is O(log n).": "logn",
                "O(N)": "linear",
                "O(n^2)": "quadratic",
            },
        ),
    ],
)
def test_label_is_found_in_a_reply(score, passglot, benchmark, replies):
    problem = {"func1": "a", "func2": "b", "label": True, "src": "c", "complexity": "np"}
    rows, _ = score([sample(reply, 0) for reply in replies], benchmark, passglot.write([problem]))
    assert [row["predicted_label"] for row in rows] == list(replies.values())
