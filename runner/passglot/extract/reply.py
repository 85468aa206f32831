"""Separates a reply's code from its reasoning, special tokens, fences and chat."""

import re
from typing import NamedTuple

# Where the answer starts: after reasoning, or after the assistant's turn in an echoed template.
_ANSWER_STARTS = re.compile(
    r"</think(?:ing)?>(?![\"'])|<\|channel\|>final<\|message\|>|assistantfinal"
    r"|<\|im_start\|>assistant\n|<\|start_header_id\|>assistant<\|end_header_id\|>"
    r"|<start_of_turn>model\n|<\|assistant\|>|<｜Assistant｜>"
)
_OPEN_REASONING = re.compile(r"\s*(?:<think(?:ing)?>|<\|channel\|>analysis)")
_TOKEN = re.compile(
    r"(?<![\"'])(?:<\|\w{2,30}\|>|<｜[\w▁]{2,30}｜>|<(?:end_of_turn|file_sep|eos|EOT)>|</s>\s*\Z)"
)
_FENCE = re.compile(
    r"^(?P<before>[^`\n]*)(?P<mark>`{3,}|(?<!~)~{3,}+(?=\w*+$))(?P<tag>[^`\n]*)$", re.M
)
_SENTENCE = re.compile(r"^\**[A-Z][a-z']*[,!]?(?: [^\s=;{}]+){2,}[.:!]\** *$", re.MULTILINE)
_FIRST_SENTENCES = re.compile(rf"\A(?:\n*{_SENTENCE.pattern})*", re.MULTILINE)


class Block(NamedTuple):
    tag: str
    code: str


def has_markup(text: str) -> bool:
    marks = (
        "```",
        "~~~",
        "<|",
        "<｜",
        "think",
        "<e",
        "<E",
        "<file_",
        "</s>",
        "<start_",
        "antfinal",
    )
    return any(mark in text for mark in marks) and (
        answer_text(text) != text.replace("\r\n", "\n") or bool(_FENCE.search(text))
    )


def answer_text(reply: str) -> str:
    """What the model finally said. Reasoning that never ends holds only drafts."""
    *earlier, text = _ANSWER_STARTS.split(reply.replace("\r\n", "\n"))
    if earlier and not text.strip() and "assistant" in reply[-40:] and len(earlier) > 1:
        text = earlier[-1]  # an empty turn that follows the answer
    if _OPEN_REASONING.match(text):
        return ""
    return next((part for part in _TOKEN.split(text) if part.strip()), "")


def blocks_in(text: str) -> list[Block]:
    """The fenced blocks. Code that starts the text and runs into a fence is one too."""
    starts_as_code = text.lstrip("\n")[:1] in (" ", "\t") and not text.lstrip().startswith("```")
    blocks: list[Block] = []
    opening, quotes, last = None, 0, 0
    for fence in _FENCE.finditer(text):
        before, tag = fence["before"], fence["tag"].strip().lower()
        quotes = quotes + text.count('"""', last, fence.end()) if opening else 0
        last = fence.end()
        if opening:
            in_docstring = quotes % 2
            closes = fence["mark"].startswith(opening["mark"]) and not tag and not in_docstring
            if closes and len(before) - len(before.lstrip()) < _indent(opening) + 4:
                blocks.append(_block(opening, text[opening.end() + 1 : fence.start("mark")]))
                opening = None
        elif starts_as_code and not blocks and before:
            continue  # inside a comment or a string
        elif not blocks and not tag and (starts_as_code or not text[fence.end() :].strip()):
            blocks.append(Block("", text[: fence.start()]))
        else:
            opening = fence
    if opening:
        blocks.append(_block(opening, text[opening.end() + 1 :]))
    return [block for block in blocks if block.code.strip()]


def without_chat(text: str, name: str) -> str:
    """Unfenced text without the sentences before its code, or anything from one after it."""
    text = _FIRST_SENTENCES.sub("", text, count=1)
    quotes, opened, closed, last = 0, -1, -1, 0
    for sentence in _SENTENCE.finditer(text, max(text.find(name), 0)):
        start = sentence.start()
        quotes += text.count('"""', last, start)
        opened = max(opened, text.rfind("/*", last, start))
        closed = max(closed, text.rfind("*/", last, start))
        in_comment = quotes % 2 or opened > closed
        if text.endswith("\n\n", 0, start) and not in_comment:
            return text[:start]
        last = start
    return text


def _indent(fence: re.Match[str]) -> int:
    return 0 if fence["before"].strip() else len(fence["before"])


def _block(opening: re.Match[str], code: str) -> Block:
    tag = re.split(r"[\s:{,]", opening["tag"].strip().lower())[0]
    return Block(tag, re.sub(rf"(?m)^ {{0,{_indent(opening)}}}", "", code).rstrip(" "))
