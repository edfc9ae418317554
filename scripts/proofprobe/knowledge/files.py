"""Read word lists, triplet files and VerbOcean, as editors and spreadsheets save them."""

import csv
import re
from itertools import product
from pathlib import Path

from bs4 import UnicodeDammit

from proofprobe.knowledge.triplet import RELATIONS, Row, as_lemma

COLUMNS = ("subject", "relation", "object")
SEPARATORS = "\t,;| "
LINES_ABOVE_HEADER = 100
# The paper's released files use NLTK's names, and file all synonyms under `also_sees`.
SPELLINGS = {
    **{as_lemma(name.replace("-", " ")) + end: name for name in RELATIONS for end in ("", "s")},
    "derivationally_related_forms": "derivationally-related",
    "also_sees": "synonym",
}


def read_lines(path: str | Path) -> list[str]:
    data = Path(path).read_bytes()
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    return text.splitlines() if data and text else []


def read_words(path: str | Path) -> set[str]:
    """The first cell of each line: further columns, such as frequencies, are ignored."""
    cells = (re.split("[\t,;]", line)[0].strip('" ') for line in read_lines(path))
    words = {as_lemma(cell) for cell in cells if not cell.startswith("#")} - {""}
    if not words:
        raise ValueError(f"the word list {path} is empty")
    return words


def read_triplets(path: str | Path) -> list[Row]:
    """Rows of subject, relation and object; under a header, in any order and among others."""
    lines = read_lines(path)
    separator, columns, start = _layout(path, lines)
    rows = []
    for number, line in enumerate(lines[start:], start + 1):
        cells = _cells(line, separator)
        if not any(cells) or line.startswith("#"):
            continue
        subject, name, object_ = (cells[c] if c < len(cells) else "" for c in columns)
        if not (subject and object_ and (relation := _relation(name))):
            raise ValueError(
                f"{path}, line {number}: {line[:80]!r} is not a subject, a relation and an object. "
                f"The relations are {', '.join(RELATIONS)}."
            )
        rows.append((subject, relation, object_))
    return rows


def read_verbocean(path: str | Path) -> list[Row]:
    """VerbOcean's `similar` rows, as synonyms."""
    matches = (re.fullmatch(r"(.+) \[similar\] (.+) :: .*", line) for line in read_lines(path))
    return [(as_lemma(match[1]), "synonym", as_lemma(match[2])) for match in matches if match]


def _layout(path: str | Path, lines: list[str]) -> tuple[str, list[int], int]:
    """The separator, the positions of COLUMNS, and the number of lines above the first row."""
    top = enumerate(lines[:LINES_ABOVE_HEADER], 1)
    for separator, (number, line) in product(SEPARATORS, top):
        cells = [] if line.startswith("# ") else _cells(line, separator)
        if set(COLUMNS) <= set(cells):
            return separator, [cells.index(name) for name in COLUMNS], number
        if len(cells) >= len(COLUMNS) and _relation(cells[1]):
            return separator, [0, 1, 2], 0
    raise ValueError(
        f"{path} holds no triplets. Write one a line, as in `puppy,hypernym,dog`; "
        f"the relations are {', '.join(RELATIONS)}."
    )


def _cells(line: str, separator: str) -> list[str]:
    row = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [as_lemma(cell) for cell in row]


def _relation(name: str) -> str | None:
    return SPELLINGS.get(name.replace("-", "_"))
