import re
import time

import pytest

from passglot.languages import language_codes
from passglot.report import highlight
from passglot.report.runs import read_run
from passglot.report.selection import select_details

from .made_up import write_run


def test_a_small_run_is_shown_in_full(tmp_path):
    run = read_run(write_run(tmp_path / "run", {"py": "w" * 50 + " p"}))
    assert len(select_details(run, 10**6)) == 51


def test_each_kind_of_verdict_comes_before_repeats(tmp_path):
    run = read_run(write_run(tmp_path / "run", {"py": "p" * 2000 + "wwwwwwwwwct"}))
    chosen = [place.sample for place in select_details(run, 10**6)]
    assert chosen[:4] == [2000, 0, 2009, 2010]
    assert len(chosen) == 10


def test_failures_in_every_problem_get_the_room_first(tmp_path):
    verdicts = {"py": "pp pw ww", "js": "cp pp pt"}
    run = read_run(write_run(tmp_path / "run", verdicts, fields={"program": "x" * 1000}))
    assert set(select_details(run, 4500)) == {
        ("py", "HumanEval/1", 1),
        ("py", "HumanEval/2", 0),
        ("js", "HumanEval/0", 0),
        ("js", "HumanEval/2", 1),
    }


@pytest.mark.parametrize("code", language_codes())
def test_every_language_is_highlighted(code):
    program = 'if (x) { return "text" + 12; }\n'
    pieces = highlight.pieces(program, code)
    assert "".join(text for _, text in pieces) == program
    assert ("s", '"text"') in pieces


def test_lexers_limit_holds_after_its_first_signal_is_lost():
    def spin():
        started = time.process_time()
        while time.process_time() - started < 3:
            pass

    with pytest.raises(TimeoutError), highlight._cpu_limit():
        with pytest.raises(TimeoutError):
            spin()
        spin()


def test_text_that_defeats_a_lexer_is_left_plain():
    program = "a " * 100_000  # quadratic in Java's lexer
    started = time.process_time()
    assert re.fullmatch(r"p\d+", highlight.spans(program + "1", "java"))
    assert time.process_time() - started < 2
