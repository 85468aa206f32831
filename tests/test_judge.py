"""Right results pass only as the whole of a run that ends well."""

import pytest

from passglot.languages import find_language
from passglot.self_test import ADDITION
from passglot.tasks import TranslatedTask

RIGHT = {"stage": "run", "ending": "exited", "exit_code": 0, "stdout": "", "stderr": ""}
RIGHT["results"] = "i5\ni6\n"


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({}, "passed"),
        ({"exit_code": 1}, "runtime_error"),
        ({"ending": "time"}, "timeout"),
        ({"results": "i5\n"}, "runtime_error"),
        ({"results": "i5\ni6"}, "runtime_error"),
        ({"results": "i5\ni6\ni6\n"}, "wrong_answer"),
        ({"results": "i5\n?\n"}, "wrong_answer"),
    ],
)
def test_status(change, status):
    assert TranslatedTask(ADDITION, find_language("py"), 1).judge(RIGHT | change).status == status
