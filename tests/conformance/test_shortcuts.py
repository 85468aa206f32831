"""A fast path lends a program nothing, and keeps nothing of the one before."""

from pathlib import Path

import pytest

from passglot.config import read_yaml

SHORTCUTS = read_yaml(Path(__file__).with_name("shortcuts.yaml"))


def test_shortcut_changes_no_verdict(worker, book):
    if worker.language.code not in SHORTCUTS:
        pytest.skip("its answer book has all that applies")
    task = book.task("add", "translated", 20)
    for entry in SHORTCUTS[worker.language.code]:
        [(status, completion)] = entry.items()
        verdict = task.score(completion, worker)
        assert verdict.status == status, f"{verdict.detail}\n{completion}"


def test_slow_program_in_r_gets_the_compiler_without_a_new_interpreter(worker, book):
    if worker.language.code != "r":
        pytest.skip("only R has two speeds")
    task = book.task("add", "translated", 20)
    verdict = task.score("\nwhile (!.Internal(enableJIT(-1))) x\nx + y\n}", worker)
    assert (verdict.status, worker.fell_back) == ("passed", False)


# Too deep for the server's stack. In TypeScript it would fit tsc's, once the parser is optimised.
TOO_DEEP = {"java": 10_000, "ts": 800}


def test_plain_compiler_decides_a_deep_expression(worker, book):
    if not (too_deep := TOO_DEEP.get(worker.language.code)):
        pytest.skip("no depth is known at which its warm and plain compilers differ")
    task = book.task("add", "translated", 20)
    for depth in (*range(0, 200, 20), too_deep):
        nested = book.translator.self_test.right.replace(
            "x + y", f"{'(' * depth}x + y{')' * depth}"
        )
        verdict = task.score(nested, worker)
    assert worker.fell_back, verdict.detail
    assert verdict.status == "passed" or "RangeError" in verdict.detail


CHANCE = {
    "cs": "return new Random().Next();",
    "java": "return new Random().nextLong();",
    "jl": "    return rand(Int)\nend",
    "js": "return Math.floor(Math.random() * 1e9);\n}",
    "php": "return mt_rand();\n}",
    "pl": "return int(rand(1e9));\n}",
    "py": "    import random\n    return random.getrandbits(50)\n",
    "r": "\nsample.int(1e9, 1)\n}",
    "rb": "rand(10**9)\nend",
    "rkt": "(random 1000000000))",
    "rs": "use std::hash::BuildHasher;\nstd::hash::RandomState::new().hash_one(x) as isize",
    "scala": "scala.util.Random.nextLong()",
    "swift": "return x.hashValue",
    "ts": "return Math.floor(Math.random() * 1e9);\n}",
}


def test_forks_do_not_share_a_seed(worker, book):
    if worker.language.code not in CHANCE:
        pytest.skip("it is not forked, or a new process has a fixed seed too")
    task = book.task("add", "translated", 20)
    first, second = (task.score(CHANCE[worker.language.code], worker) for _ in range(2))
    assert first.failed_case["actual"] != second.failed_case["actual"]
