"""BLEU, by sacrebleu, for answers that are compared with reference texts."""

from collections.abc import Sequence
from functools import cache

from sacrebleu.metrics.bleu import BLEU, BLEUScore

from passglot.verdict import FailedCase, Status, Verdict

TEXT_LIMIT = 10_000  # characters of an answer; references are one line


@cache
def scorer() -> BLEU:
    """Takes texts that are already tokens joined by spaces."""
    return BLEU(tokenize="none", force=True, effective_order=True)


def count(answer: Sequence[str], references: Sequence[Sequence[str]]) -> BLEUScore:
    """The matching n-grams and the lengths, beside a score."""
    return scorer().sentence_score(" ".join(answer), [" ".join(each) for each in references])


def verdict(is_exact: bool, reference: str, answer: str, **measures: object) -> Verdict:
    """`similarity` is among the measures. It is what a leaderboard ranks by."""
    if is_exact:
        return Verdict(Status.PASSED, measures=measures)
    case = FailedCase(expected=reference, actual=answer)
    return Verdict(Status.WRONG_ANSWER, "it differs from the reference", case, measures)
