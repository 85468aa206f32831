import subprocess
import sys

import pytest

from passglot.config import load_config
from passglot.errors import SetupError
from passglot.languages import Language

SOUND = "name: X\nversion: x --version\ntimeout: 5\nplain: {run: x}\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("aliasses: [y]", "unknown field `aliasses`"),
        ("syntax_error: '('", r"missing \).*syntax_error"),
        ("syntax_error: [a]", "syntax_error"),
        ("fast: [{run: x, recheck: [always]}]", r"always.*fast\[0\]\.recheck"),
        ("fast: [{only_if: a}]", r"required field `run`.*fast\[0\]"),
        ("fast: [{run: x 'y}]", r"No closing quotation.*fast\[0\]"),
        ("fast: [{run: x, compile: [{server: x 'y}]}]", r"No closing quotation.*compile\[0\]"),
        ("fast: [{run: x, compile: ['']}]", r"command is empty.*fast\[0\]"),
        ("host: {prefix: x 'y}", "No closing quotation.*host"),
        ("version: x 'y", "No closing quotation"),
    ],
)
def test_mistake_is_named_with_its_file(tmp_path, line, cause):
    path = tmp_path / "language.yaml"
    path.write_text(SOUND + line)
    with pytest.raises(SetupError, match=rf"language\.yaml: .*{cause}"):
        load_config(Language, path, code="x")


def test_scoring_does_not_load_pydantic():
    listing = "import sys, passglot.evaluation; print(*sys.modules)"
    assert "pydantic" not in subprocess.check_output([sys.executable, "-c", listing], text=True)
