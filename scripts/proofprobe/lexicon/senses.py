"""Links between words, from WordNet and the lexicon, by part of speech and sense in context."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from proofprobe.knowledge.wordnet import Synset, WordNet
from proofprobe.lexicon.context import neighbours
from proofprobe.lexicon.entries import Entries
from proofprobe.lexicon.files import WITHDRAWN
from proofprobe.lexicon.links import Context, Link, Pair
from proofprobe.lexicon.meaning import POLICIES, STRICT, Meaning, Meanings, adds_sex
from proofprobe.lexicon.usage import kinds
from proofprobe.semantics.symbols import Word

# The parts of speech that a kind of predicate may have. A modifier may be a noun: "toy car".
PARTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("n", "of"), ("noun",)),
    "g": ("adjective",),
    "a": ("adjective", "noun"),
    "v": ("verb",),
    "r": ("adverb",),
}
NEGATIONS = ("un", "in", "im", "il", "ir", "dis", "non")
THINGS = {"noun.artifact", "noun.food", "noun.plant", "social_event.n.01"}
OTHER_NAME = re.compile(r"\b(term|name|word)s? for")  # a lady is "a polite name for any woman"
COMMON = 4  # uses in WordNet's corpus
RARER = 0.25  # an adjective this much rarer than its synonym may say more: red, crimson


class Senses:
    """The source of axioms that `precise` uses. `paths` are the user's lexicon files."""

    def __init__(self, wordnet: WordNet, reading: str, paths: Sequence[str | Path] = ()) -> None:
        self.wordnet, self.policy = wordnet, POLICIES[reading]
        self.entries = Entries(paths, wordnet)
        self.usage, self.listed = self.entries.usage, self.entries.listed
        self.meanings = Meanings(self.entries, self.policy)
        self.between = lru_cache(maxsize=1 << 16)(self._between)
        self.antonyms = lru_cache(maxsize=1 << 14)(self._antonyms)
        self.groups = lru_cache(maxsize=1 << 14)(self._groups)

    def knows(self, lemma: str) -> bool:
        return lemma in self.wordnet._lemma_pos_offset_map

    def links(self, pairs: Sequence[Pair], context: Context = ()) -> Iterator[Link]:
        context = () if self.policy.loose else context
        meanings = {
            word: self.meanings.of(word.lemma, PARTS[word.kind], neighbours(word, context))
            for word in {word for pair in pairs for word in pair if word.kind in PARTS}
        }
        for s, o in pairs:
            if s.lemma != o.lemma and s in meanings and o in meanings:
                found = self.between(meanings[s], meanings[o])
                if not found and s.kind == o.kind == "n":
                    found = self._by_parts(s.lemma, o.lemma, context)
                for excludes, source in found:
                    yield Link((s, o), excludes, source)

    def _by_parts(self, first: str, second: str, context: Context) -> list[tuple[bool, str]]:
        """A compound implies one with a wider head or modifier: hall table, hall furniture."""
        (modifier, _, head), (other, _, wider) = (word.rpartition("_") for word in (first, second))
        if not modifier or not other or self.knows(second) or wider in ("man", "person"):
            return []
        if self.entries.is_idiom(modifier, head) or self.entries.is_idiom(other, wider):
            return []
        mine, theirs = (
            self.meanings.of(noun, PARTS["n"], neighbours(Word(noun, "n"), context))
            for noun in (head, wider)
        )
        sources = [self._implies(mine, theirs)] if head != wider else []
        if modifier != other:
            # A poodle collar is a dog collar, but a poodle hater need not be a dog hater.
            usual = self.usage.likely(head, "noun")
            if not usual or any(kinds(sense).isdisjoint(THINGS) for sense in usual):
                return []
            narrow, wide = (self.meanings.of(noun, PARTS["n"], ()) for noun in (modifier, other))
            sources.append(self._implies(narrow, wide))
        return [(False, sources[0])] if all(sources) else []

    def _between(self, s: Meaning, o: Meaning) -> list[tuple[bool, str]]:
        if s.part != o.part and not self.policy.loose:
            return []
        sources = {False: self._implies(s, o), True: self._excludes(s, o)}
        return [(excludes, source) for excludes, source in sources.items() if source]

    def _implies(self, s: Meaning, o: Meaning) -> str:
        if self.listed.table("implies", s.part, s.lemma).get(o.lemma) == WITHDRAWN:
            return ""
        if not self.policy.loose and adds_sex(s.lemma, o.lemma):
            return s.words.get(o.lemma, "")
        if s.part == "noun" and not self.usage.shares(s.lemma, s.part):
            # A noun that only a file knows takes its place under the nouns listed above it.
            for word, source in s.words.items():
                if source and self._in_wordnet(self.meanings.of(word, (s.part,), ()), o):
                    return source
        return self._in_wordnet(s, o) or s.words.get(o.lemma, "")

    def _in_wordnet(self, s: Meaning, o: Meaning) -> str:
        meant = o.meant if self.policy.loose else self._understood(s, o)
        hits = [not meant.isdisjoint(implied) for implied in s.implied]
        if not any(hits) or not (self.policy.loose or all(hits)):
            return self._nearby(s, o) if self.policy.loose else ""
        shared = o.meant & s.given
        if shared and s.part == "adjective" and not self.policy.loose:
            mine, theirs = (self.usage.counts(word.lemma, word.part) for word in (s, o))
            if all(theirs[sense] < RARER * mine[sense] for sense in shared):
                return ""
        return f"WordNet {'synonym' if shared else 'hypernym'}"

    def _understood(self, s: Meaning, o: Meaning) -> frozenset[Synset]:
        """The senses in which a careful reader takes the second word, having read the first."""
        if o.part == "verb":
            # WordNet files imagining under creating, and limiting under forgetting.
            mine, theirs = (self.entries.classes(verb.lemma, "verb") for verb in (s, o))
            if "extensional" in theirs and "extensional" not in mine and mine:
                return frozenset()
            return o.meant if "general" in theirs else o.given & s.given
        if o.part == "noun" and not self.listed.keys_of("sense", "noun", o.lemma):
            # A narrower noun calls up even a rare sense, if this word is its chief name.
            rare = (sense for sense in o.shares if o.shares[sense] and sense not in s.shares)
            meant = o.meant.union(sense for sense in rare if sense.lemma_names()[0] == o.lemma)
            return frozenset(x for x in meant if x in s.given or self._is_plain_name(o.lemma, x))
        return o.meant

    def _is_plain_name(self, noun: str, sense: Synset) -> bool:
        """A rare word for a kind of person says more than its sense: not every rival challenges."""
        chief = sense.lemma_names()[0] == noun
        common = self.usage.counts(noun, "noun")[sense] >= COMMON
        return chief or common or sense.lexname() != "noun.person"

    def _nearby(self, s: Meaning, o: Meaning) -> str:
        """The links that hold only because two captions may name one thing in different ways."""
        mine, theirs = (
            set(self.usage.likely(word.lemma, word.part, STRICT.conclusion)) for word in (s, o)
        )
        narrower = [sense for sense in theirs if not mine.isdisjoint(sense.hypernyms())]
        if s.part == o.part == "verb":  # to slice is to cut, but to look around adds a direction
            return "WordNet troponym" if narrower and not o.lemma.startswith(f"{s.lemma}_") else ""
        if s.part != "noun":
            return ""
        if any(OTHER_NAME.search(self.wordnet.gloss(sense)) for sense in narrower):
            return "WordNet definition"
        usual = self.usage.likely(s.lemma, s.part, 1)
        opening = (self.wordnet.gloss(sense).split()[:2] for sense in usual)
        if o.part == "adjective" and any(w in (["a", o.lemma], ["an", o.lemma]) for w in opening):
            return "WordNet definition"  # a toddler is "a young child"
        if any(theirs.intersection(x.part_holonyms() + x.substance_meronyms()) for x in mine):
            return "WordNet part"  # a beach is part of a shore, and is made of sand
        people = o.lemma == "person" and any("social_group.n.01" in kinds(x) for x in usual)
        return "WordNet member" if people else ""

    def _excludes(self, s: Meaning, o: Meaning) -> str:
        if self.policy.loose:
            return "WordNet antonym" if o.meant & self.antonyms(s) else ""
        if set.intersection(*(self.listed.keys_of("compatible", w.part, w.lemma) for w in (s, o))):
            return ""
        mine, theirs = self.groups(s), self.groups(o)
        for group in sorted(mine.keys() & theirs.keys()):
            if mine[group].keys().isdisjoint(theirs[group]):
                return min(mine[group].values())
        return "WordNet antonym" if o.given & self.antonyms(s) and self._contrary(s, o) else ""

    def _contrary(self, s: Meaning, o: Meaning) -> bool:
        """Whether two antonyms exclude each other. "Parent" and "child" can hold together."""
        if s.part not in ("adjective", "adverb"):
            return False
        short, long = sorted((s.lemma, o.lemma), key=len)
        if long.removesuffix(short) in NEGATIONS:
            return True
        if s.part == "adverb":
            return short.endswith("ly") and long.endswith("ly")
        return all("distributive" in self.entries.classes(w, s.part) for w in (short, long))

    def _groups(self, meaning: Meaning) -> dict[str, dict[str, str]]:
        """For each group of exclusive words, the members that this word implies, by source."""
        found: dict[str, dict[str, str]] = {}
        for word in meaning.words:
            for group, source in self.listed.table("excludes", meaning.part, word).items():
                if source:
                    found.setdefault(group, {})[word] = source
        return found

    def _antonyms(self, word: Meaning) -> frozenset[Synset]:
        loose = self.policy.loose
        heads = (sense.similar_tos() for sense in word.given if loose and sense.pos() == "s")
        senses = word.given.union(*heads)
        direct = {a.synset() for s in senses for lemma in s.lemmas() for a in lemma.antonyms()}
        return frozenset(direct.union(*(sense.similar_tos() for sense in direct if loose)))


@lru_cache(maxsize=2)
def open_senses(folder: str, reading: str, paths: tuple[str, ...] = ()) -> Senses:
    return Senses(WordNet(folder), reading, paths)
