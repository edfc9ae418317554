"""How many sentences get a derivation, and how far its categories agree with another parser's."""

import math
from collections.abc import Iterator, Mapping, Sequence

import pyarrow.parquet as pq

from proofprobe.syntax.category import Category
from proofprobe.syntax.derivation import Derivation, Outcome, ParseError, leaves
from proofprobe.syntax.store import loads


def measure(paths: Sequence[str], reference: Mapping[str, Outcome]) -> dict[str, float]:
    """Figures for the shards of one data set and parser. Sentences count each time they occur."""
    total = parsed = words = agreeing = 0
    for name, stored in _sides(paths):
        total += len(stored)
        parsed += sum(map(bool, stored))
        theirs = reference.get(name)
        if theirs and not isinstance(theirs, ParseError):
            same = agreement([loads(text) for text in stored if text], theirs)
            words, agreeing = words + len(same), agreeing + sum(same)
    return {
        "sentences": total,
        "parsed": parsed,
        "coverage": round(100 * parsed / total, 2) if total else math.nan,
        "category_agreement": round(100 * agreeing / words, 2) if words else math.nan,
    }


def _sides(paths: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    for path in paths:
        for row in pq.read_table(path).to_pylist():
            yield f"{row['id']}_A", row["premises"]
            yield f"{row['id']}_B", row["hypothesis"]


def agreement(ours: Sequence[Derivation], theirs: Derivation) -> list[bool]:
    """For each of their words, whether our word that starts at the same letter has its category.

    Punctuation is left out. A word that we failed to parse, or joined to another, disagrees.
    """
    mine = _categories(ours)
    return [mine.get(start) == category for start, category in _categories([theirs]).items()]


def _categories(derivations: Sequence[Derivation]) -> dict[int, Category]:
    found, start = {}, 0
    for leaf in (leaf for derivation in derivations for leaf in leaves(derivation)):
        if letters := sum(map(str.isalnum, leaf.word)):
            found[start] = leaf.category
            start += letters
    return found
