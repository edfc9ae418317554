"""Axioms that are written down in advance: schemas, the table of relations, learned axioms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import yaml

from proofprobe.prover.theorem import BACKGROUND, Axiom, symbols
from proofprobe.semantics.notation import parse
from proofprobe.semantics.symbols import Word, check, word_of
from proofprobe.semantics.term import rename

SECTIONS = {"strict": ("grammar", "comparison", "antonyms"), "scene": ("scene",)}


@dataclass(frozen=True)
class Schema:
    """An axiom in which A stands for any lemma and, with `antonyms`, B for its antonym."""

    axiom: Axiom
    antonyms: bool = False


def read_background(path: str | Path, reading: str) -> tuple[list[Schema], frozenset[str]]:
    """The schemas of one reading, and the words that are compatible with their opposites."""
    content, schemas = yaml.safe_load(Path(path).read_bytes()), []
    for section in SECTIONS[reading]:
        for text in content[section]:
            check(formula := parse(text))
            forward = section in ("comparison", "antonyms")
            schemas.append(Schema(Axiom(formula, BACKGROUND, forward), section == "antonyms"))
    return schemas, frozenset(content["compatible"])


@lru_cache(maxsize=1 << 14)
def _instance(axiom: Axiom, lemmas: tuple[tuple[str, str], ...]) -> Axiom:
    values, words = dict(lemmas), map(word_of, symbols([axiom.formula]))
    names = {w.symbol: Word(values[w.lemma], w.kind).symbol for w in words if w.lemma in values}
    return Axiom(rename(names, axiom.formula), axiom.source, axiom.forward)


@lru_cache(maxsize=1 << 10)
def _fewer(larger: int, smaller: int) -> Axiom:
    return Axiom(parse(f"∀x. {larger}_q(x) → {smaller}_q(x)"), BACKGROUND)


class Background:
    """Finds the axioms whose conditions a proof state has and whose conclusion it lacks."""

    def __init__(self, schemas: Iterable[Schema]) -> None:
        self.ground: dict[str, list[Axiom]] = defaultdict(list)
        self.general: list[tuple[Schema, list[str]]] = []
        for schema in schemas:
            axiom = schema.axiom
            if kinds := [word.kind for word in map(word_of, axiom.needs) if word.lemma == "A"]:
                self.general.append((schema, kinds))
            else:
                self.ground[min(axiom.needs, default="")].append(axiom)

    def axioms(
        self, has: Set[str], lacks: Set[str], antonyms: Set[tuple[str, str]]
    ) -> Iterator[Axiom]:
        lemmas = defaultdict(set)
        for word in map(word_of, has):
            lemmas[word.kind].add(word.lemma)
        found = [axiom for symbol in ("", *sorted(has)) for axiom in self.ground.get(symbol, ())]
        for schema, kinds in self.general:
            choices = set.intersection(*(lemmas[kind] for kind in kinds))
            if schema.antonyms:
                pairs = [pair for pair in sorted(antonyms) if pair[0] in choices]
                found += [_instance(schema.axiom, (("A", a), ("B", b))) for a, b in pairs]
            else:
                found += [_instance(schema.axiom, (("A", a),)) for a in sorted(choices)]
        wanted = [int(word.lemma) for word in map(word_of, sorted(lacks)) if word.kind == "q"]
        found += [_fewer(n, m) for n in sorted(map(int, lemmas["q"])) for m in wanted if n > m]
        return (a for a in found if a.needs <= has and a.gives <= lacks)
