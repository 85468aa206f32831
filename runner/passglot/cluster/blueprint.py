"""A task as plain data. Tasks hold compiled templates, so they cannot travel themselves."""

from typing import NamedTuple

from passglot.benchmarks.benchmark import Entry
from passglot.languages import find_language
from passglot.problems.problem import Problem
from passglot.problems.published import PublishedProblem
from passglot.tasks import PublishedTask, Task, TranslatedTask


class Blueprint(NamedTuple):
    problem: Problem | PublishedProblem
    language: str
    timeout: float

    def build(self) -> Task:
        language = find_language(self.language)
        if isinstance(self.problem, PublishedProblem):
            return PublishedTask(self.problem, language, self.timeout)
        return TranslatedTask(self.problem, language, self.timeout)


def blueprint_of(task: Task, entry: Entry) -> Blueprint:
    assert isinstance(task, PublishedTask | TranslatedTask)
    problem = task.problem if isinstance(task, PublishedTask) else task.translation.problem
    return Blueprint(problem, entry.language.code, task.timeout)
