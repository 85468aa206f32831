"""What one `generate` is to produce. Making a plan checks all input and asks no model."""

import json
from collections.abc import Iterator, Sequence

from passglot.benchmarks.prompt import Prompt
from passglot.console import tell
from passglot.errors import InputError
from passglot.generate.journal import Key, Row
from passglot.generate.settings import ModelSettings
from passglot.generate.wording import Wording
from passglot.paths import digest
from passglot.prompts import Prompter

SEEDS = 2**31  # what every server takes


class Plan:
    def __init__(self, settings: ModelSettings, prompts: Sequence[Prompt], samples: int) -> None:
        self.settings = settings
        self.samples = samples
        self.prompts = {(prompt.language, prompt.task_id): prompt for prompt in prompts}
        self.wording = Wording(settings, has_suffix=any(p.suffix is not None for p in prompts))
        self._hashes = {
            place: digest([json.dumps(self.wording.question(prompt))])[:16]
            for place, prompt in self.prompts.items()
        }
        recorded = {"backend", "temperature", "top_p", "max_tokens", "seed", "system", "extra_body"}
        self._generation = {
            "mode": self.wording.mode,
            **settings.model_dump(mode="json", include=recorded, exclude_none=True),
            "prompt_ending": self.wording.ending,
            "template": self.wording.source,
        }
        self._generation = {n: v for n, v in self._generation.items() if v not in (None, {})}

    def keys(self) -> Iterator[Key]:
        return (Key(*place, sample) for place in self.prompts for sample in range(self.samples))

    def seed(self, key: Key) -> int | None:
        """With one seed for all, a problem's samples would be copies of each other."""
        if self.settings.seed is None:
            return None
        return int(digest(map(str, (self.settings.seed, *key))), 16) % SEEDS

    def provenance(self, key: Key) -> Row:
        return {
            "benchmark": self.prompts[key.language, key.task_id].benchmark,
            "model": self.settings.model,
            "generation": self._generation,
            "prompt_hash": self._hashes[key.language, key.task_id],
        }

    def objection(self, row: Row) -> str | None:
        """Why a row from an earlier run cannot stand beside this one's."""
        place = (row["language"], row["task_id"])
        prompt = self.prompts.get(place) or next(iter(self.prompts.values()))
        theirs = {"benchmark": row.get("benchmark"), "model": row.get("model"), **row["generation"]}
        ours = {"benchmark": prompt.benchmark, "model": self.settings.model, **self._generation}
        for name in {**ours, **theirs}:
            if theirs.get(name) != ours.get(name):
                was, now = (json.dumps(each.get(name))[:60] for each in (theirs, ours))
                return f"this sample was made with {name} {was}, not {now}"
        if place in self.prompts and row.get("prompt_hash") != self._hashes[place]:
            return f"this sample answers another prompt for {row['task_id']}"
        return None


def choose_prompts(prompter: Prompter, languages: Sequence[str], limit: int | None) -> list[Prompt]:
    """The first `limit` problems in each language."""
    chosen: list[Prompt] = []
    for language in prompter.languages(languages):
        prompts, skipped = prompter.prompts(language)
        chosen += prompts[:limit]
        if skipped and not limit:
            tell(f"Leaving out what cannot be run in {language.name}: {', '.join(skipped)}")
    if not chosen:
        raise InputError(f"{prompter.benchmark.name} has no problem in these languages")
    return chosen
