"""Brings derivations, whichever parser made them, into the shapes that the templates expect."""

import re
from collections.abc import Callable
from dataclasses import replace

from proofprobe.semantics.sites import is_modifier
from proofprobe.syntax.category import Atom, Functor, agree, parse_category
from proofprobe.syntax.derivation import Derivation, Leaf, Node, leaves

NOUN, NOUN_PHRASE, MODIFIER = Atom("N"), Atom("NP"), parse_category("N/N")
MONEY = re.compile(r"((?:us)?[$£€¥₹])_?([0-9].*)")
UNIVERSAL = ("all", "every", "each", "everyone", "everybody", "everything")
ELLIPTICAL = ("be", "do", "have")


def reshape(tree: Derivation, compounds: bool) -> Derivation:
    if isinstance(tree, Leaf):
        return _sum_of_money(tree)
    tree = Node(tree.category, tree.rule, tuple(reshape(c, compounds) for c in tree.children))
    steps: list[Callable[[Node], Derivation]] = [
        _name,
        _exception,
        _share_determiner,
        _short_standard,
    ]
    for step in [*steps, _compound] if compounds else steps:
        tree = step(tree) if isinstance(tree, Node) else tree
    return tree


def _sum_of_money(leaf: Leaf) -> Derivation:
    """Read "$90" as "90 $", like any other measure."""
    found = MONEY.fullmatch(leaf.lemma)
    if not found or leaf.category not in (NOUN, MODIFIER):
        return leaf
    numeral = Leaf(Functor(leaf.category, "/", leaf.category), found[2], found[2], "CD")
    return Node(leaf.category, "fa", (numeral, Leaf(leaf.category, found[1], found[1], "NN")))


def _joined(node: Node, pos: str) -> Leaf:
    words = leaves(node)
    text, lemma = " ".join(w.word for w in words), "_".join(w.lemma for w in words)
    return Leaf(node.category, text, lemma, pos)


def _name(node: Node) -> Derivation:
    """A noun made of proper nouns alone is one word, and without a determiner it is a name."""
    bare = node.rule == "lex" and node.children[0].category == NOUN
    if not (bare or node.category == NOUN):
        return node
    words = leaves(node)
    if not all(word.pos in ("NNP", "NNPS") for word in words) or (bare and words[-1].pos == "NNPS"):
        return node
    return _joined(node, words[-1].pos)


def _compound(node: Node) -> Derivation:
    """Join a compound modifier into one word: in "a high school coach", the coach is not high."""
    if node.category != MODIFIER or node.rule != "fa":
        return node
    tags = [word.pos for word in leaves(node)]
    plain = all(tag[:2] in ("NN", "JJ") or tag in ("VBG", "VBN") for tag in tags)
    if plain and tags[-1].startswith("NN"):
        return _joined(node, "NN")
    return node


def _exception(node: Node) -> Derivation:
    """In "all the jurors but Gloria", "but" joins nothing."""
    match node.children:
        case (first, Node(category, "conj", (Leaf(lemma="but") as word, second))):
            universal = leaves(first)[0].lemma in UNIVERSAL and agree(node.category, NOUN_PHRASE)
            if (
                universal
                and leaves(second)[0].pos in ("NNP", "DT", "PRP$")
                and leaves(second)[0].lemma != "no"
            ):
                word = replace(word, category=Functor(category, "/", NOUN_PHRASE), pos="IN")
                return Node(node.category, "ba", (first, Node(category, "fa", (word, second))))
    return node


def _short_standard(node: Node) -> Derivation:
    """Read "than Omar is" and "as Omar does" as "than Omar" and "as Omar"."""
    marker, clause = node.children[0], node.children[-1]
    if not (isinstance(marker, Leaf) and marker.lemma in ("than", "as") and node.rule == "fa"):
        return node
    if not (isinstance(clause, Node) and clause.rule == "ba") or _is_adverbial(marker, node):
        return node
    subject, verb = clause.children
    if agree(subject.category, NOUN_PHRASE) and isinstance(verb, Leaf) and verb.lemma in ELLIPTICAL:
        short = replace(marker, category=Functor(node.category, "/", NOUN_PHRASE))
        return Node(node.category, "fa", (short, subject))
    return node


def _is_adverbial(marker: Leaf, node: Node) -> bool:
    """Whether "as" opens a clause that compares nothing, as in "Dana sings, as Omar does"."""
    nominal = isinstance(node.category, Functor) and node.category.result == NOUN_PHRASE
    return marker.lemma == "as" and is_modifier(node.category) and not nominal


def _share_determiner(tree: Node) -> Derivation:
    """Read "a man and woman" as "a man and a woman"."""
    if isinstance(tree.category, Functor) or tree.rule not in ("fa", "lex"):
        return tree
    *before, noun = tree.children
    if not (isinstance(noun, Node) and noun.category == NOUN and noun.rule == "ba"):
        return tree
    first, rest = noun.children
    if not (isinstance(rest, Node) and rest.rule == "conj"):
        return tree
    conjunction, second = rest.children
    if leaves(conjunction)[-1].lemma != "and":
        return tree
    first, second = (
        _share_determiner(Node(tree.category, tree.rule, (*before, part)))
        for part in (first, second)
    )
    joined = Node(Functor(tree.category, "\\", tree.category), "conj", (conjunction, second))
    return Node(tree.category, "ba", (first, joined))
