"""What is believed, wanted, possible or told holds in other situations than the real one.

There its words obey the same axioms, so "wants a poodle" gives "wants a dog", and nothing real.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from proofprobe.semantics.assumptions import Axiom, symbols
from proofprobe.semantics.markers import mark
from proofprobe.semantics.symbols import kind_of
from proofprobe.semantics.term import (
    EQUALS,
    FORALL,
    App,
    Bind,
    Term,
    applications,
    conjoin,
    free_names,
    implies,
    is_a,
    map_parts,
    rewrite,
)

EVERYWHERE = ("Throughout", "Sought", "Reported")
WORDLIKE = (EQUALS, "Generic", "Qualified", "Content")


def relativise(term: Term, situation: Term) -> Term:
    """A formula, as it holds in a situation. Roles and tenses belong to events, and stay."""
    if isinstance(term, App):
        if term.head in ("At", "Value", "physical_object_n"):  # a thing is one in any situation
            return term
        if kind_of(term) == "u":
            return mark("Value", situation, term)
        if kind_of(term) or term.head in WORDLIKE:
            return mark("At", situation, term)
    return map_parts(lambda part: relativise(part, situation), term)


def settle_situations(sentences: Sequence[Term]) -> list[Term]:
    # Whoever believes something of Ida need not believe it of her under another name.
    identities = (
        a.args for sentence in sentences for a in applications(sentence) if a.head == EQUALS
    )
    aliases = {name for pair in identities if all(map(kind_of, pair)) for name in pair}

    def change(atom: App) -> Term:
        holder, content = atom.args
        if atom.head == "Somewhere":
            return relativise(content, holder)
        world = f"w{holder}"
        said = Bind(
            FORALL, world, implies(mark("Within", holder, world), relativise(content, world))
        )
        names = sorted(free_names(content) & aliases) if atom.head in ("Reported", "Opaque") else []
        guises = [mark("Qualified", f"{name}_k", holder) for name in names]
        return conjoin([App("Content", atom.args) if atom.head == "Opaque" else said, *guises])

    return [rewrite(change, sentence, *EVERYWHERE, "Somewhere", "Opaque") for sentence in sentences]


def situated(axioms: Sequence[Axiom], formulas: Sequence[Term]) -> Iterator[Axiom]:
    """What is known about words holds in every situation. These axioms say so."""
    inside = set[str]().union(*map(_words_inside, formulas))
    for axiom in axioms if inside else ():
        general = isinstance(axiom.formula, Bind) and axiom.formula.binder == FORALL
        sort = kind_of(axiom.formula) == "n"  # Omar is a person wherever he is
        if ((general and axiom.needs & inside) or (sort and axiom.gives & inside)) and not any(
            is_a(a, "At", "Count") for a in applications(axiom.formula)
        ):
            yield replace(axiom, formula=Bind(FORALL, "w", relativise(axiom.formula, "w")))


@lru_cache(maxsize=1 << 12)
def _words_inside(formula: Term) -> set[str]:
    return set(
        symbols(atom.args[1] for atom in applications(formula) if atom.head in ("At", "Value"))
    )
