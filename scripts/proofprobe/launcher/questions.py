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

from proofprobe.launcher import engine, oneoff
from proofprobe.launcher.toolchain import Failure
from proofprobe.workflow import provers, settings
from proofprobe.workflow.settings import Config

Answer = dict[str, Any]
INDENT = "  "


def predict(options: Namespace) -> None:
    changes, _ = _settings(options)
    output = options.output
    if output.is_dir() or not os.access(output if output.exists() else output.parent, os.W_OK):
        raise Failure(f"Cannot write {output}: name a file in a folder that you can write to.")
    for source in filter(None, [options.file, options.derivations]):
        if not source.is_file():
            raise Failure(f"There is no file {source}.")
        if output.exists() and output.samefile(source):
            raise Failure(f"The output would overwrite {source}. Name another file.")
    with oneoff.run(options.file, options, changes) as results:
        summary = engine.call(
            "analysis",
            "table.deliver",
            problems=results.problems,
            predictions=results.predictions,
            output=output,
        )
    print(summary, file=sys.stderr if output == Path("/dev/stdout") else sys.stdout)


def prove(options: Namespace) -> None:
    changes, config = _settings(options)
    if not options.hypothesis.strip() or not "".join(options.premises).strip():
        raise Failure("A problem needs a premise and a hypothesis, each in quotes; one is empty.")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "problem.jsonl")
        file.write_text(
            json.dumps({"premises": options.premises, "hypothesis": options.hypothesis})
        )
        width = shutil.get_terminal_size((120, 0)).columns - len(INDENT)
        answer = _prove_directly(file, options, config, width)
        answer = answer or _prove_in_workflow(file, options, changes, config, width)
    print(json.dumps(answer) if options.json else _text(answer))


def _prove_directly(file: Path, options: Namespace, config: Config, width: int) -> Answer | None:
    """Spare Snakemake's start and its cost for each job, if the system needs nothing built."""
    if (row := config["provers"].get(options.system)) is None:
        return None
    files = provers.files(row, config)
    if any(path.startswith("<results>") for key, path in files.items() if key != "wordnet"):
        return None
    parsers = {name: config["parsers"][name] for name in config["readings"][options.reading]}
    if any("file" in parser for parser in parsers.values()):
        raise Failure(
            f"The {options.reading} reading hears an AUTO file, which cannot parse new text."
        )
    environment = settings.prover_environment(config)
    wordnet = engine.wordnet(config["wordnet"])
    problems = file.with_suffix(".parquet")
    engine.call("analysis", "table.prepare", source=file, problems=problems, labels=None)
    return engine.call(
        environment,
        "proving.prove",
        problems=problems,
        derivations=engine.call("parser", "parsing.parse", problems=problems, parsers=parsers),
        semantics={
            "templates": provers.template_files(config),
            "relations": provers.relations_file(config),
            "reading": options.reading,
            "wordnet": wordnet,
        },
        files={key: wordnet if key == "wordnet" else path for key, path in files.items()},
        settings=provers.settings(row, config, options.reading),
        width=width,
    )


def _prove_in_workflow(
    file: Path, options: Namespace, changes: Config, config: Config, width: int
) -> Answer:
    prover = config["hybrid"]["prover"] if options.system == "hybrid" else options.system
    with oneoff.run(file, options, changes) as results:
        return engine.call(
            "analysis",
            "explanation.from_results",
            predictions=results.predictions,
            details=results.details / f"{prover}.parquet",
            width=width,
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
