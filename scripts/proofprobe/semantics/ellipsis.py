"""Fills in what a sentence leaves out, where only one earlier phrase could be meant."""

from dataclasses import replace
from itertools import takewhile

from proofprobe.semantics.fragments import completed, ordered
from proofprobe.semantics.missing_nouns import Nouns
from proofprobe.semantics.sites import is_modifier, result_of
from proofprobe.syntax.category import Atom, Category, Functor, agree, parse_category
from proofprobe.syntax.derivation import Derivation, Leaf, Node, leaves, steps

CLAUSE, PREDICATE, BARE = map(parse_category, ("S[dcl]", r"S[dcl]\NP", r"S[b]\NP"))
INFINITIVE, NEGATION = parse_category(r"S[to]\NP"), parse_category(r"(S\NP)\(S\NP)")
QUESTION, TRANSITIVE = Atom("S", "qem"), parse_category(r"(S[dcl]\NP)/NP")
PEOPLE = ("everyone", "everybody", "anyone", "anybody", "someone", "somebody", "nobody", "person")
INVERTING = ("so", "neither", "nor")
ADDITIVE = (*INVERTING, "too", "either", "also", "as_well")
AUXILIARIES = ("be", "do", "have", "to")
UNCLEAR = ("he", "she", "him", "not", "never", "no", "any")


class Ellipses:
    """Goes through the sentences of a text in order."""

    def __init__(self) -> None:
        self.clause: Node | None = None  # the last one
        self.sentence: Derivation | None = None
        self.subject: Derivation | None = None  # that of the clause being read
        self.additive = self.denying = False
        self.nouns = Nouns()

    def fill(self, tree: Derivation) -> Derivation:
        tree = self.nouns.fill(completed(tree, self.sentence) if self.sentence else tree)
        self.additive = any(word.lemma in ADDITIVE for word in leaves(tree))
        self.denying = any(word.lemma in ("neither", "nor", "either") for word in leaves(tree))
        earlier, self.sentence = self.sentence, self._visit(tree)
        return ordered(self.sentence, earlier) if earlier else self.sentence

    def _visit(self, tree: Derivation) -> Derivation:
        if isinstance(tree, Leaf) and tree.category == QUESTION and tree.lemma == "why":
            reason = Leaf(Functor(QUESTION, "/", CLAUSE), tree.word, tree.lemma, "WRB")
            plain = self.clause and not any(
                word.lemma in UNCLEAR[3:] for word in leaves(self.clause)
            )
            return Node(QUESTION, "fa", (reason, self.clause)) if self.clause and plain else tree
        if isinstance(tree, Leaf):
            helps = tree.lemma in AUXILIARIES or tree.pos == "MD"
            alone = agree(tree.category, PREDICATE) or tree.category == INFINITIVE
            phrase = self._antecedent(tree.lemma == "be") if helps and alone else None
            been = phrase and leaves(phrase)[0].pos in ("VB", "VBN") and tree.lemma != "do"
            fits = phrase and (
                _is_copular(phrase) == (tree.lemma == "be")
                or (been and leaves(phrase)[0].lemma == "be")
            )
            return _completed(tree, _neutral(phrase)) if phrase and fits else tree
        if tree.rule == "fa" and (inverted := _uninverted(tree)):
            tree = inverted
        if tree.rule == "fa" and _is_standard(tree):
            return tree
        is_clause = tree.rule == "ba" and agree(tree.children[-1].category, PREDICATE)
        children = []
        for child in tree.children:
            children.append(self._visit(child))
            self.subject = children[0] if is_clause else self.subject
        tree = _contained(Node(tree.category, tree.rule, tuple(children)))
        self.clause = tree if is_clause else _asked(tree) or self.clause
        return tree

    def _antecedent(self, copula: bool) -> Derivation | None:
        """After "Ida wanted to go", "she did" is about going, and "so did Omar" about wanting."""
        if not self.clause or not self.subject:
            return None
        phrase = _main(self.clause.children[-1], copula)
        if self.denying and sum(word.lemma in UNCLEAR for word in leaves(self.clause)) == 1:
            phrase = _positive(phrase)
        words = leaves(phrase)
        hollow = isinstance(phrase, Leaf) and (phrase.lemma in AUXILIARIES or phrase.pos == "MD")
        if hollow or any(w.lemma in UNCLEAR or (w.lemma, w.pos) == ("her", "PRP") for w in words):
            return None
        verbs = sum(word.pos[:2] in ("VB", "MD") for word in words[words[0].lemma == "be" :])
        inner = [s for s in steps(phrase) if isinstance(s, Node) and s.category == INFINITIVE]
        if verbs <= 1 or (verbs == 2 and inner and self.additive):
            return phrase
        said = {word.lemma for word in leaves(self.clause)}
        known = all(word.pos == "PRP" or word.lemma in said for word in leaves(self.subject))
        return _main(inner[0], copula) if verbs == 2 and inner and known else None


def _asked(node: Node) -> Node | None:
    """The clause that a question such as "Has Ida left?" asks about."""
    opening = node.children[0]
    if node.rule != "fa" or node.category != CLAUSE or not isinstance(opening, Node):
        return None
    verb, subject = opening.children[0], opening.children[-1]
    helps = isinstance(verb, Leaf) and (verb.lemma in AUXILIARIES or verb.pos == "MD")
    return Node(CLAUSE, "ba", (subject, node.children[1])) if helps else None


def _contained(phrase: Node) -> Node:
    """In "spoke to everyone that Omar did", Omar spoke to them."""
    words = leaves(phrase)
    if phrase.category != PREDICATE or (words[-1].lemma, words[-1].category) != ("do", TRANSITIVE):
        return phrase
    verb, *before = takewhile(lambda word: word.lemma not in PEOPLE, words)
    if len(before) > 1 or verb.pos != words[-1].pos or verb is words[-1]:
        return phrase
    if (
        before
        and verb.category == PREDICATE
        and before[0].category == Functor(NEGATION, "/", Atom("NP"))
    ):
        raised = Node(Functor(PREDICATE, "/", NEGATION), "tr", (verb,))
        copy: Derivation = Node(TRANSITIVE, "fc", (raised, before[0]))
    elif not before and verb.category == TRANSITIVE:
        copy = verb
    else:
        return phrase
    return Node(
        phrase.category, phrase.rule, (phrase.children[0], _ending(phrase.children[1], copy))
    )


def _ending(tree: Derivation, last: Derivation) -> Derivation:
    """The tree with its last word replaced."""
    if isinstance(tree, Leaf):
        return last
    return Node(tree.category, tree.rule, (*tree.children[:-1], _ending(tree.children[-1], last)))


def _is_standard(node: Node) -> bool:
    """What "than Omar is" leaves out is the adjective just before it."""
    marker = node.children[0]
    compares = isinstance(marker, Leaf) and marker.lemma in ("than", "as")
    return compares and node.category == Atom("PP") and leaves(node)[-1].lemma == "be"


def _uninverted(node: Node) -> Node | None:
    """ "So did Omar" is "Omar did", and "neither did Omar" is "Omar did not"."""
    first, clause = node.children
    if not (isinstance(first, Leaf) and first.lemma in INVERTING and isinstance(clause, Node)):
        return None
    verb, subject = clause.children[0], clause.children[-1]
    if clause.category != Atom("S", "inv") or not isinstance(verb, Leaf):
        return None
    predicate: Derivation = replace(verb, category=PREDICATE)
    if first.lemma != "so":
        predicate = Node(PREDICATE, "ba", (predicate, Leaf(NEGATION, first.word, "not", "RB")))
    return Node(CLAUSE, "ba", (subject, predicate))


def _is_auxiliary(tree: Derivation) -> bool:
    first = leaves(tree)[0]
    only = all(word.lemma in ("not", "never") for word in leaves(tree)[1:])
    helps = isinstance(tree.category, Functor) and result_of(tree.category.argument).base == "S"
    return only and helps and (first.lemma in AUXILIARIES or first.pos == "MD")


def _main(phrase: Derivation, copula: bool) -> Derivation:
    """A verb phrase without its auxiliaries and negation. Only a `copula` stands for "been"."""
    while isinstance(phrase, Node) and phrase.rule == "fa":
        first = phrase.children[0]
        if not _is_auxiliary(first) and not (isinstance(first, Leaf) and first.lemma == "never"):
            break
        if not copula and leaves(first)[0].word.lower() in ("be", "been"):
            break
        phrase = phrase.children[1]
    return phrase


def _is_copular(phrase: Derivation) -> bool:
    return result_of(phrase.category).feature in ("adj", "ng", "pss") or any(
        word.lemma == "be" for word in leaves(phrase)
    )


def _positive(tree: Derivation) -> Derivation:
    """After "Mars has no rings", "nor does Venus" denies that it has some."""
    if isinstance(tree, Node):
        return Node(tree.category, tree.rule, tuple(map(_positive, tree.children)))
    return replace(tree, word="", lemma="a") if (tree.lemma, tree.pos) == ("no", "DT") else tree


def _neutral(tree: Derivation, owns: bool = False) -> Derivation:
    """In "Dana fed her cat, and Ines did too", it may be Dana's cat or Ines's, so it is "that cat".

    "Her own cat" is each one's own.
    """
    if isinstance(tree, Node):
        owns = owns or any(word.lemma == "own" and word.pos == "JJ" for word in leaves(tree))
        return Node(tree.category, tree.rule, tuple(_neutral(c, owns) for c in tree.children))
    third = tree.lemma in ("his", "her", "its", "their")
    return replace(tree, lemma="that", pos="DT") if third and not owns else tree


def _completed(auxiliary: Leaf, phrase: Derivation) -> Derivation:
    if result_of(phrase.category).feature == "dcl":
        phrase = _untensed(phrase)
    first = leaves(phrase)[0]
    if auxiliary.lemma == first.lemma == "be" and isinstance(phrase, Node):
        return _with_verb(phrase, auxiliary)
    helper = replace(auxiliary, category=Functor(auxiliary.category, "/", phrase.category))
    if auxiliary.lemma == "have":
        helper = replace(helper, category=Functor(auxiliary.category, "/", _as(BARE, "pt")))
    return Node(auxiliary.category, "fa", (helper, phrase))


def _with_verb(tree: Derivation, verb: Leaf) -> Derivation:
    """The phrase with another form of "be" as its first word."""
    category = _as(tree.category, "dcl")
    if isinstance(tree, Leaf):
        return replace(verb, category=category)
    return Node(category, tree.rule, (_with_verb(tree.children[0], verb), *tree.children[1:]))


def _untensed(tree: Derivation) -> Derivation:
    category = tree.category if is_modifier(tree.category) else _as(tree.category, "b")
    if isinstance(tree, Leaf):
        return replace(tree, category=category)
    return Node(category, tree.rule, tuple(map(_untensed, tree.children)))


def _as(category: Category, feature: str) -> Category:
    if isinstance(category, Functor):
        return replace(category, result=_as(category.result, feature))
    return Atom("S", feature) if category.feature in ("dcl", "b") else category
