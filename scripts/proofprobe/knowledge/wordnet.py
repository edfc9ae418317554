"""WordNet's relations between lemmas, as in section 4.1 of Yoshikawa et al. (2019)."""

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import cache, cached_property, lru_cache
from itertools import chain, pairwise, permutations, product
from pathlib import Path
from typing import TextIO

from proofprobe.imports import hidden
from proofprobe.knowledge.triplet import Row

with hidden("scipy", "sklearn"):  # only parts of NLTK that we do not use need them
    import nltk
    from nltk.corpus.reader.wordnet import POS_LIST, Lemma, WordNetCorpusReader
    from nltk.corpus.reader.wordnet import Synset as Synset


class Index(Mapping[str, dict[str, list[int]]]):
    """For each lemma and part of speech, where its synsets are. A line is read when asked for."""

    def __init__(self, lines: Iterable[str], satellites: Set[int]) -> None:
        self._lines: dict[str, str] = {}
        self._satellites = satellites
        self._read = lru_cache(maxsize=1 << 14)(self._offsets)
        for line in lines:
            if lemma := line.partition(" ")[0]:
                self._lines[lemma] = self._lines.get(lemma, "") + line

    def __getitem__(self, lemma: str) -> dict[str, list[int]]:
        return self._read(lemma)

    def _offsets(self, lemma: str) -> dict[str, list[int]]:
        found = {}
        for fields in map(str.split, self._lines.get(lemma, "").splitlines()):
            found[fields[1]] = list(map(int, fields[-int(fields[2]) :]))
            if fields[1] == "a":
                found["s"] = [offset for offset in found["a"] if offset in self._satellites]
        return found

    def __contains__(self, lemma: object) -> bool:
        return lemma in self._lines

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)


class WordNet(WordNetCorpusReader):
    """NLTK's reader on a plain folder of WordNet's database files."""

    def __init__(self, folder: str | Path) -> None:
        self._folder = Path(folder).resolve()
        root = str(self._folder)
        nltk.data.path.append(root)  # NLTK reads only from folders on this list.
        with warnings.catch_warnings(action="ignore"):  # about absent multilingual data
            super().__init__(root, None)

    def map_wn(self, version: str = "wordnet") -> None:
        """Skip the mapping for multilingual data, which needs a second, installed WordNet."""

    def gloss(self, synset: Synset) -> str:
        """The synset's definition, without its examples."""
        file = self._data_file(synset.pos())
        file.seek(synset.offset())
        return str(file.readline().partition("|")[2].partition('"')[0])

    # The methods below give NLTK's own results, without its slow reading of files.

    def open(self, file: str) -> TextIO:
        return (self._folder / file).open(encoding="utf-8")

    def lemma_count(self, lemma: Lemma) -> int:
        return int(self._counts.get(lemma.key(), 0))

    @cached_property
    def _counts(self) -> dict[str, str]:
        return {fields[0]: fields[-1] for fields in map(str.split, self._lines("cntlist.rev"))}

    def _scan_satellites(self) -> None:
        rows = (line.split(" ", 3) for line in self._lines("data.adj"))
        self.satellite_offsets = {int(row[0]) for row in rows if row[0] and row[2:3] == ["s"]}

    def _load_lemma_pos_offset_map(self) -> None:
        lines = (line for part in self._FILEMAP.values() for line in self._lines(f"index.{part}"))
        self._lemma_pos_offset_map = Index(lines, self.satellite_offsets)

    def _synset_from_pos_and_line(self, pos: str, data_file_line: str) -> Synset:
        """Leave out the gloss, which is seldom needed."""
        return super()._synset_from_pos_and_line(pos, data_file_line.partition("|")[0] + "|")

    def _lines(self, name: str) -> Iterator[str]:
        with self.open(name) as file:
            yield from filter(str.strip, file)


def names(synset: Synset) -> set[str]:
    return {name.lower() for name in synset.lemma_names()}


@lru_cache(maxsize=1 << 14)
def ancestors(synset: Synset) -> frozenset[Synset]:
    """The transitive closure of hypernym. WordNet 3.0 has a cycle among its verbs."""
    found: set[Synset] = set()
    frontier = {synset}
    while frontier:
        frontier = {parent for child in frontier for parent in child.hypernyms()} - found
        found |= frontier
    return frozenset(found)


def neighbours(synset: Synset) -> list[Synset]:
    """Synsets that count as synonymous although they may share no lemma."""
    return [*synset.also_sees(), *synset.verb_groups(), *synset.similar_tos()]


def wordnet_triplets(wordnet: WordNet, lemmas: Set[str], widen_antonyms: bool) -> Iterator[Row]:
    """All five relations among `lemmas`, with repeats, by the rules of the released data.

    WordNet's antonyms link two lemmas. `widen_antonyms` links the first one's whole synset to
    every sense of the second.
    """
    # `synsets` also reads a word as an inflection, "decided" as "decide". That has no reverse.
    senses = cache(wordnet.synsets)
    found = {synset for lemma in lemmas for synset in senses(lemma)}
    listed = {synset: kept for synset in found if (kept := names(synset) & lemmas)}

    def members(synsets: Iterable[Synset]) -> set[str]:
        return {name for synset in synsets for name in listed.get(synset, ())}

    for synset, own in listed.items():
        # The lemma that two synsets share need not be in the list.
        sharing = {other for name in names(synset) for other in senses(name)} - {synset}
        hypernyms = members(ancestors(synset))
        yield from product(own, ["synonym"], members([*sharing, *neighbours(synset)]))
        yield from ((first, "synonym", second) for first, second in permutations(own, 2))
        yield from product(own, ["hypernym"], hypernyms)
        yield from product(hypernyms, ["hyponym"], own)
        for lemma in synset.lemmas():
            word = {lemma.name().lower()} & own
            derived = {form.name().lower() for form in lemma.derivationally_related_forms()}
            yield from product(word, ["derivationally-related"], derived & lemmas)
            for antonym in (opposite.name().lower() for opposite in lemma.antonyms()):
                if widen_antonyms:
                    yield from product(own, ["antonym"], members(senses(antonym)))
                else:
                    yield from product(word, ["antonym"], {antonym} & lemmas)


def corpus_lemmas(wordnet: WordNet, texts: Iterable[str]) -> set[str]:
    """WordNet's lemmas for the words of `texts` and for their two-word expressions."""
    forms: set[str] = set()
    for text in set(texts):
        words = re.findall(r"\w+(?:-\w+)*", text.lower())
        forms.update(words, map("_".join, pairwise(words)))
    # The public `morphy` gives the first base form only: "saw", and never "see".
    return {lemma for form in forms for pos in POS_LIST for lemma in wordnet._morphy(form, pos)}


def related_lemmas(wordnet: WordNet, lemmas: Iterable[str]) -> set[str]:
    """Single-word synonyms, antonyms and direct hypernyms of each lemma's commonest senses."""
    senses = {
        synset for lemma in lemmas for pos in POS_LIST for synset in wordnet.synsets(lemma, pos)[:1]
    }
    parents = {parent for synset in senses for parent in synset.hypernyms()}
    opposites = {a.synset() for s in senses for lemma in s.lemmas() for a in lemma.antonyms()}
    found = chain.from_iterable(map(names, senses | parents | opposites))
    return {name for name in found if "_" not in name}
