"""What a server is sent, and what is kept of its reply."""

import json
import sys
import threading
import time
from dataclasses import replace

import pytest

from passglot.errors import InputError, PassglotError, SetupError
from passglot.generate.generation import describe
from passglot.prompts import load_prompts
from shared_data import shared

from .helpers import ask, passglot, rows_of


@pytest.fixture
def path(tmp_path):
    return tmp_path / "samples.jsonl"


@pytest.fixture(scope="module")
def prompt():
    return load_prompts()[0]


def test_chat(server, path, prompt):
    reply = "Here:\n```python\ndef f():\n    pass\n```\n# done"
    server.behave = lambda request: request.answer(reply)
    (row,) = ask(server, path, system="Be brief.", temperature=0.8, top_p=0.5, max_tokens=99)
    assert server.requests[0].body == {
        "model": "m",
        "messages": [
            {"role": "system", "content": "Be brief."},
            {"role": "user", "content": prompt.instruction},
        ],
        "temperature": 0.8,
        "top_p": 0.5,
        "max_tokens": 99,
    }
    assert row.pop("prompt_hash")
    assert row == {
        "task_id": "HumanEval/0",
        "language": "py",
        "benchmark": "humaneval",
        "sample": 0,
        "model": "m",
        "completion": reply,
        "finish_reason": "stop",
        "usage": {"prompt_tokens": 11, "completion_tokens": 7},
        "generation": {
            "mode": "chat",
            "backend": "openai",
            "temperature": 0.8,
            "top_p": 0.5,
            "max_tokens": 99,
            "system": "Be brief.",
            "prompt_ending": "keep",
        },
    }


@pytest.mark.parametrize(
    ("ending", "end"), [(None, '"""'), ("keep", '"""\n'), ("newline", '"""\n')]
)
def test_the_prompts_ending_is_a_recorded_setting(server, path, prompt, ending, end):
    (row,) = ask(server, path, mode="completion", prompt_ending=ending)
    assert server.requests[0].text == prompt.prompt.removesuffix('"""\n') + end
    assert row["generation"]["prompt_ending"] == (ending or "strip")


def test_stop_strings_beyond_the_fourth_still_end_the_answer(server, path, prompt):
    stops = [*prompt.stop_tokens]
    assert len(stops) > 4
    text = f"\n    return 1{stops[-1]} more{stops[0]}"
    server.behave = lambda request: request.answer(text, finish_reason="length")
    (row,) = ask(server, path, mode="completion")
    assert server.requests[0].body["stop"] == stops[:4]
    assert (row["completion"], row["finish_reason"]) == ("\n    return 1", "stop")


@pytest.mark.parametrize(("kind", "requests"), [("honours", 2), ("ignores", 5), ("refuses", 6)])
def test_any_attitude_to_n_gives_distinct_samples(server, path, kind, requests):
    def behave(request):
        count, seed = request.body.get("n", 1), request.body["seed"]
        if kind == "refuses" and count > 1:
            return request.fail(400, "Only one completion choice is allowed")
        return request.answer(*(f"{seed} {n}" for n in range(count if kind == "honours" else 1)))

    server.behave = behave
    rows = ask(server, path, n=5, per_request=3, seed=1, concurrency=1)
    assert len({row["completion"] for row in rows}) == len(rows) == 5
    assert len(server.requests) == requests
    assert describe(path).endswith(f"{11 * min(requests, 5)} prompt tokens, 35 completion tokens")


def test_a_seed_repeats_a_run(server, tmp_path):
    server.behave = lambda request: request.answer(str(request.body["seed"]))
    first, again, other = (
        [row["completion"] for row in ask(server, tmp_path / name, n=3, limit=3, seed=seed)]
        for name, seed in [("first", 0), ("again", 0), ("other", 1)]
    )
    assert first == again
    assert len({*first, *other}) == 18


def test_requests_run_side_by_side_up_to_the_limit(server, path):
    together, active, counts = threading.Barrier(3, timeout=20), set(), []

    def behave(request):
        active.add(request)
        counts.append(len(active))
        together.wait()
        time.sleep(0.05)
        active.remove(request)
        request.answer("a")

    server.behave = behave
    assert len(ask(server, path, limit=9, concurrency=3, retries=0)) == 9
    assert max(counts) == 3


def test_a_reasoning_model(server, path):
    def behave(request):
        if "max_tokens" in request.body:
            return request.fail(400, "Unsupported parameter. Use 'max_completion_tokens' instead.")
        return request.answer(None, finish_reason="length")

    server.behave = behave
    extra = {"temperature": None, "reasoning_effort": "low"}
    (row,) = ask(server, path, extra_body=extra)
    sent = server.requests[1].body
    assert (sent["max_completion_tokens"], sent["reasoning_effort"]) == (1024, "low")
    assert "temperature" not in sent
    assert (row["completion"], row["finish_reason"]) == ("", "length")
    assert "1 cut off by the token limit" in describe(path)


def test_a_template(server, path, prompt, tmp_path):
    source = "<user>{{ language_name }} {{ task_id }}\n{{ prompt }}</user>\n\n"
    (tmp_path / "t.j2").write_text(source)
    (row,) = ask(server, path, template=tmp_path / "t.j2", mode="completion")
    assert server.requests[0].text == f"<user>Python HumanEval/0\n{prompt.prompt}</user>\n"
    assert row["generation"]["template"] == source


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("a\n{{ promt }}", "t.j2:2: unknown variable 'promt'"),
        ("a\n{% if %}", "t.j2:2: Expected an expression"),
        ("{{ prompt.nothing }}", "t.j2: on HumanEval/0"),
        ("{{ suffix }}", "t.j2: gives no text"),
    ],
)
def test_a_bad_template(server, path, tmp_path, source, message):
    (tmp_path / "t.j2").write_text(source)
    with pytest.raises(InputError, match=message):
        ask(server, path, template=tmp_path / "t.j2")
    assert not server.requests


def test_transformers_is_an_extra(server, path, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(SetupError, match=r"pip install 'passglot\[transformers\]'"):
        ask(server, path, backend="transformers")


def test_infilling(server, tmp_path):
    problems = tmp_path / "problems.jsonl"
    problem = {
        "task_id": "RandomSpanInfilling/HumanEval/0/1",
        "entry_point": "double",
        "prompt": "def double(x):\n    return ",
        "canonical_solution": "x *",
        "suffix": " 2\n",
        "test": "def check(candidate):\n    assert candidate(4) == 8\n",
    }
    problems.write_text(json.dumps(problem))
    prompts = load_prompts("humaneval-infilling", "py", problems)
    server.behave = lambda request: request.answer("x *")
    (row,) = ask(server, tmp_path / "plain.jsonl", prompts=prompts)
    sent = server.requests[0].body
    assert (sent["prompt"], sent["suffix"]) == (problem["prompt"], problem["suffix"])
    assert row["generation"]["mode"] == "infilling"
    scored = passglot("eval", "plain.jsonl", "--problem-file", problems, "-o", "run", cwd=tmp_path)
    assert rows_of(tmp_path / "run" / "results.jsonl")[0]["passed"], scored.stderr

    (tmp_path / "t.j2").write_text("<pre>{{ prompt }}<suf>{{ suffix }}<mid>\n")
    ask(server, tmp_path / "tokens.jsonl", prompts=prompts, template=tmp_path / "t.j2")
    assert server.requests[1].text == "<pre>def double(x):\n    return <suf> 2\n<mid>"
    assert "suffix" not in server.requests[1].body


def test_each_of_two_steps_is_paid_for_once(server, path, prompt):
    two_steps = replace(prompt, follow_up=lambda text: replace(prompt, instruction=f"Write {text}"))
    server.behave = lambda it: it.fail(400) if it.number == 1 else it.answer(f"text {it.number}")
    with pytest.raises(PassglotError, match="1 of 1 samples are missing"):
        ask(server, path, prompts=[two_steps])
    (row,) = ask(server, path, prompts=[two_steps])
    assert [it.text for it in server.requests] == [prompt.instruction, *["Write text 0"] * 2]
    assert (row["description"], row["completion"]) == ("text 0", "text 2")
    assert describe(path).endswith("22 prompt tokens, 14 completion tokens")


def test_humanevalpacks_explain_task(server, path):
    problems = shared("humanevalpack")
    body = "    s = sorted(numbers)\n    return any(b - a < threshold for a, b in zip(s, s[1:]))"
    server.behave = lambda it: it.answer(body if it.number else "It looks for neighbours.")
    ask(server, path, prompts=load_prompts("humanevalpack-explain", "py", problems)[:1])
    describing, writing = (request.text for request in server.requests)
    assert "distance = abs(elem - elem2)" in describing
    assert "distance = abs(elem - elem2)" not in writing
    assert "It looks for neighbours." in writing
    scored = passglot("eval", path, "--problem-file", problems, "-o", path.parent / "run")
    assert scored.returncode == 0, scored.stderr
    assert rows_of(path.parent / "run" / "results.jsonl")[0]["passed"]
