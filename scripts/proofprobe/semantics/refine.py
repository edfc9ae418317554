"""Settles what a template cannot see from its own word: heads, agents, polarity.

Templates leave markers (Of, Graded, Any, Bare), which are all gone afterwards.
"""

from itertools import pairwise
from typing import Protocol

from proofprobe.semantics.symbols import Word, kind_of, word_of
from proofprobe.semantics.term import (
    AND,
    EXISTS,
    FORALL,
    IMPLIES,
    NOT,
    TRUE,
    App,
    Bind,
    Term,
    applications,
    apply,
    conjoin,
    map_parts,
    rewrite,
)


class Dictionary(Protocol):
    def is_idiom(self, compound: str) -> bool:
        """Whether a compound noun names no kind of its last word, as "guinea_pig" does."""

    def stem(self, modifier: str) -> str:
        """The verb of a participle; any other word itself."""

    def is_person(self, word: Word) -> bool:
        """Whether a name or a noun is likely to stand for a person."""


def refine(formula: Term, dictionary: Dictionary, scene: bool) -> Term:
    formula = formula if scene else _fuse(formula, dictionary)
    atoms = applications(formula)
    heads = _heads(atoms, "n")
    agents = {atom.args[0] for atom in atoms if atom.head == "Subj"}
    passives = set(_heads(atoms, "v")) - agents

    def settle(atom: App) -> Term:
        subject = atom.args[0]
        if atom.head == "Of":
            noun = heads.get(subject)
            return App(Word(noun, "of").symbol if noun else "of_p", atom.args)
        if atom.head == "Graded" and isinstance(subject, App):
            (x,) = subject.args
            if x not in heads:
                return subject
            graded = Word(word_of(subject.head).lemma, "g")
            return App(graded.symbol, (x, Word(heads[x], "k").symbol))
        if atom.head == "Bare":
            restrictor, x, scope = atom.args
            return (
                conjoin([App("Generic", (restrictor, x)), scope])
                if _is_generic(x, scope)
                else scope
            )
        if atom.head == "by_p" and subject in passives:
            return App("Subj", atom.args)
        if scene and kind_of(atom) == "a":  # taggers waver between "racing" and "race"
            return App(Word(dictionary.stem(word_of(atom.head).lemma), "a").symbol, atom.args)
        return TRUE if atom.head == "1_q" else atom

    formula = _any(rewrite(settle, formula), True)
    return _raise_agents(formula, passives, None) if scene and passives else formula


def _heads(atoms: list[App], kind: str) -> dict[Term, str]:
    """The first noun, or verb, said of each variable."""
    return {a.args[0]: word_of(a.head).lemma for a in reversed(atoms) if kind_of(a) == kind}


def _fuse(formula: Term, dictionary: Dictionary) -> Term:
    """To give up is not to give, and a guinea pig is no pig: each becomes one predicate."""
    atoms = applications(formula)
    heads = {"prt": _heads(atoms, "v"), "a": _heads(atoms, "n")}
    attributive = {pair for a in atoms if a.head == AND for pair in pairwise(a.args)}
    changes: dict[Term, Term] = {}
    for atom in atoms:
        lemma, kind = word_of(atom.head)
        head = heads.get(kind, {}).get(atom.args[0])
        if kind == "prt" and not head:
            changes[atom] = App(Word(lemma, "r").symbol, atom.args)
        elif head and (
            kind == "prt"
            or (
                (atom, App(Word(head, "n").symbol, atom.args)) in attributive
                and dictionary.is_idiom(f"{lemma}_{head}")
            )
        ):
            whole = Word(f"{head}_{lemma}", "v") if kind == "prt" else Word(f"{lemma}_{head}", "n")
            old = App(Word(head, whole.kind).symbol, atom.args)
            if old not in changes:
                changes |= {old: App(whole.symbol, atom.args), atom: TRUE}
    if not changes:
        return formula
    return rewrite(lambda atom: changes.get(atom, atom), formula)


def _is_generic(x: Term, scope: Term) -> bool:
    """Whether a bare noun is the subject of a habit or a present state: "Penguins do not fly"."""
    atoms = applications(scope)

    def marked(*heads: str) -> set[Term]:
        return {atom.args[0] for atom in atoms if atom.head in heads}

    habits, active = marked("Complete") - marked("Past"), marked("Subj")
    return any(
        atom.args[-1] == x
        and (
            (atom.head == "State" and atom not in marked("Past"))
            or (atom.head == "Subj" and atom.args[0] in habits)
            or (atom.head == "Obj" and atom.args[0] in habits - active)
        )
        for atom in atoms
    )


def _any(term: Term, positive: bool) -> Term:
    """The word "any" is existential under negation and in conditions, and universal elsewhere."""
    if isinstance(term, Bind) and isinstance(term.body, App) and term.body.head == "Any":
        restrictor, scope = (_any(part, positive) for part in term.body.args)
        if positive:
            return Bind(FORALL, term.var, App(IMPLIES, (restrictor, scope)))
        return Bind(EXISTS, term.var, conjoin([restrictor, scope]))
    if isinstance(term, App) and term.head in (NOT, IMPLIES):
        first, *rest = term.args
        return App(term.head, (_any(first, not positive), *(_any(arg, positive) for arg in rest)))
    return map_parts(lambda part: _any(part, positive), term)


def _raise_agents(term: Term, passives: set[Term], event: str | None) -> Term:
    """A by-phrase that a parser hung on a noun names the agent of the passive around it."""
    if isinstance(term, Bind) and term.var in passives:
        event = term.var
    if event and isinstance(term, App) and term.head == "by_p":
        return apply("Subj", (event, term.args[1]))
    return map_parts(lambda part: _raise_agents(part, passives, event), term)
