"""WordNet's relations between lemmas, as in section 4.1 of Yoshikawa et al. (2019)."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from itertools import chain, pairwise, product
from pathlib import Path

import nltk
from nltk.corpus.reader.wordnet import POS_LIST, Synset, WordNetCorpusReader

from proofprobe.knowledge.triplet import Row


class WordNet(WordNetCorpusReader):
    """NLTK's reader on a plain folder of WordNet's database files."""

    def __init__(self, folder: str | Path) -> None:
        root = str(Path(folder).resolve())
        nltk.data.path.append(root)  # NLTK reads only from folders on this list.
        with warnings.catch_warnings(action="ignore"):  # about absent multilingual data
            super().__init__(root, None)

    def map_wn(self, version: str = "wordnet") -> None:
        """Skip the mapping for multilingual data, which needs a second, installed WordNet."""


def names(synset: Synset) -> set[str]:
    return {name.lower() for name in synset.lemma_names()}


def ancestors(synset: Synset) -> set[Synset]:
    """The transitive closure of hypernym. WordNet 3.0 has a cycle among its verbs."""
    found: set[Synset] = set()
    frontier = {synset}
    while frontier:
        frontier = {parent for child in frontier for parent in child.hypernyms()} - found
        found |= frontier
    return found


def neighbours(synset: Synset) -> list[Synset]:
    """Synsets that count as synonymous although they may share no lemma."""
    return [*synset.also_sees(), *synset.verb_groups(), *synset.similar_tos()]


def wordnet_triplets(wordnet: WordNet, lemmas: Set[str], widen_antonyms: bool) -> Iterator[Row]:
    """All five relations among `lemmas`, with repeats.

    WordNet's antonyms link two lemmas; `widen_antonyms` links their whole synsets.
    """
    # The lemma that two synsets share need not be in the list.
    senses = {synset for lemma in lemmas for synset in wordnet.synsets(lemma)}
    listed = {synset: kept for synset in senses if (kept := names(synset) & lemmas)}
    sharing: dict[str, set[str]] = defaultdict(set)
    for synset, own in listed.items():
        for name in names(synset):
            sharing[name] |= own

    def members(synsets: Iterable[Synset]) -> set[str]:
        return {name for synset in synsets for name in listed.get(synset, ())}

    for synset, own in listed.items():
        synonyms = members(neighbours(synset)).union(*(sharing[name] for name in names(synset)))
        hypernyms = members(ancestors(synset))
        yield from product(own, ["synonym"], synonyms)
        yield from product(own, ["hypernym"], hypernyms)
        yield from product(hypernyms, ["hyponym"], own)
        for lemma in synset.lemmas():
            word = {lemma.name().lower()} & own
            derived = {form.name().lower() for form in lemma.derivationally_related_forms()}
            yield from product(word, ["derivationally-related"], derived & lemmas)
            for antonym in lemma.antonyms():
                pairs = (
                    product(own, members([antonym.synset()]))
                    if widen_antonyms
                    else product(word, {antonym.name().lower()} & lemmas)
                )
                yield from ((s, "antonym", o) for s, o in pairs if s != o)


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
