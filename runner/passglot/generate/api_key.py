"""The key for a server. It comes from the environment and goes nowhere but into a header."""

import json
import os

from passglot.errors import InputError

USUAL_VARIABLE = "OPENAI_API_KEY"
# A shorter one is a placeholder, such as EMPTY, that a program may well contain.
SHORTEST_SECRET = 8


class ApiKey:
    def __init__(self, variable: str | None) -> None:
        self.value = os.environ.get(variable or USUAL_VARIABLE, "").strip()
        # The variable is not named: people put the key itself there by mistake.
        if variable and not self.value:
            raise InputError("the environment variable that should hold the key is not set")
        if not (self.value.isascii() and self.value.isprintable()):
            raise InputError("the API key holds characters that cannot be sent in a header")

    def hide_in_message(self, text: str) -> str:
        """Some servers quote the key in their errors."""
        in_json = json.dumps(self.value)[1:-1]
        for spelling in filter(None, (self.value, in_json, in_json.replace("/", "\\/"))):
            text = text.replace(spelling, "[key]")
        return text

    def hide_in_answer(self, text: str) -> str:
        return self.hide_in_message(text) if len(self.value) >= SHORTEST_SECRET else text
