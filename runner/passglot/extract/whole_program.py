"""Finds the code in a reply where all of it is the answer, and nothing may be dropped."""

from passglot.extract.extractor import Answer, Rule, tags_of
from passglot.extract.reply import answer_text, blocks_in, has_markup
from passglot.languages import Language


def whole_program(reply: str, language: Language, marker: str = "") -> Answer:
    """The last block that has the marker or is tagged with the language; else the longest."""
    if not has_markup(reply):
        return Answer(Rule.AS_IS, reply)
    text = answer_text(reply)
    if not text.strip():
        return Answer(Rule.NO_CODE, "")
    blocks = blocks_in(text)
    marked = [block.code for block in blocks if marker and marker in block.code]
    tagged = [block.code for block in blocks if block.tag in tags_of(language)]
    longest = max((block.code for block in blocks), key=len, default=text)
    return Answer(Rule.TOP_LEVEL, (marked or tagged or [longest])[-1])
