"""Run folders with chosen verdicts, and the command line to read them with."""

import json
import subprocess
import sys
from collections import Counter

STATUSES = {
    "p": "passed",
    "w": "wrong_answer",
    "c": "compile_error",
    "r": "runtime_error",
    "t": "timeout",
    "s": "skipped",
    "e": "error",
}
HOSTILE = (
    "</script><img src=http://127.0.0.1:9/x onerror=alert(1)><!-- <a href='x'>a</a>"
    " \x1b[31m\x1b]0;title\x07 [bold]|*x*|[l](http://127.0.0.1:9) \U0001f600"
)


def passglot(*arguments, **options):
    command = [sys.executable, "-m", "passglot", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def write_run(folder, verdicts, *, fields=None, ks=(1,), prefix="HumanEval/", **about):
    """`verdicts` has, for each language, a word for each problem with a letter for each sample.

    `fields` adds to each row: a dict, or a function of language, problem and sample.
    """
    folder.mkdir(parents=True)
    languages = {}
    with (folder / "results.jsonl").open("w") as file:
        for code, text in verdicts.items():
            for problem, word in enumerate(text.split()):
                for sample, letter in enumerate(word):
                    row = {
                        "task_id": f"{prefix}{problem}",
                        "language": code,
                        "passed": letter == "p",
                        "status": STATUSES[letter],
                        "program": f"def f():\n    return 'sample {sample} of {problem}'\n",
                    }
                    more = fields(code, problem, sample) if callable(fields) else fields
                    file.write(json.dumps(row | (more or {})) + "\n")
            scored = text.replace("s", "").replace("e", "").split()
            languages[code] = {
                **{f"pass@{k}": None for k in ks},  # the report works them out from the rows
                "problems": len(scored),
                "samples": sum(map(len, scored)),
                "statuses": Counter(STATUSES[letter] for letter in "".join(text.split())),
                "benchmark": "humaneval",
                "tests": "translated",
                "problems_hash": f"hash-{code}",
                "partial": False,
                **about,
            }
    (folder / "summary.json").write_text(json.dumps({"format_version": 1, "languages": languages}))
    return folder
