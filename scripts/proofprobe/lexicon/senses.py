"""WordNet by part of speech and likely sense."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from nltk.corpus.reader.wordnet import Synset

from proofprobe.knowledge.wordnet import WordNet, ancestors
from proofprobe.lexicon.links import Link, Pair
from proofprobe.semantics.symbols import Word

# The parts of speech that a kind of predicate may have. A modifier may be a noun: "toy car".
PARTS_OF_SPEECH = {"n": "n", "of": "n", "v": "v", "r": "r", "a": "an"} | dict.fromkeys(
    ("g", "er", "as"), "a"
)
PERSON = Word("person", "n")
NOT_PERSONS = ("noun.location", "noun.object", "noun.time", "noun.communication")
PLANTS = ("noun.plant", "noun.food", "noun.substance")
LIVING = ("noun.animal", "noun.person", "noun.plant")
MATERIALS = """stone marble clay porcelain china glass wooden paper cardboard rubber plastic wax
metal tin bronze brass gold silk plush chocolate gingerbread inflatable mechanical robot cartoon"""
PARTICIPLES = ("ing", "ed", "en")


@dataclass(frozen=True)
class Policy:
    """A sense is likely if it has at least this share of the commonest sense's corpus count."""

    premise: float
    conclusion: float
    loose: bool  # one likely sense is enough, and similar and derived words count too


POLICIES = {"strict": Policy(0.6, 0.2, False), "scene": Policy(0.01, 0.0, True)}


class Senses:
    def __init__(self, wordnet: WordNet, reading: str) -> None:
        self.wordnet, self.policy = wordnet, POLICIES[reading]
        self.senses = lru_cache(maxsize=1 << 15)(self._senses)
        self.implied = lru_cache(maxsize=1 << 14)(self._implied)
        self.opposed = lru_cache(maxsize=1 << 14)(self._opposed)

    def knows(self, lemma: str) -> bool:
        return lemma in self.wordnet._lemma_pos_offset_map

    def links(self, pairs: Sequence[Pair]) -> Iterator[Link]:
        for s, o in pairs:
            if s.kind == "c":
                if o == PERSON and self.is_person(s):
                    yield Link((s, o), False, "WordNet name")
                continue
            if s.lemma == o.lemma or (s.kind != o.kind and not self.policy.loose):
                continue
            meant = self.senses(o, self.policy.conclusion)
            hits = [not meant.isdisjoint(implied) for implied in self.implied(s)]
            if any(hits) and (self.policy.loose or all(hits)):
                relation = "synonym" if meant & self.senses(s, self.policy.premise) else "hypernym"
                yield Link((s, o), False, f"WordNet {relation}")
            if self.senses(o, 0.0) & self.opposed(s):
                yield Link((s, o), True, "WordNet antonym")

    def is_idiom(self, compound: str) -> bool:
        modifier, _, noun = compound.rpartition("_")
        head = self.senses(Word(noun, "n"), self.policy.conclusion)
        if modifier in MATERIALS.split() and any(sense.lexname() in LIVING for sense in head):
            return True  # a stone lion
        senses = self.senses(Word(compound, "n"), 1.0) if self.knows(compound) else frozenset()
        return bool(senses) and head.isdisjoint(senses.union(*map(ancestors, senses)))

    def is_person(self, word: Word) -> bool:
        """A name is a person's unless WordNet knows it first as a place, a time or a language."""
        if word.kind != "c":
            return any(implied & self.senses(PERSON, 1.0) for implied in self.implied(word))
        named = [
            sense for sense in self.wordnet.lemmas(word.lemma, "n") if sense.name()[0].isupper()
        ]
        thing = any(sense.synset().lexname() in NOT_PERSONS for sense in named[:2])
        return not (thing or word.lemma in ("it", "this", "that", "they") or "the_" in word.lemma)

    def stem(self, modifier: str) -> str:
        verbs = self.wordnet._morphy(modifier, "v") if modifier.endswith(PARTICIPLES) else []
        return str(next((verb for verb in verbs if verb != modifier), modifier))

    def _senses(self, word: Word, share: float) -> frozenset[Synset]:
        for pos in PARTS_OF_SPEECH.get(word.kind, ""):
            lemmas = self.wordnet.lemmas(word.lemma, pos)
            lemmas = [lemma for lemma in lemmas if lemma.name().islower()] or lemmas
            if lemmas:
                counts = [lemma.count() + 1 / rank for rank, lemma in enumerate(lemmas, 1)]
                likely = zip(lemmas, counts, strict=True)
                return frozenset(lemma.synset() for lemma, n in likely if n >= share * counts[0])
        return frozenset()

    def _implied(self, word: Word) -> list[set[Synset]]:
        """For each likely sense, the senses that it implies."""
        senses = self.senses(word, self.policy.premise)
        # A plant, its wood and its food are separate senses in WordNet, but no ambiguity.
        plant = [sense for sense in self.senses(word, 0.0) if sense.lexname() in PLANTS]
        plant = [] if senses.isdisjoint(plant) else plant
        groups = [[sense] for sense in senses if sense not in plant] + ([plant] if plant else [])
        return [set().union(*(self._around(sense, word) for sense in group)) for group in groups]

    def _around(self, sense: Synset, word: Word) -> set[Synset]:
        found = {sense, *ancestors(sense)}
        if self.policy.loose or sense.pos() == "s":  # "tiny" is a satellite of "small"
            found.update(sense.similar_tos())
        if self.policy.loose:
            found.update(sense.entailments(), sense.verb_groups(), sense.also_sees())
            lemmas = [lemma for lemma in sense.lemmas() if lemma.name() == word.lemma]
            found.update(f.synset() for x in lemmas for f in x.derivationally_related_forms())
        return found

    def _opposed(self, word: Word) -> frozenset[Synset]:
        """Under strict, only adjectives and adverbs: a parent is also a child."""
        if not self.policy.loose and PARTS_OF_SPEECH.get(word.kind, "")[:1] not in ("a", "r"):
            return frozenset()
        senses = self.senses(word, self.policy.premise)
        senses = senses.union(*(s.similar_tos() for s in senses if s.pos() == "s"))
        direct = {a.synset() for s in senses for lemma in s.lemmas() for a in lemma.antonyms()}
        return frozenset(direct.union(*(s.similar_tos() for s in direct if self.policy.loose)))


@lru_cache(maxsize=2)
def open_senses(folder: str, reading: str) -> Senses:
    return Senses(WordNet(folder), reading)
