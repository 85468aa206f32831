import csv
import io
import json
import os
import re

import pytest
from markdown_it import MarkdownIt

from passglot.report.formats import Format
from passglot.report.output import Report

from .made_up import HOSTILE, passglot, write_run


@pytest.fixture
def render(capsys):
    def render(form, *folders, k=1):
        Report([(None, folder) for folder in folders], k).write(Format(form), None)
        return capsys.readouterr().out

    return render


@pytest.fixture
def two(tmp_path):
    return (
        write_run(tmp_path / "a", {"py": "p w w w", "js": "p p p w"}, fields={"model": "old"}),
        write_run(tmp_path / "b", {"py": "w p p p", "js": "p p p w"}, fields={"model": "new"}),
    )


def lines(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_ranks_and_pairs(render, two):
    report = json.loads(render("json", *two))
    scores = {(each["language"], each["model"]): each for each in report["scores"]}
    new = scores["py", "new"]
    assert (new["rank"], new["score"], new["baseline"], new["vs_baseline"]) == (1, 0.75, "old", 0.5)
    assert new["vs_baseline_low"] < 0 < new["vs_baseline_high"]
    assert [(c["problem"][-1], c["after"]) for c in new["changes"]] == [
        ("0", 0), ("1", 1), ("2", 1), ("3", 1),
    ]  # fmt: skip
    assert scores["py", "old"]["rank"] == 2
    assert scores["js", "old"]["rank"] == scores["js", "new"]["rank"] == 1
    assert [(a["model"], a["score"]) for a in report["averages"]] == [("new", 0.75), ("old", 0.5)]


def test_terminal(two):
    result = passglot("report", f"first={two[0]}", two[1])
    assert (result.returncode, result.stderr) == (0, "")
    assert {
        "new 75.0% 75.0% 75.0%",
        "first 75.0% 25.0% 50.0%",
        "humaneval py new first 3: HumanEval/1, HumanEval/2, HumanEval/3 1: HumanEval/0",
    } <= set(lines(result.stdout))


def test_a_narrow_terminal_breaks_no_figure(tmp_path):
    run = write_run(tmp_path / "model", {f"l{n}": "p w w" for n in range(19)})
    terminal = os.environ | {"FORCE_COLOR": "1", "COLUMNS": "60", "TERM": "xterm"}
    text = re.sub(r"\x1b\[\d+m", "", passglot("report", run, env=terminal).stdout)
    assert max(map(len, text.splitlines())) <= 60
    assert text.partition("by language")[0].count("33.3%") == 20
    assert text.count("33.3% (5.6 to 79.8)") == 19


def test_the_ending_of_the_output_names_its_format(two, tmp_path):
    result = passglot("report", *two, "-o", tmp_path / "new" / "scores.csv")
    assert (result.returncode, result.stdout) == (0, "")
    rows = list(csv.DictReader((tmp_path / "new" / "scores.csv").read_text().splitlines()))
    assert [(row["model"], row["score"], row["worse"]) for row in rows[2:]] == [
        ("new", "0.75", "HumanEval/0"),
        ("old", "0.25", ""),
    ]


@pytest.mark.parametrize(
    ("verdicts", "about", "reason"),
    [
        ("p p p", {}, "4 problems against 3, 3 in common"),
        ("p p p e", {}, "4 problems against 3, 3 in common"),
        ("p p p p", {"tests": "published"}, "translated tests against published tests"),
        ("p p p p", {"problems_hash": "other"}, "other prompts or tests"),
        ("p p p p", {"timeout": 9}, "time limit"),
    ],
)
def test_unlike_runs_are_not_ranked_together(render, tmp_path, two, verdicts, about, reason):
    odd = write_run(tmp_path / "odd", {"py": verdicts}, **about)
    scores = json.loads(render("json", *two, odd))["scores"]
    by_model = {each["model"]: each for each in scores if each["language"] == "py"}
    assert by_model["odd"]["group"] != by_model["new"]["group"] == by_model["old"]["group"]
    assert (by_model["new"]["rank"], by_model["odd"]["vs_baseline"]) == (1, None)
    text = render("markdown", *two, odd)
    assert reason in text
    for table in text.split("## "):
        assert not ("| odd |" in table and "| new |" in table)


def test_an_average_needs_every_language(render, tmp_path, two):
    text = render("terminal", *two, write_run(tmp_path / "py-only", {"py": "p p p p"}))
    assert lines(text)[3:6] == [
        "new 75.0% 75.0% 75.0%",
        "old 75.0% 25.0% 50.0%",
        "py-only - 100.0% -",
    ]


def test_a_models_runs_share_a_line_unless_they_overlap(render, tmp_path):
    py, js, again = (
        write_run(tmp_path / name, verdicts, fields={"model": "m"})
        for name, verdicts in [("1", {"py": "p w"}), ("2", {"js": "p p"}), ("3", {"js": "w w"})]
    )
    assert "m 100.0% 50.0% 75.0%" in lines(render("terminal", py, js))
    scores = json.loads(render("json", js, again))["scores"]
    assert [each["model"] for each in scores] == [f"m ({js})", f"m ({again})"]


def test_partial_scores_and_cut_off_answers_are_marked(render, tmp_path):
    run = write_run(
        tmp_path / "m",
        {"py": "pw ww ss"},
        fields=lambda code, problem, sample: {
            "finish_reason": "length" if problem == 1 else "stop"
        },
        partial=True,
        benchmark_problems=164,
    )
    for form in ("terminal", "markdown"):
        text = render(form, run)
        assert "25.0%†" in text
        assert "partial: 2 of 164 problems" in text
        assert "2 cut off by the token limit" in text
    row = next(csv.DictReader(io.StringIO(render("csv", run))))
    assert (row["partial"], row["cut_off"]) == ("True", "2")


def test_other_k(render, tmp_path):
    many = write_run(tmp_path / "many", {"py": "pwww wwww"})
    one = write_run(tmp_path / "one", {"py": "p p"})
    scores = json.loads(render("json", one, many, k=2))["scores"]
    assert [(s["model"], s["rank"], s["score"]) for s in scores] == [
        ("many", 1, 0.25),
        ("one", None, None),
    ]


def test_humanevalpack_forms_the_papers_table(render, tmp_path):
    runs = [
        write_run(
            tmp_path / task,
            {"rs": "w w w w", "js": "p w w w", "py": verdicts},
            fields={"model": "m"},
            benchmark=f"humanevalpack-{task}",
        )
        for task, verdicts in [
            ("synthesize", "p p p p"),
            ("explain", "p p w w"),
            ("fix", "w w w w"),
        ]
    ]
    table = lines(render("terminal", *runs))
    assert table[1] == "task model py js rs average"
    assert table[3:6] == [
        "fix m 0.0% 25.0% 0.0% 8.3%",
        "explain m 50.0% 25.0% 0.0% 25.0%",
        "synthesize m 100.0% 25.0% 0.0% 41.7%",
    ]


@pytest.fixture
def hostile(tmp_path):
    return [
        write_run(tmp_path / str(n), {"py": verdicts}, fields={"model": model}, prefix="@SUM(1)")
        for n, (model, verdicts) in enumerate([(f"=1;+2\n{HOSTILE}", "p p"), ("\t-1\ud800", "p w")])
    ]


def test_csv_holds_no_formula(render, hostile):
    text = render("csv", *hostile)
    first, second = csv.DictReader(io.StringIO(text))
    assert first["model"].startswith("'=1;'+2 </script>")
    assert (second["model"], second["worse"]) == ("'-1\\ud800", "'@SUM(1)1")
    assert second["vs_baseline"] == "-0.5"
    assert "\x1b" not in text


def test_markdown_holds_no_markup_of_the_models(render, hostile):
    html = MarkdownIt("commonmark").enable("table").render(render("markdown", *hostile))
    tags = set(re.findall(r"<(\w+|!)", html))
    assert tags == {"h2", "p", "table", "thead", "tbody", "tr", "th", "td"}
    assert "[bold]|*x*|[l](http://127.0.0.1:9)" in html


def test_the_terminal_gets_no_escape_code(render, hostile):
    text = render("terminal", *hostile)
    assert "\\x1b[31m\\x1b]0;title\\x07 [bold]" in text
    assert not re.search("[\x1b\x07]", text)


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("results.jsonl", lambda text: text[:-20], "results.jsonl:8: broken JSON"),
        ("results.jsonl", lambda text: "[]\n" + text, "results.jsonl:1: a result needs"),
        ("results.jsonl", lambda text: text.replace("wrong_", ""), ":2: unknown status 'answer'"),
        ("results.jsonl", lambda text: text.split("\n", 1)[1], "3 scored samples in py"),
        ("summary.json", lambda text: text[:-1], "summary.json: Invalid JSON"),
        ("summary.json", lambda text: text.replace(": 1,", ": 99,", 1), "needs a newer passglot"),
        (
            "summary.json",
            lambda text: text.replace("samples", "x"),
            "languages.py: Object missing required field `samples`",
        ),
    ],
)
def test_a_damaged_run_is_bad_input(two, name, change, message):
    (two[0] / name).write_text(change((two[0] / name).read_text()))
    result = passglot("report", *two)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_bad_usage(two, tmp_path):
    for arguments, message in [
        ([tmp_path], "has no summary.json"),
        ([two[0], two[0]], "named twice"),
        ([two[0], "--k", 5], "no run has the 5 samples"),
        ([two[0], "-o", tmp_path / "x.doc"], "add --format"),
        ([two[0], "-o", two[0] / "summary.json"], "is part of a run"),
    ]:
        result = passglot("report", *arguments)
        assert result.returncode == 2
        assert message in result.stderr
