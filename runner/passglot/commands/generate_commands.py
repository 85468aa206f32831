"""`passglot generate` and `passglot run`"""

import json
import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from passglot.commands.shared import BenchmarkOption, ProblemFileOption
from passglot.errors import InputError, PassglotError
from passglot.generate import choices
from passglot.generate.choices import BackendKind, Mode, PromptEnding

INTERRUPTED = "interrupted; the same command goes on from here"


def generate(
    model: Annotated[str, Option(help="The model's name on the server, or on Hugging Face.")],
    language: Annotated[
        list[str], Option("--language", "-l", help="A language, several with commas, or `all`.")
    ],
    output: Annotated[
        Path, Option("--output", "-o", help="The sample file. If it exists, it is completed.")
    ],
    base_url: Annotated[
        str | None, Option(envvar="OPENAI_BASE_URL", help="Such as http://localhost:8000/v1.")
    ] = None,
    benchmark: BenchmarkOption = None,
    problem_file: ProblemFileOption = None,
    samples: Annotated[int, Option("--samples", "-n", min=1, help="For each problem.")] = 1,
    limit: Annotated[
        int | None, Option(min=1, help="Only the first so many problems of each language.")
    ] = None,
    mode: Annotated[
        Mode | None,
        Option(case_sensitive=False, help="Default: chat, or infilling if problems have gaps."),
    ] = None,
    temperature: float = choices.TEMPERATURE,
    top_p: float = choices.TOP_P,
    max_tokens: Annotated[int, Option(help="For each answer.")] = choices.MAX_TOKENS,
    seed: Annotated[int | None, Option(help="Each request's seed is derived from it.")] = None,
    prompt_ending: Annotated[
        PromptEnding | None,
        Option(
            case_sensitive=False,
            help="White space at the prompt's end. Default: strip for completion, else keep.",
        ),
    ] = None,
    template: Annotated[Path | None, Option(help="A Jinja file that words the prompt.")] = None,
    system: Annotated[str | None, Option(help="A system message, in chat mode.")] = None,
    extra_body: Annotated[
        str, Option(metavar="JSON", help="More fields for each request; null removes one.")
    ] = "{}",
    backend: Annotated[
        BackendKind, Option(case_sensitive=False, help="`transformers` runs the model here.")
    ] = BackendKind.OPENAI,
    api_key_env: Annotated[
        str | None, Option(help="The variable that holds the key. Default: OPENAI_API_KEY, if set.")
    ] = None,
    concurrency: Annotated[int, Option(help="Requests at a time.")] = choices.CONCURRENCY,
    per_request: Annotated[int, Option(help="Samples to ask for in one request.")] = 1,
    retries: Annotated[int, Option(help="For each request.")] = choices.RETRIES,
    request_timeout: Annotated[
        float, Option(help="Seconds to wait for a whole reply.")
    ] = choices.REQUEST_SECONDS,
) -> None:
    """Ask a model for samples, through any server that speaks OpenAI's API.

    \b
    Example: passglot generate -l rust --model my-model -n 20 \\
                 --base-url http://localhost:8000/v1 -o samples.jsonl
    """
    given = dict(locals())
    try:
        given["extra_body"] = json.loads(extra_body)
    except ValueError as error:
        raise BadParameter(f"is not JSON: {error}", param_hint="--extra-body") from None

    from pydantic import ValidationError

    from passglot.console import printable, tell
    from passglot.generate import generation
    from passglot.generate.plan import Plan, choose_prompts
    from passglot.generate.settings import ModelSettings, first_fault
    from passglot.prompts import Prompter

    try:
        settings = ModelSettings(**{name: given[name] for name in ModelSettings.model_fields})
    except ValidationError as error:
        where, cause = first_fault(error)
        option = f"--{where[0]}: ".replace("_", "-") if where else ""
        raise InputError(option + cause) from None
    try:
        prompts = choose_prompts(Prompter(benchmark or "humaneval", problem_file), language, limit)
        generation.generate(Plan(settings, prompts, samples), output)
    except KeyboardInterrupt:
        raise PassglotError(INTERRUPTED) from None
    print(printable(f"{output}: {generation.describe(output)}"))
    problems = ["--problem-file", str(problem_file)] if problem_file else []
    tell(f"To score them: {shlex.join(['passglot', 'eval', str(output), *problems])}")


def run(
    config: Annotated[Path, Argument(help="A YAML file of models, benchmarks and languages.")],
    output: Annotated[
        Path | None, Option("--output", "-o", help="The study's folder, instead of the file's.")
    ] = None,
) -> None:
    """Generate, score and report: every model on every benchmark and language.

    Example: passglot run examples/study.yaml
    """
    from passglot.generate.study_file import read_study
    from passglot.study import run_study

    try:
        run_study(read_study(config), output)
    except KeyboardInterrupt:
        raise PassglotError(INTERRUPTED) from None
