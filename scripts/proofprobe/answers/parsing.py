"""The parsing stage in one call, for a single problem."""

import tempfile
from typing import Any

from proofprobe.datasets.problem import read_problems
from proofprobe.syntax.files import Row, rows_from_sentences, sentences_of, write_sentences
from proofprobe.syntax.parser import configured
from proofprobe.syntax.text import batches


def parse(problems: str, parsers: dict[str, dict[str, Any]]) -> dict[str, Row]:
    """Each parser's derivations for the one problem of a file."""
    found, rows = read_problems(problems), {}
    for name, row in parsers.items():
        with tempfile.NamedTemporaryFile() as file:
            write_sentences(configured(row).parse_batches(batches(sentences_of(found))), file.name)
            (rows[name],) = rows_from_sentences(found, [file.name])
    return rows
