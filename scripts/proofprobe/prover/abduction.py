"""Abduction: from the predicates of a stuck proof to axioms that may unstick it."""

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from proofprobe.lexicon.links import Lexicon, Link, Pair
from proofprobe.prover.background import Background
from proofprobe.prover.theorem import Axiom
from proofprobe.semantics.symbols import Word, type_of, word_of
from proofprobe.semantics.term import FORALL, IMPLIES, App, bind, conjoin, negate

# Only predicates of one type are paired: of things, of events, or of one kind of relation.
TYPES = {"n": "thing", "a": "thing", "v": "event", "r": "event"} | {
    kind: kind for kind in ("p", "of", "g", "er", "as")
}
MAX_PAIRS = 200_000  # remembered answers


class Expression(NamedTuple):
    """A word, or a compound such as wind_a ∧ instrument_n that a lexicon lists as one."""

    word: Word
    symbols: tuple[str, ...]


class Abducer:
    def __init__(
        self,
        lexicons: Sequence[Lexicon],
        background: Background,
        blocked: Set[object],
        sparing: bool,
    ) -> None:
        """`sparing`: a content word that the state both has and lacks is taken to meet itself."""
        self.sparing = sparing
        self.lexicons, self.background, self.blocked = lexicons, background, blocked
        self.known: dict[Pair, Link | None] = {}

    def axioms(self, has: Set[str], lacks: Set[str], claimed: Set[str]) -> list[Axiom]:
        """`claimed` are the hypothesis' own words: only they can be excluded by the others."""
        shared = {s for s in has & lacks if self.sparing and word_of(s).kind != "p"}
        given, wanted = self._expressions(has - shared), self._expressions(lacks - shared)
        lacks = lacks - shared
        stated = [expression for expression in given if not claimed.isdisjoint(expression.symbols)]
        others = [expression for expression in given if expression not in stated]
        found = [*self._lexical(given, wanted, False), *self._lexical(others, stated, True)]
        found = [axiom for axiom in found if axiom.gist not in self.blocked]
        antonyms = self._antonyms(has | lacks)
        for _ in range(2):  # one axiom's conclusion may be another's condition
            has = set(has).union(*(axiom.gives for axiom in found))
            lacks = set(lacks).union(*(axiom.needs for axiom in found if axiom.forward))
            found += self.background.axioms(has, lacks, antonyms)
        return list(dict.fromkeys(found))

    def _expressions(self, symbols: Set[str]) -> list[Expression]:
        words = [word for word in map(word_of, sorted(symbols)) if word.kind in TYPES]
        compounds = [
            Expression(Word(lemma, first.kind.replace("a", "n")), (first.symbol, second.symbol))
            for first in words
            for second in words
            if (first.kind, second.kind) in (("a", "n"), ("v", "r"))
            and (lemma := f"{first.lemma}_{second.lemma}")
            and any(lexicon.knows(lemma) for lexicon in self.lexicons)
        ]
        return [Expression(word, (word.symbol,)) for word in words] + compounds

    def _lexical(
        self, sources: list[Expression], targets: list[Expression], excludes: bool
    ) -> Iterator[Axiom]:
        pairs = [
            (s, o)
            for s in sources
            for o in targets
            if TYPES[s.word.kind] == TYPES[o.word.kind] and not set(o.symbols) <= set(s.symbols)
        ]
        for (s, o), link in zip(
            pairs, self.links([(s.word, o.word) for s, o in pairs]), strict=True
        ):
            if link and link.excludes == excludes:
                yield lexical_axiom(s.symbols, o.symbols, excludes, link.source)

    def _antonyms(self, symbols: Set[str]) -> set[tuple[str, str]]:
        """Opposite adjectives, in a problem that compares things."""
        words = sorted(map(word_of, symbols))
        compared = [Word(word.lemma, "a") for word in words if word.kind in ("er", "as")]
        plain = [Word(word.lemma, "a") for word in words if word.kind in ("a", "g")]
        links = self.links([(s, o) for s in compared for o in compared + plain])
        pairs = {
            (link.pair[0].lemma, link.pair[1].lemma) for link in links if link and link.excludes
        }
        return pairs | {(b, a) for a, b in pairs}

    def names(self, symbols: Iterable[str]) -> Iterator[Axiom]:
        """That a name is a person's, which "somebody" and "everyone" ask for."""
        names = [word for word in map(word_of, symbols) if word.kind == "c"]
        for link in self.links([(name, Word("person", "n")) for name in names]):
            if link and not link.excludes:
                yield Axiom(App("person_n", (link.pair[0].symbol,)), link.source)

    def links(self, pairs: list[Pair]) -> list[Link | None]:
        """Each pair's link. A pair that is said both to imply and to exclude has none."""
        if len(self.known) > MAX_PAIRS:
            self.known.clear()
        if new := list(dict.fromkeys(pair for pair in pairs if pair not in self.known)):
            answers: dict[Pair, dict[bool, Link]] = {pair: {} for pair in new}
            for lexicon in self.lexicons:
                for link in lexicon.links(new):
                    answers[link.pair].setdefault(link.excludes, link)
            for pair, links in answers.items():
                self.known[pair] = links.popitem()[1] if len(links) == 1 else None
        return [self.known[pair] for pair in pairs]


@lru_cache(maxsize=1 << 14)
def lexical_axiom(
    sources: tuple[str, ...], targets: tuple[str, ...], excludes: bool, origin: str
) -> Axiom:
    """∀x. s(x) → o(x), or ∀x. s(x) → ¬o(x)."""
    variables = ("x", "y")[: len(type_of(sources[0])) - 1]
    s, o = (conjoin(App(symbol, variables) for symbol in side) for side in (sources, targets))
    return Axiom(bind(FORALL, variables, App(IMPLIES, (s, negate(o) if excludes else o))), origin)
