"""A parser may read the same words in two ways in one problem. Here the problem settles on one."""

from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import replace

from proofprobe.semantics.sites import Dictionary
from proofprobe.syntax.category import Atom, Functor, agree, parse_category
from proofprobe.syntax.derivation import Derivation, Leaf, Node, leaves, steps

NOUN, NOUN_PHRASE, MODIFIER = Atom("N"), Atom("NP"), parse_category("N/N")
ON_NOUN, ON_VERB = parse_category(r"NP\NP"), parse_category(r"(S\NP)\(S\NP)")
DETERMINER = parse_category("NP[nb]/N")
PARTNERS = ("sons", "son", "daughters", "co", "co.", "company", "partners", "associates")
Attachment = tuple[str, ...]  # a noun, and the words of the prepositional phrase that follows it


def unify(trees: list[Derivation], dictionary: Dictionary, attach: bool) -> list[Derivation]:
    trees = _same_tags(trees, dictionary)
    if not attach:
        return trees
    nominal = {key for tree in trees for key in _on_nouns(tree)}
    return [_reattach(tree, nominal, dictionary) for tree in trees]


def _same_tags(trees: list[Derivation], dictionary: Dictionary) -> list[Derivation]:
    """A bare word that is somewhere a name, and nowhere has a determiner, is a name.

    A name with a determiner that is elsewhere a common noun is that noun: "all Stoics".
    """
    uses: dict[str, set[tuple[bool, bool]]] = defaultdict(set)  # whether proper, and whether bare
    first: dict[tuple[str, object], Leaf] = {}
    lowered = {leaf.word for tree in trees for leaf in leaves(tree) if leaf.pos == "NN"}

    def stem(leaf: Leaf) -> str:
        return dictionary.singular(leaf.lemma) if leaf.pos == "NNPS" else leaf.lemma

    def named(leaf: Leaf) -> bool:
        given = "person" in dictionary.classes(leaf.lemma, "name")
        return given and "mass" not in dictionary.classes(leaf.lemma, "noun")

    for tree in trees:
        bare = {id(s.children[0]) for s in steps(tree) if isinstance(s, Node) and s.rule == "lex"}
        for leaf in leaves(tree):
            if leaf.category == NOUN and leaf.pos.startswith("NN"):
                uses[stem(leaf)].add(
                    (leaf.pos[:3] == "NNP", id(leaf) in bare and leaf.pos[-1] != "S")
                )
            if leaf.category in (NOUN, MODIFIER) and leaf.pos[:3] != "NNP":
                first.setdefault((leaf.word.lower(), leaf.category), leaf)

    def settle(leaf: Leaf) -> Leaf:
        found = uses.get(stem(leaf), set()) if leaf.category == NOUN else set()
        mistagged = leaf.category == MODIFIER and leaf.pos == "NNP" and leaf.word.islower()
        if mistagged and not dictionary.classes(leaf.lemma, "name"):
            leaf = replace(leaf, pos="NN")  # the tagger takes a word that it lacks for a name
        language = "language" in dictionary.classes(leaf.lemma, "name")
        if language and len({bare for _, bare in found}) == 2 and leaf.pos == "NNP":
            return replace(leaf, pos="NN")  # "French" beside "fluent French"
        if len({proper for proper, _ in found}) == 2:
            if all(bare for _, bare in found):
                return replace(leaf, pos="NN" if leaf.lemma in lowered else "NNP")
            if (True, True) not in found:
                return replace(leaf, lemma=stem(leaf), pos=leaf.pos.replace("NNP", "NN"))
        if leaf.pos == "NN" and leaf.word.istitle() and found == {(False, True)} and named(leaf):
            return replace(leaf, pos="NNP")
        like = first.get((leaf.word.lower(), leaf.category))
        if like and (leaf.category == MODIFIER or leaf.pos[:3] != "NNP"):
            return replace(like, word=leaf.word)
        return replace(leaf, lemma=stem(leaf))

    def visit(tree: Derivation) -> Derivation:
        if isinstance(tree, Node):
            if fused := _fixed_pair(tree, dictionary) or _titled(tree, dictionary):
                return fused
            return Node(tree.category, tree.rule, tuple(map(visit, tree.children)))
        return settle(tree) if tree.category in (NOUN, MODIFIER) else tree

    return list(map(visit, trees))


def _fixed_pair(tree: Node, dictionary: Dictionary) -> Derivation | None:
    """ "Rock and roll" is one noun. "The Fox and Hounds" and "Holm and Sons" are one name."""
    if tree.rule not in ("ba", "fa") or not any(
        agree(tree.category, c) for c in (NOUN, NOUN_PHRASE)
    ):
        return None
    first, *rest = leaves(tree)
    words = [leaf.word.lower() for leaf in (first, *rest)]
    if (
        words[::2] == ["the", "and"]
        and len(words) == 4
        and all(w.word.istitle() for w in rest[::2])
    ):
        name = Leaf(NOUN, " ".join(w.word for w in rest), "_".join(words[1:]), "NNP")
        return Node(tree.category, "fa", (first, name))
    if words[1:2] == ["and"] and words[-1] in PARTNERS and rest[-1].word[0].isupper():
        name = Leaf(NOUN, " ".join(words).title(), "_".join(words), "NNP")
        return name if tree.category == NOUN else Node(NOUN_PHRASE, "lex", (name,))
    if words[1:-1] != ["and"] or not dictionary.classes("_".join(words), "noun"):
        return None
    noun = Leaf(NOUN, " ".join(words), "_".join(words), "NN")
    return noun if tree.category == NOUN else Node(NOUN_PHRASE, "lex", (noun,))


def _titled(tree: Node, dictionary: Dictionary) -> Derivation | None:
    """ "Software developer Aiko Mori" is Aiko Mori, a software developer."""
    if not agree(tree.category, NOUN_PHRASE) or tree.children[-1].category != NOUN:
        return None
    *determiner, noun = tree.children
    *_, title, name = [leaves(tree)[0], *leaves(noun)]
    classes = dictionary.classes(title.lemma, "noun").keys() & {"role", "animal", "collective"}
    classes |= {"role"} if title.lemma.endswith("maker") else set()
    if (title.pos, title.category, name.pos) != ("NN", MODIFIER, "NNP") or not classes:
        return None

    def described(part: Derivation) -> Derivation:
        if isinstance(part, Leaf) or part.children[0] is title:
            return replace(title, category=NOUN)
        return Node(NOUN, part.rule, (part.children[0], described(part.children[-1])))

    article = determiner[0] if determiner else Leaf(DETERMINER, "", "a", "DT")
    apposition = Node(ON_NOUN, "lex", (Node(NOUN_PHRASE, "fa", (article, described(noun))),))
    named = Node(tree.category, "ba", (Node(NOUN_PHRASE, "lex", (name,)), apposition))
    return None if leaves(article)[0].lemma in ("a", "an") and determiner else named


def prepositional(tree: Derivation, category: object) -> tuple[Leaf, Derivation] | None:
    """The preposition and the object of a prepositional phrase of this category."""
    if isinstance(tree, Node) and tree.rule == "fa" and tree.category == category:
        word, complement = tree.children
        if isinstance(word, Leaf) and word.pos == "IN" and agree(complement.category, NOUN_PHRASE):
            return word, complement
    return None


def _key(before: Derivation, phrase: Derivation) -> Attachment:
    return leaves(before)[-1].lemma, leaves(phrase)[0].lemma, leaves(phrase)[-1].lemma


def _on_nouns(tree: Derivation) -> Iterator[Attachment]:
    for step in steps(tree):
        if (
            isinstance(step, Node)
            and step.rule == "ba"
            and prepositional(step.children[1], ON_NOUN)
        ):
            yield _key(*step.children)
        elif isinstance(step, Node) and step.rule == "fa" and leaves(step)[0].pos[:2] == "VB":
            verb, noun = step.children  # the same phrase may follow another object of this verb
            if isinstance(noun, Node) and prepositional(noun.children[-1], ON_NOUN):
                yield _key(verb, noun.children[-1])


def _reattach(tree: Derivation, nominal: Set[Attachment], dictionary: Dictionary) -> Derivation:
    """A phrase goes with the noun before it if it does so elsewhere, or if the verb is "be"."""
    if isinstance(tree, Leaf):
        return tree
    children = tuple(_reattach(child, nominal, dictionary) for child in tree.children)
    verbal, last = children[0], children[-1]
    if isinstance(verbal, Leaf) and dictionary.measured(verbal.lemma) and last.category == ON_VERB:
        amount = last.children[0] if isinstance(last, Node) and last.rule == "lex" else last
        if amount.category == NOUN_PHRASE and dictionary.unit(leaves(amount)[-1].lemma):
            verb = replace(verbal, category=Functor(verbal.category, "/", NOUN_PHRASE))
            return Node(tree.category, "fa", (verb, amount))  # "lasted three hours" has an object
    found = prepositional(last, ON_VERB) if tree.rule == "ba" else None
    if found and isinstance(verbal, Node) and verbal.rule == "fa":
        head, noun = verbal.children
        copular = leaves(head)[0].lemma == "be" and not _is_circumstance(last, dictionary)
        elsewhere = _key(verbal, last) in nominal or _key(head, last) in nominal
        if agree(noun.category, NOUN_PHRASE) and (copular or elsewhere):
            word = replace(found[0], category=Functor(ON_NOUN, "/", NOUN_PHRASE))
            modified = Node(noun.category, "ba", (noun, Node(ON_NOUN, "fa", (word, found[1]))))
            return Node(verbal.category, "fa", (head, modified))
    return Node(tree.category, tree.rule, children)


def _is_circumstance(phrase: Derivation, dictionary: Dictionary) -> bool:
    preposition, *_, last = leaves(phrase)
    classes = {*dictionary.classes(last.lemma, "noun"), *dictionary.classes(last.lemma, "name")}
    dated = any(character.isdigit() for character in last.lemma)
    placing = preposition.lemma in ("in", "at", "on", "from", "with", "of", "for")
    return not placing or dated or not classes.isdisjoint(("time", "frame", "month", "weekday"))
