"""The axioms that a puzzle takes for granted about its own words."""

import re
from collections.abc import Iterator, Sequence

from proofprobe.semantics.assumptions import Axiom, symbols
from proofprobe.semantics.laws import IMPORT
from proofprobe.semantics.notation import parse
from proofprobe.semantics.referents import THINGS
from proofprobe.semantics.sites import Dictionary
from proofprobe.semantics.symbols import Word, kind_of, word_of
from proofprobe.semantics.term import (
    EXISTS,
    IMPLIES,
    NOT,
    OR,
    Bind,
    Term,
    applications,
    conjuncts,
    is_a,
)

Axioms = Iterator[Axiom]
AGENT = "an agent noun names whoever does what its verb says"
COMPOUND = 'a name before a noun says what "of" says after it'
LABEL = "a noun with a letter or a number names one of its kind"
POSSESSION = "what is with a thing has it"
PARTICIPLE = "a participle before a noun says what the passive says"


def participles(formulas: Sequence[Term]) -> Axioms:
    """An injured player was injured."""
    words = [word_of(symbol) for symbol in symbols(formulas)]
    for word in (word for word in words if word.kind == "a" and word.lemma.endswith("ed")):
        verbs = (Word(word.lemma[:-cut], "v") for cut in (1, 2, 3))
        if verb := next((verb for verb in verbs if verb in words), None):
            said, done = f"{word.symbol}(x)", f"∃e. {verb.symbol}(e) ∧ Obj(e, x)"
            yield from _equivalent(said, done, PARTICIPLE)


def agents(formulas: Sequence[Term], dictionary: Dictionary) -> Axioms:
    """A swimmer swims, a chess player plays chess, and the owner of a thing owns it."""
    words = [word_of(symbol) for symbol in symbols(formulas)]
    for noun in (word for word in words if word.kind in ("n", "of")):
        thing, _, head = noun.lemma.rpartition("_")
        stem = re.sub("[eo]r$", "", head)
        verbs = [Word(lemma, "v") for lemma in (stem, f"{stem}e", stem[:-1]) if stem != head]
        verbs += [Word(head, "v")] * (noun.kind == "of")  # a tutor of Ida tutors her
        verb = next((verb for verb in verbs if verb in words), None)
        if not verb or "person" not in dictionary.classes(head, "noun"):
            continue
        if not {*THINGS, "time"}.isdisjoint(dictionary.classes(thing, "noun")):
            continue  # a school teacher teaches no school
        does, said = f"∃e. {verb.symbol}(e) ∧ Subj(e, x)", f"{noun.symbol}(x)"
        if noun.kind == "of":
            does, said = f"{does} ∧ Obj(e, y)", f"{noun.symbol}(x, y)"
        elif Word(thing, "c") in words:
            does = f"{does} ∧ Obj(e, {Word(thing, 'c').symbol})"
        elif thing:
            does = f"∃z. {Word(thing, 'n').symbol}(z) ∧ {does} ∧ Obj(e, z)"
        both = list(_equivalent(said, does, AGENT, "x y" if noun.kind == "of" else "x"))
        yield from both if thing or noun.kind == "of" else both[:1]  # not all who bake are bakers


def possessions(formulas: Sequence[Term], dictionary: Dictionary) -> Axioms:
    """A house with a garden has a garden, but who is with a friend may not have one."""
    atoms = [atom for formula in formulas for atom in applications(formula)]
    if not any(atom.head == "have_v" for atom in atoms):
        return
    for formula in formulas:
        things = {atom.args[1] for atom in applications(formula) if atom.head == "with_p"}
        for atom in (a for a in applications(formula) if kind_of(a) == "n" and a.args[0] in things):
            classes = dictionary.classes(word_of(atom.head).lemma.split("_")[-1], "noun")
            if {"person", "animal", "collective"}.isdisjoint(classes):
                has = "∃e. have_v(e) ∧ Subj(e, x) ∧ Obj(e, y)"
                yield Axiom(parse(f"∀x y. with_p(x, y) ∧ {atom.head}(y) → {has}"), POSSESSION)


def labels(formulas: Sequence[Term]) -> Axioms:
    """Plan B is a plan."""
    words = [word_of(symbol) for symbol in symbols(formulas)]
    for name in (word for word in words if word.kind == "c"):
        noun, _, label = name.lemma.rpartition("_")
        if (len(label) == 1 or label.isdecimal()) and Word(noun, "n") in words:
            yield Axiom(parse(f"{Word(noun, 'n').symbol}({name.symbol})"), LABEL, lexical=False)


def excluded_kinds(formulas: Sequence[Term]) -> Axioms:
    """As in Aristotle's syllogisms, "no hens are owls" takes for granted that there are both."""
    for denial in (part for premise in formulas[:-1] for part in conjuncts(premise)):
        if is_a(denial, NOT) and isinstance(some := denial.args[0], Bind):
            kinds = conjuncts(some.body)
            nouns = [word_of(str(kind[0])).lemma for kind in kinds if kind_of(kind) == "n"]
            if (
                some.binder == EXISTS
                and len(kinds) == len(nouns) == 2
                and "_" not in "".join(nouns)
            ):
                yield from (Axiom(some._replace(body=kind), IMPORT, False) for kind in kinds)


def people(formulas: Sequence[Term]) -> Axioms:
    """Whoever a puzzle names is a person, unless it sets out to say who is one."""
    said = [part for formula in formulas for part in stated(formula)]
    if "person_n" in symbols(formulas) and not any(is_a(part, "person_n") for part in said):
        for name in (symbol for symbol in symbols(formulas) if kind_of(symbol) == "c"):
            yield Axiom(parse(f"person_n({name})"), "whoever a puzzle names is a person", False)


def stated(formula: Term) -> Iterator[Term]:
    """What a formula states, denies, offers as a choice or concludes."""
    yield formula
    if isinstance(formula, Bind):
        yield from stated(formula.body)
    elif is_a(formula, NOT, OR, IMPLIES):
        for part in formula.args[formula.head == IMPLIES :]:
            yield from stated(part)


def compounds(formulas: Sequence[Term]) -> Axioms:
    """An Oslo resident is a resident of Oslo."""
    words = [word_of(symbol) for symbol in symbols(formulas)]
    for noun in (word for word in words if word.kind == "n"):
        name, _, head = noun.lemma.rpartition("_")
        if Word(name, "c") in words and Word(head, "of") in words:
            owned = f"{Word(head, 'of').symbol}(x, {Word(name, 'c').symbol})"
            yield from _equivalent(f"{noun.symbol}(x)", owned, COMPOUND)


def _equivalent(one: str, other: str, source: str, variables: str = "x") -> Axioms:
    for first, second in ((one, other), (other, one)):
        yield Axiom(parse(f"∀{variables}. ({first}) → ({second})"), source)
