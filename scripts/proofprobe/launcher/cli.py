"""Read the command line, set up what is missing, and hand over to the command."""

import argparse
import os
import sys
from pathlib import Path
from typing import NoReturn

from proofprobe.launcher import checks, engine, toolchain
from proofprobe.launcher.toolchain import Failure
from proofprobe.workflow.layout import ROOT

USAGE = """\
Natural language inference by proof and by probe. Every command first sets up what is missing.

  proofprobe demo                          every stage, on small built-in data
  proofprobe prove PREMISE... HYPOTHESIS   the verdict on one problem, and its proof
  proofprobe predict FILE -o OUT.tsv       a verdict on each problem of your file
  proofprobe test [pytest options]         the linters, the type checker and the tests
  proofprobe [TARGET...] [options]         Snakemake; with no target, the full reproduction

Targets: all, demo, triplets, kbc, rte, embeddings, probes, figures, report, fetch, benchmark,
and any result file. In a clone, the command is ./run.
More: `prove --help`, `predict --help`, and `all --help` for Snakemake's options.
"""


def main() -> int:
    try:
        _dispatch(sys.argv[1:])
    except Failure as failure:
        for message in failure.args:
            print(message, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Interrupted. The same command carries on.", file=sys.stderr)
        return 130
    return 0


def _dispatch(arguments: list[str]) -> None:
    command = arguments[0] if arguments else ""
    if command in ("-h", "--help", "help"):
        print(USAGE, end="")
    elif command in ("prove", "predict"):
        options = _parser(command).parse_intermixed_args(arguments[1:])
        toolchain.install()
        if Path(sys.prefix).resolve() != toolchain.PREFIX:  # the config needs Snakemake's packages
            _become([str(toolchain.PYTHON), str(ROOT / "scripts/launch.py"), *arguments])
        from proofprobe.launcher import questions

        getattr(questions, command)(options)
    elif command == "test":
        toolchain.install()
        checks.run(arguments[1:])
    else:
        toolchain.install()
        _become(engine.command([_find_profile(argument) for argument in arguments]))


def _become(command: list[str]) -> NoReturn:
    os.execve(command[0], command, toolchain.variables())


def _find_profile(argument: str) -> str:
    """Let profiles/NAME mean ours in any folder that has no such profile of its own."""
    path = argument.removeprefix("--profile=")
    is_ours = path.startswith("profiles/") and not Path(path).exists() and (ROOT / path).exists()
    return argument.replace(path, str(ROOT / path)) if is_ours else argument


def _parser(command: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"proofprobe {command}")
    add = parser.add_argument
    if command == "prove":
        add("premises", nargs="+", metavar="PREMISE")
        add("hypothesis", metavar="HYPOTHESIS")
        add("--json", action="store_true", help="print one JSON object")
        parser.set_defaults(derivations=None, labels=None)
    else:
        add("file", type=Path, metavar="FILE", help="TSV, CSV, JSON Lines, Parquet or FraCaS XML")
        add("-o", "--output", type=Path, required=True, metavar="OUT.tsv")
        add("--derivations", type=Path, metavar="FILE.auto", help="another parser's derivations")
        add("--labels", type=_mapping, help="what labels mean: 0=entailment,1=neutral,...")
    add("--system", default="precise", metavar="NAME", help="default: precise")
    add("--reading", default="strict", choices=["strict", "scene"], help="default: strict")
    add("--cores", type=_cores, default="all", metavar="N", help="default: all")
    add("--configfile", type=Path, action="append", default=[], metavar="FILE", help="settings")
    add("--config", action="extend", nargs="+", default=[], metavar="KEY=VALUE", help="settings")
    return parser


def _cores(text: str) -> int:
    if text == "all":
        return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a number from 1 up, or all")
    return int(text)


def _mapping(text: str) -> dict[str, str]:
    pairs = [item.partition("=") for item in text.split(",")]
    if not all(equals for _, equals, _ in pairs):
        raise argparse.ArgumentTypeError("write it like 0=entailment,1=neutral,2=contradiction")
    return {label.strip(): meaning.strip().lower() for label, _, meaning in pairs}
