"""`passglot translate`, and problems of a user's own."""

import hashlib
import http.server
import threading

import pytest

from command_line import read_rows, sample
from passglot.benchmarks.download import Download
from passglot.errors import SetupError
from passglot.languages import find_languages
from passglot.translate.terms import rewording
from shared_data import shared

OWN = {
    "id": "own/halves",
    "entry": "halves",
    "text": 'def halves(xs):\n    """Halve each item of a list, or return None.\n'
    '    >>> halves([2, 3])\n    [1.0, 1.5]\n    """\n',
    "solution": "    return [x / 2 for x in xs] or None\n",
    "test": "def check(f):\n    assert f([1, 4]) == [0.5, 2]\n    assert f([]) is None\n",
}
OPAQUE = OWN | {
    "id": "own/property",
    "test": "def check(f):\n    assert len(f([1, 4])) > 1\n",
}


def test_every_language_gets_every_problem(passglot, pytestconfig):
    passglot("translate", "-l", pytestconfig.option.language, "-o", "out")
    for language in find_languages([pytestconfig.option.language]):
        rows = read_rows(passglot.folder / f"out/humaneval-{language.code}.jsonl")
        assert [row["task_id"] for row in rows] == [f"HumanEval/{n}" for n in range(164)]
        for row in rows:
            assert row["language"] == language.code
            assert row["entry_point"] in row["prompt"]
            assert "tests" not in row
            assert not any(stop in "\n\n    x\n" for stop in row["stop_tokens"])


def prompt_of(passglot, *flags):
    problems = passglot.write([OWN, OPAQUE], "problems.jsonl")
    done = passglot("translate", "-l", "java", "--problem-file", problems, "-o", "out", *flags)
    assert "Skipped own/property in java: its tests check a property" in done.stderr
    [row] = read_rows(passglot.folder / "out/humaneval-java.jsonl")
    return row["prompt"]


def test_own_problem_translates_in_each_variant(passglot):
    prompt = prompt_of(passglot)
    assert "item of an array list, or return Optional.empty()." in prompt
    assert ">>> halves(new ArrayList<Long>(Arrays.asList(2L, 3L)))" in prompt
    assert prompt.endswith("Optional<ArrayList<Double>> halves(ArrayList<Long> xs) {\n")
    assert ">>> halves([2, 3])" in prompt_of(passglot, "--examples", "keep")
    bare = prompt_of(passglot, "--examples", "remove", "--terms", "keep")
    assert ">>>" not in bare
    assert "a list, or return None." in bare


def test_unordered_result_is_a_list_whatever_its_length(passglot):
    problem = OWN | {
        "solution": "    return tuple(set(xs))\n",
        "test": "def check(f):\n    assert set(f([1, 4])) == {4, 1}\n",
    }
    passglot("translate", "-l", "java", "--problem-file", passglot.write([problem]), "-o", "out")
    [row] = read_rows(passglot.folder / "out/humaneval-java.jsonl")
    assert "static ArrayList<Long> halves(" in row["prompt"]


def test_untranslatable_problem_is_skipped_and_not_scored(passglot):
    problems = passglot.write([OWN, OPAQUE], "problems.jsonl")
    answer = "  return xs.length ? xs.map((x) => x / 2) : undefined;\n}"
    samples = [{"id": problem["id"], "response": answer} for problem in (OWN, OPAQUE)]
    rows, scores = passglot.score(samples, "-l", "js", "--problem-file", problems)
    assert [row["status"] for row in rows] == ["passed", "skipped"]
    assert (scores["js"]["pass@1"], scores["js"]["problems"]) == (1, 1)
    assert "1 skipped" in passglot.last.stdout


def test_terms_are_reworded_by_whole_words():
    reword = rewording({"list": "array", "Python": "Lua"}, set())
    assert (
        reword("A list of lists in Python; listen, 'list'.")
        == "An array of arrays in Lua; listen, 'list'."
    )


def test_mbpp_in_python_is_the_test_split(passglot):
    problems = shared("mbpp/mbpp.jsonl")
    passglot("translate", "-b", "mbpp", "-l", "py", "--problem-file", problems, "-o", "out")
    rows = read_rows(passglot.folder / "out/mbpp-py.jsonl")
    assert [row["task_id"] for row in rows] == [f"Mbpp/{n}" for n in range(11, 511)]
    assert rows[0]["prompt"].count("\nassert ") == 1
    assert {row["split"] for row in rows} == {"test"}
    references = [sample(row["code"], row["task_id"]) for row in read_rows(problems)[10:510]]
    _, scores = passglot.score(references, "-b", "mbpp", "--problem-file", problems)
    assert (scores["py"]["pass@1"], scores["py"]["partial"]) == (1, False)


def test_download_is_checked_and_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("PASSGLOT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    (tmp_path / "set.jsonl").write_bytes(b"{}\n")

    def handler(*arguments):
        return http.server.SimpleHTTPRequestHandler(*arguments, directory=tmp_path)

    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/set.jsonl"
        download = Download(url, hashlib.sha256(b"{}\n").hexdigest())
        assert download.fetch().read_bytes() == b"{}\n"
        with pytest.raises(SetupError, match="checksum"):
            Download(url, "0" * 64).fetch()
        with pytest.raises(SetupError, match="--problem-file"):
            Download(f"{url}.absent", "0" * 64).fetch()
        server.shutdown()
    assert download.fetch().read_bytes() == b"{}\n"
