"""The stages after parsing, with the formulas kept in memory."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from proofprobe.answers.progress import save_once
from proofprobe.datasets.problem import iter_problems
from proofprobe.lexicon.senses import open_senses
from proofprobe.prover.cases import Case, analyser
from proofprobe.prover.results import gather, write_details
from proofprobe.prover.system import configured, run
from proofprobe.syntax.files import read_derivations


def load(wordnet: str, reading: str) -> None:
    """Open WordNet ahead of `prove`, while the parser is at work."""
    open_senses(wordnet, reading)


def prove(
    problems: Path,
    derivations: dict[str, Path],
    semantics: dict[str, Any],
    files: dict[str, str],
    settings: dict[str, Any],
    shard: int,
    shards: int,
    verdicts: Path,
) -> None:
    """`semantics` holds the arguments of `analyser`; `files` and `settings`, of `configured`."""

    def cases() -> Iterator[Case]:
        analyse = analyser(**semantics).analyse
        parsed = {parser: read_derivations(path) for parser, path in derivations.items()}
        for problem in iter_problems(problems, shard, shards):
            yield problem, {parser: analyse(*rows[problem.id]) for parser, rows in parsed.items()}

    save_once(verdicts, lambda path: write_details(run(configured(files, settings), cases()), path))


def join(
    verdicts: list[Path], library: str, coq: str | None, predictions: Path, details: Path
) -> None:
    """Join the shards. As in the workflow, coqc checks every proof afresh."""
    for path in (predictions, details):
        path.parent.mkdir(parents=True, exist_ok=True)
    proofs = details.with_suffix(".v")
    gather(list(map(str, verdicts)), library, coq, str(predictions), str(details), str(proofs))
