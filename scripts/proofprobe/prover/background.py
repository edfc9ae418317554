"""Axioms written down in advance: a reading's, the relations', the user's, learned ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from bs4 import UnicodeDammit

from proofprobe.semantics.assumptions import Axiom, symbols
from proofprobe.semantics.notation import parse
from proofprobe.semantics.symbols import Word, check, word_of
from proofprobe.semantics.term import rename


def read_axioms(path: str | Path) -> Iterator[Axiom]:
    """One formula a line. A # starts a comment."""
    text = (
        UnicodeDammit(Path(path).read_bytes() or b" ", user_encodings=["utf-8"]).unicode_markup
        or ""
    )
    for number, line in enumerate(text.splitlines(), 1):
        if written := line.partition("#")[0].strip():
            try:
                check(formula := parse(written))
            except ValueError as error:
                raise ValueError(f"{path}, line {number}: {error}") from None
            yield Axiom(formula, Path(path).name)


@lru_cache(maxsize=1 << 14)
def _instance(axiom: Axiom, lemma: str) -> Axiom:
    words = map(word_of, symbols([axiom.formula]))
    names = {word.symbol: Word(lemma, word.kind).symbol for word in words if word.lemma == "A"}
    return Axiom(rename(names, axiom.formula), axiom.source, axiom.lexical)


@lru_cache(maxsize=1 << 10)
def _fewer(larger: int, smaller: int) -> Axiom:
    return Axiom(parse(f"∀x. {larger}_q(x) → {smaller}_q(x)"), "counting", lexical=False)


class Schema(NamedTuple):
    """One side of an axiom: its fixed predicates, and the kinds of those whose lemma is A."""

    fixed: frozenset[str]
    kinds: list[str]

    @classmethod
    def of(cls, words: frozenset[str]) -> "Schema":
        general = {symbol for symbol in words if word_of(symbol).lemma == "A"}
        return cls(words - general, [word_of(symbol).kind for symbol in general])


class Background:
    """Finds the axioms that a proof state can use. In an axiom, the lemma A stands for any lemma.

    Those that are `chained` may lead to one another, so they are taken whatever they conclude.
    """

    def __init__(self, direct: Iterable[Axiom], chained: Iterable[Axiom] = ()) -> None:
        self.ground: dict[str, list[tuple[Axiom, bool]]] = defaultdict(list)
        self.general: list[tuple[Axiom, Schema, Schema]] = []
        for axiom, is_chained in (*((a, False) for a in direct), *((a, True) for a in chained)):
            if (needs := Schema.of(axiom.needs)).kinds:
                self.general.append((axiom, needs, Schema.of(axiom.gives)))
            elif is_chained and not _is_simple(axiom):
                for symbol in symbols([axiom.formula]):
                    self.ground[symbol].append((axiom, True))
            else:
                self.ground[min(axiom.needs, default="")].append((axiom, is_chained))

    def axioms(self, has: Set[str], lacks: Set[str]) -> list[Axiom]:
        found, reached, pending = [], set(has), ["", *sorted(has | lacks)]
        for symbol in pending:
            for axiom, is_chained in self.ground.get(symbol, ()):
                if is_chained and (axiom.needs <= reached or not _is_simple(axiom)):
                    found.append(axiom)
                    new = sorted(axiom.gives - reached)
                    reached.update(new)
                    pending += [*new, *sorted(reached)] if new else []
                elif axiom.needs <= has and axiom.gives <= lacks:
                    found.append(axiom)
        given, wanted = _lemmas(has), _lemmas(lacks)
        for axiom, needs, gives in self.general:
            if needs.fixed <= has and gives.fixed <= lacks:
                fitting = [given[k] for k in needs.kinds] + [wanted[k] for k in gives.kinds]
                found += [_instance(axiom, lemma) for lemma in sorted(set.intersection(*fitting))]
        numerals = product(sorted(map(int, given["q"])), sorted(map(int, wanted["q"])))
        return [*found, *(_fewer(n, m) for n, m in numerals if n > m)]


def _lemmas(words: Set[str]) -> dict[str, set[str]]:
    by_kind = defaultdict(set)
    for word in map(word_of, words):
        by_kind[word.kind].add(word.lemma)
    return by_kind


def _is_simple(axiom: Axiom) -> bool:
    """Whether the axiom has a condition that a proof must meet before it can be used."""
    return bool(axiom.needs)
