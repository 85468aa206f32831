"""APPS (Hendrycks et al., 2021; MIT licence): contest problems."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from passglot.benchmarks.benchmark import NATIVE_LANGUAGE, About, Entry, FixedLanguage
from passglot.benchmarks.contest import CallProblem, ContestProblem
from passglot.benchmarks.download import HubFiles
from passglot.benchmarks.prompt import Prompt, fenced
from passglot.errors import InputError
from passglot.languages import Language, language_codes
from passglot.metrics import Measured, Metrics, mean_of
from passglot.records import Record

TEST_SET = HubFiles("codeparrot/apps", "test.jsonl", "21e74ddf8de1a21436da12e3e653065c5213e9d1")
TIMEOUT = 10  # for each case. With the usual 4, a reference of 4184 fails on a slow machine.
ROW_LIMIT = 2**30  # a row holds all of its problem's tests
# The original layout has a folder for each problem, with a file for each of these fields.
FILES = {"question": ".txt", "input_output": ".json", "starter_code": ".py", "metadata": ".json"}


def case_scores(problems: Sequence[Measured], ks: Sequence[int]) -> Metrics:
    return Metrics(
        {
            "strict accuracy": mean_of("passed", problems),
            "tests passed": mean_of("share_passed", problems),
        }
    )


class Apps(FixedLanguage):
    about = About("all", "5,000", "pass@k, strict accuracy, tests passed", "MIT")
    codes = (NATIVE_LANGUAGE, *(code for code in language_codes() if code != NATIVE_LANGUAGE))
    _entries_read: list[tuple[Record, Entry]] | None = None

    def find(self, task_id: str, language: Language) -> Entry | None:
        return super().find(re.sub(r"\b0+(?=\d)", "", task_id), language)

    def read(self, language: Language) -> Iterator[tuple[Record, Entry]]:
        if self._entries_read is None:  # the tests take a gigabyte, so all languages share them
            folders = _problem_folders(self.problem_file)
            records = map(_folder_record, folders) if folders else self.records(TEST_SET, ROW_LIMIT)
            self._entries_read = [
                (r._replace(fields={}), self._entry(r, language)) for r in records
            ]
        for record, entry in self._entries_read:
            skip = entry.skip
            if isinstance(entry.problem, CallProblem) and language.code != NATIVE_LANGUAGE:
                skip = "it calls a Python function"
            elif not language.standalone:
                skip = f"{language.name} declares no way to run a whole program"
            yield record, replace(entry, language=language, skip=skip)

    def adapt(self, prompt: Prompt, entry: Entry) -> Prompt:
        [question], name = entry.openings, entry.language.name
        assert isinstance(entry.problem, ContestProblem)
        starter = entry.problem.starter if entry.language.code == NATIVE_LANGUAGE else ""
        request = f"Write a whole {name} program that reads standard input and prints the answer."
        form = "Standard Input"
        if isinstance(entry.problem, CallProblem):
            form = "Call-Based"
            request = f"Write the {name} function `{entry.problem.function}`."
            request += f" Start from this:\n\n{fenced(starter, name)}" * bool(starter.strip())
        if entry.language.code != NATIVE_LANGUAGE:
            starter = f"\nAnswer in {name}."
        return replace(
            prompt,
            # The paper's layout, so that scores compare.
            prompt=f"\nQUESTION:\n{question}{starter}\nUse {form} format\nANSWER:\n",
            instruction=f"{question}\n\n{request}\n\nReply with one code block.",
            stop_tokens=("\nQUESTION", "\n---", "\nANSWER"),
        )

    def _entry(self, record: Record, language: Language) -> Entry:
        number = record.find("problem_id", "id", "task_id")
        if not re.fullmatch(r"\d{1,9}", str(number)):
            raise record.error("an APPS problem's id must be a number")
        tests = record.find("input_output") or ""
        tests = tests if isinstance(tests, str) else json.dumps(tests)
        # Parsing every problem's tests would take a minute.
        called = re.search(r'(?<!\\)"fn_name":\s*"(\w+)"', tests)
        task_id, starter = f"APPS/{int(number)}", str(record.find("starter_code") or "")
        problem = ContestProblem(name=task_id, tests=tests, starter=starter)
        if called:
            problem = CallProblem(name=task_id, tests=tests, starter=starter, function=called[1])
        difficulty = record.find("difficulty")
        return Entry(
            task_id,
            language,
            self.name,
            problem,
            TIMEOUT,
            openings=(record.text("question"),),
            groups={"difficulty": str(difficulty).strip().lower()} if difficulty else {},
            summarize=case_scores,
            skip="" if re.search(r'"inputs":\s*\[\s*[^]\s]', tests) else "it has no tests",
        )


def _problem_folders(path: Path | None) -> list[Path]:
    return sorted(found.parent for found in path.glob("*/question.txt")) if path else []


def _folder_record(folder: Path) -> Record:
    fields = {"id": folder.name}
    for name, ending in FILES.items():
        if (path := folder / f"{name}{ending}").exists():
            try:
                fields[name] = path.read_text("utf-8-sig")
                fields |= json.loads(fields.pop(name)) if name == "metadata" else {}
            except (ValueError, TypeError) as error:
                raise InputError(f"{path}: {error}") from None
    return Record(fields, folder / "question.txt", 1)
