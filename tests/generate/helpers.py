import json
import subprocess
import sys

from passglot.generate.generation import generate
from passglot.generate.plan import Plan
from passglot.generate.settings import ModelSettings
from passglot.prompts import load_prompts

COMMAND = [sys.executable, "-m", "passglot"]


def passglot(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def rows_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def ask(server, path, *, n=1, limit=1, prompts=None, **settings):
    """`generate` in this process, by default for HumanEval in Python."""
    settings = ModelSettings(**{"model": "m", "base_url": server.url, **settings})
    generate(Plan(settings, prompts or load_prompts()[:limit], n), path)
    return rows_of(path)
