"""The data of the problem browser: an index for each data set, and details in small blocks."""

from collections.abc import Iterator, Mapping
from itertools import batched, islice
from typing import Any

import pandas as pd
import pyarrow.parquet as pq

from proofprobe.evaluation.tables import runs
from proofprobe.report.packing import pack
from proofprobe.syntax.derivation import Leaf, steps
from proofprobe.syntax.store import loads

BLOCK = 200
MAX_PROBLEMS = 50_000
MAX_CHARACTERS = 2_000
TEXTS = ["parser", "proof"]
LISTS = ["formulas", "axioms", "missing"]


def datasets(
    problems: Mapping[str, pd.DataFrame],
    verdicts: pd.DataFrame,
    details: Mapping[tuple[str, str], str],
) -> Iterator[dict[str, Any]]:
    """For each data set with verdicts, its packed `index` and `blocks`.

    `details` gives the provers' files by data set and system.
    """
    for name, rows in verdicts.groupby("dataset", sort=False):
        shown = problems[name].head(MAX_PROBLEMS)
        answers = {system: part.head(MAX_PROBLEMS) for _, system, part in runs(rows)}
        provers = {system: details[name, system] for system in answers if (name, system) in details}
        yield {
            "name": name,
            "total": len(problems[name]),
            "index": pack(_index(shown, answers)),
            "blocks": map(pack, _blocks(provers, list(shown["id"]))),
        }


def drawing(stored: str) -> list[list[Any]]:
    """A derivation laid out as CCG is on paper: the words on top, each step ruled under its parts.

    A step is [first word, number of words, level, category, rule]; a word has level 0, and its
    spelling in place of a rule. A sentence with no derivation has no steps.
    """
    if not stored:
        return []
    order = list(steps(loads(stored)))
    word = sum(isinstance(step, Leaf) for step in order)
    cells: list[list[Any]] = []
    waiting: list[list[Any]] = []
    for step in reversed(order):  # children before parents, from the right
        if isinstance(step, Leaf):
            word -= 1
            cell = [word, 1, 0, str(step.category), step.word]
        else:
            parts = [waiting.pop() for _ in step.children]
            width, level = sum(part[1] for part in parts), 1 + max(part[2] for part in parts)
            cell = [parts[0][0], width, level, str(step.category), step.rule]
        waiting.append(cell)
        cells.append(cell)
    return sorted(cells, key=lambda cell: (cell[2], cell[0]))


def _index(problems: pd.DataFrame, answers: dict[str, pd.DataFrame]) -> dict[str, Any]:
    columns = ["label", "status", "right", "axioms", "reason"]
    return {
        "id": list(problems["id"]),
        "premises": [_shorten("\n".join(premises)) for premises in problems["premises"]],
        "hypothesis": [_shorten(text) for text in problems["hypothesis"]],
        "gold": list(problems["gold"].fillna("")),
        "systems": [
            {"name": system} | rows[columns].to_dict("list") for system, rows in answers.items()
        ],
    }


def _blocks(provers: dict[str, str], ids: list[str]) -> Iterator[dict[str, Any]]:
    """Systems mostly share their derivations, so a block holds each once and rows refer to it."""
    streams = {system: _rows(path) for system, path in provers.items()}
    for wanted in batched(ids, BLOCK):
        numbers: dict[str, int] = {}
        systems = {}
        for system, stream in streams.items():
            rows = list(islice(stream, len(wanted)))
            if tuple(row["id"] for row in rows) != wanted:
                raise ValueError(f"{provers[system]} does not follow the order of the problems.")
            systems[system] = [
                {name: row[name] or "" for name in TEXTS}
                | {name: row[name] or [] for name in LISTS}
                | {"derivations": [numbers.setdefault(d, len(numbers)) for d in row["derivations"]]}
                for row in rows
            ]
        yield {"drawings": [drawing(stored) for stored in numbers], "systems": systems}


def _rows(path: str) -> Iterator[dict[str, Any]]:
    with pq.ParquetFile(path) as file:
        for batch in file.iter_batches(BLOCK, columns=["id", "derivations", *TEXTS, *LISTS]):
            yield from batch.to_pylist()


def _shorten(text: str) -> str:
    return text if len(text) <= MAX_CHARACTERS else f"{text[:MAX_CHARACTERS]} […]"
