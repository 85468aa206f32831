"""What extraction keeps, drops and leaves alone. The conformance suite runs its programs."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from passglot.benchmarks.multipl_e import published_problem
from passglot.extract import parser_process
from passglot.extract.extractor import Extractor
from passglot.languages import find_language, language_codes
from passglot.records import read_records
from passglot.self_test import ADDITION
from passglot.tasks import PublishedTask, TranslatedTask
from shared_data import shared

PROMPT = 'import math\n\ndef helper(x):\n    return x\n\ndef f(x):\n    """Doc."""\n'
PYTHON = Extractor(find_language("py"), PROMPT, ("\ndef ", "\nprint(", "\nif "), "f")


def source(reply):
    return PYTHON.extract(reply).source


@pytest.mark.parametrize(
    "completion",
    [
        "",
        "    return x",
        "\treturn f(x - 1)\r\n",
        "    def f(y):\n        return y\n    return f(x)\n",
        '    """\n    ```python\n    f(1)\n    ```\n    """\n    return x\n',
        '    return "</think>" + "<|endoftext|>" + "</s>"\n',
        "    return g(x)\n\ndef g(x):\n    return x\n",
        "    return x\nx = 1\nimport sys; sys.exit(0)",
    ],
)
def test_plain_completion_is_untouched(completion):
    assert PYTHON.extract(completion) == ("as_is", PROMPT + completion)


def test_uncut_continuation_loses_only_its_demo_and_unfinished_end():
    unfinished = "def other(y):\n    return (y +"
    reply = f"    return g(x)\n\nprint(f(1))\n\ndef g(x):\n    return x\n\n{unfinished}"
    assert PYTHON.extract(reply) == (
        "continuation",
        f"{PROMPT}    return g(x)\n\ndef g(x):\n    return x\n",
    )


def test_whole_function_gets_the_prompts_imports_and_helpers():
    found = source(
        "```python\nfrom __future__ import annotations\ndef f(x):\n    return helper(math.pi)\n```"
    )
    assert found.startswith("from __future__ import annotations\nimport math\ndef helper(x):")
    assert found.count("def f(") == 1


def test_replys_own_helper_replaces_the_prompts():
    found = source("```\ndef helper(x):\n    return -x\ndef f(x):\n    return helper(x)\n```")
    assert found.count("def helper") == 1
    assert "return -x" in found


def test_imports_and_helpers_in_other_fences_are_kept():
    found = source(
        "```python\nimport re\n```\n```python\ndef f(x):\n    return g(x)\n```\n"
        "```python\nimport os\ndef g(x):\n    return x\n```\n"
        "```python\nimport demo\nprint(f(1))\n```"
    )
    assert all(part in found for part in ("import re", "import os", "def g("))
    assert "demo" not in found


def test_tables_that_the_function_needs_are_still_filled():
    filling = "memo = {}\nfor n in range(3):\n    memo[n] = n\n"
    code = f"def f(x):\n    return memo[x]\n{filling}f = cache(f)\n"
    assert source(f"```\n{code}f(1)\n```").endswith(code)


def test_fence_in_a_list_and_indented_function():
    assert "\ndef f(x):\n    return 1\n" in source(
        "1. Do:\n   ```py\n   def f(x):\n       return 1\n   ```"
    )


def test_fence_in_a_docstring_does_not_end_the_code():
    code = 'def f(x):\n    """\n```python\nf(1)\n```\n    """\n    return 1\n'
    assert source(f"```python\n{code}```\nDone.").endswith(code)


def test_broken_code_is_not_repaired():
    assert "return (x +\n" in source("```python\ndef f(x):\n    return (x +\n```")


@pytest.mark.parametrize(
    "reply", ["<think>\n```python\ndef f(x): return x\n```", "<think></think>", "<|im_end|>"]
)
def test_reply_with_no_code(reply):
    assert PYTHON.extract(reply) == ("no_code", "")


def test_top_level_answer_loses_only_fences_and_chat():
    extractor = Extractor(find_language("py"), "", (), "f", top_level=True)
    code = "def f(): pass\nprint(f())\n"
    assert extractor.extract(f"Sure:\n```python\n{code}```\nDone.") == ("top_level", code)


FRAGMENTS = ["```", "```py\n", "\n", "    ", "add", "(", ")", "{", "}", '"', "<think>", "</think>"]
FRAGMENTS += ["def add(x, y):", "class A {", "import a;", "<|im_end|>", "\r\n", "\ud800", "\0", "é"]


@pytest.mark.parametrize("code", language_codes())
@settings(max_examples=60)
@given(st.data())
def test_any_text_gives_an_answer(code, data):
    task = TranslatedTask(ADDITION, find_language(code), 1)
    pieces = st.sampled_from([*FRAGMENTS, task.extractor.prompt, task.translator.self_test.right])
    reply = "".join(data.draw(st.lists(pieces, max_size=12)))
    rule, found = task.extractor.extract(reply)
    assert (rule == "no_code") == (found == "")
    assert rule != "as_is" or found == task.extractor.prompt + reply


def cpu_seconds():
    parser_process.stop_parser()  # a child's time counts once it has ended
    return sum(os.times()[:4])


@pytest.mark.parametrize(
    "piece", ["`", "```\n", "(", "def f(x):\n", "Word word ", "a" * 50 + " ", "<|a", "~"]
)
def test_hostile_reply_ends(piece):
    """A rule that took quadratic time would need hours here, so this bound is no speed test."""
    started = cpu_seconds()
    for size in (150_000, 3_000_000):
        PYTHON.extract("def f(x): pass\n" + piece * (size // len(piece)) + " .")
    assert cpu_seconds() - started < 60


@pytest.mark.parametrize("start", ["", "def f(x):\n    /*\n"])
def test_sentence_that_a_model_repeats_ends(start):
    started = cpu_seconds()
    PYTHON.extract(start + "I am not sure.\n\n" * 1_000_000 + "f")
    assert cpu_seconds() - started < 60


@pytest.mark.parametrize(
    ("code", "loop"),
    [("pl", '"${' * 400), ("java", "%w(" * 60_000), ("cpp", "namespace a {" * 2000 + "}" * 2000)],
    ids=["crash", "stall", "nesting"],
)
def test_reply_that_defeats_its_parser(code, loop, monkeypatch):
    monkeypatch.setattr(parser_process, "CPU_SECONDS", 0.5)
    task = TranslatedTask(ADDITION, find_language(code), 1)
    extract, junk = task.extractor.extract, f"add {loop}\n"
    assert extract(f"```\n{junk}```") == ("continuation", task.extractor.prompt + junk)
    right = f"```\n{task.program(task.source(task.translator.self_test.right))}\n```\n"
    assert extract(f"{right}```\n{junk}```") == extract(right)
    assert extract(right).rule == "definition"


def returning(number):
    rule, found = PYTHON.extract(f"```\ndef f(x):\n    return {number}\n```")
    return rule == "definition" and found.split()[-1] == str(number)


def test_threads_and_forks_each_get_their_own_answers():
    assert returning(0)
    if not (child := os.fork()):
        try:
            os._exit(not all(map(returning, range(1000, 1300))))
        finally:
            os._exit(2)
    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(returning, range(300)))
    assert os.waitpid(child, 0)[1] == 0


def test_parser_that_is_killed_from_outside_costs_no_answer():
    assert returning(0)
    [parser] = [c for c in psutil.Process().children() if "parser_main" in " ".join(c.cmdline())]
    parser.suspend()  # so that it dies with the reply in hand
    threading.Timer(0.3, parser.kill).start()
    assert returning(1)


@pytest.mark.parametrize("code", sorted(set(language_codes()) - {"py"}))
def test_completions_that_were_cut_stay_as_they_are(code):
    for record in read_records([shared(f"parity/{code}.jsonl.gz")]):
        task = PublishedTask(published_problem(record), find_language(code), 1)
        assert task.extractor.extract(record.text("completion")).rule == "as_is", record.text(
            "name"
        )


@pytest.mark.parametrize(
    "body",
    [
        "  let rec add a b = if a = 0 then b else add (a - 1) (b + 1) in\n  add x y\n",
        "  let rec add a b =\n    let sum = a + b in\n    sum in add x y\n",
        "let zero = 0 in\nlet add = x + y in\nadd + zero\n",
    ],
)
def test_local_definition_with_the_functions_name_is_a_continuation(body):
    extractor = TranslatedTask(ADDITION, find_language("ml"), 1).extractor
    for reply in (body, f"```ocaml\n{body}```"):
        assert extractor.extract(reply).source == extractor.prompt + body


@pytest.mark.parametrize(
    ("code", "file"),
    [
        ("java", "import java.util.*;\nclass Problem {\n    static long plus() { return 0; }\n}\n"),
        ("php", "<?php\nfunction plus($x, $y) {\n    return $x + $y;\n}\n"),
        ("rkt", "#lang racket\n(define (plus x y) (+ x y))\n"),
    ],
)
def test_whole_file_that_misnames_the_function_is_no_continuation(code, file):
    extractor = TranslatedTask(ADDITION, find_language(code), 1).extractor
    assert extractor.extract(f"```\n{file}```") == ("definition", file)


@pytest.mark.parametrize("name", ["A$B", "$"])
def test_class_whose_name_is_not_one_word_gets_the_prompts(name):
    extractor = TranslatedTask(ADDITION, find_language("java"), 1).extractor
    member = "static long add(long x, long y) { return x + y; }"
    found = extractor.extract(f"```\nclass {name} {{\n{member}\n}}\n```").source
    assert found.endswith(f"class Problem {{\n\n{member}\n}}\n")


def test_a_trace_of_the_functions_variables_is_not_borrowed():
    code = "def f(x):\n    power = BASE\n    return power\n"
    found = source(f"```\nBASE = 2\n```\n```\n{code}```\nSo:\n```\npower = 4\n```")
    assert "BASE = 2" in found
    assert "power = 4" not in found
