"""CodeXGLUE's code-to-text (Lu et al., 2021; C-UDA licence): a sentence that sums up a function."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import sacrebleu

from passglot.benchmarks import bleu
from passglot.benchmarks.benchmark import About, Entry, FixedLanguage
from passglot.benchmarks.download import HubFiles
from passglot.benchmarks.multipl_e import language_in
from passglot.benchmarks.prompt import Prompt, fenced
from passglot.extract.extractor import Answer, Extractor, Rule
from passglot.extract.reply import answer_text
from passglot.languages import Language, find_language
from passglot.metrics import Measured, Metrics, mean_of
from passglot.problems.own import TextProblem
from passglot.records import Record
from passglot.verdict import Verdict

REPOSITORY = "google/code_x_glue_ct_code_to_text"
COMMENT_STARTS = {"py": '"""', "rb": "=begin"}


def tokens(text: str) -> list[str]:
    return re.findall(r"[^\W_]+|\S", text.lower())


def smoothed_bleu(answer: list[str], reference: list[str]) -> float:
    """CodeXGLUE's: one is added to both lengths, and to the counts of all but single words."""
    found = bleu.count(answer, [reference])
    if not found.counts[0]:
        return 0.0
    lengths = (len(answer) + 1, len(reference) + 1)
    smoothed = bleu.scorer().compute_bleu(found.counts, found.totals, *lengths, "add-k", 1)
    return min(1, smoothed.score / 100)


@dataclass(frozen=True, eq=False, kw_only=True)
class Summary(TextProblem):
    reference: str
    prompt_end = " The goal of this function is to:\n"  # the BigCode harness's

    def find_answer(self, reply: str, is_program: bool, extractor: Extractor) -> Answer:
        lines = (line.strip() for line in answer_text(reply).split("\n"))
        first = next((line for line in lines if line and not line.startswith("```")), "")
        first = re.split(r'"""|\*/|=end', first.removeprefix('"""'))[0].strip()
        return Answer(Rule.AS_IS if first == reply else Rule.TOP_LEVEL, first)

    def judge(self, answer: str) -> Verdict:
        answer = answer[: bleu.TEXT_LIMIT]
        own, reference = tokens(answer), tokens(self.reference)
        similarity = smoothed_bleu(own, reference)
        return bleu.verdict(own == reference, self.reference, answer, similarity=similarity)


def mean_bleu(problems: Sequence[Measured], ks: Sequence[int]) -> Metrics:
    settings = f"sacrebleu {sacrebleu.__version__}, sentence mean|case:lc|tok:codexglue|add-one"
    return Metrics({"smoothed BLEU-4": mean_of("similarity", problems)}, settings)


class CodeToText(FixedLanguage):
    about = About("py java js go php rb", "1,261 to 14,918", "smoothed BLEU-4", "C-UDA")
    codes = ("py", "java", "js", "go", "php", "rb")

    def language_of(self, task_id: str) -> Language | None:
        code = task_id.strip().lower().partition("/")[0]
        return find_language(code if code in self.codes else self.codes[0])

    def read(self, language: Language) -> Iterator[tuple[Record, Entry]]:
        records = self.records(HubFiles(REPOSITORY, f"{language.name.lower()}/test-*.parquet"))
        for number, record in enumerate(r for r in records if language_in(r) is language):
            if not (words := record.texts("docstring_tokens")):
                raise record.error("the field 'docstring_tokens' is missing or empty")
            code = record.text("code")
            if language.code == "py":  # only there is the answer inside the function
                code = _without_docstring(code, record.text("docstring"))
            problem = Summary(name=f"{language.code}/{number}", reference=" ".join(words))
            entry = Entry(problem.name, language, self.name, problem, 0)
            yield record, replace(entry, openings=(code,), summarize=mean_bleu)

    def adapt(self, prompt: Prompt, entry: Entry) -> Prompt:
        [code], name = entry.openings, entry.language.name
        start = COMMENT_STARTS.get(entry.language.code, "/*")
        request = f"Reply with only one sentence that says what this {name} function does."
        return replace(
            prompt,
            prompt=f"{code}\n{start}{Summary.prompt_end}",
            instruction=f"{request}\n\n{fenced(code, name)}",
            stop_tokens=('"""', "*/", "=end", "\n\n"),
        )


def _without_docstring(code: str, docstring: str) -> str:
    """Some of the code is Python 2, so no parser will do."""
    before, found, after = code.partition(docstring)
    if not found or not docstring:
        return re.sub(r'''(?s)[rRuU]?("""|\'\'\').*?\1''', "", code, count=1)
    opened = re.sub(r"""[rRuU]?["']{1,3}$""", "", before.rstrip()).rstrip()
    return opened + re.sub(r"""^\s*["']{1,3}""", "", after)
