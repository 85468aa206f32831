"""Asks for the samples that are missing, several at a time, and stores each as it comes."""

import asyncio
from collections.abc import Callable, Iterator

from passglot.errors import PassglotError
from passglot.generate.backend import Answer, Backend, Question, RefusedError, RequestError
from passglot.generate.journal import Journal, Key, Row
from passglot.generate.plan import Plan

# After so many failures in a row, the trouble is not with single requests.
MOST_FAILURES_IN_A_ROW = 8


class Sampler:
    def __init__(
        self,
        plan: Plan,
        backend: Backend,
        samples: Journal,
        descriptions: Journal,
        advance: Callable[[int], None],
    ) -> None:
        self._plan, self._backend, self._advance = plan, backend, advance
        self._samples, self._descriptions = samples, descriptions
        self._failures_in_a_row = 0
        self._fatal: Exception | None = None
        self.first_failure: str | None = None

    async def run(self) -> None:
        batches = self._batches()
        try:
            await asyncio.gather(*(self._work(batches) for _ in range(self._backend.concurrency)))
        finally:
            await self._backend.close()
        if self._fatal:
            raise self._fatal

    def _batches(self) -> Iterator[list[Key]]:
        """Every problem's first sample comes first, so an unfinished file covers them all."""
        size, wanted = self._plan.settings.per_request, self._plan.samples
        for start in range(0, wanted, size):
            for place in self._plan.prompts:
                keys = (Key(*place, sample) for sample in range(start, min(start + size, wanted)))
                if missing := [key for key in keys if key not in self._samples]:
                    yield missing

    async def _work(self, batches: Iterator[list[Key]]) -> None:
        """A fatal error stops new requests. Those under way are paid for, so they may finish."""
        while not self._fatal and (keys := next(batches, None)):
            try:
                await self._fetch(keys)
                self._failures_in_a_row = 0
            except RequestError as error:
                self._note_failure(keys[0], error)
            except (PassglotError, OSError) as error:
                self._fatal = self._fatal or error

    def _note_failure(self, key: Key, error: RequestError) -> None:
        self.first_failure = self.first_failure or f"{key.task_id} in {key.language}: {error}"
        # Once some requests have worked, a refusal is about its prompt, such as one too long.
        if not (isinstance(error, RefusedError) and len(self._samples)):
            self._failures_in_a_row += 1
        if self._failures_in_a_row >= MOST_FAILURES_IN_A_ROW and not self._fatal:
            count = self._failures_in_a_row
            self._fatal = PassglotError(f"{count} requests in a row failed, the last with {error}")

    async def _fetch(self, keys: list[Key]) -> None:
        prompt = self._plan.prompts[keys[0].language, keys[0].task_id]
        question = self._plan.wording.question(prompt)
        if not prompt.has_second_step:
            await self._fill(self._samples, keys, question, {})
            return
        # Descriptions are stored too, or an interrupt between the steps would waste them.
        undescribed = [key for key in keys if key not in self._descriptions]
        await self._fill(self._descriptions, undescribed, question, {})
        for key in keys:
            first = self._descriptions.get(key)
            second = self._plan.wording.question(prompt.second_step(first["completion"]), step=2)
            about_first = {
                "description": first["completion"],
                "description_finish_reason": first["finish_reason"],
                "description_usage": first["usage"],
            }
            await self._fill(self._samples, [key], second, about_first)

    async def _fill(self, journal: Journal, keys: list[Key], question: Question, more: Row) -> None:
        while keys:  # a server may give fewer answers than it was asked for
            seed = self._plan.seed(keys[0])
            answers = await self._backend.ask(question, len(keys), seed)
            for key, answer in zip(keys, answers, strict=False):
                fields = _fields(answer.cut_at(question.stop), seed)
                journal.add(key, fields | more | self._plan.provenance(key))
            keys = keys[len(answers) :]
            if journal is self._samples:
                self._advance(len(answers))


def _fields(answer: Answer, seed: int | None) -> Row:
    fields = {
        "completion": answer.text,
        "finish_reason": answer.finish_reason,
        "usage": answer.usage,
    }
    return fields if seed is None else fields | {"request_seed": seed}
