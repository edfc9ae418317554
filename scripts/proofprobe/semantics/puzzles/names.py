"""A puzzle gives one thing one name, even where it is shortened or looks like a plain phrase."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from proofprobe.semantics.puzzles.trees import DETERMINER, NOUN, NOUN_PHRASE, clauses, edited
from proofprobe.semantics.referents import THINGS
from proofprobe.semantics.sites import Dictionary
from proofprobe.syntax.derivation import Derivation, Leaf, Node, leaves

LINKS = ("of", "the")


def settle(trees: Sequence[Derivation], premises: int, dictionary: Dictionary) -> list[Derivation]:
    """Words that are somewhere a name of several words are that name everywhere."""
    words = [leaf for tree in trees for leaf in leaves(tree) if leaf.category == NOUN]
    names = {w.word.lower(): w.lemma for w in words if w.pos == "NNP" and " " in w.word}
    names |= {text: text.replace(" ", "_") for tree in trees for text in _titles(tree)}
    for label in [text for text in names if len(text.split()[-1]) == 1]:  # "(blood) type O"
        longer = [text for text in names if text.endswith(f" {label}")]
        names[label] = names[longer[0] if len(longer) == 1 else label]
    single = {w.word for w in words if w.pos == "NNP" and " " not in w.word}
    given = " ".join(map(_text, trees[:premises])).lower()
    short = dict(_short_forms(single, {t: n for t, n in names.items() if t in given}, dictionary))
    common = {w.word.lower(): w for w in words if w.pos == "NNS"}
    common |= _opening_nouns(trees, words, dictionary)
    common |= {
        w.word.lower(): replace(w, pos=w.pos.replace("NNP", "NN"))
        for tree in trees
        for w in _kinds(tree)
    }
    if not names and not any(word.lower() in common for word in single):
        return list(trees)

    def change(tree: Derivation) -> Derivation | None:
        if isinstance(tree, Leaf):
            if tree.pos == "NNP" and tree.category == NOUN and tree.word in short:
                return replace(tree, lemma=short[tree.word])
            named = tree.pos == "NNP" and tree.category == NOUN
            return common.get(tree.word.lower()) if named else None
        text = _text(tree) if tree.category == NOUN_PHRASE else ""
        if lemma := names.get(text.lower().removeprefix("the ")):
            text = text[4:] if text.lower().startswith("the ") else text
            return Node(NOUN_PHRASE, "lex", (Leaf(NOUN, text, lemma, "NNP"),))
        return None

    return [edited(tree, change) for tree in trees]


def _text(tree: Derivation) -> str:
    return " ".join(leaf.word for leaf in leaves(tree))


def _opening_nouns(
    trees: Sequence[Derivation], words: Sequence[Leaf], dictionary: Dictionary
) -> dict[str, Leaf]:
    """A common noun of the puzzle is no name where only the start of a sentence gives a capital."""
    later = {leaf.word for tree in trees for leaf in leaves(tree)[1:]}
    return {
        noun.word: noun
        for noun in words
        if noun.pos == "NN" and noun.word.islower() and noun.word.capitalize() not in later
        if "person" not in dictionary.classes(noun.lemma, "name")
    }


def _kinds(tree: Derivation) -> Iterator[Leaf]:
    """A capitalised word after "all" or "no" is a common noun."""
    for before, word in pairwise(leaves(tree)):
        quantified = before.lemma in ("all", "every", "no") and before.category == DETERMINER
        if quantified and word.pos[:3] == "NNP" and word.category == NOUN:
            yield word


def _titles(tree: Derivation) -> Iterator[str]:
    """In "Birds of Passage is a novel", the capitals and the singular verb show a name."""
    for subject, predicate in clauses(tree):
        words, verb = _text(subject).split(), leaves(predicate)[0]
        capitals = all(word[0].isupper() or word in LINKS for word in words)
        plural = any(leaf.pos in ("NNS", "NNPS") for leaf in leaves(subject))
        plain = leaves(subject)[0].pos != "DT" and len(words) > 1
        if capitals and plural and plain and (verb.pos == "VBZ" or verb.word == "was"):
            yield " ".join(words).lower()


def _short_forms(
    single: set[str], names: dict[str, str], dictionary: Dictionary
) -> Iterator[tuple[str, str]]:
    """Initials, and a surname, stand for the one full name that has them."""
    for word in sorted(single):
        classes = {
            *dictionary.classes(word.lower(), "name"),
            *dictionary.classes(word.lower(), "noun"),
        }
        fitting = set()
        for text, lemma in names.items():
            parts = text.split()
            initials = "".join(part[0] for part in parts if part not in LINKS).upper()
            personal = len(parts) == 2 and set(THINGS).isdisjoint(dictionary.classes(lemma, "name"))
            surname = parts[-1] == word.lower() and len(word) > 3 and not classes and word.isalpha()
            if (word == initials and len(word) > 2) or (personal and surname):
                fitting.add(lemma)
        rivals = {lemma for text, lemma in names.items() if text.split()[-1] == word.lower()}
        if len(fitting) == 1 and rivals <= fitting:
            yield word, fitting.pop()
