"""A puzzle's terms: the predicates that its sentences repeat, each with one derivation.

A parser may analyse the same words in one way in a short rule and in another in a long condition.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from proofprobe.semantics.puzzles.trees import BARE, NOUN, NOUN_PHRASE, PREDICATE, predicated
from proofprobe.syntax.category import Atom, parse_category
from proofprobe.syntax.derivation import Derivation, Leaf, Node, leaves

VERBAL, COPULAR = "verbal", "copular"  # a term follows a subject, or a copula
PLACE = Atom("PP")
COMPLEMENTS = tuple(parse_category(rf"S[{form}]\NP") for form in ("adj", "pss", "ng"))
COORDINATORS, OPENERS = ("and", "or", "nor", "but"), ("either", "neither", "both")
COPULAS = ("is", "are", "was", "were", "am", "be", "'re")
PRONOUNS = {
    **dict.fromkeys(("he", "she", "they"), "they"),
    **dict.fromkeys(("his", "its", "their"), "their"),
    **dict.fromkeys(("himself", "herself", "itself", "themselves"), "themselves"),
}
_SAME = dict.fromkeys(COPULAS, "be") | {"has": "have", "does": "do", "who": "that", "which": "that"}
_BEFORE_TERMS = (*COPULAS, "not", "all", "every", "no")
_IDLE = {"a": "DT", "an": "DT", "also": "RB", "own": "JJ", ",": ","}  # with their tags
Span = tuple[int, int]
Key = tuple[str, str]  # VERBAL or COPULAR, and the words


class Term(NamedTuple):
    """A verb phrase. The `doubts` count what may have misled the parser in its sentence."""

    tree: Derivation
    doubts: tuple[int, ...]


@dataclass
class Text:
    """A derivation as a row of words, with the constituents over each span of them.

    `joins` gives, for each coordinator, where the coordination that it makes begins.
    """

    tree: Derivation
    words: list[Leaf] = field(default_factory=list)
    phrases: dict[Span, list[Derivation]] = field(default_factory=lambda: defaultdict(list))
    joins: dict[int, int] = field(default_factory=dict)
    subjects: set[Span] = field(default_factory=set)
    terms: dict[Key, Term] = field(default_factory=dict)
    said: list[str] = field(default_factory=list)
    forms: list[str] = field(default_factory=list)

    def key(self, start: int, end: int) -> str:
        return "".join(self.forms[start:end])

    def count(self, start: int, end: int, words: Sequence[str]) -> int:
        return sum(word in words for word in self.said[start:end])

    def is_finite(self, start: int) -> bool:
        """Whether a verb phrase that begins here shows its tense."""
        verb = next((w for w in self.words[start:] if w.pos != "RB"), self.words[start])
        return verb.pos in ("VBZ", "VBD", "MD", "NNS") or verb.word in COPULAS[:4]

    def joins_finite(self, start: int, end: int) -> bool:
        """Whether a later conjunct has tense, and so escapes an auxiliary before the span."""
        later = (n + 1 for n in range(start, end - 1) if self.said[n] in COORDINATORS)
        return any(self.is_finite(n) and self.words[n].pos != "NNS" for n in later)


def pieces(tree: Derivation) -> Iterator[Leaf]:
    """The pronounced words, with those of an opaque phrase one by one."""
    for leaf in leaves(tree):
        if leaf.pos != "XX" or leaf.word[0] in "\"'":
            yield from [leaf] * bool(leaf.word)
            continue
        for word in leaf.word.split():
            inflected = word.islower() and re.search("[^siu]s$", word)
            lemma = re.sub("(?:(?<=[cs]h)|(?<=ss)|(?<=o))es$|s$", "", re.sub("ies$", "y", word))
            tag = "NNS" if inflected else "NNP" if word[0].isupper() else "XX"
            yield Leaf(Atom("X"), word, lemma if inflected else word.lower(), tag)


def _pronoun(leaf: Leaf) -> str:
    return "their" if leaf.pos == "PRP$" and leaf.lemma == "her" else PRONOUNS.get(leaf.lemma, "")


def _form(leaf: Leaf, said: str, following: str) -> str:
    """A word without its number and person, its capitals and its hyphens."""
    if said in _IDLE and leaf.pos in (_IDLE[said], "XX") and following not in ("few", "little"):
        return ""
    if said in _SAME:
        return _SAME[said]
    word = _pronoun(leaf) or (leaf.lemma if leaf.pos in ("NNS", "VBZ") else said)
    return re.sub(r"(?<=[a-z])[ _-](?=[a-z])", "", word)


@lru_cache(maxsize=4096)
def read_text(tree: Derivation) -> Text:
    text = Text(tree)
    _index(tree, text)
    short = ("n't", "ca", "wo", "but also", "and also", "or else")
    text.said = [w.lemma if w.word.lower() in short else w.word.lower() for w in text.words]
    text.forms = list(map(_form, text.words, text.said, [*text.said[1:], ""]))
    doubts = text.count(0, len(text.words), (*COORDINATORS, *OPENERS)), len(text.words)
    for (start, end), phrases in text.phrases.items():
        for phrase in phrases:
            for key, term in _terms(text, phrase, start, end):
                opaque = sum(leaf.pos == "XX" for leaf in leaves(term))
                text.terms.setdefault(
                    key, Term(term, (opaque, text.said[start] not in ("a", "an"), *doubts))
                )
    return text


def _index(tree: Derivation, text: Text) -> None:
    start = len(text.words)
    if isinstance(tree, Leaf):
        text.words += pieces(tree)
    else:
        for child in tree.children:
            if isinstance(child, Node) and child.rule == "conj":
                text.joins[len(text.words)] = start
            elif tree.rule == "ba" and child.category == PREDICATE:
                text.subjects.add((start, len(text.words)))
            _index(child, text)
    if len(text.words) > start and all(leaf.word for leaf in leaves(tree)):
        text.phrases[start, len(text.words)].append(tree)


def _terms(
    text: Text, phrase: Derivation, start: int, end: int
) -> Iterator[tuple[Key, Derivation]]:
    category, words = phrase.category, text.key(start, end)
    if category in (PREDICATE, BARE):
        yield (VERBAL, words), phrase
        plain = "not" not in text.said[start : start + 2] and not text.joins_finite(start, end)
        if text.said[start] in COPULAS and plain and end > start + 1:
            yield (COPULAR, text.key(start + 1, end)), phrase
    elif category in (*COMPLEMENTS, PLACE, NOUN_PHRASE):
        yield (COPULAR, words), predicated(phrase)
    elif category == NOUN and text.words[end - 1].pos in ("NN", "NNS"):
        yield (COPULAR, words), predicated(Node(NOUN_PHRASE, "lex", (phrase,)))


class Terms:
    """The terms of one problem. Each has the derivation that it got in the simplest sentence."""

    def __init__(self, texts: Sequence[Text]) -> None:
        self.best: dict[Key, Term] = {}
        self.sources: dict[Key, list[Text]] = defaultdict(list)
        for text in texts:
            for key, term in text.terms.items():
                self.sources[key].append(text)
                if key not in self.best or term.doubts < self.best[key].doubts:
                    self.best[key] = term

    def is_repeated(self, key: Key, text: Text) -> bool:
        """Whether another sentence has the term."""
        return any(other.forms != text.forms for other in self.sources.get(key, ()))

    def is_stated(self, key: Key, text: Text) -> bool:
        """Whether another sentence has the term as a predicate or a kind, and not as an object."""
        others = (other for other in self.sources.get(key, ()) if other.forms != text.forms)
        return any(
            key[0] == VERBAL or (start and other.said[start - 1] in _BEFORE_TERMS)
            for other in others
            for start, end in other.phrases
            if other.key(start, end) == key[1]
        )

    def derivation(self, key: Key, words: Sequence[Leaf]) -> Derivation:
        """The term's derivation, with the pronouns of these words."""
        own = [word for word in words if _pronoun(word)]

        def visit(tree: Derivation) -> Derivation:
            if isinstance(tree, Node):
                return Node(tree.category, tree.rule, tuple(map(visit, tree.children)))
            if own and _pronoun(tree):
                return replace(tree, word=own[0].word, lemma=own.pop(0).lemma)
            return tree

        return visit(self.best[key].tree) if own else self.best[key].tree
