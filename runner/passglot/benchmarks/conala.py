"""CoNaLa (Yin et al., 2018; from Stack Overflow, CC BY-SA): a line of Python for an intent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import sacrebleu

from passglot.benchmarks import bleu
from passglot.benchmarks.benchmark import About, Entry, FixedLanguage
from passglot.benchmarks.download import HubFiles
from passglot.benchmarks.prompt import Prompt
from passglot.extract.extractor import Answer, Extractor
from passglot.extract.whole_program import whole_program
from passglot.languages import Language
from passglot.metrics import Measured, Metrics
from passglot.problems.own import TextProblem
from passglot.records import Record
from passglot.verdict import Verdict

TEST_SET = HubFiles(
    "neulab/conala", "data/conala-paired-test.json", "fbc749f1c537e5c3834e93b15784302e331debe2"
)
# Model-written, to show a base model the form of an answer.
EXAMPLES = {
    "count the lines in string `text`": "len(text.splitlines())",
    "get the keys of dictionary `d` whose value is true": "[k for k, v in d.items() if v]",
}


def tokens(code: str) -> list[str]:
    """As the benchmark's own evaluation has them: names split at capitals, one kind of quote."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub("[\"']", "`", code))
    return re.findall(r"[A-Za-z0-9_]+|\S", spaced)


@dataclass(frozen=True, eq=False, kw_only=True)
class Intent(TextProblem):
    snippets: tuple[str, ...]
    prompt_end = "Solution:\n"

    def find_answer(self, reply: str, is_program: bool, extractor: Extractor) -> Answer:
        rule, code = whole_program(reply, extractor.language)
        code = code.partition("\nInstruction:")[0].strip()
        return Answer(rule, code[1:-1] if re.fullmatch("`[^`]+`", code) else code)

    def judge(self, answer: str) -> Verdict:
        answer = answer[: bleu.TEXT_LIMIT]
        own, references = tokens(answer), list(map(tokens, self.snippets))
        found = bleu.count(own, references)
        return bleu.verdict(
            own in references,
            self.snippets[0],
            answer,
            similarity=min(1, found.score / 100),
            bleu_counts=[*found.counts, *found.totals, found.sys_len, found.ref_len],
        )


def corpus_bleu(problems: Sequence[Measured], ks: Sequence[int]) -> Metrics:
    """With several samples, the mean over the corpora of all first samples, all second ones..."""
    scores = []
    for corpus in zip(*(each.samples for each in problems), strict=False):
        sums = [sum(column) for column in zip(*(s["bleu_counts"] for s in corpus), strict=True)]
        scores.append(
            bleu.scorer().compute_bleu(sums[:4], sums[4:8], sums[8], sums[9], "exp").score
        )
    settings = f"sacrebleu {sacrebleu.__version__}, corpus|case:mixed|tok:conala|smooth:exp|order:4"
    return Metrics({"BLEU": min(1, fmean(scores) / 100)}, settings)


class Conala(FixedLanguage):
    about = About("py", "500", "BLEU, exact match", "CC BY-SA")

    def read(self, language: Language) -> Iterator[tuple[Record, Entry]]:
        for number, record in enumerate(self.records(TEST_SET)):
            is_list = isinstance(record.find("snippet"), list)
            snippets = (is_list and record.texts("snippet")) or (record.text("snippet"),)
            intent = record.text(
                "rewritten_intent" if record.find("rewritten_intent") else "intent"
            )
            problem = Intent(name=f"conala/{number}", snippets=snippets)
            entry = Entry(problem.name, language, self.name, problem, 0)
            yield record, replace(entry, openings=(intent.strip(),), summarize=corpus_bleu)

    def adapt(self, prompt: Prompt, entry: Entry) -> Prompt:
        [intent], start = entry.openings, f"Instruction:\n{{}}\n{Intent.prompt_end}"
        shown = "".join(f"{start.format(text)}{code}\n" for text, code in EXAMPLES.items())
        return replace(
            prompt,
            prompt=f"Each solution is one line of Python.\n\n{shown}{start.format(intent)}",
            instruction=f"Reply with only one line of Python that does this: {intent}",
            stop_tokens=("\nInstruction:",),
        )
