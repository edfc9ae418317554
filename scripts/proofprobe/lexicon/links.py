"""The one interface of every axiom source: given pairs of words, how they are linked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from proofprobe.knowledge.sources import Source
from proofprobe.semantics.symbols import Word

Pair = tuple[Word, Word]
PROPOSED = "proposed"  # how the source of a link from an NLI checkpoint begins


class Link(NamedTuple):
    """The first word implies the second or, if `excludes`, its negation."""

    pair: Pair
    excludes: bool
    source: str


class Lexicon(Protocol):
    def knows(self, lemma: str) -> bool:
        """Whether an expression of several words has an entry."""

    def links(self, pairs: Sequence[Pair]) -> Iterator[Link]: ...


class Triplets:
    """Look-up or ComplEx, turned into links as in Table 1 of Yoshikawa et al. (2019)."""

    def __init__(self, source: Source, name: str) -> None:
        self.source, self.name = source, name

    def knows(self, lemma: str) -> bool:
        return lemma in self.source.ids

    def links(self, pairs: Sequence[Pair]) -> Iterator[Link]:
        lemmas = {(s.lemma, o.lemma) for s, o in pairs if s.lemma != o.lemma}
        asked = sorted(lemmas | {(o, s) for s, o in lemmas})
        found: dict[tuple[str, str, bool], str] = {}
        for triplet in sorted(self.source.triplets(asked), key=lambda triplet: triplet.score):
            s, o = triplet.subject, triplet.object
            if triplet.relation == "hyponym":
                s, o = o, s
            score = "" if triplet.score == 1 else f" {triplet.score:.2f}"
            found[s, o, triplet.relation == "antonym"] = f"{self.name} {triplet.relation}{score}"
        for pair in pairs:
            for excludes in (False, True):
                if source := found.get((pair[0].lemma, pair[1].lemma, excludes)):
                    yield Link(pair, excludes, source)
