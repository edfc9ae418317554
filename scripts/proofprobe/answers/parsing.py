"""The parsing stage in one call, for a single problem."""

from typing import Any

from proofprobe.datasets.problem import read_problems
from proofprobe.syntax.files import Row
from proofprobe.syntax.parser import configured


def parse(problems: str, parsers: dict[str, dict[str, Any]]) -> dict[str, Row]:
    """Each parser's derivations for the one problem of a file."""
    found = read_problems(problems)
    return {name: configured(row).parse(found)[0] for name, row in parsers.items()}
