"""Runs a Hugging Face model in this process. Needs the `transformers` extra."""

import asyncio
import importlib
from typing import Any

from passglot.errors import InputError, SetupError
from passglot.generate.backend import Answer, Question, RefusedError
from passglot.generate.settings import ModelSettings


class LocalModel:
    concurrency = 1

    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        try:
            self._torch = importlib.import_module("torch")
            transformers = importlib.import_module("transformers")
        except ImportError as error:
            raise SetupError(f"{error}: pip install 'passglot[transformers]'") from None
        device = self._torch.accelerator.current_accelerator(check_available=True)
        # A model's own code is never run, and half precision is slow on most CPUs.
        options = {"trust_remote_code": False}
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(settings.model, **options)
            self._model = transformers.AutoModelForCausalLM.from_pretrained(
                settings.model, dtype="auto" if device else "float32", **options
            ).to(device or "cpu")
        except (OSError, ValueError) as error:
            raise InputError(f"cannot load the model {settings.model}: {error}") from None

    async def ask(self, question: Question, count: int, seed: int | None) -> list[Answer]:
        await asyncio.sleep(0)  # the only moment at which an interrupt can cancel this task
        settings = self._settings
        inputs = self._encode(question).to(self._model.device)
        prompt = inputs["input_ids"][0].tolist()
        limit = settings.max_tokens
        if context := getattr(self._model.config, "max_position_embeddings", None):
            limit = min(limit, context - len(prompt))
        if limit < 1:
            raise RefusedError(f"the prompt's {len(prompt)} tokens fill the model's context")
        if seed is None:
            self._torch.seed()
        else:
            self._torch.manual_seed(seed)
        # top_k would otherwise default to 50, which no row would record.
        sampling = {"temperature": settings.temperature, "top_p": settings.top_p, "top_k": 0}
        is_sampled = settings.temperature > 0
        ends = self._end_tokens()
        outputs = self._model.generate(
            input_ids=inputs["input_ids"],
            attention_mask=inputs["attention_mask"],
            max_new_tokens=limit,
            do_sample=is_sampled,
            num_return_sequences=count if is_sampled else 1,
            repetition_penalty=1.0,
            stop_strings=list(question.stop) or None,
            tokenizer=self._tokenizer,
            eos_token_id=ends or None,
            pad_token_id=ends[0] if ends else 0,
            **(sampling if is_sampled else {}),
        )
        return [self._answer(prompt, row[len(prompt) :].tolist()) for row in outputs]

    async def close(self) -> None:
        del self._model

    def _encode(self, question: Question) -> Any:
        if not question.is_chat:
            return self._tokenizer(question.text, return_tensors="pt")
        if not self._tokenizer.chat_template:
            raise InputError(f"{self._settings.model} has no chat template; use completion mode")
        return self._tokenizer.apply_chat_template(
            question.messages, add_generation_prompt=True, return_dict=True, return_tensors="pt"
        )

    def _end_tokens(self) -> list[int]:
        own = self._model.generation_config.eos_token_id
        tokens = [*(own if isinstance(own, list) else [own]), self._tokenizer.eos_token_id]
        return [token for token in tokens if token is not None]

    def _answer(self, prompt: list[int], new: list[int]) -> Answer:
        ends = self._end_tokens()
        end = next((n for n, token in enumerate(new) if token in ends), len(new))
        # Some tokenizers drop the space that starts a text, so the prompt is decoded with it.
        before, whole = (
            self._tokenizer.decode(
                tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False
            )
            for tokens in (prompt, prompt + new[:end])
        )
        usage = {"prompt_tokens": len(prompt), "completion_tokens": end}
        return Answer(whole[len(before) :], "stop" if end < len(new) else "length", usage)
