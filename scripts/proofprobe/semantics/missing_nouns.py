"""Supplies the noun of "a red one", "Omar won two" and "Omar's is blue" from an earlier phrase."""

from collections.abc import Callable
from dataclasses import replace

from proofprobe.semantics.amounts import number, period
from proofprobe.syntax.category import Atom, Functor, parse_category
from proofprobe.syntax.derivation import Derivation, Leaf, Node, leaves

NOUN, NOUN_PHRASE, MODIFIER = Atom("N"), Atom("NP"), parse_category("N/N")
DETERMINER = parse_category("NP[nb]/N")
QUANTITIES = ("none", "any", "several", "many", "some")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "last")
EDGE = Leaf(Atom("."), "", "", "")


class Nouns:
    """Goes through the sentences of a text in order."""

    def __init__(self) -> None:
        # The nouns of this sentence so far and of the last, each with the words that modify it.
        self.nouns: list[tuple[Leaf, list[Leaf]]] = []
        self.known: list[tuple[Leaf, list[Leaf]]] = []
        self.words: list[Leaf] = []
        self.at = 0

    def fill(self, tree: Derivation) -> Derivation:
        self.nouns, self.known = [], self.nouns
        self.words, self.at = [EDGE, *leaves(tree), EDGE], 0
        return self._visit(tree)

    def _visit(self, tree: Derivation) -> Derivation:
        if isinstance(tree, Leaf):
            self.at += 1
            return self._word(tree, self.words[self.at - 1], self.words[self.at + 1])
        before = self.words[self.at]
        owner, *rest = children = tuple(map(self._visit, tree.children))
        last = children[-1]
        alone = isinstance(last, Leaf) and last.pos == "POS" and tree.category == NOUN_PHRASE
        if alone and rest and before.pos != "IN" and (noun := self._only(_is_possessive)):
            mark = replace(leaves(last)[0], category=Functor(DETERMINER, "\\", NOUN_PHRASE))
            return Node(tree.category, "fa", (Node(DETERMINER, "ba", (owner, mark)), noun))
        return Node(tree.category, tree.rule, children)

    def _word(self, leaf: Leaf, before: Leaf, after: Leaf) -> Derivation:
        hedges = leaf.lemma in ("one", "any") and self.words[max(self.at - 3, 0)].lemma == "if"
        if leaf.category != NOUN or after.lemma == "of" or hedges:
            return leaf
        counts = (
            leaf.pos == "CD" and number([leaf.lemma]) and not period(leaf.lemma)
        ) or leaf.lemma in QUANTITIES
        if leaf.lemma in ORDINALS and before.lemma == "the" and leaf.pos == "JJ":
            if noun := self._only(lambda word: word.lemma in ORDINALS, plain=True):
                return Node(NOUN, "fa", (replace(leaf, category=MODIFIER), noun))
        elif leaf.lemma == "one" and before.pos[:2] in ("JJ", "DT", "VB", "NN"):
            described = self._only(lambda word: word.pos[:2] == "JJ" == before.pos[:2])
            if noun := self._only() or described:
                return replace(noun, pos="NNS" if leaf.pos == "NNS" else "NN")
        if counts and before.pos[:2] in ("VB", "RB") and before.lemma != "be":
            if noun := self._only(lambda word: word.pos == "CD", plain=True):
                noun = replace(noun, pos="NN" if leaf.lemma == "one" else "NNS")
                return Node(NOUN, "fa", (replace(leaf, category=MODIFIER), noun))
        elif leaf.pos in ("NN", "NNS"):
            start = self.at
            while self.words[start - 1].category == MODIFIER:
                start -= 1
            self.nouns.append((leaf, self.words[start - 1 : self.at]))
        return leaf

    def _only(self, fits: Callable[[Leaf], bool] = bool, plain: bool = False) -> Leaf | None:
        """The one noun with a fitting word before it. For `plain`, it must be right before."""
        for nouns in (self.nouns, self.known):
            if found := {n.lemma: (n, said) for n, said in nouns if any(map(fits, said))}:
                (noun, said), *others = found.values()
                return None if others or (plain and not fits(said[-1])) else noun
        return None


def _is_possessive(word: Leaf) -> bool:
    return word.pos in ("POS", "PRP$")
