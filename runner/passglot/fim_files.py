"""Reads documents and a tokenizer for `passglot fim`, and writes its rows."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, TextIO

from passglot.errors import InputError
from passglot.fim import Characters, Sentinel, Token, Tokenizer
from passglot.records import RECORD_LIMIT, read_records

RECORD_SUFFIXES = (".jsonl", ".jsonl.gz", ".parquet")


class HuggingFaceTokenizer:
    def __init__(self, name: str) -> None:
        import tokenizers

        load = (
            tokenizers.Tokenizer.from_file
            if Path(name).is_file()
            else tokenizers.Tokenizer.from_pretrained
        )
        try:
            self._tokenizer: Any = load(name)
        except Exception as error:  # the library raises nothing narrower
            raise InputError(f"cannot load the tokenizer {name}: {error}") from error
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # as text, where a document spells one

    def encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def decode(self, ids: Sequence[int]) -> str:
        return str(self._tokenizer.decode(ids, skip_special_tokens=False))

    def id_of(self, token: str) -> int:
        if (found := self._tokenizer.token_to_id(token)) is None:
            raise InputError(f"the tokenizer has no token {token!r}; choose with --sentinels")
        return int(found)


def load_tokenizer(name: str | None) -> Tokenizer:
    return HuggingFaceTokenizer(name) if name else Characters()


def read_documents(paths: Iterable[Path], field: str) -> Iterator[str]:
    """A row of a JSON lines or Parquet file is a document, and so is any other file."""
    for given in paths:
        for path in _visible_files(given) if given.is_dir() else [given]:
            if path.name.lower().endswith(RECORD_SUFFIXES):
                yield from (record.text(field.lower()) for record in read_records([path]))
                continue
            try:
                if path.stat().st_size > RECORD_LIMIT:
                    raise InputError(f"{path}: a document may have {RECORD_LIMIT:,} bytes at most")
                yield path.read_bytes().decode("utf-8-sig")
            except OSError as error:
                raise InputError(f"{path}: {error.strerror}") from error
            except UnicodeDecodeError as error:
                line = error.object.count(b"\n", 0, error.start) + 1
                raise InputError(f"{path}:{line}: this is not UTF-8 text") from error


def write_rows(
    sequences: Iterable[list[Token]],
    tokenizer: Tokenizer,
    sentinels: dict[Sentinel, str],
    out: TextIO,
) -> int:
    ids: dict[Any, int] = {}
    if isinstance(tokenizer, HuggingFaceTokenizer):
        ids = {name: tokenizer.id_of(token) for name, token in sentinels.items()}
    count = 0
    for tokens in sequences:
        runs: Any = groupby(tokens, lambda token: isinstance(token, str))
        texts = (
            "".join(map(sentinels.__getitem__, run)) if is_sentinel else tokenizer.decode(list(run))
            for is_sentinel, run in runs
        )
        row: dict[str, Any] = {"text": "".join(texts)}
        if ids:
            row["input_ids"] = [ids.get(token, token) for token in tokens]
        out.write(json.dumps(row) + "\n")
        count += 1
    return count


def _visible_files(folder: Path) -> list[Path]:
    found = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return [
        p for p in found if not any(part.startswith(".") for part in p.relative_to(folder).parts)
    ]
