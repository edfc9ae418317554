"""Axioms of the scene reading that depend on a problem's words. None of them is valid."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations, product

from proofprobe.semantics.assumptions import Axiom, symbols
from proofprobe.semantics.notation import parse, show
from proofprobe.semantics.sites import Dictionary
from proofprobe.semantics.symbols import Word, kind_of, word_of
from proofprobe.semantics.term import Term, applications, flatten, is_a

# Each adverb that says where a scene is, and the class of the nouns that place it there.
SETTINGS = {"outdoors": "outdoor", "outside": "outdoor", "indoors": "indoor", "inside": "indoor"}
# A grassy hill is covered by, in or with grass, and is made or full of it.
FILLED = {
    "cover_v": "∃e. cover_v(e) ∧ Obj(e, x) ∧ Subj(e, x) ∧ in_p(e, x) ∧ with_p(e, x)",
    "make_v": "∃e. make_v(e) ∧ Obj(e, x) ∧ of_p(e, x)",
    "full_a": "full_a(x) ∧ of_p(x, x)",
}


def axioms(formulas: Sequence[Term], dictionary: Dictionary) -> Iterator[Axiom]:
    words = list(map(word_of, symbols(formulas)))
    shared = set.intersection(*(set(symbols([formula])) for formula in formulas))
    for word, base in permutations(words, 2):
        if word.lemma != base.lemma and not {word.symbol, base.symbol} <= shared:
            for text in _formed(word, base, words, dictionary):
                text = text.format(word=word.symbol, base=base.symbol)
                yield Axiom(parse(text), "word formation")
        setting = SETTINGS.get(word.lemma) if (word.kind, base.kind) == ("r", "n") else None
        if setting and (source := dictionary.classes(base.lemma, "noun").get(setting)):
            yield Axiom(parse(f"∀e x y. {base.symbol}(y) ∧ Subj(e, x) → {word.symbol}(e)"), source)
    for other in formulas[:-1]:
        yield from _added_up(other, formulas[-1])
        yield from _added_up(formulas[-1], other)


def _formed(word: Word, base: Word, words: list[Word], dictionary: Dictionary) -> Iterator[str]:
    """The axioms that link a word to its base, if it is formed from that."""
    suffixes = {
        word.lemma.removeprefix(stem)
        for stem in (base.lemma, base.lemma.removesuffix("e"), base.lemma + base.lemma[-1:])
        if word.lemma.startswith(stem)
    }
    for suffix in sorted(suffixes):
        match word.kind, base.kind, suffix:
            case "r", "a", "ly":
                yield "∀e x. {base}(x) ∧ Subj(e, x) → {word}(e)"
            case "a", "n", "y":
                for phrase in (FILLED[w.symbol] for w in words if w.symbol in FILLED):
                    yield f"∀x. {{word}}(x) → {phrase} ∧ {{base}}(x)"
            case "a", "n", "less" if Word("having", "p") in words:
                yield "∀x. {word}(x) → ¬∃y. {base}(y) ∧ having_p(x, y)"
                yield "∀e x. Subj(e, x) → {word}(x) ∨ ∃y. {base}(y) ∧ having_p(x, y)"
            case "n" | "a", "n" | "a", "ing":  # a race car is a racing car, and is for racing
                yield "∀x. {word}(x) → {base}(x)"
                yield "∀x. {base}(x) → {word}(x) ∧ for_p(x, x)"
            case "n" | "a", "v", "ing":
                yield "∀e x. {base}(e) ∧ Subj(e, x) → {word}(x)"
            case "n", "v", "er" | "or" | "ist" if _may_be_person(word, dictionary):
                yield "∀e x. {base}(e) ∧ Subj(e, x) → {word}(x)"
                yield "∀e x. {word}(x) ∧ Subj(e, x) → {base}(e)"
            case "n", "n", "er" | "ist" if _may_be_person(word, dictionary):
                yield "∀x y. {base}(y) ∧ person_n(x) → {word}(x)"
            case "n" | "a", "n" | "a", _ if (head := Word(suffix, "n")) in words:  # a bird cage
                yield f"∀x. {{word}}(x) → {{base}}(x) ∧ {head.symbol}(x)"
                yield f"∀x. {{base}}(x) ∧ {head.symbol}(x) → {{word}}(x)"
    if (word.kind, base.kind) == ("n", "v") and dictionary.verb_of(word.lemma) == base.lemma:
        yield "∀e x. {word}(x) ∧ Obj(e, x) → {base}(e)"  # to make a speech is to speak


def _may_be_person(noun: Word, dictionary: Dictionary) -> bool:
    classes = dictionary.classes(noun.lemma, "noun")
    return "role" in classes or not classes


def _added_up(formula: Term, other: Term) -> Iterator[Axiom]:
    """If a man and a woman walk, then two people do, where the `other` caption counts two."""
    numerals, nouns = ([a for a in applications(other) if kind_of(a) == kind] for kind in "qn")
    if not numerals:
        return
    facts = [atom for atom in applications(formula) if kind_of(atom) and len(atom.args) == 1]
    verbs = {a.args[0]: a.head for a in facts if kind_of(a) == "v"}
    sizes = {a.args[0]: int(word_of(a.head).lemma) for a in facts if kind_of(a) == "q"}
    subjects: dict[str, dict[str, None]] = defaultdict(dict)
    for atom in flatten(formula)[1]:
        if is_a(atom, "Subj") and atom.args[0] in verbs:
            subjects[verbs[atom.args[0]]][str(atom.args[1])] = None
    for members, numeral, noun in product(subjects.values(), numerals, nouns):
        total = Word(str(sum(sizes.get(x, 1) for x in members)), "q").symbol
        if len(members) > 1 and (numeral.head, numeral.args) == (total, noun.args):
            given = [show(fact) for fact in facts if fact.args[0] in members]
            given += [*(f"{noun.head}({x})" for x in members), f"Subj(e, {min(members)})"]
            group = f"∃y. {total}(y) ∧ {noun.head}(y) ∧ Subj(e, y)"
            text = f"∀e {' '.join(members)}. {' ∧ '.join(given)} → {group}"
            yield Axiom(parse(text), "scene", lexical=False)
