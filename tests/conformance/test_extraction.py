"""Whatever form a reply has, the program found in it passes."""

from pathlib import Path

import pytest

from passglot.config import read_yaml
from passglot.options import Extraction
from passglot.verdict import Status

REPLIES = read_yaml(Path(__file__).with_name("replies.yaml"))

FORMS = {
    "fenced continuation": "Here is the body:\n\n```{tag}\n{body}\n```\nIt adds them.",
    "continuation into a fence": "{body}\n```\n",
    "repeated prompt": "{whole}",
    "unfenced with chat": "Here is the whole function:\n\n{whole}\n\nIt adds the two numbers.",
    "several fences": "No:\n```\n{wrong}\n```\nYes:\n```{tag}\n{whole}\n```\nGives\n```\n5\n```",
    "unclosed fence": "```{tag}\n{whole}",
    "drafts": "<think>\n```{tag}\n{wrong}\n```\nNo.</think>\n```{tag}\n{whole}\n```",
    "special tokens": "{body}<|endoftext|>Something else ```",
    "crlf": "Sure:\r\n```{tag}\r\n{crlf}\r\n```\r\n<|im_end|>",
}


def test_each_form_gives_a_program_that_passes(worker, book, tests):
    task, answers = book.task("add", tests, 20), book.translator.self_test
    whole, wrong = (task.program(task.source(body)) for body in (answers.right, answers.wrong))
    parts = {"body": answers.right, "whole": whole, "wrong": wrong, "tag": worker.language.code}
    forms_by_source = {}
    for name, form in FORMS.items():
        reply = form.format(**parts, crlf=whole.replace("\n", "\r\n"))
        forms_by_source[task.answer(reply, False, Extraction.AUTO).source] = name
    for source, name in forms_by_source.items():
        verdict = task.run(source, worker)
        assert verdict.status == Status.PASSED, f"{name}: {verdict.detail}\n{source}"


@pytest.mark.parametrize("fenced", [True, False])
def test_demo_goes_and_the_rest_stays(worker, book, tests, fenced):
    code = REPLIES[worker.language.code]
    task = book.task("add", tests, 20)
    reply = f"Sure!\n```{worker.language.name}\n{code}```\nDone." if fenced else code
    rule, source = task.answer(reply, False, Extraction.AUTO)
    assert rule == "definition"
    assert "DEMO" not in source.replace("# DEMO", "")
    verdict = task.run(source, worker)
    assert verdict.status == Status.PASSED, f"{verdict.detail}\n{source}"
