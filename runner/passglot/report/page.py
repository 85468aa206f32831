"""Makes one HTML file that holds its own style, scripts and data."""

import base64
import hashlib
import importlib.util
import json
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from passglot.console import printable
from passglot.errors import SetupError
from passglot.report.tables import Figure

ASSETS = Path(__file__).parent / "assets"
SCRIPTS = {
    "run": ("shared.js", "sample.js", "run.js"),
    "leaderboard": ("shared.js", "leaderboard.js"),
}


def render_page(name: str, data: object, **context: object) -> bytes:
    """The template `<name>.html.j2`, with its scripts and `data` for them to read."""
    text = _template(name).render(data=embed(data), **context)
    # The scripts are megabytes, which as text would be decoded, copied and encoded again.
    body, end, rest = text.encode().rpartition(b"</body>")
    scripts = (part for each in _scripts(name) for part in (b"<script>", each, b"</script>\n"))
    return b"".join([body, *scripts, end, rest])


@cache
def _scripts(name: str) -> list[bytes]:
    # Reading as text undoes a checkout's CRLF, as the browser does before it checks the hash.
    return [_plotly(), *((ASSETS / file).read_text("utf-8").encode() for file in SCRIPTS[name])]


@cache
def _template(name: str) -> Template:
    environment = Environment(
        loader=FileSystemLoader(ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["printable"] = printable
    environment.tests["figure"] = lambda cell: isinstance(cell, Figure)
    environment.globals["policy"] = _policy(_scripts(name))
    return environment.get_template(f"{name}.html.j2")


def embed(data: object) -> str:
    """JSON that cannot end the script element around it."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


def _plotly() -> bytes:
    # Only its JavaScript is needed, and importing the package would slow every run.
    spec = importlib.util.find_spec("plotly")
    if not spec or not spec.origin:
        raise SetupError("reports need plotly: pip install plotly")
    return Path(spec.origin).with_name("package_data").joinpath("plotly.min.js").read_bytes()


def _policy(scripts: list[bytes]) -> str:
    """Should escaping ever fail, the browser still runs no other script and fetches nothing."""
    hashes = (base64.b64encode(hashlib.sha256(s).digest()).decode() for s in scripts)
    allowed = " ".join(f"'sha256-{each}'" for each in hashes)
    return f"default-src 'none'; script-src {allowed}; style-src 'unsafe-inline'; img-src data:"
