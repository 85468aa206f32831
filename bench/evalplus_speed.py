"""Times passglot against EvalPlus on a model's recorded answers, with two workers each.

EvalPlus has no sandbox of its own, so it runs in a container with no network. The first run on
each side also computes the expected values; the second has them cached.
"""

import gzip
import json
import os
import tempfile
from pathlib import Path

import docker

from passglot.languages import find_language
from passglot.sandbox.images import Builder, Image, image_of
from runs import DATA, Cost, Row, cost_of, score, write_rows

SETS = {"humaneval": "HumanEvalPlus-v0.1.9", "mbpp": "MbppPlus-v0.1.0"}
DOCKERFILE = b"""ARG BASE
FROM $BASE
RUN pip install --quiet --break-system-packages --no-deps evalplus==0.3.1 \\
 && pip install --quiet --break-system-packages appdirs datasets fire numpy psutil rich tempdir \\
    termcolor tqdm tree-sitter tree-sitter-python wget
"""


def by_evalplus(name: str, rows: list[Row], folder: Path) -> tuple[int, Cost]:
    engine = docker.from_env(timeout=3600)
    with_pip = image_of(find_language("ts")).parents["CONDA"]
    image = Builder(engine).ensure(
        Image("evalplus", {"Dockerfile": DOCKERFILE}, {"BASE": with_pip})
    )
    write_rows(folder / "samples.jsonl", rows)
    command = f"python3 -m evalplus.evaluate {name} --samples /work/samples.jsonl --parallel 2"
    cost = cost_of(
        lambda: engine.containers.run(
            image,
            command,
            environment={"HOME": "/work", f"{name.upper()}_OVERRIDE_PATH": "/work/problems.jsonl"},
            volumes=[f"{folder}:/work"],
            tmpfs={"/tmp": ""},
            user="65534",
            read_only=True,
            network_mode="none",
            cap_drop=["ALL"],
            pids_limit=512,
            remove=True,
        )
    )
    report = folder / "samples_eval_results.json"
    verdicts = json.loads(report.read_text())["eval"].values()
    report.unlink()
    return sum(each["base_status"] == each["plus_status"] == "pass" for [each] in verdicts), cost


def compare(name: str, folder: Path) -> None:
    problems = folder / "problems.jsonl"
    problems.write_bytes(gzip.decompress((DATA / f"evalplus/{SETS[name]}.jsonl.gz").read_bytes()))
    path = DATA / f"completions/evalplus/qwen2.5-coder-7b/{name}/generated_eval_results.json.gz"
    recorded = json.loads(gzip.decompress(path.read_bytes()))["eval"]
    rows = [{"task_id": key, "solution": each["solution"]} for key, [each] in recorded.items()]
    flags = ["-b", f"{name}-plus", "--problem-file", str(problems), "--workers", "2", "--no-cache"]
    for run in ("first", "cached"):
        (results, ours), (passed, theirs) = score(rows, *flags), by_evalplus(name, rows, folder)
        base, plus = (sum(row[key] for row in results) for key in ("base_passed", "passed"))
        print(
            f"{name}, {run}: {ours.wall:.1f} s, {base} base and {plus} plus; "
            f"EvalPlus {theirs.wall:.1f} s, {passed} plus; {theirs.wall / ours.wall:.1f}x",
            flush=True,
        )


def main() -> None:
    for name in SETS:
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as cache:
            os.chmod(folder, 0o777)
            os.environ["PASSGLOT_CACHE"] = cache
            compare(name, Path(folder))


if __name__ == "__main__":
    main()
