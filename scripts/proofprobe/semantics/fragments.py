"""Completes a sentence without a verb from the one before: "Ida wrote to Omar. And to Sue." """

import re
from typing import TypeGuard

from proofprobe.semantics.variants import ON_NOUN, ON_VERB, prepositional
from proofprobe.syntax.category import Atom, Functor, agree
from proofprobe.syntax.derivation import (
    Derivation,
    Leaf,
    Node,
    conjoined,
    leaves,
    steps,
    unpunctuated,
)

NOUN_PHRASE, PHRASE = Atom("NP"), Atom("PP")
ON_CLAUSE = Functor(Atom("S"), "\\", Atom("S"))
DOWNWARD = ("not", "never", "no", "nobody", "nothing", "only", "few", "if", "or")
RETRACTION = re.compile(
    r"or\b|(just|only) (kid|joke)|(well |no |actually )*not( really| quite| so| true)?$"
    r"|(well |no |but )*(that|this) (be not (true|so)|be (false|untrue|a lie)|never happen)"
)


def retracts(tree: Derivation) -> bool:
    """Whether a sentence takes back the one before: "Or so I thought", "That is not true"."""
    words = " ".join(leaf.lemma for leaf in leaves(tree) if leaf.lemma[:1].isalpha())
    return bool(RETRACTION.match(words.replace("_", " ")))


def completed(tree: Derivation, earlier: Derivation) -> Derivation:
    """A fragment stands for the earlier clause, with its phrases in place of their parallels."""
    fragment, clause = unpunctuated(tree), unpunctuated(earlier)
    if fragment.category not in (NOUN_PHRASE, PHRASE) or not _is_simple(clause):
        return tree
    if added := leaves(fragment)[0].pos == "CC":
        fragment = _without_first(fragment)
    subject, predicate = clause.children
    if found := prepositional(fragment, PHRASE):
        if added:
            return _replaced(clause, _parallels(clause, found[0]), _on_verb(*found)) or tree
        longer = Node(predicate.category, "ba", (predicate, _on_verb(*found)))
        return tree if _parallels(clause, found[0]) else _clause(clause, subject, longer)
    if added and _counts(fragment):
        return _replaced(clause, [s for s in steps(clause) if _counts(s)], fragment) or tree
    if isinstance(fragment, Node) and (found := prepositional(fragment.children[-1], ON_NOUN)):
        name = fragment.children[0]  # "Omar by train"
        other = _replaced(predicate, _parallels(predicate, found[0]), _on_verb(*found))
        if other and all(word.pos == "NNP" for word in (*leaves(name), *leaves(subject))):
            return _clause(clause, name, other)
    return tree


def ordered(tree: Derivation, earlier: Derivation) -> Derivation:
    """After "Ida left", "Then Omar sang" also says that he sang after she left, and she before."""
    whole, first = unpunctuated(tree), unpunctuated(earlier)
    if not isinstance(whole, Node) or [w.lemma for w in leaves(whole.children[0])] != ["then"]:
        return tree
    second = unpunctuated(whole.children[-1])
    if not all(_is_simple(c) and any(w.pos == "VBD" for w in leaves(c)) for c in (first, second)):
        return tree
    for one, word, other in ((first, "before", second), (second, "after", first)):
        link = Leaf(Functor(ON_CLAUSE, "/", other.category), "", word, "IN")
        said = Node(one.category, "ba", (one, Node(ON_CLAUSE, "fa", (link, other))))
        tree = conjoined(tree, "and", said)
    return tree


def _is_simple(clause: Derivation) -> TypeGuard[Node]:
    words = leaves(clause)
    verbs = [word for word in words if word.pos.startswith("VB") and word.lemma != "have"]
    single = isinstance(clause, Node) and clause.rule == "ba" and len(verbs) <= 1
    return (
        single
        and any(w.pos[:2] == "VB" for w in words)
        and all(w.lemma not in DOWNWARD for w in words)
    )


def _clause(like: Node, subject: Derivation, predicate: Derivation) -> Node:
    return Node(like.category, "ba", (subject, predicate))


def _without_first(tree: Derivation) -> Derivation:
    if isinstance(tree, Leaf):
        return tree
    first, *rest = tree.children
    if isinstance(first, Leaf) and rest:
        return rest[0]
    return Node(tree.category, tree.rule, (_without_first(first), *rest))


def _counts(tree: Derivation) -> bool:
    plain = isinstance(tree, Node) and tree.rule == "lex" and agree(tree.category, NOUN_PHRASE)
    return plain and any(word.pos == "CD" for word in leaves(tree)[:-1])


def _on_verb(word: Leaf, complement: Derivation) -> Node:
    head = Leaf(Functor(ON_VERB, "/", NOUN_PHRASE), word.word, word.lemma, word.pos)
    return Node(ON_VERB, "fa", (head, complement))


def _parallels(tree: Derivation, word: Leaf) -> list[Derivation]:
    return [s for s in steps(tree) if (p := prepositional(s, ON_VERB)) and p[0].lemma == word.lemma]


def _replaced(tree: Derivation, olds: list[Derivation], new: Derivation) -> Derivation | None:
    def visit(part: Derivation) -> Derivation:
        if part is olds[0] or isinstance(part, Leaf):
            return new if part is olds[0] else part
        return Node(part.category, part.rule, tuple(map(visit, part.children)))

    return visit(tree) if len(olds) == 1 else None
