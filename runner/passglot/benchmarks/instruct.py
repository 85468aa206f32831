"""InstructHumanEval (BigCode; MIT licence): HumanEval's problems, worded as instructions."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from passglot.benchmarks import humaneval
from passglot.benchmarks.benchmark import About, Entry, FixedLanguage
from passglot.benchmarks.prompt import Prompt, fenced
from passglot.languages import Language
from passglot.problems.problem import SourceProblem
from passglot.problems.published import as_published
from passglot.records import Record, read_records


class Instruct(FixedLanguage):
    """The published set is made from HumanEval by rule, so it needs no download."""

    about = About("py", "164", "pass@k", "MIT")

    def read(self, language: Language) -> Iterator[tuple[Record, Entry]]:
        for record in read_records([self.problem_file or humaneval.packaged_copy()]):
            source = humaneval.source_of(record)
            instruction, context = _wording(record, source)
            # Without the context, an answer is a whole function, which replaces this one's start.
            problem = replace(as_published(source), prompt=context.rstrip() + "\n")
            entry = Entry(source.task_id, language, self.name, problem, humaneval.TIMEOUT)
            yield record, replace(entry, openings=(instruction, context))

    def adapt(self, prompt: Prompt, entry: Entry) -> Prompt:
        instruction, _ = entry.openings
        if self.name.endswith("-nocontext"):
            stop_tokens = ("\nif __name__", "\nprint(", "\nassert ")
            return replace(
                prompt, prompt=f"{instruction}\n", instruction=instruction, stop_tokens=stop_tokens
            )
        context = entry.problem.prompt
        return replace(
            prompt,
            prompt=f"{instruction}\n{context}",
            instruction=f"{instruction}\n\n{fenced(context, 'python')}",
        )


def _wording(record: Record, source: SourceProblem) -> tuple[str, str]:
    """The instruction, and the code up to the function's docstring."""
    if record.find("instruction") is not None:
        return record.text("instruction"), record.text("context")
    lines = source.prompt.splitlines(keepends=True)
    try:
        [function] = [
            node
            for node in ast.parse(source.prompt).body
            if isinstance(node, ast.FunctionDef) and node.name == source.entry_point
        ]
    except (SyntaxError, ValueError):
        raise record.error("'prompt' must end in the function, with its docstring") from None
    docstring = next((n for n in function.body if isinstance(n, ast.Expr)), function.body[0])
    signature = "".join(lines[function.lineno - 1 : function.body[0].lineno - 1])
    signature = signature.strip().removeprefix("def ").removesuffix(":")
    # The benchmark's own words, so that scores compare.
    request = f"Write a function {signature} to solve the following problem:"
    return f"{request}\n{source.description}", "".join(lines[: docstring.lineno - 1])
