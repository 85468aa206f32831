"""The infilling benchmarks, and making fill-in-the-middle data."""

import random

import pytest
import tokenizers
from hypothesis import given
from hypothesis import strategies as st

from command_line import read_rows, sample
from passglot.fim import Characters, Transform
from passglot.records import read_records
from shared_data import shared

SETS = ["SingleLine", "MultiLine", "RandomSpan", "RandomSpanLight"]
TEXTS = st.lists(st.text("ab \n\r\u2028é😀", max_size=60), max_size=6)
TRANSFORMS = st.builds(
    Transform, st.just(Characters()), st.floats(0, 1), st.floats(0, 1), st.booleans(), st.integers()
)


def some(rows, pytestconfig, count):
    return rows if pytestconfig.option.full else random.Random(0).sample(rows, count)


def test_middle_is_never_trimmed(passglot):
    problem = {
        "task_id": "own/0",
        "prompt": "def f():\n    return 'a",
        "suffix": "z'\n",
        "canonical_solution": " ```\\n ",
        "test": "def check(f):\n    assert f() == 'a ```\\n z'",
        "entry_point": "f",
    }
    samples = [sample(middle, "own/0") for middle in (" ```\\n ", " \\x60``\\n ", "b")]
    flags = ["-b", "humaneval-infilling", "--problem-file", passglot.write([problem], "p.jsonl")]
    rows, scores = passglot.score(samples, *flags)
    assert [(r["passed"], r["exact_match"]) for r in rows] == [
        (True, True),
        (True, False),
        (False, False),
    ]
    assert scores["py"]["exact_match"] == pytest.approx(1 / 3)


def test_openais_example_scores_three_tenths(passglot):
    folder = shared("humaneval-infilling")
    flags = ["-b", "humaneval-infilling", "--problem-file", folder / "example_problem.jsonl"]
    _, scores = passglot.score(folder / "example_samples.jsonl", *flags)
    assert scores["py"]["pass@1"] == pytest.approx(0.3)


@pytest.mark.parametrize("name", SETS)
def test_reference_middles_pass(passglot, pytestconfig, name):
    file = name.replace("Light", "") + "Infilling" + "Light" * name.endswith("Light")
    path = shared(f"humaneval-infilling/HumanEval-{file}.jsonl.gz")
    rows = some([record.fields for record in read_records([path])], pytestconfig, 100)
    samples = [sample(row["canonical_solution"], row["task_id"]) for row in rows]
    _, scores = passglot.score(samples, "--problem-file", path)
    assert (scores["py"]["pass@1"], scores["py"]["exact_match"]) == (1, 1)
    assert scores["py"]["partial"] != pytestconfig.option.full


def test_multipl_e_infilling_rows_run(passglot):
    path = shared("multipl-e-fim/train.parquet")
    rows = random.Random(0).sample([record.fields for record in read_records([path])], 30)
    samples = [
        sample(row["canonical_solution"], row["name"], language=row["language"]) for row in rows
    ]
    _, scores = passglot.score(samples, "--problem-file", path)
    assert {code: each["pass@1"] for code, each in scores.items()} == {"java": 1, "js": 1, "py": 1}


def rejoined(tokens):
    """The text that a run of examples stands for, read back by the sentinels alone."""
    text, parts, current = [], {"prefix": [], "suffix": [], "middle": []}, "middle"
    for token in [*tokens, "end"]:
        if token == "end":
            text += parts["prefix"] + parts["middle"] + parts["suffix"]
            parts, current = {name: [] for name in parts}, "middle"
        elif isinstance(token, str):
            current = token
        else:
            parts[current].append(token)
    return Characters().decode(text)


@given(TRANSFORMS, TEXTS)
def test_documents_rejoin(transform, texts):
    assert list(map(rejoined, transform.documents(texts))) == texts


@given(TRANSFORMS, TEXTS, st.integers(16, 40))
def test_contexts_fit_and_rejoin(transform, texts, length):
    contexts = list(transform.contexts(texts, length))
    assert "".join(map(rejoined, contexts)) == "".join(texts)
    assert all(0 < len(context) <= length for context in contexts)


@given(st.text("ab\n", max_size=40), st.randoms())
def test_line_spans_are_whole_lines(text, chance):
    prefix, middle, _ = Transform(Characters(), by_lines=True).split(text, chance)
    for start in (prefix, prefix + middle):
        assert start in ("", text) or start.endswith("\n")


def test_command_is_seeded_and_follows_rate_and_order(passglot):
    passglot.write([{"text": f"document number {n}"} for n in range(1000)], "documents.jsonl")

    def texts(*flags):
        passglot(
            "fim", "documents.jsonl", "-o", "out.jsonl", "--sentinels", "<P>,<S>,<M>,<E>", *flags
        )
        return [row["text"] for row in read_rows(passglot.folder / "out.jsonl")]

    made = texts("--rate", "0.9", "--order", "spm")
    assert 860 < sum(text.startswith("<P><S>") for text in made) < 940
    assert all(text.endswith("<E>") for text in made)
    assert (
        texts("--rate", "0.9", "--order", "spm")
        == made
        != texts("--rate", "0.9", "--order", "spm", "--seed", "1")
    )


def test_tokenizer_gives_ids_and_no_document_can_spell_a_sentinel(passglot):
    tokenizer = tokenizers.ByteLevelBPETokenizer()
    tokenizer.train_from_iterator(
        ["def f(x): return x"] * 3, special_tokens=["<P>", "<S>", "<M>", "<E>"], show_progress=False
    )
    tokenizer.save(str(passglot.folder / "tokenizer.json"))
    (passglot.folder / "a.py").write_text("def f(x): return '<M> é'\n" * 20, "utf-8")
    command = ["fim", "a.py", "-o", "out.jsonl", "--tokenizer", "tokenizer.json", "--rate", "1"]
    assert "no token '<fim_prefix>'" in passglot(*command, code=2).stderr
    passglot(
        *command, "--sentinels", "<P>,<S>,<M>,<E>", "--level", "context", "--context-length", "64"
    )
    rows = read_rows(passglot.folder / "out.jsonl")
    assert len(rows) > 2
    for ids in (row["input_ids"] for row in rows):
        assert len(ids) <= 64
        assert ids.count(0) == ids.count(1) == ids.count(2) == ids.count(3) >= 1
