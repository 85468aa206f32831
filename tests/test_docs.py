"""The manual's examples work, and every command explains itself."""

import re
import shlex
import subprocess
import sys

import pytest
import typer

from command_line import RIGHT, sample
from passglot.commands.app import app
from shared_data import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, tag):
    return re.findall(rf"(?ms)^```{tag}\n(.*?)^```", page.read_text())


def commands(command=None, path=()):
    command = command or typer.main.get_command(app)
    children = getattr(command, "commands", {})
    found = [commands(child, (*path, name)) for name, child in children.items()]
    return {k: v for each in found for k, v in each.items()} if children else {path: command}


def check_usage(line):
    """The command and its flags exist, and their values have the right form."""
    words = shlex.split(line.partition(" > ")[0], comments=True)[1:]
    [(path, command)] = [
        item for item in commands().items() if item[0] == tuple(words[: len(item[0])])
    ]
    command.make_context(path[-1], words[len(path) :])


@pytest.mark.parametrize("path", commands(), ids=" ".join)
def test_help_has_an_example(path):
    examples = re.findall(r"Example: (passglot .*)", commands()[path].help.replace("\\\n", ""))
    assert examples
    for example in examples:
        check_usage(example)


def test_help_imports_nothing_heavy():
    listing = "import sys, passglot.commands.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", listing], text=True).split()
    assert not {"docker", "jinja2", "numpy", "openai", "pydantic", "ray", "requests"} & {*loaded}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_and_links_exist(page):
    for block in blocks(page, "sh"):
        for line in re.findall(r"(?m)^passglot [^<&\n]*$", block.replace("\\\n", "")):
            check_usage(line)
    for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text()):
        assert (page.parent / target).exists()


def test_readmes_sample_passes(passglot):
    [line] = blocks(ROOT / "README.md", "json")
    (passglot.folder / "samples.jsonl").write_text(line)
    assert passglot.score(passglot.folder / "samples.jsonl")[0][0]["passed"]


def test_python_examples_run(passglot):
    given = f"ask_model = lambda prompt: {RIGHT!r}\nbatches = [[{sample()!r}]]\n"
    checks = "assert (len(failures), rewards, pass_at_k['pass@1']) == (163, [True], 0.5)"
    script = "\n".join([given, *blocks(ROOT / "docs/python-api.md", "python"), checks])
    run = {
        "cwd": passglot.folder,
        "env": passglot.environment,
        "capture_output": True,
        "text": True,
    }
    done = subprocess.run([sys.executable, "-c", script], **run)
    assert done.returncode == 0, done.stderr
