"""Decides whether an indefinite subject speaks of some, of typical cases, or of all."""

from collections.abc import Set

from proofprobe.semantics.assumptions import Licence, symbols
from proofprobe.semantics.markers import (
    Quantifier,
    at,
    each_quantifier,
    mark,
    quantifier,
    without,
)
from proofprobe.semantics.symbols import kind_of, word_of
from proofprobe.semantics.term import (
    IMPLIES,
    LAMBDA,
    OR,
    Bind,
    Term,
    applications,
    conjuncts,
    is_a,
    subterms,
)


def settle_generics(term: Term, conventions: Set[str]) -> Term:
    """Read generics: "dogs bark" is about typical dogs, and "dogs are animals" about all."""
    conditions = [part.args[0] for part in subterms(term) if is_a(part, IMPLIES)]
    supposed = {found.var for part in conditions if (found := quantifier(part))}
    subject = term.var if isinstance(term, Bind) else ""

    def change(found: Quantifier) -> Term:
        if found.kind not in ("Bare", "Some"):
            return found.term
        atoms = applications(found.scope)
        events = {a.args[0] for a in atoms if a.head == "Bearer" and a.args[1] == found.var}
        if found.kind == "Bare" and not events and _is_standard(found):
            return _typical(found)  # saffron is dearer than typical cumin, and not just than some
        times = ("Present", "Future") if found.kind == "Bare" else ("Present",)
        habit = _is_habit(found, *times)
        if "universal_plurals" in conventions:
            # "A thing is either big or small" is a rule. "If people sing" is about any one.
            defines = found.var == subject and _offers_choice(found)
            bare = found.kind == "Bare" and found.var not in supposed
            general = (events and (bare or defines)) or found.hinted("Kindlike")
            return found.but(kind="Every") if general else found.term
        if found.hinted("Each") and found.kind == "Bare":
            return found.but(kind="Every")
        imagined = mark("Imagined", found.var) in (*conjuncts(found.restrictor), *atoms)
        if not habit or (found.kind == "Some" and not imagined and not found.hinted("Kindlike")):
            return found.term
        if found.hinted("Kindlike"):
            return found.but(kind="Every")
        return _typical(found)

    return each_quantifier(change, term)


def universal_licences(term: Term) -> list[Licence]:
    bare = (q for part in subterms(term) if (q := quantifier(part)) and q.kind == "Bare")
    subjects = {atom.args[1] for atom in applications(term) if atom.head == "Bearer"}
    nouns = (
        word_of(s).lemma for q in bare if q.var in subjects for s in symbols([q.restrictor])[:1]
    )
    return [Licence(f'a bare "{noun}" as a subject means all [puzzle]', "", noun) for noun in nouns]


def _is_habit(found: Quantifier, *times: str) -> bool:
    atoms = applications(found.scope)
    events = (a.args[0] for a in atoms if a.head == "Bearer" and a.args[1] == found.var)
    lasting = [e for e in events if mark("Ongoing", e) not in atoms]
    return any(mark(time, e) in atoms for e in lasting for time in times)


def _is_standard(found: Quantifier) -> bool:
    """Whether the noun phrase is only what something is compared with."""
    said = [atom for atom in applications(found.scope) if found.var in atom.args]
    return bool(said) and all(kind_of(atom) == "u" for atom in said)


def _typical(found: Quantifier) -> Term:
    kind = Bind(LAMBDA, "x0", at(without(found.restrictor, "Plural"), found.var, "x0"))
    return found.but(kind="Every", restrictor=mark("Generic", kind, found.var))


def _offers_choice(found: Quantifier) -> bool:
    """Whether "a" or "an", which the reading marks with Each, has a disjunction in its scope."""
    return found.hinted("Each") and any(is_a(part, OR) for part in subterms(found.scope))


def doubt_existence(premise: Term, hypothesis: list[Term]) -> Term:
    """ "A time machine saves time" may be about a kind, so it does not show that there is one."""
    claimed = set(symbols(hypothesis))
    if any(atom.head == "Bearer" for part in hypothesis for atom in applications(part)):
        return premise

    def change(found: Quantifier) -> Term:
        said = set(symbols([found.scope]))
        imagined = mark("Imagined", found.var) in conjuncts(found.restrictor)
        anchored = any(kind_of(word) == "c" for word in said) or said & claimed
        verbal = any(kind_of(word) in ("v", "a") for word in said)
        doubtful = found.kind == "Some" or (found.kind == "The" and imagined)
        habit = doubtful and verbal and not anchored and _is_habit(found, "Present")
        return _typical(found) if habit and not found.is_plural else found.term

    return each_quantifier(change, premise)
