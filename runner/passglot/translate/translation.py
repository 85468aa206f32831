"""One problem in one language: its prompt, and the program that tests a completion."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from passglot import wire
from passglot.errors import UntranslatableError
from passglot.options import Examples, Terms
from passglot.problems.problem import Case, Example, LeftOut, Problem
from passglot.problems.types import STR, Type
from passglot.translate.literals import TypeView, find_literals
from passglot.translate.terms import rewording
from passglot.translate.text_forms import TextForm, choose_form
from passglot.translate.translator import Translator
from passglot.wire import Value

ARGUMENTS_FILE = "arguments.txt"
# Past this many values, arguments are read as data: Java's methods hold only 64 KB of code.
LITERAL_VALUES_LIMIT = 3000
LITERAL_TEXT_LIMIT = 60_000


class Slot(NamedTuple):
    """A parameter or the result, as templates see it."""

    name: str
    type: TypeView
    form: str | None  # its layout, where values are text


class Translation:
    def __init__(self, problem: Problem, translator: Translator) -> None:
        self.problem = problem
        self.translator = translator
        self._literals = find_literals(translator.code)
        self._lowering = self._literals.lowering
        self._lowered = self._lowering.problem(problem)
        self.cases = self._lowered.cases
        self.left_out = self._lowered.left_out
        # These two lists, like `_slots`, have an item for each parameter and then the result's.
        self._types = [*(p.type for p in self._lowered.parameters), self._lowered.returns]
        base = set(map(id, problem.cases[: problem.base_count]))
        own = [case for case in self.cases if id(case) in base]
        self.base_count = None if problem.base_count is None else len(own)
        self._forms = [self._choose_form(index, own) for index in range(len(self._types))]
        if any(self._forms) and len(own) < len(self.cases):
            self._leave_out_what_the_forms_lose(len(own))
        self.name = self._unreserved(translator.macros["function_name"](problem.source.entry_point))

    def prompt(self, examples: Examples = Examples.TRANSLATE, terms: Terms = Terms.REWORD) -> str:
        text = "\n".join(self._description(examples, terms))
        if escapes := self.translator.comment_escapes:
            text = re.sub("|".join(map(re.escape, escapes)), lambda old: escapes[old[0]], text)
        lines = [line.rstrip() for line in text.strip("\n").splitlines()]
        python_prompt = self.problem.source.prompt
        return self.translator.render_prompt(
            {**self.signature, "description": lines, "python_prompt": python_prompt}
        )

    def files(self, solution: str) -> dict[str, str]:
        context = {**self._tests, "solution": solution}
        files = self.translator.render_folder("tests", context)
        return files | {ARGUMENTS_FILE: self._data} if context["from_data"] else files

    def read_result(self, printed: Value) -> Value:
        form = self._forms[-1]
        return form.read(printed) if form and isinstance(printed, str) else printed

    def result_literal(self, value: Value) -> str:
        return self._literal(value, len(self._types) - 1)

    @cached_property
    def signature(self) -> dict[str, Any]:
        names = [*(self._unreserved(p.name) for p in self._lowered.parameters), "result"]
        *parameters, result = (
            Slot(name, self._literals.view(type_), form.name if form else None)
            for name, type_, form in zip(names, self._types, self._forms, strict=True)
        )
        kinds = set[str]().union(*(type_.kinds() for type_ in self._types))
        return {"name": self.name, "parameters": parameters, "result": result, "kinds": kinds}

    @cached_property
    def _tests(self) -> dict[str, Any]:
        from_data = (
            self._data.count(" ") + len(self.cases) * 5 > LITERAL_VALUES_LIMIT
            or len(self._data) > LITERAL_TEXT_LIMIT
        )
        cases = [] if from_data else [self._argument_literals(case) for case in self.cases]
        return {
            **self.signature,
            "from_data": from_data,
            "cases": cases,
            "calls": list(map(self._call, cases)),
        }

    @cached_property
    def _data(self) -> str:
        """The number of cases, then a line of arguments for each."""
        lines = [
            " ".join(wire.encode(self._held(v, i)[0]) for i, v in enumerate(case.arguments))
            for case in self.cases
        ]
        return "\n".join([wire.encode(len(lines)), *lines, ""])

    def _description(self, examples: Examples, terms: Terms) -> Iterator[str]:
        names = {self.problem.source.entry_point, *(p.name for p in self.problem.parameters)}
        reword = rewording(self.translator.terms if terms == Terms.REWORD else {}, names)
        for part in self.problem.description:
            if isinstance(part, str):
                yield reword(part)
            elif examples == Examples.KEEP:
                yield part.original
            elif examples == Examples.TRANSLATE and self._holds(part.case):
                yield f">>> {self._call(self._argument_literals(part.case))}"
                yield self.result_literal(part.case.expected)
                if part.note:
                    yield reword(part.note)

    def _holds(self, case: Case) -> bool:
        try:
            self._lowering.check(case, self._lowered.parameters, self._lowered.returns)
        except UntranslatableError:
            return False
        return all(
            repr(case) != repr(other)
            for other, _ in self.left_out
            if other.expected == case.expected
        )

    def _choose_form(self, index: int, own: list[Case]) -> TextForm | None:
        if not self.translator.dialect.text_values:
            return None
        shown = [part.case for part in self.problem.description if isinstance(part, Example)]
        cases = [*own, *filter(self._holds, shown)]
        values = [(*case.arguments, case.expected)[index] for case in cases]
        return choose_form(values, self.translator.dialect, index == len(self._types) - 1)

    def _leave_out_what_the_forms_lose(self, start: int) -> None:
        kept, lost = list(self.cases[:start]), list[Case]()
        for case in self.cases[start:]:
            values = enumerate((*case.arguments, case.expected))
            fits = all(
                form.holds(value, self.translator.dialect, index == len(self._types) - 1)
                for index, value in values
                if (form := self._forms[index])
            )
            (kept if fits else lost).append(case)
        self.cases = tuple(kept)
        self.left_out += tuple(LeftOut(c, "the prompt's text layout cannot hold it") for c in lost)

    def _held(self, value: Value, index: int) -> tuple[Value, Type]:
        if form := self._forms[index]:
            return form.write(value), STR
        return self._lowering.value(value, self._types[index]), self._types[index]

    def _literal(self, value: Value, index: int) -> str:
        return self._literals.write(*self._held(value, index))

    def _argument_literals(self, case: Case) -> list[str]:
        return [self._literal(value, index) for index, value in enumerate(case.arguments)]

    def _call(self, arguments: list[str]) -> str:
        return str(
            self.translator.macros["call"](self.name, arguments, self.signature["parameters"])
        )

    def _unreserved(self, name: str) -> str:
        name = self.translator.renames.get(name, name)
        return f"{name}_" if name in self.translator.reserved else str(name)
