"""`prove` and `predict`."""

import json
import os
import shutil
import sys
import tempfile
from argparse import Namespace
from pathlib import Path
from textwrap import indent
from typing import Any

import yaml

from proofprobe.launcher import oneoff
from proofprobe.launcher.request import Request
from proofprobe.launcher.toolchain import Failure
from proofprobe.workflow import settings
from proofprobe.workflow.settings import Config

Answer = dict[str, Any]
INDENT = "  "


def predict(options: Namespace) -> None:
    request = _request(options.file, options)
    output = options.output
    if output.is_dir() or not os.access(output if output.exists() else output.parent, os.W_OK):
        raise Failure(f"Cannot write {output}: name a file in a folder that you can write to.")
    for source in filter(None, [options.file, options.derivations]):
        if not source.is_file():
            raise Failure(f"There is no file {source}.")
        if output.exists() and output.samefile(source):
            raise Failure(f"The output would overwrite {source}. Name another file.")
    with oneoff.run(request, resumable=True) as (results, reader):
        summary = reader.call(
            "table:deliver",
            problems=results.problems,
            predictions=results.predictions(request.system),
            output=output,
        )
    print(summary, file=sys.stderr if output == Path("/dev/stdout") else sys.stdout)


def prove(options: Namespace) -> None:
    if not options.hypothesis.strip() or not "".join(options.premises).strip():
        raise Failure("A problem needs a premise and a hypothesis, each in quotes; one is empty.")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "problem.jsonl")
        file.write_text(
            json.dumps({"premises": options.premises, "hypothesis": options.hypothesis})
        )
        answer = _answer(_request(file, options))
    print(json.dumps(answer) if options.json else _text(answer))


def _answer(request: Request) -> Answer:
    config, system = request.config, request.system
    prover = config["hybrid"]["prover"] if system == "hybrid" else system
    if prover in config["provers"] and any("file" in row for row in request.parsers.values()):
        raise Failure(
            f"The {request.reading} reading hears an AUTO file, which cannot parse new text."
        )
    with oneoff.run(request, resumable=False) as (results, reader):
        return reader.call(
            "explanation:explain",
            predictions=results.predictions(system),
            details=results.details(prover),
            width=shutil.get_terminal_size((120, 0)).columns - len(INDENT),
        )


def _text(answer: Answer) -> str:
    sections = {
        "Reason": answer["reason"],
        "Derivations": "\n\n".join(answer.get("derivations", [])),
        "Formulas, the hypothesis last": "\n".join(answer.get("formulas", [])),
        "Axioms": "\n".join(answer.get("axioms", [])) or ("none" if answer.get("proof") else ""),
        "Proof": answer.get("proof", ""),
        "Missing: nothing in the premises supplies": ", ".join(answer.get("missing", [])),
    }
    verdict = f"{answer['label']} ({answer['status']})"
    shown = [
        f"{title}\n{indent(text.rstrip(), INDENT)}" for title, text in sections.items() if text
    ]
    return "\n\n".join([verdict, *shown])


def _request(file: Path, options: Namespace) -> Request:
    changes, config = _settings(options)
    if options.derivations:
        parsers = {"supplied": {"file": str(options.derivations.resolve())}}
    else:
        parsers = {name: config["parsers"][name] for name in config["readings"][options.reading]}
    return Request(
        file,
        options.labels,
        options.system,
        options.reading,
        parsers,
        changes,
        config,
        options.cores,
    )


def _settings(options: Namespace) -> tuple[Config, Config]:
    """The user's changes, and the whole config that they lead to."""
    changes: Config = {}
    try:
        texts = [file.read_bytes() for file in options.configfile]
        for text in [*texts, *(item.replace("=", ": ", 1) for item in options.config)]:
            if not isinstance(part := yaml.safe_load(text) or {}, dict):
                raise Failure("Settings are KEY=VALUE after --config, and `key: value` in a file.")
            changes = settings.merge(changes, part)
        config = settings.complete(changes)
    except (OSError, yaml.YAMLError, settings.ConfigError) as error:
        raise Failure(error) from error
    if options.system not in (systems := settings.systems(config)):
        raise Failure(f"There is no system {options.system!r}. Choose from: {', '.join(systems)}")
    tools = {key: os.path.abspath(config[key]) for key in oneoff.TOOLS if config[key]}
    return changes | tools, config | tools
