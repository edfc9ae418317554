"""The proving stage in one call, for a single problem."""

from typing import Any

from proofprobe.answers.explanation import explain
from proofprobe.datasets.problem import read_problems
from proofprobe.prover.cases import analyser
from proofprobe.prover.results import details
from proofprobe.prover.system import configured, run


def prove(
    problems: str,
    derivations: dict[str, dict[str, Any]],
    semantics: dict[str, Any],
    files: dict[str, str],
    settings: dict[str, Any],
    width: int,
) -> dict[str, Any]:
    """`semantics` holds the arguments of `analyser`; `files` and `settings`, of `configured`."""
    (problem,) = read_problems(problems)
    analyse = analyser(**semantics).analyse
    analyses = {
        parser: analyse(row["premises"], row["hypothesis"], row["reason"])
        for parser, row in derivations.items()
    }
    (outcome,) = run(configured(files, settings), [(problem, analyses)])
    return explain(details(outcome), width)
