"""Finding and replacing the parts of a derivation."""

from collections.abc import Callable
from functools import lru_cache

from proofprobe.syntax.category import Atom, Functor, parse_category
from proofprobe.syntax.derivation import Derivation, Leaf, Node, leaves, steps

NOUN, NOUN_PHRASE, CLAUSE = Atom("N"), Atom("NP"), Atom("S", "dcl")
BARE, ON_NOUN = parse_category(r"S[b]\NP"), parse_category(r"NP\NP")
PREDICATE, DETERMINER = parse_category(r"S[dcl]\NP"), parse_category("NP[nb]/N")


@lru_cache(maxsize=4096)
def clauses(tree: Derivation) -> list[tuple[Derivation, Derivation]]:
    """The subject and the verb phrase of each clause, outermost first."""
    pairs = (s.children for s in steps(tree) if isinstance(s, Node) and s.rule == "ba")
    return [(a, b) for a, b in pairs if (a.category, b.category) == (NOUN_PHRASE, PREDICATE)]


def lemmas(tree: Derivation) -> tuple[str, ...]:
    return tuple(leaf.lemma for leaf in leaves(tree))


def edited(tree: Derivation, change: Callable[[Derivation], Derivation | None]) -> Derivation:
    """The tree, with each outermost part for which `change` has a replacement replaced."""
    if new := change(tree):
        return new
    if isinstance(tree, Leaf):
        return tree
    return Node(tree.category, tree.rule, tuple(edited(child, change) for child in tree.children))


def predicated(phrase: Derivation) -> Derivation:
    """The verb phrase "is ..."."""
    copula = Leaf(Functor(PREDICATE, "/", phrase.category), "is", "be", "VBZ")
    return Node(PREDICATE, "fa", (copula, phrase))
