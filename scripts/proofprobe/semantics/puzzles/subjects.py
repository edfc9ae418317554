"""The subjects by which a puzzle states a rule without saying "all"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from proofprobe.semantics.puzzles.trees import (
    BARE,
    CLAUSE,
    DETERMINER,
    NOUN,
    NOUN_PHRASE,
    ON_NOUN,
    PREDICATE,
    clauses,
    edited,
    lemmas,
    predicated,
)
from proofprobe.semantics.sites import Dictionary
from proofprobe.syntax.category import Functor, parse_category
from proofprobe.syntax.derivation import Derivation, Leaf, Node, conjoined, leaves, unpunctuated

GENERAL = ("not", "never", "always", "usually", "typically", "either", "or", "can", "must")
CONDITIONS = ("if", "unless", "when", "whenever", "only_if", "if_and_only_if")
PRONOUNS = {"he", "she", "it", "they", "his", "her", "its", "their"}
PARTICULAR = {"certain", "few", "lot", "name", "call"}
ON_VERB, PASSIVE = parse_category(r"(S\NP)\(S\NP)"), parse_category(r"S[pss]\NP")
INFINITIVE = parse_category(r"S[to]\NP")
EVERYONE = Leaf(NOUN_PHRASE, "everyone", "everyone", "NN")
ANYONE = Leaf(NOUN_PHRASE, "any_one", "any_one", "NN")  # its template records the convention
SAME = Leaf(NOUN_PHRASE, "it", "the_same", "PRP")  # the pronoun for a subject that is repeated
THE = Leaf(DETERMINER, "the", "the", "DT")


def generalise(
    trees: Sequence[Derivation], premises: int, dictionary: Dictionary
) -> list[Derivation]:
    """ "A dog never lies" is a rule, and so is "if the lamp is on, it is hot" among other lamps.

    The hypothesis means by its subject what the premises mean by the same words.
    """
    trees = [_only(_lowered(tree)) for tree in trees]
    trees = [*map(_dichotomy, trees[:premises]), *trees[premises:]]
    opening = [leaves(tree)[0].lemma for tree in trees]
    firsts = [clauses(tree)[0] if clauses(tree) else (tree, tree) for tree in trees]
    rules = zip(firsts[:premises], opening, strict=False)
    general = {
        lemmas(first[0])
        for first, word in rules
        if word == "a" and _states_rule(*first, dictionary)
    }
    uses = [(*use, word) for tree, word in zip(trees, opening, strict=True) for use in _nouns(tree)]
    kinds = {noun for article, noun, _ in uses if article in ("all", "every", "no")}
    kinds -= {noun for article, noun, word in uses if article == "the" and word != "if"}
    stuffs = _stuffs(trees, opening)
    found = []
    for tree, (subject, _), word in zip(trees, firsts, opening, strict=True):
        said = lemmas(subject)
        if word == "a" and said in general:
            tree = _determined(tree, subject, "every")
        elif word == "if" and len(said) == 2 and said[0] == "the" and said[1] in kinds:
            tree = _determined(tree, subject, "a")
        elif word == "if" and said not in stuffs and _is_indefinite(subject):
            tree = _bound(tree, said)
        found.append(edited(tree, lambda part: _as_definite(part, stuffs)) if stuffs else tree)
    return found


def _lowered(tree: Derivation) -> Derivation:
    """Put a clause's modifier under its subject, where it speaks of that subject.

    So "it" is the horse in "a horse wins if it runs", and "Built here, Ajax sank" is two facts.
    """
    whole = unpunctuated(tree)
    if not isinstance(whole, Node) or whole.rule not in ("fa", "ba") or whole.category != CLAUSE:
        return tree
    clause, modifier = map(unpunctuated, whole.children[:: 1 if whole.rule == "ba" else -1])
    if not (isinstance(clause, Node) and isinstance(modifier, Node) and clause.category == CLAUSE):
        return tree
    if clauses(clause)[:1] != [clause.children]:
        return tree
    (subject, predicate), first = clause.children, unpunctuated(modifier.children[0])
    opener = leaves(subject)[0]
    if whole.rule == "fa" and first.category == INFINITIVE and opener.lemma in ("you", "one"):
        return _requirement(first, predicate) or tree
    if opener.lemma not in ("a", "the", "every", "all") and opener.pos not in ("NNS", "NNP"):
        return tree
    if modifier.rule == "lex" and first.category == PASSIVE and opener.pos == "NNP":
        return Node(CLAUSE, "ba", (subject, conjoined(predicated(first), "and", predicate)))
    trailing = whole.rule == "ba" and not PRONOUNS.isdisjoint(lemmas(modifier))
    if trailing and isinstance(first, Leaf) and first.lemma in CONDITIONS:
        word = replace(first, category=Functor(ON_VERB, "/", CLAUSE))
        condition = Node(ON_VERB, "fa", (word, modifier.children[1]))
        return Node(CLAUSE, "ba", (subject, Node(PREDICATE, "ba", (predicate, condition))))
    return tree


def _requirement(purpose: Derivation, predicate: Derivation) -> Derivation | None:
    """ "To vote, you must be of age" says that whoever votes is of age."""
    if lemmas(predicate)[:2] in (("need", "to"), ("have", "to")) or lemmas(predicate)[0] == "must":
        needed, goal = _complement(predicate), _complement(purpose)
        if needed and goal and "not" not in lemmas(predicate)[:2]:
            people = Node(NOUN_PHRASE, "ba", (EVERYONE, Node(ON_NOUN, "lex", (goal,))))
            return Node(CLAUSE, "ba", (people, needed))
    return None


def _complement(phrase: Derivation) -> Derivation | None:
    """The bare verb phrase after "must", "to" or "need to"."""
    while isinstance(phrase, Node) and phrase.rule == "fa" and phrase.category != BARE:
        phrase = phrase.children[1]
    return phrase if phrase.category == BARE else None


def _only(tree: Derivation) -> Derivation:
    """If the only pets here are cats and dogs, each pet is a cat or a dog."""
    subject, predicate = (*clauses(tree), (tree, tree))[0]
    if lemmas(subject)[:2] != ("the", "only") or leaves(predicate)[0].word not in ("are", "were"):
        return tree

    def change(word: Derivation) -> Derivation | None:
        return replace(word, lemma="or") if isinstance(word, Leaf) and word.lemma == "and" else None

    return edited(tree, lambda part: edited(part, change) if part == predicate else None)


def _dichotomy(tree: Derivation) -> Derivation:
    """ "Someone is either a knight or a liar" is said of anyone."""
    words = leaves(tree)[:3]
    said = [word.lemma for word in words]
    subject = words[said[0] == "either" and len(said) > 1]
    if subject.lemma not in ("someone", "somebody", "something") or "either" not in said:
        return tree
    if any(word.pos == "VBD" for word in words):
        return tree
    phrase = next((noun for noun, _ in clauses(tree) if leaves(noun) == [subject]), None)
    return edited(tree, lambda part: ANYONE if part == phrase else None)


def _determined(tree: Derivation, subject: Derivation, lemma: str) -> Derivation:
    article = leaves(subject)[0]
    first = next(leaf for leaf in leaves(tree) if leaf == article)
    return edited(tree, lambda part: replace(article, lemma=lemma) if part is first else None)


def _nouns(tree: Derivation) -> Iterator[tuple[str, str]]:
    """Each common noun, with the last determiner before it."""
    article = ""
    for leaf in leaves(tree):
        if leaf.pos in ("NN", "NNS"):
            yield article, leaf.lemma
        elif leaf.pos[:2] not in ("JJ", "NN"):
            article = leaf.lemma if leaf.pos == "DT" else ""


def _states_rule(subject: Derivation, predicate: Derivation, dictionary: Dictionary) -> bool:
    """Whether what is said of "a dog" cannot well be news about some dog."""
    said, noun = lemmas(predicate), lemmas(subject)
    verbs = [word for word in leaves(predicate) if word.pos[:2] in ("VB", "MD")]
    if not verbs or verbs[0].pos == "VBD" or PARTICULAR & set(noun) or subject is predicate:
        return False
    if verbs[0].lemma == "be" and verbs[1:] and verbs[1].pos == "VBG":
        return False
    restricted = any(word.pos in ("WP", "WDT") for word in leaves(subject)) and "," not in noun
    habitual = set(GENERAL) & set(said[:3]) or set(CONDITIONS) & set(said)
    anchored = any(word.pos == "IN" for word in leaves(subject))  # "a friend of Ida is a poet"
    if said[:2] == ("be", "not"):  # "a pupil is not here"
        anchored |= any(
            word.pos == "IN" or word.lemma in ("here", "there") for word in leaves(predicate)[2:3]
        )
    defines = "who" in said or "person" not in dictionary.classes(noun[-1], "noun")
    return restricted or (
        not anchored and ((said[:2] == ("be", "a") and defines) or bool(habitual))
    )


def _is_indefinite(subject: Derivation) -> bool:
    first = leaves(subject)[0]
    return first.lemma == "a" or (first.pos in ("JJ", "NN", "NNS") and first.lemma[:4] != "some")


def _bound(tree: Derivation, subject: tuple[str, ...]) -> Derivation:
    """In "if a cat purrs, then a cat is glad", it is the same cat."""
    seen: list[Derivation] = []

    def change(part: Derivation) -> Derivation | None:
        if not isinstance(part, Node) or clauses(part)[:1] != [part.children]:
            return None
        if lemmas(part.children[0]) != subject:
            return None
        seen.append(part)
        return Node(part.category, "ba", (SAME, part.children[1])) if seen[1:] else part

    repeated = sum(lemmas(noun) == subject for noun, _ in clauses(tree)) > 1
    return edited(tree, change) if repeated else tree


def _is_bare(phrase: Derivation) -> bool:
    words = leaves(phrase)
    plain = all(word.pos in ("NN", "NNP", "JJ") for word in words) and words[-1].pos == "NN"
    return plain and not words[-1].lemma.endswith(("one", "body", "thing"))


def _stuffs(trees: Sequence[Derivation], opening: Sequence[str]) -> set[tuple[str, ...]]:
    """The bare nouns that act as names: "if cocoa is bitter", where nothing is said to be cocoa."""
    subjects = [[lemmas(noun) for noun, _ in clauses(t) if _is_bare(noun)] for t in trees]
    text = " ".join(f" {' '.join(lemmas(tree))} " for tree in trees).replace(" ", "  ")
    every = [noun for own in subjects for noun in own]
    supposed = {own[0] for own, word in zip(subjects, opening, strict=True) if own and word == "if"}
    return {noun for noun in supposed if text.count(f" {'  '.join(noun)} ") == every.count(noun)}


def _as_definite(part: Derivation, stuffs: set[tuple[str, ...]]) -> Derivation | None:
    if isinstance(part, Node) and part.rule == "lex" and part.children[0].category == NOUN:
        return Node(NOUN_PHRASE, "fa", (THE, part.children[0])) if lemmas(part) in stuffs else None
    return None
