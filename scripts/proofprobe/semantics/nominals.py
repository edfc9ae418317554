"""Spells out the clause in a noun phrase such as "Ida's refusal to testify"."""

from proofprobe.semantics.sites import Dictionary
from proofprobe.syntax.category import Functor, parse_category
from proofprobe.syntax.derivation import Derivation, Leaf, Node, conjoined, leaves, unpunctuated

CLAUSE, PREDICATE, INFINITIVE = map(parse_category, ("S[dcl]", r"S[dcl]\NP", r"S[to]\NP"))
CONTROLLING = {"attitude", "refraining", "counter_implicative", "control", "seeking"}


def spelt_out(tree: Derivation, dictionary: Dictionary) -> Derivation:
    """If her refusal to testify did something, then she refused to testify."""
    match unpunctuated(tree):
        case Node(_, "ba", (Node(_, "ba", (noun, Node(_, "lex", (infinitive,)))), predicate)):
            pass
        case _:
            return tree
    match noun:
        case Node(_, "fa", (Node(_, "ba", (owner, Leaf(pos="POS"))), rest)):
            verb = (
                dictionary.verb_of(leaves(rest)[-1].lemma) if _is_plain(rest, dictionary) else None
            )
        case _:
            return tree
    main = leaves(predicate)[0]
    acted = main.pos == "VBD" and main.lemma not in ("be", "do", "have")
    if not verb or not acted or infinitive.category != INFINITIVE:
        return tree
    if CONTROLLING.isdisjoint(dictionary.classes(verb, "verb")):
        return tree
    said = Leaf(Functor(PREDICATE, "/", INFINITIVE), "", verb, "VBD")
    return conjoined(
        tree, "and", Node(CLAUSE, "ba", (owner, Node(PREDICATE, "fa", (said, infinitive))))
    )


def _is_plain(noun: Derivation, dictionary: Dictionary) -> bool:
    """Whether no modifier casts doubt on the noun, as "alleged" does."""
    kinds = (dictionary.classes(word.lemma, "adjective").keys() for word in leaves(noun)[:-1])
    return all(kind & {"intersective", "relative", "subsective"} for kind in kinds)
