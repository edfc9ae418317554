"""The parsing stage in one call."""

from pathlib import Path

from proofprobe.answers.progress import save_once
from proofprobe.datasets.problem import read_problems
from proofprobe.syntax.auto import read_auto
from proofprobe.syntax.files import rows_from_auto, write_derivations
from proofprobe.syntax.parser import configured


def parse(problems: Path, parser: dict[str, str], derivations: Path) -> None:
    """Save the derivations that one row of `parsers` gives."""

    def write(path: str) -> None:
        given = read_problems(problems)
        if "file" in parser:
            write_derivations(rows_from_auto(given, read_auto(parser["file"])), path)
        else:
            write_derivations(configured(parser).parse(given), path)

    save_once(derivations, write)
