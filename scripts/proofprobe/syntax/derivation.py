"""CCG derivations: words with categories, joined by named combinators."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from proofprobe.syntax.category import Atom, Category, Functor

_CONTRACTIONS = {r"\bca ?n't": "can not", r"\bwo ?n't": "will not", "n't": "not", "'re": "are"}


@dataclass(frozen=True, slots=True)
class Leaf:
    """A word, with its lower-case lemma and its Penn Treebank tag.

    A word that is understood but not pronounced, like the second verb of gapping, is "".
    """

    category: Category
    word: str
    lemma: str
    pos: str

    @property
    def shown(self) -> str:
        """The word, or the lemma of an understood one between asterisks."""
        return self.word or f"*{self.lemma}*"


@dataclass(frozen=True, slots=True)
class Node:
    """One step: `rule` (see `combinators`) makes `category` from one or two children."""

    category: Category
    rule: str
    children: tuple["Derivation", ...]


Derivation = Leaf | Node


class ParseError(ValueError):
    """Why a sentence has no derivation."""


Outcome = Derivation | ParseError


def steps(derivation: Derivation) -> Iterator[Derivation]:
    """Every subtree, parents first and from left to right."""
    stack = [derivation]
    while stack:
        step = stack.pop()
        yield step
        if isinstance(step, Node):
            stack.extend(reversed(step.children))


def leaves(derivation: Derivation) -> list[Leaf]:
    """The words, in order."""
    return [step for step in steps(derivation) if isinstance(step, Leaf)]


def unpunctuated(tree: Derivation) -> Derivation:
    while isinstance(tree, Node) and tree.rule in ("lp", "rp"):
        tree = tree.children[tree.rule == "lp"]
    return tree


def conjoined(left: Derivation, word: str, right: Derivation) -> Derivation:
    coordinator = Leaf(Atom("conj"), word, word, "CC")
    tail = Node(Functor(left.category, "\\", left.category), "conj", (coordinator, right))
    return Node(left.category, "ba", (left, tail))


def held_to(text: str, outcome: Outcome) -> Outcome:
    """Refuse a derivation of other words than the text's, such as a parser's `fail` or `FAILED`.

    Case, spaces, punctuation and "n't" for "not" do not count: parsers tokenise in their own ways.
    """
    if isinstance(outcome, ParseError):
        return outcome
    words = " ".join(leaf.word for leaf in leaves(outcome))
    if _letters(words) != _letters(text):
        return ParseError(f"the parser's derivation is of other words: {words[:80]!r}")
    return outcome


def _letters(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    for short, full in _CONTRACTIONS.items():
        text = re.sub(short, full, text)
    return list(filter(str.isalnum, text))
