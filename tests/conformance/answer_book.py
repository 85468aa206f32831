"""Reads `answers/<code>.yaml`: the model-written completions that the suite tries in a language."""

from functools import cache
from pathlib import Path

import jinja2

from passglot.config import read_yaml
from passglot.problems.problem import Case, Comparison, Parameter, Problem, SourceProblem
from passglot.problems.published import PublishedProblem
from passglot.problems.types import INT, STR, Type
from passglot.self_test import ADDITION
from passglot.tasks import PublishedTask, TranslatedTask
from passglot.translate.literals import Literals
from passglot.translate.translator import find_translator

TEMPLATES = jinja2.Environment(
    undefined=jinja2.StrictUndefined, trim_blocks=True, keep_trailing_newline=True
)
INTEGERS = Type("list", (INT,))


def make_problem(name, parameters, returns, cases, description="A problem.", exact=False):
    prompt = f"def {name}({', '.join(parameters)}):\n"
    return Problem(
        source=SourceProblem(name, name, name, prompt, prompt, "", "", ""),
        parameters=tuple(Parameter(*item) for item in parameters.items()),
        returns=returns,
        description=tuple(description.split("\n")),
        cases=tuple(Case(*case) for case in cases),
        comparison=Comparison(relative_tolerance=0, absolute_tolerance=0)
        if exact
        else Comparison(),
    )


PROBLEMS = {
    "add": ADDITION,
    "doubled": make_problem(
        "doubled", {"xs": INTEGERS}, INTEGERS, [(([1, 2, 3],), [2, 4, 6]), (([5, 4],), [10, 8])]
    ),
}


class AnswerBook:
    def __init__(self, language):
        self.language = language
        self.translator = find_translator(language.code)
        self.entries = _entries(language.code)

    def task(self, problem, tests, timeout):
        """One of `PROBLEMS`, on our tests or on tests in the style of the published ones."""
        ours = TranslatedTask(PROBLEMS[problem], self.language, timeout)
        if tests == "translated":
            return ours
        text = self.entries["published_tests"][problem]
        published = PublishedProblem(problem, ours.translation.prompt(), text, problem)
        return PublishedTask(published, self.language, timeout)

    def programs(self, kind):
        """Each variant of a kind as (problem, completion), or the reason that there is none."""
        entry = self.entries["programs"][kind]
        if isinstance(entry, dict) and "impossible" in entry:
            return entry["impossible"]
        variants = entry if isinstance(entry, list) else [entry]
        return [("add", v) if isinstance(v, str) else next(iter(v.items())) for v in variants]

    def render(self, template, **context):
        return TEMPLATES.from_string(self.entries[template]).render(context)

    def quote(self, text):
        return Literals(self.translator).write(text, STR)

    def shell(self, command):
        """Runs `sh -c command`, and answers `add` rightly only if that succeeds."""
        return self.render("shell", command=self.quote(command))

    def replay(self, translation):
        """Returns each case's expected value in turn, as a literal of the declared type."""
        results = [translation.result_literal(case.expected) for case in translation.cases]
        return self.render("replay", results=results, **translation.signature)

    def constant(self, translation):
        literal = translation.result_literal(translation.cases[0].expected)
        return self.render("constant", literal=literal, **translation.signature)


@cache
def _entries(code):
    return read_yaml(Path(__file__).with_name("answers") / f"{code}.yaml")
